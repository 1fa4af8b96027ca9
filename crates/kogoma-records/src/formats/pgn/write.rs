//! Writes PGN as pychess does, so that Fairy-Stockfish can replay it.

use kogoma_rules::{Piece, Position, Side};

use super::{clock, tags};
use crate::conventions::{game_called, headers, pgn_name};
use crate::draft::game_headers;
use crate::notation::san;
use crate::record::side_name;
use crate::{Ending, EndingKind, Entry, Loss, NodeId, Output, Record, text};

pub(crate) fn write(record: &Record, out: &mut Output) {
    let result = match record.outcome().map(|outcome| outcome.winner) {
        Some(Some(Side::Sente)) => "1-0",
        Some(Some(Side::Gote)) => "0-1",
        Some(None) => "1/2-1/2",
        None => "*",
    };
    for (name, value) in all_tags(record, result, out) {
        if value.contains(['\r', '\n']) {
            out.lose(Loss::Headers);
        }
        let value = value.replace(['\r', '\n'], " ").replace('\\', "\\\\").replace('"', "\\\"");
        out.line(format_args!("[{name} \"{value}\"]"));
    }
    out.line("");
    let mut moves = vec![String::new(); record.ids().len()];
    record.walk(|id, game| {
        if let Some(mv) = record.node(id).entry().as_move() {
            moves[id.index()] = san::write(game.position(), mv);
        }
    });
    let last = record.main_line().last();
    let mut writer = Writer { record, out, moves, last, column: 0, needs_number: true };
    writer.tree();
    writer.word(result);
    writer.out.line("");
}

/// The seven tags that every game has, then the record's other headers, its game and its start.
fn all_tags(record: &Record, result: &str, out: &mut Output) -> Vec<(String, String)> {
    let mut all = Vec::<(String, String)>::new();
    let mut add = |name: &str, value: &str| {
        let is_new = all.iter().all(|(known, _)| known != name);
        all.extend(is_new.then(|| (name.into(), value.into())));
        is_new
    };
    let given = |header| record.header(header).filter(|value| !value.is_empty());
    let (date, time) = date_and_time(given(headers::BEGAN).unwrap_or_default(), out);
    add("Event", given(headers::header_of("Event")).unwrap_or("?"));
    add("Site", given(headers::SITE).unwrap_or("?"));
    add("Date", &date);
    add("Round", given("Round").unwrap_or("-"));
    add("White", record.player(Side::Sente).unwrap_or("?"));
    add("Black", record.player(Side::Gote).unwrap_or("?"));
    add("Result", result);
    time.map(|time| add("Time", &time));
    let is_written = |key: &str| {
        let mut sides = Side::BOTH.iter().flat_map(|&it| [false, true].map(|h| side_name(it, h)));
        sides.any(|name| name == key)
            || [headers::BEGAN, headers::SITE, headers::header_of("Event"), "Round"].contains(&key)
    };
    for (key, value) in record.headers().iter().filter(|it| !is_written(&it.0) && !it.1.is_empty())
    {
        let name = headers::tag_of(key);
        let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !(is_name && !tags::is_taken(name) && add(name, value)) {
            out.lose(Loss::Headers);
        }
    }
    termination(record, out).map(|cause| add("Termination", cause));

    let (variant, name) = (record.variant(), pgn_name(record.variant()));
    add("Variant", &capitalised(name));
    if name != variant.name() && game_called(name) != Some(variant.name()) {
        add("Game", variant.name());
    }
    for (key, value) in game_headers(variant) {
        add(&capitalised(key), &value);
    }
    add("FEN", &fen(record.start(), out));
    add("SetUp", "1");
    all
}

fn capitalised(word: &str) -> String {
    let (first, rest) = word.split_at_checked(1).unwrap_or(("", word));
    first.to_ascii_uppercase() + rest
}

/// `2024/01/02(火) 10:30` as `2024.01.02` and `10:30:00`.
fn date_and_time(began: &str, out: &mut Output) -> (String, Option<String>) {
    let folded = text::fold(began);
    let numbers = folded.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    let mut numbers: Vec<_> = numbers.collect();
    if numbers.first().is_none_or(|year| year.len() != 4) {
        numbers.clear();
        if !began.is_empty() {
            out.lose(Loss::Headers);
        }
    }
    let part = |index, unknown| format!("{:0>2}", numbers.get(index).copied().unwrap_or(unknown));
    let date = [part(0, "????"), part(1, "??"), part(2, "??")].join(".");
    (date, (numbers.len() > 4).then(|| [3, 4, 5].map(|index| part(index, "0")).join(":")))
}

/// Why a game that was decided came to its end.
fn termination(record: &Record, out: &mut Output) -> Option<&'static str> {
    let (outcome, by_rule) = (record.outcome()?, record.to_game().position().outcome());
    let foul = record.foul().map(|_| Ending::new(EndingKind::IllegalMove, outcome.winner));
    let Some(ending) = foul.as_ref().or(record.ending()) else { return Some("normal") };
    let cause = ending.in_english();
    if by_rule.is_none() && Ending::from_english(cause, ending.winner).reason() != ending.reason() {
        out.lose(Loss::Ending);
    }
    Some(if by_rule.is_some() && ending.kind != EndingKind::Impasse { "normal" } else { cause })
}

/// The position as Fairy-Stockfish writes it. Its white is sente, and it counts moves in pairs.
fn fen(start: &Position, out: &mut Output) -> String {
    let variant = start.variant();
    let other = |piece: Piece| piece.with_kind(san::fen_kind(variant, piece.kind()));
    let mut setup = start.setup();
    setup.board.values_mut().for_each(|piece| *piece = other(*piece));
    let sfen = setup.to_string();
    let held = setup.hands.iter().map(|(&it, &n)| other(it).to_string().repeat(n.into()));
    let hands = match held.collect::<String>() {
        _ if !variant.rules().drops => String::new(),
        held if held.is_empty() => "[-]".to_owned(),
        held => format!("[{held}]"),
    };
    let (number, is_sente) = (start.move_number(), start.turn() == Side::Sente);
    if number == 2 || number > 2 && (number % 2 == 1) != is_sente {
        out.lose(Loss::MoveNumber);
    }
    let (board, turn) = (sfen.split(' ').next().unwrap_or_default(), ["b", "w"][is_sente as usize]);
    format!("{board}{hands} {turn} 0 {}", number.div_ceil(2))
}

struct Writer<'r> {
    record: &'r Record,
    out: &'r mut Output,
    /// Each node's move.
    moves: Vec<String>,
    /// The end of the main line, which the tags speak for.
    last: Option<NodeId>,
    column: usize,
    /// Something other than a move came last, so a move of gote's needs its number too.
    needs_number: bool,
}

enum Next {
    /// A move and all that follows it.
    Line(NodeId),
    /// A line's last move once more, which is how PGN lets a variation go on from there.
    Again(NodeId),
    Bracket(&'static str),
}

impl Writer<'_> {
    fn tree(&mut self) {
        let (record, root) = (self.record, self.record.root());
        let first = self.remarks(root);
        if first.is_none() && self.played(root).next().is_some() {
            self.out.lose(Loss::Variations);
        }
        let mut pending = Vec::from_iter(first.map(Next::Line));
        while let Some(next) = pending.pop() {
            let id = match next {
                Next::Line(id) => id,
                Next::Again(id) => {
                    self.numbered_move(id);
                    continue;
                }
                Next::Bracket(bracket) => {
                    self.word(bracket);
                    self.needs_number = true;
                    continue;
                }
            };
            self.numbered_move(id);
            let next = self.remarks(id);
            let (open, close) = (|| Next::Bracket("("), || Next::Bracket(")"));
            let mut following = Vec::new();
            if let Some(parent) = record.node(id).parent().filter(|_| !record.begins_variation(id))
            {
                let others = self.played(parent).skip(1);
                following.extend(others.flat_map(|other| [open(), Next::Line(other), close()]));
            }
            for sequel in self.played(id).filter(|_| next.is_none()) {
                following.extend([open(), Next::Again(id), Next::Line(sequel), close()]);
            }
            pending.extend(next.map(Next::Line));
            pending.extend(following.into_iter().rev());
        }
    }

    /// The legal moves that follow a node.
    fn played(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.record.children(id).filter(|&id| self.record.node(id).entry().as_move().is_some())
    }

    fn numbered_move(&mut self, id: NodeId) {
        let start = self.record.start();
        let half = self.record.node(id).ply() - 1 + usize::from(start.turn() == Side::Gote);
        let pair = start.move_number().div_ceil(2) as usize + half / 2;
        let number = match (half % 2, std::mem::take(&mut self.needs_number)) {
            (0, _) => format!("{pair}. "),
            (_, true) => format!("{pair}... "),
            _ => String::new(),
        };
        self.word(&(number + &self.moves[id.index()]));
    }

    /// Writes what a node says, and what any foul or closing word after it says. Gives the move
    /// that continues its line.
    fn remarks(&mut self, id: NodeId) -> Option<NodeId> {
        let record = self.record;
        let node = record.node(id);
        if let Some(time) = node.time() {
            self.comment(&clock::command(time));
        }
        node.comment().into_iter().for_each(|comment| self.comment(comment));
        let is_closer = |&id: &NodeId| record.node(id).entry().as_move().is_none();
        let closers = record.children(id).filter(is_closer);
        for closer in closers.flat_map(|id| [id].into_iter().chain(record.children(id))) {
            let node = record.node(closer);
            node.comment().into_iter().for_each(|comment| self.comment(comment));
            match node.entry() {
                Entry::End(ending) if *ending == Ending::new(EndingKind::Interrupted, None) => {}
                Entry::End(ending) if ending.reason().is_some() && self.last == Some(closer) => {}
                Entry::End(_) => self.out.lose(Loss::Ending),
                _ => self.out.lose(Loss::Foul),
            }
        }
        record.children(id).next().filter(|next| !is_closer(next))
    }

    /// Braces have no escapes, so a comment that they can't hold is written after semicolons.
    fn comment(&mut self, comment: &str) {
        self.needs_number = true;
        if !comment.contains('}') && !comment.contains("[Event") {
            return self.word(&format!("{{{comment}}}"));
        }
        for line in text::split_lines(comment) {
            self.word(&format!("; {line}\n"));
        }
    }

    fn word(&mut self, word: &str) {
        const WIDTH: usize = 79;
        let text = &mut self.out.text;
        let is_joined = self.column == 0 || text.ends_with('(') || word == ")";
        if !is_joined && self.column + word.len() >= WIDTH {
            text.push('\n');
            self.column = 0;
        } else if !is_joined {
            text.push(' ');
            self.column += 1;
        }
        text.push_str(word);
        self.column = word.rfind('\n').map_or(self.column + word.len(), |end| word.len() - end - 1);
    }
}
