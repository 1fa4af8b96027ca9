//! What is made from whole tables: their census, their survey, and their packed form.

use kogoma_rules::{Move, Position, Variant, tr};

use super::Store;
use crate::dobutsu::{self, Dobutsu, census};
use crate::endings::{self, Ending};
use crate::survey::{self, Found};
use crate::table::{Table, whole_game};
use crate::{Census, EndingCensus, Error, FirstMove, Probe, Survey, Valued, Work};

impl Store {
    /// Takes the census of Dobutsu, under any rules that can be solved, from
    /// the variant's start. It first solves the game if need be, and again with
    /// `last-rank-drop=forbidden`.
    pub fn census(&self, variant: &Variant, work: &Work) -> Result<Census, Error> {
        let start = variant.start();
        let Some(game) = Dobutsu::of(&start) else {
            Table::whole(variant)?;
            return Err(Error::Unsolvable(tr!(
                "Tanaka's census is of Dobutsu alone, and {variant} is another game",
                "田中の全数調査はどうぶつしょうぎのもので、{variant} は別のゲームです"
            )));
        };
        let tables = [&game, &game.without_last_rank_drops()].map(|it| Table::new(it.sliced()));
        for table in &tables {
            if self.has(table) { self.check(table) } else { self.solve(table, work) }?;
        }
        let mut census = work.run(|| census::take(&game, &|it| self.load(it), work))?;
        census.start_plies = self.value(&start)?.and_then(|value| value.plies());
        census.line = self.perfect_game(&tables[0])?;
        Ok(census)
    }

    /// Reports on any game that can be solved [whole](Table::whole). It first solves the game if
    /// need be.
    ///
    /// ```
    /// use kogoma_rules::Variant;
    /// use kogoma_tables::{Store, Work};
    ///
    /// let tiny = Variant::from_toml("extends = 'dobutsu'\nstart = 'kr1/3/3/3/1RK b -'")?;
    /// let folder = tempfile::tempdir()?;
    /// let survey = Store::at(folder.path()).survey(&tiny, &Work::new())?;
    /// assert_eq!(survey.positions, survey.wins + survey.draws + survey.losses);
    /// assert_eq!(survey.arrays.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn survey(&self, variant: &Variant, work: &Work) -> Result<Survey, Error> {
        let start = variant.start();
        let game = whole_game(&start).map_err(Error::Unsolvable)?;
        let table = Table { subject: game.clone() };
        self.solve(&table, work)?;
        let (reader, index) = self.existing(&table)?;
        let read = |entries| reader.codes(entries).map_err(|failure| self.blame(&table, failure));
        let tally = work.run(|| game.survey(&read, work))?;

        let missing = || Error::Missing(table.to_string());
        let valued = |position: &Position| -> Result<_, Error> {
            Ok(Valued { sfen: position.sfen(), value: self.value(position)?.ok_or_else(missing)? })
        };
        let examples = |found: &Found| {
            found
                .entries
                .iter()
                .filter_map(|&entry| index.position(variant, entry as u64))
                .collect()
        };
        let first_moves = self.rank(&start)?.ok_or_else(missing)?.moves.into_iter();
        let [losses, draws, wins] = tally.results;
        Ok(Survey {
            positions: wins + draws + losses,
            wins,
            draws,
            losses,
            longest_plies: tally.longest_plies,
            longest_positions: tally.longest.count,
            zugzwangs: tally.zugzwangs.count,
            start: valued(&start)?,
            first_moves: first_moves
                .map(|it| FirstMove { usi: it.mv.to_string(), value: it.value })
                .collect(),
            arrays: survey::arrays(variant).iter().map(valued).collect::<Result<_, _>>()?,
            longest_examples: examples(&tally.longest),
            zugzwang_examples: examples(&tally.zugzwangs),
            line: self.perfect_game(&table)?,
        })
    }

    /// The best moves from the start of a table's game; none if that is a draw.
    fn perfect_game(&self, table: &Table) -> Result<Vec<Move>, Error> {
        let (mut position, mut line) = (table.variant().start(), Vec::new());
        for _ in 0..self.value(&position)?.and_then(|value| value.plies()).unwrap_or(0) {
            let best = self.rank(&position)?.and_then(|ranking| ranking.best_moves().next());
            let Some(best) = best.filter(|&best| position.play(best).is_ok()) else {
                let fault = tr!("no move keeps its value", "その値を保つ手がありません");
                return Err(table.subject.origin().wrong(position.sfen(), &fault));
            };
            line.push(best);
        }
        Ok(line)
    }

    /// Counts the results in an ending, such as `KGvKS`, whose table has been solved.
    pub fn ending_census(
        &self,
        variant: &Variant,
        material: &str,
        work: &Work,
    ) -> Result<EndingCensus, Error> {
        let (ending, turn) = Ending::parse(variant, material).map_err(Error::Unsolvable)?;
        work.run(|| endings::census(&ending, turn, &|it| self.load(it), work))
    }

    /// Packs the Dobutsu table that holds a position, for [`Packed`](crate::Packed). It gives
    /// each file's name and bytes, the head last, after reading them back and comparing the
    /// value of every position with the table's.
    pub fn pack(&self, position: &Position, work: &Work) -> Result<Vec<(String, Vec<u8>)>, Error> {
        Table::of(position)?;
        let Some(game) = Dobutsu::of(position) else {
            return Err(Error::Unsolvable(tr!(
                "only Dobutsu's tables can be packed",
                "配布用に圧縮できるのは、どうぶつしょうぎの解析表だけです"
            )));
        };
        let table = Table::new(game.sliced());
        self.supply(&table)?;
        work.run(|| dobutsu::packed::pack(&game, self.load(&table.subject)?, work))
    }
}
