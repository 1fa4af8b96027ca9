use anyhow::Result;
use kogoma_records::Language;
use kogoma_rules::{Offset, PieceInfo, Switch, Variant, tr};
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
            terminal::print_file(variants[0].source().map_or_else(builtin, Ok)?);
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
        [v.name().into(), board, title(v).into()]
    });
    print_table(
        Language::spoken().pick(["Variant", "Board", "Game"], ["名前", "盤", "ゲーム"]),
        rows,
    );

    let mut switches: Vec<Switch> = Vec::new();
    for switch in variants.iter().flat_map(Variant::available_switches) {
        if switches.iter().all(|listed| listed.key != switch.key) {
            switches.push(switch);
        }
    }
    say!();
    let rows = switches.into_iter().map(|s| [s.key.clone(), choices(&s), s.summary]);
    print_table(
        Language::spoken().pick(["Switch", "Values", "Decides"], ["ルール", "値", "決めること"]),
        rows,
    );
    say!(
        "{}",
        tr!(
            "\nChoose with --variant NAME and --rule KEY=VALUE. `kogoma variants NAME` describes one game.",
            "\n--variant NAME と --rule KEY=VALUE で選びます。`kogoma variants NAME` でそのゲームの説明が出ます。"
        )
    );
}

fn describe(variant: &Variant) {
    say!("{BOLD}{variant}{BOLD:#}  {}", title(variant));
    say!("{}\n", variant.start());
    let pieces = variant.pieces().iter().map(|piece| {
        let promoted = piece.promotes_to.map(|kind| kind.to_string()).unwrap_or_default();
        [
            piece.kind.to_string(),
            Language::spoken().pick(&piece.english, &piece.full_name).clone(),
            movement(piece),
            promoted,
        ]
    });
    print_table(
        Language::spoken()
            .pick(["Letter", "Piece", "Moves", "Becomes"], ["記号", "駒", "動き", "成ると"]),
        pieces,
    );
    say!();
    let switches = variant.available_switches().into_iter();
    print_table(
        Language::spoken().pick(["Switch", "Now", "Values"], ["ルール", "現在", "値"]),
        switches.map(|s| [s.key.clone(), s.value.clone(), choices(&s)]),
    );
    if !variant.handicaps().is_empty() {
        say!();
        let handicaps = variant.handicaps().iter().map(|handicap| {
            let squares: Vec<_> = handicap.removed.iter().map(ToString::to_string).collect();
            [Language::spoken().pick(&handicap.name, &handicap.japanese).clone(), squares.join(" ")]
        });
        print_table(
            Language::spoken().pick(["Handicap", "Empty squares"], ["駒落ち", "空くマス"]),
            handicaps,
        );
    }
}

fn title(variant: &Variant) -> &str {
    Language::spoken().pick(variant.english(), variant.japanese())
}

fn choices(switch: &Switch) -> String {
    if switch.choices.is_empty() { tr!("a number", "数") } else { switch.choices.join(", ") }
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
        (tr!("steps", "1マス"), steps.into_iter().filter_map(name).collect()),
        (tr!("slides", "何マスでも"), piece.slides.iter().filter_map(name).collect()),
        (tr!("jumps", "跳ぶ"), jumps),
    ];
    let parts = parts.iter().filter(|(_, ways)| !ways.is_empty());
    parts.map(|(verb, ways)| format!("{verb} {}", ways.join(" "))).collect::<Vec<_>>().join(", ")
}
