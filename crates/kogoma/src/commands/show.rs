use anyhow::Result;
use kogoma_coach::Diagram;
use kogoma_rules::{Faces, Game, Side, tr};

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
  kogoma show --variant shogi --handicap two-piece
  kogoma show '▲B2ひよこ' --svg > diagram.svg")]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,

    /// Print a standalone SVG diagram
    #[arg(long, conflicts_with = "json")]
    svg: bool,

    /// The pieces' faces in the diagram: animals or kanji [default: the game's own]
    #[arg(long, requires = "svg")]
    faces: Option<Faces>,

    /// A line of text under the diagram
    #[arg(long, value_name = "TEXT", requires = "svg")]
    caption: Option<String>,

    /// Look from gote's side
    #[arg(long)]
    flip: bool,

    #[command(flatten)]
    position: PositionArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let viewer = if self.flip { Side::Gote } else { Side::Sente };
        self.position.for_each(self.json, |game| {
            if self.json {
                terminal::print_json(&kogoma_api::show(&game));
            } else if self.svg {
                terminal::print_bytes(self.diagram(&game, viewer).as_bytes());
            } else {
                print_text(&game, viewer);
            }
            Ok(())
        })
    }

    fn diagram(&self, game: &Game, viewer: Side) -> String {
        let diagram = Diagram::new(game.position())
            .faces(self.faces.unwrap_or(game.variant().faces()))
            .viewer(viewer)
            .language(crate::language::chosen())
            .last_move(game.moves().last().copied());
        match &self.caption {
            Some(caption) => diagram.caption(caption).svg(),
            None => diagram.svg(),
        }
    }
}

fn print_text(game: &Game, viewer: Side) {
    let show = kogoma_api::show(game);
    say!("{BOLD}{}{BOLD:#}  {}\n", game.variant(), show.sfen);
    say!("{}\n\n{}", board::draw(game, viewer), board::status(game));
    if !show.moves.is_empty() {
        say!("{}", tr!("Legal moves ({}):", "指せる手（{}）:", show.moves.len()));
    }
    for line in show.moves.chunks(12) {
        say!("  {}", line.join(" "));
    }
    if game.outcome().is_none() && game.position().can_declare() {
        say!(
            "{}",
            tr!(
                "A win by impasse may be declared, with the move \"win\".",
                "指し手「win」で入玉宣言ができます。"
            )
        );
    }
}
