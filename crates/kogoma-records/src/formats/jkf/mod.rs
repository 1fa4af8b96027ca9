//! JSON Kifu Format.

mod parse;
mod schema;
mod write;

use kogoma_rules::{Kind, Position, Side, tr};
pub(super) use write::write;

use self::parse::{Document, Step};
use self::schema::{Data, JkfMove};
use crate::conventions::handicap;
use crate::draft::layout::Layout;
use crate::draft::{Builder, Clues, Draft, Drafts};
use crate::error::{Fault, Parsed};
use crate::notation::written::{Across, Along, Coord, Origin, Promotion, Written};
use crate::notation::{Lexicon, names};
use crate::{Ending, Format, text};

/// Whether a JSON object begins on this line of `text`.
pub(super) fn begins(text: &str, line: &str) -> bool {
    let rest = &text[text::offset(text, line)..];
    rest.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub(super) fn drafts(text: &str) -> Parsed<'_, Drafts<'_>> {
    let above = text::lines(text).take_while(|line| !begins(text, line)).next();
    let start = text::lines(text)
        .find(|line| begins(text, line))
        .map_or(0, |line| text::offset(text, line));
    let document = Document::parse(&text[start..])?;
    let mut clues = Clues::new(text);
    for (key, value) in &document.headers {
        clues.take_header(key, value.clone().into(), document.header_at);
    }
    let board =
        document.initial.as_ref().and_then(|initial| initial.data.as_ref()).map(|data| &data.board);
    let size = board.map(|files| (files.len(), files.first().map_or(0, Vec::len)));
    // Every preset is one of shogi's.
    clues.size = size.or(document.initial.as_ref().map(|_| (9, 9)));
    clues.at = document.initial_at;
    Ok(vec![Box::new(Jkf { document, clues, above })])
}

struct Jkf<'a> {
    document: Document<'a>,
    clues: Clues<'a>,
    above: Option<&'a str>,
}

impl<'a> Draft<'a> for Jkf<'a> {
    fn format(&self, _: &Lexicon) -> Format {
        Format::Jkf
    }

    fn clues(&self) -> &Clues<'a> {
        &self.clues
    }

    fn start(&self, lexicon: &Lexicon) -> Parsed<'a, Position> {
        let at = self.document.initial_at;
        let initial = self.document.initial.as_ref();
        if let Some(data) = initial.and_then(|initial| initial.data.as_ref()) {
            return drawn_start(data, lexicon, at);
        }
        let preset = initial.and_then(|initial| initial.preset.as_deref());
        let header = self.document.headers.iter().find(|(key, _)| key == handicap::HEADER);
        let mut presets = handicap::WELL_KNOWN.into_iter().chain(handicap::LESS_KNOWN);
        let name = match preset {
            None => header.map_or(handicap::EVEN, |(_, name)| text::trim(name)),
            Some("HIRATE") => handicap::EVEN,
            Some(preset) => {
                presets.find(|&(_, known)| known == preset).map_or(preset, |(name, _)| name)
            }
        };
        let unknown = || {
            Fault::position(
                at,
                tr!(
                    "the preset {} is unknown, and no data gives the position",
                    "preset の {} は不明で、局面を示す data もありません",
                    text::excerpt(name)
                ),
            )
        };
        handicap::start(lexicon.variant(), name).ok_or_else(unknown)
    }

    fn play(&self, lexicon: &Lexicon, builder: &mut Builder<'a>) -> Parsed<'a, ()> {
        let Document { headers, lines, below, .. } = &self.document;
        self.above.into_iter().for_each(|words| builder.stray_text(words));
        headers.iter().for_each(|(key, value)| builder.header(key, value));
        // Only a file that was never normalised leaves out where its moves come from.
        let has_origins =
            lines.iter().flatten().any(|step| step.mv.as_ref().is_some_and(|mv| mv.from.is_some()));
        let mut pending = vec![(0, None)];
        while let Some((line, fork)) = pending.pop() {
            if let Some((at, ply)) = fork {
                builder.vary(at, ply)?;
            }
            for step in &lines[line] {
                let fork = Some((step.at, builder.ply() + 1));
                pending.extend(step.forks.iter().rev().map(|&line| (line, fork)));
                play_step(step, has_origins, lexicon, builder)?;
            }
        }
        below.iter().for_each(|&words| {
            builder.note(
                words,
                tr!(
                    "this text follows the JSON, and was left out",
                    "JSONのあとにあるこの文は読み飛ばしました"
                ),
            )
        });
        Ok(())
    }
}

fn play_step<'a>(
    step: &Step<'a>,
    has_origins: bool,
    lexicon: &Lexicon,
    builder: &mut Builder<'a>,
) -> Parsed<'a, ()> {
    if let Some(mv) = &step.mv {
        builder.play(step.at, &written(mv, has_origins, lexicon, step.at)?)?;
    }
    if let Some(word) = &step.special {
        builder.end(
            step.at,
            Ending::from_word(word, builder.mover()).unwrap_or_else(|| Ending::other(word)),
        )?;
    }
    step.time.into_iter().for_each(|time| builder.time(time));
    step.comment.iter().for_each(|comment| builder.comment(comment));
    Ok(())
}

fn written<'a>(
    mv: &JkfMove,
    has_origins: bool,
    lexicon: &Lexicon,
    at: &'a str,
) -> Parsed<'a, Written> {
    let mut written = Written {
        side: mv.color.map(|color| side(color, at)).transpose()?,
        piece: mv.piece.as_deref().map(|code| kind(code, lexicon, at)).transpose()?,
        from: match mv.from.map(Coord::from) {
            Some(Coord { file: 0, rank: 0 }) => Origin::Hand,
            Some(from) => Origin::Board(from),
            None if has_origins => Origin::Hand,
            None => Origin::Unstated,
        },
        to: mv.to.map(Coord::from),
        same: mv.same == Some(true),
        promotion: if mv.promote == Some(true) { Promotion::Taken } else { Promotion::Unstated },
        ..Written::default()
    };
    for letter in
        mv.relative.iter().flat_map(|letters| letters.chars()).filter(|_| mv.from.is_none())
    {
        match letter {
            'L' => written.relative.across = Some(Across::Left),
            'R' => written.relative.across = Some(Across::Right),
            'C' => written.relative.across = Some(Across::Straight),
            'U' => written.relative.along = Some(Along::Forward),
            'M' => written.relative.along = Some(Along::Sideways),
            'D' => written.relative.along = Some(Along::Back),
            _ => written.from = Origin::Hand,
        }
    }
    if written.to.is_none() && !written.same {
        return Err(Fault::syntax(
            at,
            tr!("this move has no \"to\"", "この指し手には \"to\" がありません"),
        ));
    }
    Ok(written)
}

fn drawn_start<'a>(data: &Data, lexicon: &Lexicon, at: &'a str) -> Parsed<'a, Position> {
    let (files, ranks) = (lexicon.files as usize, lexicon.ranks as usize);
    if data.board.len() != files || data.board.iter().any(|file| file.len() != ranks) {
        return Err(Fault::position(
            at,
            tr!(
                "the board must be {files} lists of {ranks} squares",
                "board は、{ranks}マスの配列が{files}個でなければなりません"
            ),
        ));
    }
    let mut layout = Layout::empty(lexicon.variant());
    for (cells, file) in data.board.iter().zip(1..) {
        for (cell, rank) in cells.iter().zip(1..) {
            let Some((cell, code)) =
                cell.as_ref().and_then(|cell| Some((cell, cell.kind.as_ref()?)))
            else {
                continue;
            };
            let color = cell.color.ok_or_else(|| {
                Fault::position(
                    at,
                    tr!("a piece on the board has no color", "盤上の駒に color がありません"),
                )
            })?;
            layout.place(Coord { file, rank }, side(color, at)?, kind(code, lexicon, at)?);
        }
    }
    for (hand, side) in data.hands.iter().zip(Side::BOTH) {
        for (code, &count) in hand.iter().filter(|&(_, &count)| count > 0) {
            layout.give(side, kind(code, lexicon, at)?, count);
        }
    }
    layout.setup.turn = side(data.color, at)?;
    layout.position().map_err(|error| error.at(at))
}

fn side(color: u8, at: &str) -> Parsed<'_, Side> {
    Side::BOTH.get(usize::from(color)).copied().ok_or_else(|| {
        Fault::syntax(
            at,
            tr!("a color is 0 or 1, not {color}", "color は {color} ではなく、0 か 1 です"),
        )
    })
}

fn kind<'a>(code: &str, lexicon: &Lexicon, at: &'a str) -> Parsed<'a, Kind> {
    let variant = lexicon.variant();
    let kind = names::from_csa(code)
        .or_else(|| code.parse().ok())
        .and_then(|kind| variant.read_kind(kind));
    kind.ok_or_else(|| {
        Fault::syntax(
            at,
            tr!(
                "{} has no piece {}",
                "{} に {} という駒はありません",
                variant.name(),
                text::excerpt(code)
            ),
        )
    })
}
