//! What can be wrong with the board of any puzzle.

use crate::base::spiral::Spiral;
use crate::base::words::Count;
use crate::text::{Code, Number, Refusal};
use crate::words;

/// The spiral of this side, unless it has no centre or is too large.
pub fn spiral(Number { value: side, at }: Number, largest: i32) -> Result<Spiral, Refusal> {
    let (code, words) = if side > largest {
        (
            Code::TooLarge,
            words!("N is past our limit of {largest}.", "N이 한도인 {largest}보다 큽니다."),
        )
    } else if side < 3 || side % 2 == 0 {
        let words = words!(
            "N must be odd and at least 3, so that the board has a centre, but it is {side}.",
            "한가운데 칸이 있으려면 N은 3 이상의 홀수여야 하는데 {side}입니다."
        );
        (Code::BadSize, words)
    } else {
        return Ok(Spiral { side });
    };
    Err(Refusal::new(code, at, words))
}

pub fn row_length(at: usize, found: usize, width: usize) -> Refusal {
    let cells = Count(found, "cell");
    let words = words!(
        "This row has {cells}; expected {width}.",
        "이 행은 {width}칸이어야 하는데 {found}칸입니다."
    );
    Refusal::new(Code::RowLength, at, words)
}

pub fn row_count(at: usize, found: usize, height: usize) -> Refusal {
    let words = words!(
        "The board should have {height} rows, but it has {found}.",
        "보드는 {height}행이어야 하는데 {found}행입니다."
    );
    Refusal::new(Code::RowCount, at, words)
}
