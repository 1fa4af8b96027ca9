use anyhow::Result;
use kogoma_rules::{Offset, PieceInfo, Switch, Variant};
use serde::Serialize;

use crate::{
    arguments::GameArgs,
    terminal::{self, BOLD, print_table},
};

/// List the games and their switches, or describe one game
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma variants
  kogoma variants heian-dai             Its pieces, switches and handicaps
  kogoma variants dobutsu --toml        Its definition, as a start for your own game
  kogoma variants my-game.toml          Check a variant file")]
pub struct Args {
    /// The game to describe, as for --variant
    #[arg(value_name = "NAME|FILE.toml", conflicts_with = "variant")]
    name: Option<String>,

    /// Print the game's variant file
    #[arg(long, conflicts_with_all = ["json", "rules"])]
    toml: bool,

    /// Print JSON: a list of games
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    pub fn run(mut self) -> Result<()> {
        self.game.variant = self.game.variant.or(self.name);
        let one = self.game.variant.is_some() || !self.game.rules.is_empty() || self.toml;
        let variants = if one { vec![self.game.variant()?] } else { Variant::builtins().collect() };
        if self.toml {
            let builtin = || Variant::builtin_toml(variants[0].name());
            terminal::print_bytes(variants[0].source().map_or_else(builtin, Ok)?.as_bytes());
        } else if self.json {
            terminal::print_json(&variants.iter().map(Listing::of).collect::<Vec<_>>());
        } else if one {
            describe(&variants[0]);
        } else {
            list(&variants);
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Listing<'a> {
    name: &'a str,
    english: &'a str,
    japanese: &'a str,
    files: u8,
    ranks: u8,
    start: String,
    pieces: Vec<PieceListing<'a>>,
    switches: Vec<Switch>,
    handicaps: Vec<&'a str>,
}

#[derive(Serialize)]
struct PieceListing<'a> {
    letter: String,
    english: &'a str,
    japanese: &'a str,
    steps: &'a [Offset],
    slides: &'a [Offset],
    promotes_to: Option<String>,
}

impl<'a> Listing<'a> {
    fn of(variant: &'a Variant) -> Self {
        let pieces = variant.pieces().iter().map(|piece| PieceListing {
            letter: piece.kind.to_string(),
            english: &piece.english,
            japanese: &piece.japanese,
            steps: &piece.steps,
            slides: &piece.slides,
            promotes_to: piece.promotes_to.map(|kind| kind.to_string()),
        });
        Self {
            name: variant.name(),
            english: variant.english(),
            japanese: variant.japanese(),
            files: variant.files(),
            ranks: variant.ranks(),
            start: variant.start().sfen(),
            pieces: pieces.collect(),
            switches: variant.available_switches(),
            handicaps: variant.handicaps().iter().map(|handicap| handicap.name.as_str()).collect(),
        }
    }
}

fn list(variants: &[Variant]) {
    let rows = variants.iter().map(|v| {
        let board = format!("{}×{}", v.files(), v.ranks());
        [v.name().into(), board, v.english().into(), v.japanese().into()]
    });
    print_table(["Variant", "Board", "Game", ""], rows);

    let mut switches: Vec<Switch> = Vec::new();
    for switch in variants.iter().flat_map(Variant::available_switches) {
        if switches.iter().all(|listed| listed.key != switch.key) {
            switches.push(switch);
        }
    }
    say!();
    let rows = switches.into_iter().map(|s| [s.key.clone(), choices(&s), s.summary]);
    print_table(["Switch", "Values", "Decides"], rows);
    say!(
        "\nChoose with --variant NAME and --rule KEY=VALUE. `kogoma variants NAME` describes one game."
    );
}

fn describe(variant: &Variant) {
    say!("{BOLD}{variant}{BOLD:#}  {}  {}", variant.english(), variant.japanese());
    say!("{}\n", variant.start());
    let pieces = variant.pieces().iter().map(|piece| {
        let promoted = piece.promotes_to.map(|kind| kind.to_string()).unwrap_or_default();
        [
            piece.kind.to_string(),
            piece.english.clone(),
            piece.full_name.clone(),
            movement(piece),
            promoted,
        ]
    });
    print_table(["Letter", "Piece", "", "Moves", "Becomes"], pieces);
    say!();
    let switches = variant.available_switches().into_iter();
    print_table(
        ["Switch", "Now", "Values"],
        switches.map(|s| [s.key.clone(), s.value.clone(), choices(&s)]),
    );
    if !variant.handicaps().is_empty() {
        say!();
        let handicaps = variant.handicaps().iter().map(|h| [h.name.clone(), h.japanese.clone()]);
        print_table(["Handicap", ""], handicaps);
    }
}

fn choices(switch: &Switch) -> String {
    if switch.choices.is_empty() { "a number".into() } else { switch.choices.join(", ") }
}

fn movement(piece: &PieceInfo) -> String {
    const ARROWS: [[char; 3]; 3] = [['↙', '↓', '↘'], ['←', '·', '→'], ['↖', '↑', '↗']];
    let name = |offset: &Offset| {
        let row = ARROWS.get(usize::try_from(offset.forward + 1).ok()?)?;
        row.get(usize::try_from(offset.right + 1).ok()?).map(char::to_string)
    };
    let (steps, jumps): (Vec<&Offset>, Vec<_>) =
        piece.steps.iter().partition(|o| name(o).is_some());
    let jumps = jumps.iter().map(|o| format!("({},{})", o.right, o.forward)).collect();
    let parts: [(_, Vec<_>); 3] = [
        ("steps", steps.into_iter().filter_map(name).collect()),
        ("slides", piece.slides.iter().filter_map(name).collect()),
        ("jumps", jumps),
    ];
    let parts = parts.iter().filter(|(_, ways)| !ways.is_empty());
    parts.map(|(verb, ways)| format!("{verb} {}", ways.join(" "))).collect::<Vec<_>>().join(", ")
}
