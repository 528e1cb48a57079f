//! Finds the puzzle in a decorated line.
//!
//! ```text
//! // cast 2:   [3, 1],   <- the second cast
//! └─ label ─┘   └data┘   └───── remark ───┘
//! ```

use super::lines::{Kind, Line};
use super::tokens::{Sort, Token, fold, is_cell};

/// So many numbers in a row are never prose: the smallest Blizzard has as many.
const SURELY_DATA: usize = 11;
const LONGEST_HEADING_MARK: usize = 6;

/// Adds to `lines` the data that one line's tokens hold.
pub fn peel(text: &str, tokens: &[Token], lines: &mut Vec<Line>) {
    let mut line = Peeler { text, lines };
    let tokens = line.without_heading_mark(tokens);
    if tokens.iter().any(|token| token.sort == Sort::Row) {
        line.rows(tokens);
    } else if !line.spaced_cells(tokens) {
        line.numbers(tokens);
    }
}

struct Peeler<'a> {
    text: &'a str,
    lines: &'a mut Vec<Line>,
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
        for piece in tokens.split_inclusive(|token| token.sort == Sort::Row) {
            if let [before @ .., row] = piece
                && row.sort == Sort::Row
            {
                self.size_in(before);
                self.push(Kind::Cells, &[*row], false);
            }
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
            let worded =
                !label.is_empty() || remark.first().is_some_and(|token| token.sort != Sort::Mark);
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

    /// A remark follows two numbers or more, or one number and a comment marker.
    fn remark_start(&self, body: &[Token]) -> usize {
        let starts_remark = |at: &usize| match body.split_at(*at) {
            ([.., first, second], [next, ..]) if is_number(first) && is_number(second) => {
                let in_brackets = self.text[second.span().end..next.span().start].contains('(');
                !is_number(next) && (in_brackets || !self.is_blot(next))
            }
            ([only], [next, after, ..]) => {
                is_number(only) && next.sort == Sort::Mark && !is_number(after)
            }
            _ => false,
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
