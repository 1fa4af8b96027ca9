//! Links that hold a game or a position: Kogoma's, lishogi's, Kento's and their like. Nothing is
//! ever fetched.

use std::time::Duration;

use kogoma_rules::{Position, Side, Variant, tr};
use percent_encoding::percent_decode_str;
use serde::Deserialize;

use super::start::Start;
use crate::conventions::game_called;
use crate::draft::{Builder, Clues, Draft, Drafts};
use crate::error::{Fault, Parsed};
use crate::notation::Lexicon;
use crate::text::{self, Scanner};
use crate::{Ending, EndingKind, Error, ErrorKind, Format};

/// The first address in a line.
#[derive(Clone, Copy)]
struct Link<'a>(&'a str);

impl<'a> Link<'a> {
    fn find(line: &'a str) -> Option<Self> {
        const SIGNS: [&str; 5] = ["://", "#/", "lishogi.org/", "kento-shogi.com/", "pychess.org/"];
        let start =
            line.contains('/').then(|| SIGNS.iter().filter_map(|it| line.find(it)).min())??;
        let rest = &line[start..];
        // A browser may show the comments in our own links as they were typed.
        let ends = |c: char| text::is_blank(c) || "<>".contains(c);
        let link = rest.split(ends).next()?;
        let link = match link.contains("notes=") {
            true => link,
            false => link.split(|c: char| !c.is_ascii() || "\"()".contains(c)).next()?,
        };
        Some(Self(link.trim_end_matches(['.', ',', ')'])))
    }

    /// A parameter of the query as it stands, before any decoding.
    fn parameter(self, names: &[&str]) -> Option<&'a str> {
        let query = self.0.rsplit("#/").next()?.split_once('?')?.1.split('#').next()?;
        let mut pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        let is_named = |name: &str| names.contains(&name.trim_start_matches("amp;"));
        pairs.find(|&(name, value)| is_named(name) && !value.is_empty()).map(|(_, value)| value)
    }

    /// The game and the position in a path such as `/analysis/minishogi/SFEN`.
    fn path(self) -> (Option<&'a str>, Option<&'a str>) {
        let path = self.0.split(['?', '#']).next().unwrap_or_default();
        let is_site = ["lishogi.", "pychess."].iter().any(|site| path.contains(site));
        let pages = ["/analysis/", "/editor/"].iter().filter(|_| is_site);
        let rest = pages.filter_map(|page| path.split_once(page)).next().unwrap_or_default().1;
        let (first, others) = rest.split_once('/').unwrap_or((rest, ""));
        let is_game = ["shogi", "standard"].iter().any(|end| first.ends_with(end))
            || game_called(first).is_some();
        let (game, board) = if is_game { (Some(first), others) } else { (None, rest) };
        (game, Some(board).filter(|board| board.contains('/') || board.contains("%2F")))
    }

    fn position(self) -> Option<&'a str> {
        self.parameter(&["start", "initpos", "sfen", "fen"]).or(self.path().1)
    }

    fn is_ours(self) -> bool {
        self.0.contains("#/analyse")
    }

    fn holds_a_game(self) -> bool {
        let has_board = self.position().is_some_and(|position| decoded(position).contains('/'));
        has_board
            || self.is_ours()
            || self.path().0.is_some()
            || self.parameter(&["moves", "branch"]).is_some()
    }
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

pub(super) fn holds_a_game(line: &str) -> bool {
    Link::find(line).is_some_and(Link::holds_a_game)
}

/// The error for a text without a record, if it has a link that only points to one.
pub(crate) fn refusal(text: &str) -> Option<Fault<'_>> {
    let Link(link) = text::lines(text).find_map(Link::find)?;
    let mend = match () {
        () if link.contains("lishogi") => tr!(
            "on lishogi, open the game's analysis board and download its KIF",
            "lishogiで対局の検討画面を開き、KIFをダウンロードしてください"
        ),
        () if link.contains("pychess") => tr!(
            "on pychess, open the game's analysis board and download its PGN",
            "pychessで対局の検討画面を開き、PGNをダウンロードしてください"
        ),
        () => tr!(
            "open it, and export or copy the game as KIF, CSA or PGN",
            "リンク先を開き、KIF、CSA、PGNのどれかで書き出すかコピーしてください"
        ),
    };
    let cause = tr!(
        "this link only points to a game, and Kogoma fetches nothing: {mend}",
        "このリンクには棋譜そのものが入っておらず、小駒はリンク先を取得しません。{mend}"
    );
    Some(Error::new(ErrorKind::NotARecord, cause).at(link))
}

/// Splits the text before each link but the first.
pub(super) fn games(text: &str) -> Vec<&str> {
    let later = text::lines(text).filter(|line| holds_a_game(line)).skip(1);
    let starts: Vec<_> = [0].into_iter().chain(later.map(|it| text::offset(text, it))).collect();
    text::split_at(text, &starts)
}

pub(super) fn drafts(text: &str) -> Parsed<'_, Drafts<'_>> {
    let link = text::lines(text).filter_map(Link::find).find(|link| link.holds_a_game());
    let link = link.ok_or_else(|| Error::not_a_record().at(text))?;
    let start = link.position().map_or(Ok(Start::usual()), start)?;
    let mut clues = Clues::new(link.0);
    clues.size = start.size();
    let ours = link.is_ours().then_some("dobutsu");
    // lishogi's forms give the game as a number, and its board tells as much.
    let named = link.parameter(&["variant"]).filter(|name| !["1", "2"].contains(name));
    if let Some(name) = named.or(link.path().0).or(ours).map(decoded) {
        let known = Variant::builtin(game_called(&name).unwrap_or(&name));
        clues.set_name(known.map_or(name, |it| it.name().to_owned()).into(), link.0);
    }
    if let Some(rules) = link.parameter(&["rules"]) {
        clues.set_rules(decoded(rules).into(), link.0);
    }
    let notes = link.parameter(&["notes"]).map(|notes| {
        serde_json::from_str(&decoded(notes)).map_err(|_| {
            let cause = tr!(
                "the link's notes are damaged or cut off; copy the whole link again",
                "リンクの notes が壊れているか、途中で切れています。リンク全体をコピーし直してください"
            );
            Fault::syntax(notes, cause)
        })
    });
    let notes = notes.transpose()?.unwrap_or_default();
    Ok(vec![Box::new(Linked { text, link, start, clues, notes })])
}

fn start(raw: &str) -> Parsed<'_, Start> {
    // A plus marks a promoted piece, unless nothing else parts the fields. pychess writes a dot.
    let has_gaps = decoded(raw).contains([' ', '_']);
    let sfen = decoded(&if has_gaps { raw.replace('.', "+") } else { raw.replace('+', " ") });
    Start::parse(&sfen).map(|(start, _)| start).map_err(|fault| fault.error.at(raw))
}

/// The words of a list of moves, as they stand in the link.
fn words(list: &str) -> impl Iterator<Item = &str> {
    let parts = list.split(['.', '_', ',']).flat_map(|part| part.split("%20"));
    let parts = parts.flat_map(|part| part.split("%2C"));
    // A plus marks a promotion at the end of a word, and elsewhere stands for a space.
    let spaced = parts.flat_map(|part| {
        let body = part.strip_suffix('+').unwrap_or(part);
        body.split('+').map(move |word| match text::offset(body, word) + word.len() == body.len() {
            true => &part[text::offset(body, word)..],
            false => word,
        })
    });
    spaced.filter(|word| !word.is_empty())
}

/// What our own links say beside the moves.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Notes {
    headers: Vec<(String, String)>,
    /// In rising order: the place in the list of moves, where 0 is the start, and its comment.
    noted: Vec<(usize, String, Option<Extra>)>,
}

#[derive(Deserialize)]
struct Extra {
    millis: Option<u64>,
    bookmark: Option<String>,
    ending: Option<String>,
    winner: Option<Side>,
    /// How many moves come before the closing word, as alternatives to it.
    #[serde(default)]
    ending_place: usize,
    ending_comment: Option<String>,
}

impl Extra {
    fn close<'a>(&self, at: &'a str, builder: &mut Builder<'a>) -> Parsed<'a, ()> {
        let Some(name) = &self.ending else { return Ok(()) };
        builder.end(at, Ending::new(EndingKind::named(name), self.winner))?;
        self.ending_comment.iter().for_each(|comment| builder.comment(comment));
        Ok(())
    }
}

struct Linked<'a> {
    text: &'a str,
    link: Link<'a>,
    start: Start,
    clues: Clues<'a>,
    notes: Notes,
}

impl<'a> Draft<'a> for Linked<'a> {
    fn format(&self, _: &Lexicon) -> Format {
        Format::Link
    }

    fn clues(&self) -> &Clues<'a> {
        &self.clues
    }

    fn start(&self, lexicon: &Lexicon) -> Parsed<'a, Position> {
        self.start.position(lexicon.variant(), self.link.position().unwrap_or_default())
    }

    fn play(&self, lexicon: &Lexicon, builder: &mut Builder<'a>) -> Parsed<'a, ()> {
        for line in text::lines(self.text).filter(|line| !holds_a_game(line)) {
            let remark = tr!(
                "this text is beside the link, and was left out",
                "リンクの前後にあるこの文は読み飛ばしました"
            );
            builder.note(line, remark);
        }
        self.notes.headers.iter().for_each(|(key, value)| builder.header(key, value));
        self.play_list("moves", lexicon, builder)?;
        // Kento keeps one variation, which is the game itself if there is no other.
        let Some(branch) = self.link.parameter(&["branch"]) else { return Ok(()) };
        if builder.has_moves() {
            let from = self.link.parameter(&["branchFrom"]).and_then(|ply| ply.parse::<u32>().ok());
            builder.vary(branch, from.unwrap_or(0) as usize + 1)?;
        }
        self.play_list("branch", lexicon, builder)
    }
}

impl<'a> Linked<'a> {
    fn play_list(
        &self,
        name: &str,
        lexicon: &Lexicon,
        builder: &mut Builder<'a>,
    ) -> Parsed<'a, ()> {
        // The closing words that wait for the moves that come before them, each with its ply.
        let mut waiting = Vec::new();
        let close_past = |ply, waiting: &mut Vec<(usize, &Extra)>, builder: &mut Builder<'a>| {
            while let Some((after, extra)) = waiting.pop_if(|(after, _)| Some(*after) > ply) {
                builder.vary(self.link.0, after + 1)?;
                extra.close(self.link.0, builder)?;
            }
            Ok(())
        };
        let mut place = 0;
        waiting.extend(self.annotate(place, builder)?);
        for at in words(self.link.parameter(&[name]).unwrap_or_default()) {
            let word = decoded(at);
            // `~2` goes back to the position after two plies.
            let back = word.strip_prefix('~').and_then(|plies| plies.parse::<u32>().ok());
            let ply = back.map_or(builder.ply(), |plies| plies as usize);
            close_past(Some(ply), &mut waiting, builder)?;
            if ply != builder.ply() || builder.has_ended() {
                builder.vary(at, ply + 1)?;
            }
            if back.is_some() {
                continue;
            }
            let mut scanner = Scanner::new(&word);
            let written = lexicon.any_move(&mut scanner).filter(|_| scanner.is_done());
            match (written, Ending::from_word(&word, builder.mover())) {
                (Some(written), _) => builder.play(at, &written)?,
                (None, Some(ending)) => builder.declare_or_end(at, ending)?,
                _ => return Err(lexicon.unreadable(&word).of_move(ply + 1).at(at)),
            }
            place += 1;
            waiting.extend(self.annotate(place, builder)?);
        }
        close_past(None, &mut waiting, builder)
    }

    /// Adds the notes of a place in the list. Gives back a closing word whose turn has not come.
    fn annotate(
        &self,
        place: usize,
        builder: &mut Builder<'a>,
    ) -> Parsed<'a, Option<(usize, &Extra)>> {
        let noted = &self.notes.noted;
        let Ok(found) = noted.binary_search_by_key(&place, |note| note.0) else { return Ok(None) };
        let (_, comment, extra) = &noted[found];
        if !comment.is_empty() {
            builder.comment(comment);
        }
        let Some(extra) = extra.as_ref().filter(|_| !builder.has_ended()) else { return Ok(None) };
        extra.millis.iter().for_each(|&millis| builder.time(Duration::from_millis(millis)));
        extra.bookmark.iter().for_each(|name| builder.bookmark(name));
        if extra.ending_place > 0 {
            return Ok(Some((builder.ply(), extra)));
        }
        extra.close(self.link.0, builder).map(|()| None)
    }
}
