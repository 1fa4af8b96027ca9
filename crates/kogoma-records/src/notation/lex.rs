//! The grammars of a single move: Japanese, Western (with USI and UCI), and CSA (with Tanaka's).

use kogoma_rules::Side;

use super::lexicon::Lexicon;
use super::written::{Across, Along, Coord, Origin, Promotion, Written};
use crate::text::{Scanner, numerals};

/// `▲`, `△` and the other marks of the two sides.
pub(crate) fn side_mark(c: char) -> Option<Side> {
    match c {
        '▲' | '▴' | '▼' | '☗' | '⛊' | '■' | '○' | '◯' | '〇' => Some(Side::Sente),
        '△' | '▵' | 'Δ' | '∆' | '▽' | '☖' | '⛉' | '□' | '●' => Some(Side::Gote),
        _ => None,
    }
}

/// Whether the text begins as a Japanese move does in any game: with 同 or a square.
pub(crate) fn begins_with_square(mut scanner: Scanner) -> bool {
    if lookalike_square(&mut { scanner }).is_some() && scanner.rest().chars().nth(2) > Some('一') {
        return true;
    }
    let is_digit = |c: char| c.is_ascii_digit() || numerals::kanji_digit(c).is_some();
    match (scanner.take(), scanner.take()) {
        (Some('同' | '仝'), _) => true,
        (Some(file), Some(rank)) if file.is_ascii_alphabetic() => is_digit(rank),
        (Some(file), Some(rank)) => is_digit(file) && (is_digit(rank) || rank == '十'),
        _ => false,
    }
}

impl Lexicon {
    /// A move in any notation.
    pub(crate) fn any_move(&self, scanner: &mut Scanner) -> Option<Written> {
        scanner.attempt(|scanner| {
            let named = scanner.attempt(side_word);
            let side = scanner.take_if(side_mark).or(named);
            scanner.skip_spaces();
            let written = (scanner.attempt(|scanner| self.japanese(scanner)))
                .or_else(|| scanner.attempt(|scanner| self.csa(scanner)))
                .or_else(|| scanner.attempt(|scanner| self.western(scanner)))?;
            Some(Written { side: side.or(written.side), ..written })
        })
    }

    /// `７六歩(77)`, `同　銀右成`, `B2同ぞう`, `76歩打`.
    pub(crate) fn japanese(&self, scanner: &mut Scanner) -> Option<Written> {
        let to =
            scanner.attempt(|scanner| self.blog_square(scanner)).or_else(|| self.square(scanner));
        let to = to.or_else(|| scanner.attempt(lookalike_square));
        scanner.skip_spaces();
        let same = scanner.eat_any(&['同', '仝']).is_some();
        if same {
            scanner.eat_word("じく");
            scanner.skip_spaces();
        }
        let to = to.or_else(|| self.square(scanner).filter(|_| same));
        if to.is_none() && !same {
            return None;
        }
        let mut written =
            Written { to, same, piece: Some(self.name(scanner)?), ..Written::default() };
        while self.suffix(scanner, &mut written) {}
        Some(written)
    }

    /// Reads one of the words that follow the piece's name.
    fn suffix(&self, scanner: &mut Scanner, written: &mut Written) -> bool {
        let mut ahead = *scanner;
        ahead.skip_spaces();
        let spaced = ahead.rest().len() < scanner.rest().len();
        let mut found = *written;
        let Written { relative, promotion, from, .. } = &mut found;
        match ahead.take() {
            Some('(') if *from == Origin::Unstated || *from == Origin::Hand => {
                let Some(origin) = self.origin(&mut ahead) else { return false };
                *from = origin;
            }
            Some('打') if *from == Origin::Unstated => *from = Origin::Hand,
            Some('成') => *promotion = Promotion::Taken,
            Some('な') if ahead.eat('り') => *promotion = Promotion::Taken,
            Some('な') if ahead.eat_word("らず") => *promotion = Promotion::Declined,
            Some('不') if ahead.eat('成') => *promotion = Promotion::Declined,
            Some('生') => *promotion = Promotion::Declined,
            Some('左') => relative.across = Some(Across::Left),
            Some('右') => relative.across = Some(Across::Right),
            Some('直') => relative.across = Some(Across::Straight),
            Some('み') if ahead.eat('ぎ') => relative.across = Some(Across::Right),
            Some('ひ') if ahead.eat_word("だり") => relative.across = Some(Across::Left),
            Some('上' | '行' | '入') => relative.along = Some(Along::Forward),
            Some('寄') => relative.along = Some(Along::Sideways),
            Some('引' | '下') => relative.along = Some(Along::Back),
            Some('う') if ahead.eat_any(&['つ', 'ち']).is_some() => *from = Origin::Hand,
            _ => return false,
        }
        if found.promotion == Promotion::Taken && ahead.eat_word("らず") {
            found.promotion = Promotion::Declined;
        }
        if !spaced {
            ahead.attempt(|ahead| okurigana(ahead.since(*scanner), ahead));
        }
        // After a space, 上手 or 成功 begins a remark.
        if spaced && ahead.peek().is_some_and(char::is_alphabetic) {
            return false;
        }
        (*scanner, *written) = (ahead, found);
        true
    }

    /// What follows the bracket of `(77)`, `(00)`, `(13,1)` or `(C4)`.
    fn origin(&self, scanner: &mut Scanner) -> Option<Origin> {
        let pair = scanner.attempt(|scanner| {
            let file = scanner.number()?;
            Some(Coord { file, rank: scanner.eat(',').then(|| scanner.number())?? })
        });
        let coord = pair.or_else(|| self.square(scanner))?;
        let is_hand = coord == Coord { file: 0, rank: 0 };
        scanner.eat(')').then_some(if is_hand { Origin::Hand } else { Origin::Board(coord) })
    }

    /// `+7776FU`, `-0055KA`, `+B3B2HI`.
    pub(crate) fn csa(&self, scanner: &mut Scanner) -> Option<Written> {
        let side = scanner.take_if(csa_side);
        let from = if scanner.eat_word("00") {
            Origin::Hand
        } else {
            Origin::Board(self.square(scanner)?)
        };
        let to = Some(self.square(scanner)?);
        let piece = Some(self.code(scanner)?);
        Some(Written { side, piece, from, to, promotion: Promotion::InName, ..Written::default() })
    }

    /// `7g7f`, `b2b3+`, `P*5e`, `C@c3`, `P-76`, `Bx2b=`, `Cb3xb2`, `C  *c2`, `Giraffe C4-C3`.
    fn western(&self, scanner: &mut Scanner) -> Option<Written> {
        let squares = |scanner: &mut Scanner| {
            let from = Origin::Board(self.square(scanner)?);
            link(scanner);
            let to = Some(self.square(scanner)?);
            western_end(scanner, Written { from, to, ..Written::default() })
        };
        let target = |scanner: &mut Scanner| {
            let from = link(scanner);
            let to = Some(self.square(scanner)?);
            western_end(scanner, Written { from, to, ..Written::default() })
        };
        // Four digits alone are more likely a year than a move.
        let only_digits = scanner.rest().bytes().take(4).all(|byte| byte.is_ascii_digit());
        if let Some(written) = scanner.attempt(squares).filter(|_| !only_digits) {
            return Some(written);
        }
        if let Some(piece) = self.name(scanner) {
            scanner.skip_spaces();
            let written = scanner.attempt(squares).or_else(|| scanner.attempt(target))?;
            return Some(Written { piece: Some(piece), ..written });
        }
        let clausecker_hen = self.clausecker_hen(*scanner);
        let piece = self.letter(scanner).or(clausecker_hen);
        if let Some(written) = scanner.attempt(squares) {
            return piece
                .map(|piece| Written { piece: Some(clausecker_hen.unwrap_or(piece)), ..written });
        }
        Some(Written { piece: Some(piece?), ..scanner.attempt(target)? })
    }

    /// `７六`, `76`, `七六`, `7f`, `12十三`, or `B2` with the files lettered from the left.
    pub(crate) fn square(&self, scanner: &mut Scanner) -> Option<Coord> {
        scanner.attempt(|scanner| {
            if let Some(column) = scanner.take_if(letter_index) {
                let file = (self.files + 1).checked_sub(column).filter(|&file| file > 0)?;
                let rank = self.digits(scanner, self.ranks).or_else(|| self.kanji_rank(scanner))?;
                let rank = if self.upward { (self.ranks + 1).saturating_sub(rank) } else { rank };
                return Some(Coord { file, rank });
            }
            let rank = |scanner: &mut Scanner| {
                self.kanji_rank(scanner).or_else(|| scanner.take_if(rank_letter))
            };
            let long = scanner.attempt(|scanner| {
                Some(Coord { file: self.digits(scanner, self.files)?, rank: rank(scanner)? })
            });
            long.or_else(|| {
                let file = scanner.digit().or_else(|| scanner.take_if(numerals::kanji_digit))?;
                Some(Coord { file, rank: scanner.digit().or_else(|| self.kanji_rank(scanner))? })
            })
        })
    }

    /// `2B` and `B-2`, which some write for B2. USI's `2b` is in lower case.
    fn blog_square(&self, scanner: &mut Scanner) -> Option<Coord> {
        let capital = |c: char| {
            letter_index(c).filter(|_| c.is_ascii_uppercase() && self.has_lettered_files())
        };
        let (column, rank) = match scanner.digit() {
            Some(rank) => (scanner.take_if(capital)?, rank),
            None => (scanner.take_if(capital).filter(|_| scanner.eat('-'))?, scanner.digit()?),
        };
        Some(Coord { file: (self.files + 1).checked_sub(column)?, rank })
    }

    /// One digit, or several on a board that needs them.
    fn digits(&self, scanner: &mut Scanner, largest: u32) -> Option<u32> {
        if largest > 9 { scanner.number() } else { scanner.digit() }
    }

    fn kanji_rank(&self, scanner: &mut Scanner) -> Option<u32> {
        if self.ranks > 9 {
            numerals::read_kanji(scanner)
        } else {
            scanner.take_if(numerals::kanji_digit)
        }
    }
}

/// The kana that end a word after the piece's name, as in 打ち, 成り and 上がる.
fn okurigana(stem: &str, scanner: &mut Scanner) -> Option<()> {
    let endings: &[&str] = match stem {
        "打" => &["ち", "つ"],
        "成" | "寄" => &["り", "る"],
        "引" => &["き", "く"],
        "上" => &["がり", "がる"],
        _ => return None,
    };
    endings.iter().any(|ending| scanner.eat_word(ending)).then_some(())
}

/// `2ニ`, `８ハ` or `1ー`: a square whose rank only looks like 二, 八 or 一.
fn lookalike_square(scanner: &mut Scanner) -> Option<Coord> {
    let file = scanner.digit()?;
    let rank = match scanner.rest().chars().next()? {
        'ー' | 'ｰ' | '―' | '─' | '━' | '－' | '−' => 1,
        'ニ' | 'ﾆ' => 2,
        'ミ' | 'ﾐ' => 3,
        'ハ' | 'ﾊ' => 8,
        _ => return None,
    };
    scanner.take().map(|_| Coord { file, rank })
}

/// `先手` or `後手：` in place of a mark.
fn side_word(scanner: &mut Scanner) -> Option<Side> {
    let side = if scanner.eat_any(&['先', '後'])? == '先' { Side::Sente } else { Side::Gote };
    scanner.eat('手').then(|| scanner.take_while(|c| c == ':' || c == ' '))?;
    Some(side)
}

pub(crate) fn csa_side(c: char) -> Option<Side> {
    match c {
        '+' => Some(Side::Sente),
        '-' => Some(Side::Gote),
        _ => None,
    }
}

fn letter_index(c: char) -> Option<u32> {
    c.is_ascii_alphabetic().then(|| c.to_ascii_lowercase() as u32 - 'a' as u32 + 1)
}

fn rank_letter(c: char) -> Option<u32> {
    letter_index(c).filter(|&rank| rank <= 13)
}

/// Reads what stands before a Western move's target, and says whether it means a drop.
fn link(scanner: &mut Scanner) -> Origin {
    let spaced = scanner.attempt(|scanner| {
        scanner.skip_spaces();
        let drop = scanner.eat_any(&['*', '@', '\'']).is_some() || scanner.eat_word("drop");
        let step = drop
            || scanner.eat_any(&['-', 'x', '×', '→']).is_some()
            || ["to", "takes"].iter().any(|word| scanner.eat_word(word));
        scanner.skip_spaces();
        step.then_some(if drop { Origin::Hand } else { Origin::Unstated })
    });
    spaced.unwrap_or_default()
}

fn western_end(scanner: &mut Scanner, written: Written) -> Option<Written> {
    let promotion = match scanner.eat_any(&['+', '=']) {
        Some('+') => Promotion::Taken,
        Some(_) => Promotion::Declined,
        None => Promotion::Unstated,
    };
    let ends_here = !scanner.peek().is_some_and(|c| c.is_ascii_alphanumeric());
    ends_here.then_some(Written { promotion, ..written })
}
