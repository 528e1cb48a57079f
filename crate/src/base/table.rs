//! A board as text, with a line for each row.

use super::grid::{Cell, Size};

/// Room for a number below ten million and the space after it.
const SLOT: usize = 8;

impl Size {
    pub fn sign_table(self, sign: impl Fn(Cell) -> char) -> String {
        let mut text = String::new();
        for cell in self.cells() {
            if cell.column == 0 && cell.row > 0 {
                text.push('\n');
            }
            text.push(sign(cell));
        }
        text
    }

    /// Numbers below ten million, apart by one space.
    pub fn number_table(self, number: &dyn Fn(Cell) -> u32) -> String {
        let mut text = Vec::new();
        let mut line = vec![0; self.columns as usize * SLOT];
        for row in 0..self.rows {
            let length = write_row(&mut line, row, number);
            line[length - 1] = b'\n';
            text.extend_from_slice(&line[..length]);
        }
        text.pop();
        String::from_utf8(text).unwrap_or_default()
    }
}

/// Writes a whole slot for each number, which is far quicker than copying its few digits.
/// Returns how many bytes count.
fn write_row(line: &mut [u8], row: i32, number: &dyn Fn(Cell) -> u32) -> usize {
    let mut length = 0;
    for column in 0..line.len() / SLOT {
        let (mut rest, mut slot) = (number(Cell::new(row, column as i32)), u64::from(b' '));
        let start = length;
        loop {
            slot = slot << 8 | u64::from(b'0' + (rest % 10) as u8);
            (rest, length) = (rest / 10, length + 1);
            if rest == 0 {
                break;
            }
        }
        if let Some(room) = line[start..].first_chunk_mut::<SLOT>() {
            *room = slot.to_le_bytes();
        }
        length += 1;
    }
    length
}
