//! A cursor that reads every way of typing a character as the same character.

use unicode_normalization::UnicodeNormalization;

use super::is_blank;

/// Reads text with widths and kana folded: `７` is `7`, `：` is `:`, every blank is a space, and
/// `ゾ`, `ｿﾞ` and a decomposed `ぞ` are all `ぞ`. Words given to it must be folded already.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scanner<'a> {
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    /// What is still unread, as it was written.
    pub(crate) fn rest(self) -> &'a str {
        self.rest
    }

    /// What was read since `earlier`, as it was written.
    pub(crate) fn since(self, earlier: Self) -> &'a str {
        &earlier.rest[..earlier.rest.len() - self.rest.len()]
    }

    pub(crate) fn is_done(self) -> bool {
        self.rest.is_empty()
    }

    #[inline]
    pub(crate) fn peek(mut self) -> Option<char> {
        self.take()
    }

    #[inline]
    pub(crate) fn take(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let c = chars.next()?;
        self.rest = chars.as_str();
        Some(match c {
            ' '..='~' | '一'..='\u{9fff}' => c,
            _ => self.fold_rare(c),
        })
    }

    fn fold_rare(&mut self, c: char) -> char {
        let c = match c {
            '！'..='～' => return shifted(c, -0xfee0),
            'ぁ'..='ゖ' => c,
            'ァ'..='ヶ' => shifted(c, -0x60),
            '｡'..='ﾝ' => HALF_WIDTH_KANA.chars().nth(c as usize - '｡' as usize).unwrap_or(c),
            '‐'..='―' | '−' => return '-',
            '‘' | '’' => return '\'',
            // Text that is copied from a PDF has radicals for kanji: ⾦ for 金.
            '\u{2f00}'..='\u{2fdf}' | '\u{f900}'..='\u{faff}' => {
                return c.nfkd().next().unwrap_or(c);
            }
            _ if is_blank(c) => return ' ',
            _ => return c,
        };
        for (marks, step) in [(['\u{3099}', '゛', 'ﾞ'], 1), (['\u{309a}', '゜', 'ﾟ'], 2)] {
            if let Some(rest) = self.rest.strip_prefix(marks) {
                self.rest = rest;
                return shifted(c, step);
            }
        }
        c
    }

    /// Takes the next character if `read` makes something of it.
    #[inline]
    pub(crate) fn take_if<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        self.attempt(|scanner| read(scanner.take()?))
    }

    #[inline]
    pub(crate) fn eat(&mut self, expected: char) -> bool {
        self.take_if(|c| (c == expected).then_some(())).is_some()
    }

    #[inline]
    pub(crate) fn eat_any(&mut self, expected: &[char]) -> Option<char> {
        self.take_if(|c| expected.contains(&c).then_some(c))
    }

    pub(crate) fn eat_word(&mut self, word: &str) -> bool {
        self.attempt(|scanner| word.chars().all(|c| scanner.eat(c)).then_some(())).is_some()
    }

    /// Runs `read`, and goes back to where it began if it finds nothing.
    #[inline]
    pub(crate) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    pub(crate) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let start = *self;
        while self.take_if(|c| wanted(c).then_some(())).is_some() {}
        self.since(start)
    }

    /// As [`take_while`](Self::take_while), for at most `most` characters.
    pub(crate) fn take_some(&mut self, most: usize, wanted: impl Fn(char) -> bool) -> &'a str {
        let start = *self;
        for _ in 0..most {
            if self.take_if(|c| wanted(c).then_some(())).is_none() {
                break;
            }
        }
        self.since(start)
    }

    /// Whether only blanks are left.
    pub(crate) fn is_blank(mut self) -> bool {
        self.skip_spaces();
        self.is_done()
    }

    /// The rest of the line, without its end.
    pub(crate) fn take_line(&mut self) -> &'a str {
        let (line, rest) =
            self.rest.split_at(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
        self.rest = rest;
        super::trim(line)
    }

    pub(crate) fn take_rest(&mut self) -> &'a str {
        let (all, none) = self.rest.split_at(self.rest.len());
        self.rest = none;
        all
    }

    #[inline]
    pub(crate) fn skip_spaces(&mut self) {
        while self.eat(' ') {}
    }

    #[inline]
    pub(crate) fn digit(&mut self) -> Option<u32> {
        self.take_if(|c| c.to_digit(10))
    }

    /// A run of digits. One too large for a `u32` reads as `u32::MAX`.
    #[inline]
    pub(crate) fn number(&mut self) -> Option<u32> {
        let mut number = self.digit()?;
        while let Some(digit) = self.digit() {
            number = number.saturating_mul(10).saturating_add(digit);
        }
        Some(number)
    }

    /// The digits after a decimal point, as thousandths; 0 if there is no point.
    pub(crate) fn thousandths(&mut self) -> u32 {
        if !self.eat('.') {
            return 0;
        }
        let thousandths = [100, 10, 1].map(|unit| unit * self.digit().unwrap_or(0)).iter().sum();
        self.number();
        thousandths
    }
}

/// The text as a [`Scanner`] reads it.
pub(crate) fn fold(text: &str) -> String {
    let mut scanner = Scanner::new(text);
    std::iter::from_fn(|| scanner.take()).collect()
}

/// What U+FF61 to U+FF9D stand for.
const HALF_WIDTH_KANA: &str = "。「」、・をぁぃぅぇぉゃゅょっーあいうえおかきくけこさしすせそ\
                               たちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん";

fn shifted(c: char, by: i32) -> char {
    char::from_u32((c as u32).wrapping_add_signed(by)).unwrap_or(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_folds_to_one() {
        for text in ["Ｂ２\u{3000}ゾウ", "B2 ｿﾞｳ", "B2\tそ\u{3099}う", "B2\u{a0}ぞう"]
        {
            assert_eq!(fold(text), "B2 ぞう");
        }
        assert_eq!(fold("ﾗｲｵﾝ･ﾆﾜﾄﾘ"), "らいおん・にわとり");
    }

    #[test]
    fn numbers_saturate_and_keep_thousandths() {
        assert_eq!(Scanner::new("99999999999999").number(), Some(u32::MAX));
        assert_eq!(Scanner::new(".5").thousandths(), 500);
        assert_eq!(Scanner::new(".12345").thousandths(), 123);
    }
}
