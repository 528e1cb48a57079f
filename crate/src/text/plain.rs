//! Undoes what editors, web pages and string literals do to a text.

use crate::base::lanes::{LANES, matching};
use std::borrow::Cow;

/// A text with plain characters for typographic ones, escapes and HTML, and the way back.
/// Its lines end in `\n`.
pub struct Plain<'a> {
    pub text: Cow<'a, str>,
    pub pasted: &'a str,
    /// Where each replacement ends: in `text`, and as pasted.
    ends: Vec<(usize, usize)>,
}

impl<'a> Plain<'a> {
    pub fn new(pasted: &'a str) -> Self {
        if is_plain(pasted.as_bytes()) {
            return Self { text: pasted.into(), pasted, ends: Vec::new() };
        }
        let (mut text, mut ends, mut at) = (String::with_capacity(pasted.len()), Vec::new(), 0);
        while let Some(sign) = pasted[at..].chars().next() {
            at += sign.len_utf8();
            let shift = at - sign.len_utf8() - text.len();
            match markup(sign, &pasted.as_bytes()[at..]) {
                Some((plain, rest)) => {
                    text.push(plain);
                    at += rest;
                }
                None => push_plain(sign, &mut text),
            }
            if at - text.len() != shift {
                ends.push((text.len(), at));
            }
        }
        Self { text: text.into(), pasted, ends }
    }

    /// Where an offset in the plain text is in the pasted one.
    pub fn as_pasted(&self, at: usize) -> usize {
        let before = &self.ends[..self.ends.partition_point(|&(end, _)| end <= at)];
        let at = at + before.last().map_or(0, |&(plain, pasted)| pasted - plain);
        (0..=at).rfind(|&at| self.pasted.is_char_boundary(at)).unwrap_or(0)
    }
}

/// Whether there is nothing to replace, as in most texts.
fn is_plain(text: &[u8]) -> bool {
    const MARKUP: [u8; 4] = *b"\\<&\r";
    let (chunks, rest) = text.as_chunks::<LANES>();
    let has_markup = |lanes| MARKUP.iter().fold(0, |found, &it| found | matching(lanes, it)) != 0;
    let in_chunks = chunks.iter().any(|&chunk| has_markup(chunk.into()));
    text.is_ascii() && !in_chunks && !rest.iter().any(|byte| MARKUP.iter().any(|it| it == byte))
}

/// What `\n`, `<br>` or `&nbsp;` stands for, and how many bytes it has after its first `sign`.
fn markup(sign: char, after: &[u8]) -> Option<(char, usize)> {
    let length = |longest, ends: &[u8]| {
        let end = after.iter().take(longest).position(|byte| ends.contains(byte))?;
        (after[end] == ends[0]).then_some(end + 1)
    };
    match (sign, after) {
        ('\r', [b'\n', ..]) => Some(('\n', 1)),
        ('\r', _) => Some(('\n', 0)),
        ('\\', [b'r', b'\\', b'n', ..]) => Some(('\n', 3)),
        ('\\', [b'n' | b'r', ..]) => Some(('\n', 1)),
        ('\\', [b't', ..]) => Some((' ', 1)),
        ('&', [b'a'..=b'z' | b'#', ..]) => Some((' ', length(7, b"; \n")?)),
        ('<', [b'/', name @ ..] | name) if name.first()?.is_ascii_lowercase() => {
            let is_block = |block: &&str| name.starts_with(block.as_bytes());
            let breaks = ["br", "p", "div", "tr", "li", "h"].iter().any(is_block);
            Some((if breaks { '\n' } else { ' ' }, length(400, b"><\n")?))
        }
        _ => None,
    }
}

/// Never pushes more bytes than `sign` has.
fn push_plain(sign: char, text: &mut String) {
    match sign {
        '\\' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
        '\u{2060}' | '\u{feff}' => {}
        '\0'..='\x7f' => text.push(sign),
        '！'..='～' => text.push((sign as u32 - '！' as u32 + '!' as u32) as u8 as char),
        '‘'..='‟' | '«' | '»' | '「'..='】' => text.push('"'),
        '−' | '–' | '—' => text.push('-'),
        '、' | '│' | '•' => text.push(','),
        '…' => text.push_str("..."),
        '→' | '⇒' => text.push_str("->"),
        '←' => text.push_str("<-"),
        '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
        _ => text.push(if sign.is_whitespace() { ' ' } else { sign }),
    }
}
