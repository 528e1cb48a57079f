//! What is wrong with a board, in words.

use crate::base::grid::{Cell, Size};
use crate::base::words::{Words, fixed};
use crate::puzzles::escape::rules::board::LARGEST_SIDE;
use crate::text::{Code, Refusal};
use crate::words;

fn piece_name(piece: char) -> Words {
    match piece {
        'R' => fixed("red marble", "빨간 구슬"),
        'B' => fixed("blue marble", "파란 구슬"),
        _ => fixed("hole", "구멍"),
    }
}

pub fn side(at: usize, side: i32) -> Refusal {
    if side > LARGEST_SIDE {
        let words = words!(
            "This board is past our limit of {LARGEST_SIDE} × {LARGEST_SIDE}.",
            "보드가 한도인 {LARGEST_SIDE} × {LARGEST_SIDE}보다 큽니다."
        );
        return Refusal::new(Code::TooLarge, at, words);
    }
    let words = words!(
        "A board has at least 3 rows and 3 columns, not {side}.",
        "보드의 가로와 세로는 3 이상이어야 하는데 {side}입니다."
    );
    Refusal::new(Code::BadSize, at, words)
}

pub fn sizes_swapped(at: usize, Size { rows, columns }: Size) -> Refusal {
    let words = words!(
        "The size line says {rows} × {columns}, but the board is {columns} × {rows}. Rows come first: expected “{columns} {rows}”.",
        "크기는 {rows} × {columns}인데 보드는 {columns} × {rows}입니다. 행 수를 먼저 써서 “{columns} {rows}” 순서로 적어 주세요."
    );
    Refusal::new(Code::SizesSwapped, at, words)
}

pub fn not_a_row(at: usize) -> Refusal {
    let words = fixed(
        "This line is in the middle of a board. Expected a row of # . O R B.",
        "보드 중간에 행이 아닌 줄이 있습니다. 행은 # . O R B 다섯 문자로만 적습니다.",
    );
    Refusal::new(Code::BadCell, at, words)
}

pub fn bad_cell(at: usize, sign: char) -> Refusal {
    let words = words!(
        "“{sign}” is not a cell. Expected one of # . O R B.",
        "“{sign}” 문자는 쓸 수 없습니다. # . O R B 중 하나여야 합니다."
    );
    Refusal::new(Code::BadCell, at, words)
}

pub fn open_border(at: usize, sign: char) -> Refusal {
    let words = words!(
        "The border is open here: expected a wall “#”, but found “{sign}”.",
        "테두리가 뚫려 있습니다. “{sign}” 자리에 벽 “#”이 와야 합니다."
    );
    Refusal::new(Code::OpenBorder, at, words)
}

pub fn second_piece(at: usize, piece: char, first: Cell) -> Refusal {
    let (Words { en, ko }, Words { en: place, ko: place_ko }) = (piece_name(piece), first.words());
    let words = words!(
        "This is a second {en}; the first is at {place} of the board. Expected exactly one.",
        "{ko}이 두 개입니다. 보드의 {place_ko}에 이미 있고, 하나만 있어야 합니다."
    );
    Refusal::new(Code::DuplicatePiece, at, words)
}

pub fn missing_piece(at: usize, piece: char) -> Refusal {
    let Words { en, ko } = piece_name(piece);
    let words = words!(
        "The board has no {en}. Expected exactly one “{piece}”.",
        "보드에 {ko}이 없습니다. “{piece}” 문자가 하나 있어야 합니다."
    );
    Refusal::new(Code::MissingPiece, at, words)
}
