use anyhow::Result;
use kogoma_rules::{Game, Side};

use crate::{
    arguments::PositionArgs,
    terminal::{self, BOLD, board},
};

/// Show a position's board, legal moves and outcome
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma show --variant heian-8x8
  kogoma show 'startpos moves 2c2b 1a2b' --json
  kogoma show --variant shogi --handicap two-piece")]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,

    /// Look from gote's side
    #[arg(long)]
    flip: bool,

    #[command(flatten)]
    position: PositionArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        self.position.for_each(self.json, |game| {
            if self.json {
                terminal::print_json(&kogoma_api::show(&game));
            } else {
                print_text(&game, if self.flip { Side::Gote } else { Side::Sente });
            }
            Ok(())
        })
    }
}

fn print_text(game: &Game, viewer: Side) {
    let show = kogoma_api::show(game);
    say!("{BOLD}{}{BOLD:#}  {}\n", game.variant(), show.sfen);
    say!("{}\n\n{}", board::draw(game, viewer), board::status(game));
    if !show.moves.is_empty() {
        say!("Legal moves ({}):", show.moves.len());
    }
    for line in show.moves.chunks(12) {
        say!("  {}", line.join(" "));
    }
    if game.outcome().is_none() && game.position().can_declare() {
        say!("A win by impasse may be declared, with the move \"win\".");
    }
}
