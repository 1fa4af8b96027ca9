//! What is made from whole tables: their census, and their packed form.

use kogoma_rules::{Position, Variant, tr};

use super::Store;
use crate::dobutsu::{self, Dobutsu, census};
use crate::endings::{self, Ending};
use crate::subject::Subject;
use crate::table::Table;
use crate::{Census, EndingCensus, Error, Probe, Work};

impl Store {
    /// Takes the census of Dobutsu, under any rules that can be solved, from
    /// the variant's start. It first solves the game if need be, and again with
    /// `last-rank-drop=forbidden`.
    pub fn census(&self, variant: &Variant, work: &Work) -> Result<Census, Error> {
        let start = variant.start();
        if !dobutsu::has_its_board(variant) {
            let reason = tr!("{variant} cannot be solved whole", "{variant} は完全解析できません");
            return Err(Error::Unsolvable(reason));
        }
        let game = Dobutsu::of(&start).map_err(Error::Unsolvable)?;
        let tables = [game.clone(), game.without_last_rank_drops()].map(Table::new);
        for table in &tables {
            if self.has(table) { self.check(table) } else { self.solve(table, work) }?;
        }
        let mut census = work.run(|| census::take(&game, &|it| self.load(it), work))?;
        census.start_plies = self.value(&start)?.and_then(|value| value.plies());
        let mut position = start;
        for _ in 0..census.start_plies.unwrap_or(0) {
            let best = self.rank(&position)?.and_then(|ranking| ranking.best_moves().next());
            let Some(best) = best.filter(|&best| position.play(best).is_ok()) else {
                let fault = tr!("no move keeps its value", "その値を保つ手がありません");
                return Err(game.origin().wrong(position.sfen(), &fault));
            };
            census.line.push(best);
        }
        Ok(census)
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
        if !dobutsu::has_its_board(position.variant()) {
            return Err(Error::Unsolvable(tr!(
                "only Dobutsu's tables can be packed",
                "配布用に圧縮できるのは、どうぶつしょうぎの解析表だけです"
            )));
        }
        let game = Dobutsu::of(position).map_err(Error::Unsolvable)?;
        let table = Table::new(game.clone());
        self.supply(&table)?;
        work.run(|| dobutsu::packed::pack(&game, self.load(&table.subject)?, work))
    }
}
