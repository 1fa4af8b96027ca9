use anyhow::{Result, anyhow};
use kogoma_api::Probed;
use kogoma_rules::Game;
use kogoma_tables::{Table, Verdict};

use super::tables::SupplyArgs;
use crate::{
    arguments::PositionArgs,
    terminal::{self, BAD, BOLD, DIM, GOOD, board, print_table},
};

/// Give a position's exact value, and rank every move
///
/// A value is the mover's, and counts the plies until the game is over when the winner hurries
/// and the loser delays. A missing Dobutsu table is solved first; Heian endings need `solve`.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma probe
  kogoma probe '▲B2ひよこ △同ぞう'
  kogoma probe 'krp/b2/K2/Rbp b -' --json
  kogoma probe --variant heian-8x8 '3k4/3s4/8/8/8/8/3G4/3K4 b -'")]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    tables: SupplyArgs,

    #[command(flatten)]
    position: PositionArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let store = self.tables.store()?;
        self.position.for_each(self.json, |game| {
            let probed = kogoma_api::probe(&game, &store)?.ok_or_else(|| not_covered(&game))?;
            if self.json {
                terminal::print_json(&probed);
            } else {
                print_text(&game, &probed);
            }
            Ok(())
        })
    }
}

/// Says why no table can hold the position, or gives the command that solves the one that does.
fn not_covered(game: &Game) -> anyhow::Error {
    let table = match Table::of(game.position()) {
        Ok(table) => table,
        Err(error) => return anyhow!("{error}; `kogoma analyse` gives the engine's view"),
    };
    let variant = game.variant();
    let name = if variant.source().is_some() { "FILE.toml" } else { variant.name() };
    let rules: String = variant.switches().iter().map(|rule| format!(" --rule {rule}")).collect();
    let sfen = game.position();
    anyhow!(
        "there is no table for {table} yet; build it with: kogoma solve --variant {name}{rules} '{sfen}'"
    )
}

fn print_text(game: &Game, probed: &Probed) {
    let mover = game.position().turn();
    say!("{}\n\n{}", board::draw(game, kogoma_rules::Side::Sente), board::status(game));
    if probed.moves.is_empty() {
        return;
    }
    match probed.plies {
        None => say!("{BOLD}A draw{BOLD:#} with best play.\n"),
        Some(plies) => {
            let winner = if probed.result == Verdict::Win { mover } else { !mover };
            let unit = if plies == 1 { "ply" } else { "plies" };
            say!("With best play {BOLD}{winner} wins in {plies} {unit}{BOLD:#}.\n");
        }
    }
    let rows = probed.moves.iter().map(|mv| {
        let style = match mv.result {
            Verdict::Win => GOOD,
            Verdict::Draw => DIM,
            Verdict::Loss => BAD,
        };
        let plies = mv.plies.map(|plies| plies.to_string()).unwrap_or_default();
        [mv.notation.clone(), mv.usi.clone(), format!("{style}{}{style:#}", mv.result), plies]
    });
    print_table(["Move", "USI", "Result", ">Plies"], rows);
}
