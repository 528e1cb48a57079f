use super::{DOWN, LEFT, RIGHT, Step, UP, moved};
use std::collections::HashSet;

/// A marble that has dropped is no longer on it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board(pub Vec<Vec<u8>>);

impl Board {
    pub fn rows(&self) -> String {
        String::from_utf8(self.0.join(&b'\n')).unwrap()
    }

    pub fn text(&self) -> String {
        format!("{} {}\n{}\n", self.0.len(), self.0[0].len(), self.rows())
    }

    pub fn find(&self, marble: u8) -> Option<(usize, usize)> {
        let mut rows = self.0.iter().enumerate();
        rows.find_map(|(row, cells)| Some((row, cells.iter().position(|&cell| cell == marble)?)))
    }

    pub fn is_open(&self) -> bool {
        self.find(b'R').is_some() && self.find(b'B').is_some()
    }

    pub fn is_won(&self) -> bool {
        self.find(b'R').is_none() && self.find(b'B').is_some()
    }

    /// Moves a marble by one cell. Whether it could.
    fn nudge(&mut self, marble: u8, offset: (isize, isize)) -> bool {
        let Some(from) = self.find(marble) else { return false };
        let (row, column) = moved(from, offset);
        match self.0[row][column] {
            b'.' => self.0[row][column] = marble,
            b'O' => {}
            _ => return false,
        }
        self.0[from.0][from.1] = b'.';
        true
    }

    pub fn tilted(&self, letter: char) -> Self {
        let offset = [UP, DOWN, LEFT, RIGHT]["UDLR".find(letter).unwrap()];
        let mut board = self.clone();
        while board.nudge(b'R', offset) | board.nudge(b'B', offset) {}
        board
    }

    pub fn fewest_tilts(&self) -> Option<usize> {
        self.fewest_until(Self::is_won, Self::is_open)
    }

    /// The fewest tilts to a board that `is_goal`, if play `goes_on` from some boards only.
    pub fn fewest_until(
        &self,
        is_goal: impl Fn(&Self) -> bool,
        goes_on: fn(&Self) -> bool,
    ) -> Option<usize> {
        let (mut layer, mut seen, mut tilts) = (vec![self.clone()], HashSet::new(), 0);
        while !layer.is_empty() {
            if layer.iter().any(&is_goal) {
                return Some(tilts);
            }
            layer = (layer.iter().filter(|board| goes_on(board)))
                .flat_map(|board| "UDLR".chars().map(|letter| board.tilted(letter)))
                .filter(|board| seen.insert(board.clone()))
                .collect();
            tilts += 1;
        }
        None
    }

    /// Plays `moves` until a marble drops.
    pub fn steps(&self, moves: &str) -> Vec<Step> {
        let (mut board, mut steps) = (self.clone(), vec![("start", self.rows(), None)]);
        for letter in moves.chars() {
            if board.is_open() {
                board = board.tilted(letter);
                steps.push(("tilt", board.rows(), None));
            }
        }
        steps
    }
}
