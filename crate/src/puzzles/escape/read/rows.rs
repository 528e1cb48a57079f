//! What a row of cells looks like, sound or broken.

use crate::text::{ends_word, is_separator};

/// People write the hole as a zero, and the pieces in lower case.
fn is_cell(byte: u8) -> bool {
    matches!(byte, b'#' | b'.' | b'O' | b'R' | b'B' | b'o' | b'r' | b'b' | b'0')
}

/// The most characters of a row that may be no cells.
const MOST_TYPOS: usize = 3;

/// Where the row that starts at `start` ends, if one does.
pub fn find(text: &str, start: usize) -> Option<usize> {
    let (before, rest) = text.as_bytes().split_at(start);
    let is_margin = match rest {
        [b'-' | b'%' | b'!', ..] => true,
        // A heading mark, unless a narrow board lost its line breaks: `### #R# …`.
        [b'#', b'#', b'#', b' ', next @ ..] => {
            let is_narrow = next.starts_with(b"#") && word_length(next) == 3;
            before.last().is_none_or(|&byte| byte == b'\n')
                && !is_narrow
                && next.first().is_some_and(|&byte| !ends_word(byte))
        }
        _ => false,
    };
    if is_margin {
        return None;
    }
    Some(start + spaced(rest).or_else(|| joined(rest))?)
}

/// Each cell of a row, and its offset in it.
pub fn cells(row: &str) -> impl Iterator<Item = (usize, char)> + Clone {
    let is_spaced = spaced(row.as_bytes()).is_some();
    row.char_indices().filter(move |&(at, _)| !(is_spaced && is_separator(row.as_bytes()[at])))
}

pub fn is_wall(row: &str) -> bool {
    row.bytes().all(|byte| byte == b'#' || is_separator(byte))
}

fn starts_character(byte: u8) -> bool {
    !(0x80..0xc0).contains(&byte)
}

/// Stops early in a word that is no row, so that no text is looked at over and over.
fn word_length(bytes: &[u8]) -> usize {
    let mut typos = 0;
    let goes_on = |&&byte: &&u8| {
        typos += usize::from(!is_cell(byte) && starts_character(byte));
        !ends_word(byte) && typos <= MOST_TYPOS + 1
    };
    bytes.iter().take_while(goes_on).count()
}

/// The length of `#RB.#`, or with a typo, of `#R?.#`, `#R .#` or `xRB.#`.
fn joined(bytes: &[u8]) -> Option<usize> {
    let mut row = &bytes[..word_length(bytes)];
    let after = &bytes[row.len()..];
    let gap =
        after.iter().take(MOST_TYPOS).take_while(|&&byte| ends_word(byte) && byte != b'\n').count();
    let rest = &after[gap..][..word_length(&after[gap..])];
    let is_list = gap > 1 || after.first().is_some_and(|byte| b" ,/|\t".contains(byte));
    let is_next_row = is_list && row.ends_with(b"#") && (gap > 1 || rest.starts_with(b"#"));
    if row.starts_with(b"#")
        && rest.ends_with(b"#")
        && rest.iter().all(|&byte| is_cell(byte))
        && !is_next_row
    {
        row = &bytes[..row.len() + gap + rest.len()];
    }
    // A board within a sentence may be followed by its full stop.
    if let [walls @ .., b'.'] = row
        && walls.len() >= 3
        && walls.iter().all(|&byte| byte == b'#')
    {
        row = walls;
    }
    let count = |is: &dyn Fn(u8) -> bool| row.iter().filter(|&&byte| is(byte)).count();
    let (walls, cells) = (count(&|byte| byte == b'#'), count(&is_cell));
    let typos = count(&starts_character) - cells;
    let tolerated = if walls > 1 { MOST_TYPOS } else { usize::from(cells > 3) };
    (walls > 0 && cells + typos >= 3 && typos <= tolerated).then_some(row.len())
}

/// The length of `# R . B #` or `#', 'R', '#`: single characters from a wall on, most of them cells.
fn spaced(bytes: &[u8]) -> Option<usize> {
    let (mut at, mut signs, mut cells, mut row) = (0, 0, 0, None);
    while bytes.first() == Some(&b'#') && signs - cells <= MOST_TYPOS {
        let sign = &bytes[at..][..word_length(&bytes[at..])];
        if sign.iter().filter(|&&byte| starts_character(byte)).count() != 1 {
            break;
        }
        (at, signs) = (at + sign.len(), signs + 1);
        // A zero may as well be a number behind a comment marker: `# 0 0 0`.
        if is_cell(sign[0]) && sign != b"0" {
            cells += 1;
            row = (signs >= 3 && 3 * cells > 2 * signs).then_some(at).or(row);
        }
        at += bytes[at..].iter().take_while(|&&byte| is_separator(byte)).count();
    }
    row
}
