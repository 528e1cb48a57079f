//! Code for rows and columns, or for red and blue, is copied and then renamed. Where two such lines
//! differ in more than the renaming, or in less, one of them has a slip.
//!
//! ```text
//! x -= dx[d]      x -= dx[d]      seen.add((rx, ry, bx, bx))
//! y += dy[d]      y -= dx[d]
//! ```

use super::source::Source;
use crate::recording::LineSet;
use std::collections::BTreeSet;

/// A longer line is no copy, and a longer program no exam's.
const MOST_TOKENS: usize = 60;
const MOST_LINES: usize = 2000;

pub fn odd_lines(source: &Source) -> LineSet {
    let lines: Vec<_> =
        source.lines().take(MOST_LINES).map(|line| tokens(source.text(line))).collect();
    let names: BTreeSet<_> = lines.iter().flatten().copied().filter(|it| is_name(it)).collect();
    let mut odd = LineSet::new();
    for (line, pair) in (1..).zip(lines.windows(2)) {
        if are_odd_twins(&pair[0], &pair[1], &names) {
            odd.extend([line, line + 1]);
        }
        odd.extend(repeats_an_item(&pair[0]).then_some(line));
    }
    odd
}

/// Words, and single signs.
fn tokens(text: &str) -> Vec<&str> {
    let is_sign = |sign: char| !sign.is_alphanumeric() && sign != '_';
    let pieces = text.split_inclusive(is_sign).flat_map(|piece| {
        let (word, sign) = piece.split_at(piece.trim_end_matches(is_sign).len());
        [word, sign.trim()]
    });
    pieces.filter(|token| !token.is_empty()).take(MOST_TOKENS).collect()
}

fn is_name(token: &str) -> bool {
    token.starts_with(char::is_alphabetic)
}

/// The one letter in which two names differ.
fn renaming(one: &str, other: &str) -> Option<(char, char)> {
    let mut differing = one.chars().zip(other.chars()).filter(|(one, other)| one != other);
    let is_alike = is_name(one) && is_name(other) && one.len() == other.len();
    differing.next().filter(|_| is_alike && differing.next().is_none())
}

fn are_odd_twins(one: &[&str], other: &[&str], names: &BTreeSet<&str>) -> bool {
    let pairs = || one.iter().zip(other);
    let Some((from, to)) = pairs().find_map(|(one, other)| renaming(one, other)) else {
        return one.len() > 2 && one == other && one.contains(&"=");
    };
    let has_twin = |name: &str| {
        let is_twin =
            |it: &&str| [Some((from, to)), Some((to, from))].contains(&renaming(name, it));
        is_name(name) && name.len() > 1 && names.iter().any(is_twin)
    };
    let slips = pairs().filter(|(one, other)| match renaming(one, other) {
        Some(letters) => letters == (to, from),
        None if one == other => has_twin(one),
        None => !is_name(one) || !is_name(other),
    });
    one.len() == other.len() && slips.count() == 1
}

/// The same name twice among names that commas divide.
fn repeats_an_item(tokens: &[&str]) -> bool {
    let is_listed = |token: &&str| is_name(token) || *token == ",";
    tokens.split(|token| !is_listed(token)).any(|list| {
        let names: Vec<_> = list.iter().filter(|it| is_name(it) && it.len() > 1).collect();
        let is_list = 2 * names.len() == list.len() + 1;
        is_list && names.iter().collect::<BTreeSet<_>>().len() < names.len()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recording::Outline;

    #[test]
    fn only_a_slip_in_the_renaming_is_odd() {
        for (second, odd) in [
            ("y -= dy[d]", vec![]),
            ("count += 1", vec![]),
            ("y += dy[d]", vec![2, 3]),
            ("y -= dx[d]", vec![2, 3]),
            ("x -= dx[d]", vec![2, 3]),
            ("add((rx, ry, rx))", vec![3]),
        ] {
            let code = format!("dx, dy = ways\nx -= dx[d]\n{second}\nprint(x)");
            let found = odd_lines(&Source::new(&code, &Outline::default()));
            assert_eq!(Vec::from_iter(found), odd, "{second}");
        }
    }
}
