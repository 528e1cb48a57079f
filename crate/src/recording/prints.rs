//! Debug prints as a poor recording. Each print sets a variable, on the line of the output where it
//! starts, and prints that look alike set the same one.
//!
//! ```text
//! after 2: [1, 3, 3]     the list [1, 3, 3], in the variable “after [”
//! 0 1 2                  rows that are alike, one under another:
//! 1 0 3                  the list [[0, 1, 2], [1, 0, 3], [2, 2, 1]]
//! 2 2 1
//! ```

use super::builder::Builder;
use super::{Edit, Recording, Value};

/// A label this long is surely no part of a row.
const LONGEST_LABEL: usize = 40;
const DEEPEST: usize = 8;

struct Print {
    line: u32,
    /// The words before it, and the bracket that opens it.
    label: String,
    value: Value,
}

impl Recording {
    /// `rows` is how many lines a printed board has, not counting any padding.
    pub fn of_prints(text: &str, rows: usize) -> Self {
        let mut builder = Builder::new();
        for Print { line, label, value } in with_boards(prints(text), rows) {
            builder.statement(line);
            builder.change(0, &label, Vec::new(), Edit::Set(value));
        }
        builder.finish()
    }
}

/// One for each line that holds numbers or a row of signs. A list may go on over several lines.
fn prints(text: &str) -> Vec<Print> {
    let (mut prints, mut lines) = (Vec::new(), (1..).zip(text.lines()));
    while let Some((line, first)) = lines.next() {
        let mut whole = first.to_owned();
        let mut unclosed = open_brackets(first);
        while unclosed > 0
            && whole.trim_end().ends_with([',', '[', ']'])
            && let Some((_, next)) = lines.next()
        {
            unclosed += open_brackets(next);
            whole = whole + " " + next;
        }
        let is_label = |sign: &char| sign.is_alphabetic() || "[(".contains(*sign);
        let lead = whole.split_inclusive(['[', '(']).next().unwrap_or_default();
        prints.extend(value_of(&whole).map(|value| {
            let is_text = matches!(value, Value::Text(_));
            let label = lead.chars().filter(|sign| !is_text && is_label(sign)).take(LONGEST_LABEL);
            Print { line, label: label.collect(), value }
        }));
    }
    prints
}

fn open_brackets(line: &str) -> isize {
    line.matches('[').count() as isize - line.matches(']').count() as isize
}

/// Beside a square bracket, loose numbers are an index or a count: `print(i, line)`.
fn value_of(line: &str) -> Option<Value> {
    let line = line.trim();
    if line.starts_with('#')
        && line.ends_with('#')
        && !line.contains(|sign: char| sign.is_ascii_digit())
    {
        return Some(Value::Text(line.split_whitespace().collect::<String>().into()));
    }
    let mut items = items_of(&mut line.chars().peekable(), 0);
    let lists = items.iter().filter(|item| matches!(item, Value::List(_))).count();
    if lists == 1 && line.contains('[') {
        items.retain(|item| matches!(item, Value::List(_)));
    }
    while let [only @ Value::List(_)] = &items[..] {
        items = only.items().to_vec();
    }
    (!items.is_empty() || line.contains("[]")).then(|| Value::list(items))
}

/// The numbers, quoted signs and lists up to the bracket that closes this list.
fn items_of(signs: &mut std::iter::Peekable<std::str::Chars>, depth: usize) -> Vec<Value> {
    let (mut items, mut previous) = (Vec::new(), ' ');
    while let Some(sign) = signs.next() {
        match sign {
            '[' | '(' | '{' if depth < DEEPEST => {
                items.push(Value::list(items_of(signs, depth + 1)))
            }
            ']' | ')' | '}' if depth > 0 => break,
            '\'' if depth > 0 => {
                let text: String = signs.by_ref().take_while(|&sign| sign != '\'').collect();
                items.push(Value::Text(text.into()));
            }
            '0'..='9' => {
                let rest = std::iter::from_fn(|| signs.next_if(char::is_ascii_digit));
                let number = std::iter::once(sign).chain(rest).collect::<String>().parse();
                let number = number.unwrap_or(i64::MAX);
                items.push(Value::Number(if previous == '-' { -number } else { number }));
            }
            _ => {}
        }
        previous = sign;
    }
    items
}

fn width(value: &Value) -> usize {
    if let Value::Text(text) = value { text.chars().count() } else { value.items().len() }
}

/// Joins the rows of each board into one print.
fn with_boards(prints: Vec<Print>, rows: usize) -> Vec<Print> {
    let are_rows = |one: &Print, next: &Print| {
        (one.line + 1, &one.label, width(&one.value))
            == (next.line, &next.label, width(&next.value))
    };
    let mut joined = Vec::new();
    for alike in prints.chunk_by(are_rows) {
        let Print { value: first, .. } = &alike[0];
        // A board of numbers is about as wide as it is high. A padded one has more rows too.
        let is_signs = first.items().first().is_none_or(|item| item.number().is_none());
        let padded = width(first).saturating_sub(rows);
        let fits = is_signs || width(first) >= rows && padded <= 2;
        let height =
            [rows + padded, rows].into_iter().find(|&height| fits && alike.len() % height == 0);
        for group in alike.chunks(height.filter(|_| width(first) > 0).unwrap_or(1)) {
            let Print { line, label, value } = &group[0];
            joined.push(match group {
                [_] => Print { line: *line, label: label.clone(), value: value.clone() },
                _ => Print {
                    line: *line,
                    label: format!("{label} rows"),
                    value: Value::list(group.iter().map(|row| row.value.clone())),
                },
            });
        }
    }
    joined
}
