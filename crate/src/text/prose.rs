//! Reads the little of the prose that counts, where we know its words.

use super::{Lines, Number};

/// How far above a board its size is looked for, in bytes.
const REACH: usize = 200;

/// A size that ends the prose above the next line, with only `labels` between its numbers: `5x5`,
/// `세로 5, 가로 5`. Two words may follow it, as in `5 by 5 board`, but no sentence.
pub fn size_above(lines: Lines, labels: &str) -> Option<[Number; 2]> {
    let text = lines.peek()?.before();
    let reach =
        (text.len().saturating_sub(REACH)..text.len()).find(|&at| text.is_char_boundary(at))?;
    // A piece of such a size may have passed for data, but never for a row.
    let from = lines.previous().filter(|line| line.end() > reach).map_or(reach, |line| match line
        .numbers
    {
        [_] | [_, _] => reach + text[reach..line.end()].rfind('\n').unwrap_or(0),
        _ => line.end(),
    });
    let words: Vec<_> = words(&text[from..]).collect();
    let last = words.iter().rposition(|(_, word)| is_number(word))?;
    let first = words[..last].iter().rposition(|(_, word)| !is_among(word, labels))?;
    let number =
        |(at, word): (usize, &str)| Some(Number { value: word.parse().ok()?, at: from + at });
    let size = [number(words[first])?, number(words[last])?];
    (first + 1 < last && words.len() - last <= 3 && size[0].value >= 3).then_some(size)
}

/// Whether a word is one of the `known`, with or without its Korean particle.
pub fn is_among(word: &str, known: &str) -> bool {
    let stem = word.strip_suffix(['은', '는', '이', '가']).unwrap_or(word);
    known.split(' ').any(|known| known == word || known.eq_ignore_ascii_case(stem))
}

pub fn is_number(word: &str) -> bool {
    word.ends_with(|sign: char| sign.is_ascii_digit())
}

pub fn numbers(text: &str) -> impl Iterator<Item = (usize, &str)> {
    words(text).filter(|(_, word)| is_number(word))
}

/// The words, numbers, arrows and signs of a line, without margins, quotes and brackets.
pub fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let (start, rest) = (at, &line.as_bytes()[at..]);
            let length = match rest {
                [] => return None,
                [b'-' | b'=', b'>', ..] => 2,
                [b'-', b'0'..=b'9', ..] | [b'0'..=b'9', ..] => {
                    1 + rest[1..].iter().take_while(|byte| byte.is_ascii_digit()).count()
                }
                [b'=' | b'+' | b'%' | b'?' | b'<', ..] => 1,
                _ => rest.iter().take_while(|byte| is_letter(byte)).count(),
            };
            at += length.max(1);
            if length > 0 {
                return Some((start, &line[start..at]));
            }
        }
    })
}
