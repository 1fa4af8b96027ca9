//! Kanji numerals and full-width digits.

use super::Scanner;

const KANJI_DIGITS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

/// The value of 一 to 九.
pub(crate) fn kanji_digit(c: char) -> Option<u32> {
    KANJI_DIGITS.iter().zip(1..).find_map(|(&digit, value)| (digit == c).then_some(value))
}

/// The value of ① to ㊿, and of the like in brackets, with a stop, or on black.
pub(crate) fn circled(c: char) -> Option<u32> {
    let (first, value) = match c {
        '①'..='⑳' => ('①', 1),
        '⑴'..='⒇' => ('⑴', 1),
        '⒈'..='⒛' => ('⒈', 1),
        '❶'..='❿' => ('❶', 1),
        '➀'..='➉' => ('➀', 1),
        '⓫'..='⓴' => ('⓫', 11),
        '㉑'..='㉟' => ('㉑', 21),
        '㊱'..='㊿' => ('㊱', 36),
        _ => return None,
    };
    Some(c as u32 - first as u32 + value)
}

/// Reads 一 to 九百九十九.
pub(crate) fn read_kanji(scanner: &mut Scanner) -> Option<u32> {
    let mut total = 0;
    for (unit, value) in [('百', 100), ('十', 10)] {
        let times = scanner.attempt(|scanner| {
            let times = scanner.take_if(kanji_digit).unwrap_or(1);
            scanner.eat(unit).then_some(times)
        });
        total += value * times.unwrap_or(0);
    }
    total += scanner.take_if(kanji_digit).unwrap_or(0);
    (total > 0).then_some(total)
}

/// Writes 一 to 二百五十五.
pub(crate) fn kanji(number: u8) -> String {
    let mut text = String::new();
    let places = [(number / 100, Some('百')), (number / 10 % 10, Some('十')), (number % 10, None)];
    for (digit, unit) in places.into_iter().filter(|&(digit, _)| digit > 0) {
        if digit > 1 || unit.is_none() {
            text.push(KANJI_DIGITS[usize::from(digit) - 1]);
        }
        text.extend(unit);
    }
    text
}

/// A file's number, two columns wide: `７`, but `12`.
pub(crate) fn wide_digits(number: u8) -> String {
    match char::from_u32('０' as u32 + u32::from(number)) {
        Some(digit) if number < 10 => digit.to_string(),
        _ => number.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kanji_numerals_read_back() {
        assert_eq!([kanji(1), kanji(10), kanji(17), kanji(120)], ["一", "十", "十七", "百二十"]);
        for number in 1..=u8::MAX {
            assert_eq!(read_kanji(&mut Scanner::new(&kanji(number))), Some(number.into()));
        }
    }
}
