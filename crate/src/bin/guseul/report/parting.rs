//! Where a followed program leaves the right run: the sentence, the lines, and both boards.

use super::verdict::section;
use crate::terminal::{either, local};
use console::{Alignment, measure_text_width, pad_str};
use guseul::base::grid::Cell;
use guseul::follow::{Followed, MarkedParting};
use std::io::{self, Write};

/// Wider boards stand one above the other.
const WIDEST_BESIDE: usize = 48;

pub fn write(out: &mut impl Write, followed: &Followed, code: &str) -> io::Result<()> {
    let Some(parting) = &followed.parting else {
        return section(
            out,
            either("Following your code", "내 코드 따라가기"),
            local(&followed.words),
        );
    };
    section(out, either("Where it goes wrong", "틀리기 시작하는 곳"), local(&followed.words))?;
    if !parting.lines.is_empty() {
        writeln!(out, "\n{}", listing(code, &parting.lines))?;
    }
    if !parting.board.is_empty() {
        writeln!(out, "\n{}", boards(parting))?;
    }
    Ok(())
}

/// In the order of the source, with an arrow at the likeliest.
fn listing(code: &str, marked: &[u32]) -> String {
    let lines = (1..).zip(code.lines()).filter(|(number, _)| marked.contains(number));
    let shown = lines.map(|(number, line)| {
        let arrow = if marked[0] == number { '>' } else { ' ' };
        let line = line.replace('\t', "    ").replace(char::is_control, " ");
        format!("{arrow} {number:4} | {}", line.trim_end())
    });
    shown.collect::<Vec<_>>().join("\n")
}

fn boards(parting: &MarkedParting) -> String {
    let own = board(either("Your board", "내 보드"), &parting.board, &parting.cells);
    let right = board(either("The right board", "정답 보드"), &parting.right_board, &parting.cells);
    let width = own.iter().map(|row| measure_text_width(row)).max().unwrap_or_default();
    if width > WIDEST_BESIDE {
        return format!("{}\n\n{}", own.join("\n"), right.join("\n"));
    }
    let beside = own
        .iter()
        .zip(right)
        .map(|(own, right)| format!("{}{right}", pad_str(own, width + 4, Alignment::Left, None)));
    beside.collect::<Vec<_>>().join("\n")
}

/// The cells that differ are in brackets, which need no colour.
fn board(title: &str, text: &str, differing: &[Cell]) -> Vec<String> {
    let separator = if text.contains(' ') { " " } else { "" };
    let cells = |row| str::split(row, separator).filter(|cell| !cell.is_empty());
    let width = text.lines().flat_map(cells).map(measure_text_width).max().unwrap_or_default();
    let rows = (0..).zip(text.lines()).map(|(row, line)| {
        let marked = (0..).zip(cells(line)).map(|(column, cell)| {
            let differs = differing.contains(&Cell { row, column });
            if differs { format!("[{cell:>width$}]") } else { format!(" {cell:>width$} ") }
        });
        marked.collect::<String>().trim_end().to_owned()
    });
    std::iter::once(format!(" {title}")).chain(rows).collect()
}
