use super::{Program, Tokens};
use Fault::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    CentreNeverFound,
    LastNumberNeverFound,
    /// The position is noted in every leg but those in this direction.
    NotFoundGoing(usize),
    /// Nor at the turn that ends a leg in this direction.
    NotFoundAtTurn(usize),
    RowAndColumnSwapped,
    LargestSide(usize),
    NumbersWrapAt(usize),
    TargetWrapsAt(usize),
    CentreNeverFoundFromSide(usize),
    LastNumberNeverFoundFromSide(usize),
    SmallestTableCrashes,
}

#[derive(Debug)]
pub struct Snail(pub Option<Fault>);

impl Program for Snail {
    type Globals = ();

    fn variant(&self) -> &'static str {
        "1913"
    }

    fn solve(&self, tokens: &mut Tokens, (): &mut ()) -> Option<String> {
        let (side, target) = (tokens.number(), tokens.number());
        assert!(side % 2 == 1 && (3..=999).contains(&side) && (1..=side * side).contains(&target));
        let mut table = vec![vec![0; side]; side];
        let (mut row, mut column, mut found) = (side / 2, side / 2, (0, 0));
        let (mut leg, mut walked) = (0, 0);
        for number in 1..=side * side {
            let turns = walked == leg / 2 + 1;
            let is_missed = match self.0 {
                Some(LargestSide(largest)) if side > largest => return None,
                Some(SmallestTableCrashes) if side == 3 => return None,
                Some(CentreNeverFound) => number == 1,
                Some(LastNumberNeverFound) => number == side * side,
                Some(CentreNeverFoundFromSide(least)) => number == 1 && side >= least,
                Some(LastNumberNeverFoundFromSide(least)) => number == side * side && side >= least,
                Some(NotFoundGoing(way)) => leg % 4 == way && !turns,
                Some(NotFoundAtTurn(way)) => leg % 4 == way && turns,
                Some(TargetWrapsAt(limit)) => target >= limit,
                _ => false,
            };
            table[row][column] = match self.0 {
                Some(NumbersWrapAt(limit)) => number % limit,
                _ => number,
            };
            if number == target && !is_missed {
                found = (row + 1, column + 1);
            }
            if turns {
                (leg, walked) = (leg + 1, 0);
            }
            let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][leg % 4];
            (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            walked += 1;
        }
        if self.0 == Some(RowAndColumnSwapped) {
            found = (found.1, found.0);
        }
        let mut output = String::new();
        for row in table {
            row.iter().for_each(|&number| output.extend([itoa::Buffer::new().format(number), " "]));
            output.push('\n');
        }
        Some(format!("{output}{} {}", found.0, found.1))
    }
}
