//! Writes normalised JKF, one move a line.

use std::time::Duration;

use kogoma_rules::{Game, Kind, Move, Position, Side, Square};
use serde_json::{Map, Value, json};

use super::schema::{Cell, Data, Initial, JkfMove};
use crate::conventions::{Known, handicap};
use crate::draft::{Clues, game_headers};
use crate::notation::relative::Rivals;
use crate::notation::{names, write as notation};
use crate::{Ending, Entry, Loss, NodeId, Output, Record, text};

pub(crate) fn write(record: &Record, out: &mut Output) {
    let header = Value::from(header(record, out));
    out.text = format!(
        "{{\"header\":{header},\n\"initial\":{},\n\"moves\":[\n",
        json!(initial(record.start()))
    );
    let fields = fields(record, out);

    enum Next {
        /// A node and all that follows it. Only the first of siblings lists the others as forks.
        Node(NodeId),
        Text(&'static str),
    }
    let mut pending = vec![Next::Node(record.root())];
    while let Some(next) = pending.pop() {
        let id = match next {
            Next::Node(id) => id,
            Next::Text(text) => {
                out.text.push_str(text);
                continue;
            }
        };
        let own = &fields[id.index()];
        out.text.extend(["{", own]);
        pending.extend(
            record
                .children(id)
                .next()
                .into_iter()
                .flat_map(|child| [Next::Node(child), Next::Text(",\n")]),
        );
        pending.push(Next::Text("}"));
        let parent = record.node(id).parent().filter(|_| !record.begins_variation(id));
        let forks: Vec<_> =
            parent.into_iter().flat_map(|parent| record.children(parent).skip(1)).collect();
        for (index, &fork) in forks.iter().enumerate().rev() {
            let close = if index + 1 == forks.len() { "]]" } else { "]" };
            let open = match (index, own.is_empty()) {
                (0, true) => "\"forks\":[[\n",
                (0, false) => ",\"forks\":[[\n",
                _ => ",[\n",
            };
            pending.extend([Next::Text(close), Next::Node(fork), Next::Text(open)]);
        }
    }
    out.line("]}");
}

fn header(record: &Record, out: &mut Output) -> Map<String, Value> {
    let mut header = Map::new();
    for (key, value) in record.headers() {
        match header.get_mut(key) {
            _ if Clues::is_game_header(key, value) => out.lose(Loss::Headers),
            Some(Value::String(lines)) => lines.extend(["\n", value]),
            _ => drop(header.insert(key.clone(), value.as_str().into())),
        }
    }
    let variant = record.variant();
    if Known::of(variant) != Known::AsStandard || !variant.switches().is_empty() {
        for (key, value) in game_headers(variant) {
            if header.insert(key.to_owned(), value.into()).is_some() {
                out.lose(Loss::Headers);
            }
        }
    }
    header
}

fn initial(start: &Position) -> Initial {
    if let Some((_, preset)) = handicap::well_known(start) {
        return Initial { preset: Some(preset.to_owned()), data: None };
    }
    let variant = start.variant();
    let cell = |file, rank| {
        let piece = Square::new(file, rank).and_then(|square| start.piece_at(square));
        Some(Cell {
            color: piece.map(|piece| color(piece.side())),
            kind: piece.map(|piece| names::csa(piece.kind())),
        })
    };
    let board = (1..=variant.files())
        .map(|file| (1..=variant.ranks()).map(|rank| cell(file, rank)).collect());
    let held = || variant.pieces().iter().filter(|piece| !piece.kind.is_promoted());
    let hand = |side| {
        let counts = held().map(|piece| (piece, u32::from(start.in_hand(side, piece.kind))));
        counts
            .filter(|(piece, count)| !piece.royal || *count > 0)
            .map(|(piece, count)| (names::csa(piece.kind), count))
            .collect()
    };
    let data = Data {
        color: color(start.turn()),
        board: board.collect(),
        hands: Side::BOTH.map(hand).into(),
    };
    Initial { preset: Some("OTHER".to_owned()), data: Some(data) }
}

/// Each node's fields as JSON, without the braces.
fn fields(record: &Record, out: &mut Output) -> Vec<String> {
    let mut fields = vec![String::new(); record.ids().len()];
    let mut totals = vec![[Duration::ZERO; 2]; fields.len()];
    let mut finish = |id: NodeId, mut object: Map<String, Value>| {
        if let Some(comment) = record.node(id).comment() {
            object.insert("comments".into(), text::split_lines(comment).collect());
        }
        let json = Value::from(object).to_string();
        fields[id.index()] = json[1..json.len() - 1].to_owned();
    };
    finish(record.root(), Map::new());
    record.walk(|id, game| {
        let (node, mover) = (record.node(id), record.mover(id, game));
        let mut object = Map::from_iter(entry(node.entry(), game, mover, out));
        let mut spent =
            node.parent().map_or_else(Default::default, |parent| totals[parent.index()]);
        if let Some(time) = node.time() {
            spent[mover.index()] = spent[mover.index()].saturating_add(time);
            let (now, all) = (time.as_secs(), spent[mover.index()].as_secs());
            let total = json!({"h": all / 3600, "m": all / 60 % 60, "s": all % 60});
            object.insert(
                "time".into(),
                json!({"now": {"m": now / 60, "s": now % 60}, "total": total}),
            );
        }
        totals[id.index()] = spent;
        finish(id, object);
    });
    fields
}

fn entry(entry: &Entry, game: &Game, mover: Side, out: &mut Output) -> Option<(String, Value)> {
    let (kind, mv) = match entry {
        Entry::Start => return None,
        Entry::Move(mv) => (notation::moving_kind(game.position(), *mv)?, *mv),
        Entry::Foul(foul) => foul.piece.zip(foul.mv).or_else(|| {
            out.lose(Loss::Foul);
            None
        })?,
        Entry::End(ending) => {
            // JKF takes CSA's codes. Where there is none, readers show KIF's word as it is.
            let special = ending.code(mover).unwrap_or_else(|| ending.word(mover));
            if Ending::from_word(special, mover).unwrap_or_else(|| Ending::other(special))
                != *ending
            {
                out.lose(Loss::Ending);
                return None;
            }
            return Some(("special".into(), special.into()));
        }
    };
    Some(("move".into(), json!(normalised(game, kind, mv))))
}

fn normalised(game: &Game, kind: Kind, mv: Move) -> JkfMove {
    let position = game.position();
    let rivals = Rivals::new(position, kind, mv.to());
    let relative = match mv.from() {
        Some(from) => rivals
            .describe(from)
            .map(|relative| relative.spell(['L', 'R', 'C', 'U', 'M', 'D']).collect()),
        None => (!rivals.origins.is_empty()).then(|| "H".to_owned()),
    };
    JkfMove {
        color: Some(color(position.turn())),
        from: mv.from().map(Into::into),
        to: Some(mv.to().into()),
        piece: Some(names::csa(kind)),
        same: notation::is_recapture(mv, game.moves().last().copied()).then_some(true),
        promote: (mv.is_promotion() || notation::declines_promotion(position, mv))
            .then_some(mv.is_promotion()),
        capture: position.piece_at(mv.to()).map(|piece| names::csa(piece.kind())),
        relative: relative.filter(|letters: &String| !letters.is_empty()),
    }
}

fn color(side: Side) -> u8 {
    u8::from(side == Side::Gote)
}
