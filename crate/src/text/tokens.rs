//! Splits a decorated line into tokens. Quotes, brackets, commas and the like only separate them.

use std::ops::Range;

/// A longer line goes on as another, which bounds the memory that its tokens take.
const MOST_TOKENS: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Number,
    /// A whole row of a Marble Escape board, perhaps damaged: `#RB.#`.
    Row,
    /// Letters, or digits that are no number: `input`, `x`, `1.5`.
    Word,
    /// Punctuation that stands alone: a comment marker, a bullet, an arrow, one `#`.
    Mark,
    /// The `:` or `=` that ends a label.
    Colon,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub sort: Sort,
    start: u32,
    end: u32,
}

impl Token {
    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// The plain character that a typographic one stands for; `None` for one that takes no room.
#[inline(always)]
pub fn fold(sign: char) -> Option<char> {
    if sign.is_ascii() && sign != '\\' { Some(sign) } else { fold_unusual(sign) }
}

#[inline(never)]
fn fold_unusual(sign: char) -> Option<char> {
    match sign {
        '\\' => None,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {
            None
        }
        '！'..='～' => char::from_u32(sign as u32 - ('！' as u32 - '!' as u32)),
        '‘'..='‟' | '«' | '»' | '「'..='】' => Some('"'),
        '−' | '–' | '—' => Some('-'),
        '、' | '│' => Some(','),
        _ if sign.is_whitespace() => Some(' '),
        _ => Some(sign),
    }
}

pub fn is_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub fn is_cell(sign: char) -> bool {
    matches!(sign, '#' | '.' | '…' | 'O' | 'R' | 'B' | 'o' | 'r' | 'b' | '0')
}

/// Letters of any script, without Unicode's tables: past ASCII, all but the blocks of symbols.
pub fn is_letter(sign: char) -> bool {
    sign.is_ascii_alphabetic()
        || matches!(sign, 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' | '\u{fffd}')
}

/// Fills `tokens` with those of the line that starts at `from`, and returns where the next starts.
pub fn split_line(text: &str, from: usize, tokens: &mut Vec<Token>) -> usize {
    tokens.clear();
    let (mut start, mut at) = (from, from);
    let mut signs = text[from..].chars();
    while let Some(sign) = signs.next() {
        let found = if sign.is_ascii_alphanumeric() { None } else { divider(sign, signs.as_str()) };
        let Some((divider, length)) = found else {
            at += sign.len_utf8();
            continue;
        };
        push_word(text, start..at, tokens);
        match divider {
            Divider::LineBreak => return at + length,
            _ if tokens.len() >= MOST_TOKENS => return at + length,
            Divider::Token(sort) => {
                tokens.push(Token { sort, start: at as u32, end: (at + length) as u32 })
            }
            Divider::Space => {}
        }
        at += length;
        start = at;
        signs = text[at..].chars();
    }
    push_word(text, start..at, tokens);
    at
}

enum Divider {
    LineBreak,
    Space,
    Token(Sort),
}

/// The divider that begins with `sign`, if one does, and its length in bytes.
#[inline(always)]
fn divider(sign: char, after: &str) -> Option<(Divider, usize)> {
    let (length, after) = (sign.len_utf8(), after.as_bytes());
    match (sign, after) {
        ('\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}', _) => Some((Divider::LineBreak, length)),
        ('\\', [b'n' | b'r', ..]) => Some((Divider::LineBreak, 2)),
        ('\\', [b't', ..]) => Some((Divider::Space, 2)),
        // An inner list ends: `[1, 2], [3, 4]` is two lines.
        (']' | '}' | ')', [b',', ..] | [b' ', b'[' | b'{', ..]) => Some((Divider::LineBreak, 1)),
        ('/', [b'/' | b'*', ..]) => Some((Divider::Token(Sort::Mark), 2)),
        ('<', _) => Some(html_tag(after).unwrap_or((Divider::Space, 1))),
        ('&', [b'a'..=b'z', ..]) => {
            after.iter().take(6).position(|&byte| byte == b';').map(|end| (Divider::Space, end + 2))
        }
        _ => match fold(sign)? {
            ':' | '=' => Some((Divider::Token(Sort::Colon), length)),
            '\0'..=' ' | ',' | ';' | '"' | '\'' | '`' | '|' | '/' | '*' | '+' | '>' => {
                Some((Divider::Space, length))
            }
            '(' | ')' | '[' | ']' | '{' | '}' | '_' => Some((Divider::Space, length)),
            _ => None,
        },
    }
}

fn html_tag(after: &[u8]) -> Option<(Divider, usize)> {
    const LONGEST: usize = 200;
    let name = after.strip_prefix(b"/").unwrap_or(after);
    name.first().filter(|byte| byte.is_ascii_lowercase())?;
    let end = after
        .iter()
        .take(LONGEST)
        .position(|byte| b"<>\n".contains(byte))
        .filter(|&end| after[end] == b'>')?;
    let breaks =
        [&b"br"[..], b"p", b"div", b"tr", b"li"].iter().any(|block| name.starts_with(block));
    Some((if breaks { Divider::LineBreak } else { Divider::Space }, end + 2))
}

fn push_word(text: &str, span: Range<usize>, tokens: &mut Vec<Token>) {
    if span.is_empty() {
        return;
    }
    let word = &text[span.clone()];
    let mut push =
        |sort, start: usize| tokens.push(Token { sort, start: start as u32, end: span.end as u32 });
    // Most words are plain, and need no folding.
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        return push(Sort::Number, span.start);
    }
    if word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return push(Sort::Word, span.start);
    }
    let signs = word.chars().filter_map(fold);
    if signs.clone().next().is_none() {
        return;
    }
    if is_number(signs.clone()) {
        return push(Sort::Number, span.start);
    }
    if is_row(signs.clone()) {
        // A comment marker may touch the first wall: `--#RB.#`.
        let row = Some(word.trim_start_matches(['-', '%', '!'])).filter(|row| row.starts_with('#'));
        return push(Sort::Row, span.end - row.unwrap_or(word).len());
    }
    match word.find(|sign| fold(sign).is_some_and(|sign| sign.is_ascii_digit() || is_letter(sign)))
    {
        None => push(Sort::Mark, span.start),
        // A marker with no space after it: `#3 5`, `--3 5`.
        Some(at) if !word.starts_with('.') && is_number(word[at..].chars().filter_map(fold)) => {
            let (start, middle) = (span.start as u32, (span.start + at) as u32);
            tokens.push(Token { sort: Sort::Mark, start, end: middle });
            tokens.push(Token { sort: Sort::Number, start: middle, end: span.end as u32 });
        }
        Some(_) => push(Sort::Word, span.start),
    }
}

/// Digits, perhaps with a minus before them or a full stop after.
fn is_number(signs: impl Iterator<Item = char>) -> bool {
    let mut signs = signs.peekable();
    signs.next_if_eq(&'-');
    let mut digits = 0;
    while signs.next_if(char::is_ascii_digit).is_some() {
        digits += 1;
    }
    signs.next_if_eq(&'.');
    digits > 0 && signs.next().is_none()
}

/// Cells with a wall among them. A few foreign characters between walls make a damaged row.
fn is_row(signs: impl Iterator<Item = char>) -> bool {
    let (mut length, mut walls, mut floors, mut foreign) = (0, 0, 0, 0);
    for sign in signs {
        length += 1;
        walls += usize::from(sign == '#');
        floors += usize::from(sign == '.');
        foreign += usize::from(!is_cell(sign));
    }
    let tolerated = match walls {
        0 => return false,
        1 => usize::from(floors > 0 && length > 4),
        _ => 3,
    };
    length >= 3 && foreign <= tolerated
}
