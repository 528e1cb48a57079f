//! Finds the puzzle in a decorated line.
//!
//! ```text
//! // cast 2:   [3, 1],   <- the second cast
//! └─ label ─┘   └data┘   └───── remark ───┘
//! ```

use super::line::{Kind, Line};
use super::tokens::{Sort, Token, fold, is_break, is_cell, split_line};

/// So many numbers in a row are never prose: the smallest Blizzard has as many.
const SURELY_DATA: usize = 11;
const LONGEST_HEADING_MARK: usize = 6;

pub struct Decoration {
    /// Each line begins with its number, as when copied from a listing.
    pub has_line_numbers: bool,
    /// In `moves = [(0, 1), (1, 0)]` each inner list is a line, and the label is that of them all.
    is_in_labelled_list: bool,
    tokens: Vec<Token>,
}

impl Decoration {
    #[inline(always)]
    pub fn of(text: &str) -> Self {
        let may_have = matches!(text.trim_ascii_start().as_bytes(), [b'1', b' ' | b'\t', ..]);
        Self {
            has_line_numbers: may_have && is_listing(text),
            is_in_labelled_list: false,
            tokens: Vec::new(),
        }
    }

    /// Adds to `lines` the data on the line that starts at `from`, and returns where the next starts.
    #[inline(never)]
    pub fn peel(&mut self, text: &str, from: usize, lines: &mut Vec<Line>) -> usize {
        if let Some(next) = pass_prose(text.as_bytes(), from) {
            self.is_in_labelled_list = false;
            return next;
        }
        let next = split_line(text, from, &mut self.tokens);
        let is_numbered = self.has_line_numbers
            && self.tokens.first().is_some_and(is_number)
            && (from == 0 || text[..from].ends_with(['\n', '\r']));
        let shares_label = self.is_in_labelled_list;
        let has_label = shares_label || self.tokens.iter().any(|token| token.sort == Sort::Colon);
        self.is_in_labelled_list = has_label && text[..next].ends_with([']', '}', ')']);
        let mut line = Peeler { text, lines, shares_label };
        let tokens = line.without_heading_mark(&self.tokens[usize::from(is_numbered)..]);
        if tokens.iter().any(|token| token.sort == Sort::Row) {
            line.rows(tokens);
        } else if !line.spaced_cells(tokens) {
            line.numbers(tokens);
        }
        next
    }
}

/// A whole line with no digit and no wall needs no tokens. Returns where the next starts.
fn pass_prose(bytes: &[u8], from: usize) -> Option<usize> {
    /// The first byte of `１` and `＃`.
    const FULL_WIDTH: u8 = 0xef;
    let may_be_data = |byte| matches!(byte, b'0'..=b'9' | b'#' | FULL_WIDTH);
    let (before, rest) = bytes.split_at(from);
    if !before.last().is_none_or(|&byte| is_break(byte)) {
        return None;
    }
    match rest.iter().position(|&byte| is_break(byte) || may_be_data(byte)) {
        Some(length) => is_break(rest[length]).then_some(from + length + 1),
        None => Some(bytes.len()),
    }
}

/// No puzzle has five lines that begin with 1, 2, 3, 4 and 5.
#[cold]
fn is_listing(text: &str) -> bool {
    let firsts = text.trim_ascii_start().lines().map(|line| line.split_ascii_whitespace().next());
    firsts.take(5).eq(["1", "2", "3", "4", "5"].map(Some))
}

struct Peeler<'a> {
    text: &'a str,
    lines: &'a mut Vec<Line>,
    shares_label: bool,
}

fn is_number(token: &Token) -> bool {
    token.sort == Sort::Number
}

impl Peeler<'_> {
    fn word(&self, token: &Token) -> &str {
        &self.text[token.span()]
    }

    fn push(&mut self, kind: Kind, tokens: &[Token], worded: bool) {
        if let (Some(first), Some(last)) = (tokens.first(), tokens.last()) {
            let mut line =
                Line::new(kind, first.span().start..last.span().end, tokens.len(), worded);
            if kind == Kind::Cells {
                line.count = line.cells(self.text).count() as u32;
            }
            self.lines.push(line);
        }
    }

    /// `### Input` begins with a heading mark, not with a row of three walls.
    fn without_heading_mark<'t>(&self, tokens: &'t [Token]) -> &'t [Token] {
        let [first, second, ..] = tokens else { return tokens };
        let mark = self.word(first);
        let is_mark = first.sort == Sort::Row
            && mark.len() <= LONGEST_HEADING_MARK
            && mark.bytes().all(|byte| byte == b'#');
        let leads = match second.sort {
            Sort::Row => mark.len() == 3 && self.word(second).len() != mark.len(),
            Sort::Word | Sort::Number => &self.text[first.span().end..second.span().start] == " ",
            Sort::Mark | Sort::Colon => false,
        };
        if is_mark && leads { &tokens[1..] } else { tokens }
    }

    /// Each row is a line of its own, and so is a size that stands right before one.
    fn rows(&mut self, tokens: &[Token]) {
        let first_row = self.lines.len();
        for piece in tokens.split_inclusive(|token| token.sort == Sort::Row) {
            if let [before @ .., row] = piece
                && row.sort == Sort::Row
            {
                self.size_in(before);
                self.push(Kind::Cells, &[*row], false);
            }
        }
        // A board within a sentence may be followed by its full stop.
        if let [.., previous, last] = &mut self.lines[first_row..]
            && last.count == previous.count + 1
            && last.bytes(self.text).ends_with(b"##.")
        {
            (last.count, last.end) = (last.count - 1, last.end - 1);
        }
    }

    fn size_in(&mut self, before: &[Token]) {
        if let [.., rows, columns] = before
            && is_number(rows)
            && is_number(columns)
        {
            self.push(Kind::Numbers, &[*rows, *columns], false);
        }
    }

    /// `# R B . #` or `['#', 'R', …]`: single characters, most of them cells, a wall among them.
    fn spaced_cells(&mut self, tokens: &[Token]) -> bool {
        if tokens.len() < 3 || tokens.iter().all(|token| token.sort != Sort::Mark) {
            return false;
        }
        let single = |token: &Token| {
            let mut signs = self.word(token).chars().filter_map(fold);
            signs.next().filter(|_| signs.next().is_none() && token.sort != Sort::Colon)
        };
        let is_sure_cell = |token: &Token| !is_number(token) && single(token).is_some_and(is_cell);
        let row = tokens.split(|token| single(token).is_none()).find_map(|run| {
            let run =
                &run[run.iter().position(is_sure_cell)?..=run.iter().rposition(is_sure_cell)?];
            let cells = run.iter().filter(|token| is_sure_cell(token)).count();
            let has_wall = run.iter().any(|token| single(token) == Some('#'));
            (run.len() >= 3 && 2 * cells > run.len() && has_wall).then_some(run)
        });
        let Some(row) = row else { return false };
        self.size_in(
            &tokens[..tokens.partition_point(|token| token.span().start < row[0].span().start)],
        );
        self.push(Kind::Cells, row, false);
        true
    }

    fn numbers(&mut self, tokens: &[Token]) {
        let lines_before = self.lines.len();
        for run in tokens.split(|token| !is_number(token)).filter(|run| run.len() >= SURELY_DATA) {
            self.push(Kind::Numbers, run, false);
        }
        if self.lines.len() > lines_before {
            return;
        }
        let body = self.without_margin(tokens);
        let (body, remark) = body.split_at(self.remark_start(body));
        let (label, data) = body
            .split_at(body.iter().rposition(|token| self.ends_label(token)).map_or(0, |at| at + 1));
        let data = self.without_margin(data);
        let trailing = data.iter().rev().take_while(|token| is_number(token)).count();
        if trailing == data.len() {
            let worded = self.shares_label
                || !label.is_empty()
                || remark.first().is_some_and(|token| token.sort != Sort::Mark);
            self.push(Kind::Numbers, data, worded);
        } else if self.is_damaged(data) {
            self.push(Kind::Damaged, data, true);
        } else if trailing >= 2 {
            self.push(Kind::Numbers, &data[data.len() - trailing..], true);
        }
    }

    /// Drops comment markers and bullets, numbered ones too: `//`, `-`, `1.`, `2)`.
    fn without_margin<'t>(&self, tokens: &'t [Token]) -> &'t [Token] {
        match &tokens[tokens.iter().take_while(|token| token.sort == Sort::Mark).count()..] {
            [first, rest @ ..] if is_number(first) && !rest.is_empty() && self.is_bullet(first) => {
                rest
            }
            rest => rest,
        }
    }

    fn is_bullet(&self, number: &Token) -> bool {
        self.word(number).ends_with('.') || self.text[number.span().end..].starts_with([')', ']'])
    }

    /// A remark follows two numbers or more, or one number and a marker, a bracket or a quote.
    fn remark_start(&self, body: &[Token]) -> usize {
        let starts_remark = |&at: &usize| {
            let (before, next) = (&body[at - 1], &body[at]);
            let is_set_off =
                || self.text[before.span().end..next.span().start].contains(['(', '"', '\'', '`']);
            match at {
                _ if !is_number(before) || is_number(next) => false,
                _ if next.sort == Sort::Colon && !is_number(&body[0]) => false,
                1 => is_set_off() || next.sort == Sort::Mark && !body.get(2).is_none_or(is_number),
                _ => is_number(&body[at - 2]) && (is_set_off() || !self.is_blot(next)),
            }
        };
        (1..body.len()).find(starts_remark).unwrap_or(body.len())
    }

    /// A colon, an equals sign, or a prefix of a string literal such as the `r` of `r"…"`.
    fn ends_label(&self, token: &Token) -> bool {
        let opens_literal = || self.text[token.span().end..].starts_with(['"', '\'', '(']);
        token.sort == Sort::Colon || token.sort == Sort::Word && opens_literal()
    }

    /// A slip of the hand where a number should be: `x`, `O`, `2a`, `1.5`.
    fn is_blot(&self, token: &Token) -> bool {
        let word = self.word(token);
        token.sort == Sort::Word
            && (word.len() == 1
                || word.starts_with(|sign: char| sign.is_ascii_digit()) && word.is_ascii())
    }

    /// Numbers with blots among them, or with one thing of any sort between them.
    fn is_damaged(&self, data: &[Token]) -> bool {
        let mut others = data.iter().filter(|token| !is_number(token));
        let count = others.clone().count();
        let is_enclosed =
            count == 1 && data.first().is_some_and(is_number) && data.last().is_some_and(is_number);
        count < data.len() && (is_enclosed || others.all(|token| self.is_blot(token)))
    }
}
