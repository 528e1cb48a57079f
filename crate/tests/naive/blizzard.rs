use super::{DOWN, LEFT, RIGHT, Step, UP, moved, spiral, table};

#[derive(Clone)]
pub struct Game {
    pub side: usize,
    /// All N² − 1 cells in snail order, with 0 for an empty one.
    pub line: Vec<usize>,
    /// Each `d` and `s`.
    pub casts: Vec<(usize, usize)>,
    pub is_tower_defense: bool,
}

impl Game {
    fn places(&self) -> Vec<(usize, usize)> {
        spiral(self.side, [LEFT, DOWN, RIGHT, UP]).split_off(1)
    }

    fn rows(&self) -> String {
        let mut rows = vec![vec![0; self.side]; self.side];
        for ((row, column), &marble) in self.places().into_iter().zip(&self.line) {
            rows[row][column] = marble;
        }
        table(&rows)
    }

    pub fn text(&self) -> String {
        let casts: String = self.casts.iter().map(|(d, s)| format!("{d} {s}\n")).collect();
        format!("{} {}\n{}\n{casts}", self.side, self.casts.len(), self.rows())
    }

    /// The points that it scores.
    fn strike(&mut self, d: usize, s: usize) -> usize {
        let compass =
            if self.is_tower_defense { [RIGHT, DOWN, LEFT, UP] } else { [RIGHT, UP, DOWN, LEFT] };
        let (places, mut cell, mut struck) = (self.places(), (self.side / 2, self.side / 2), 0);
        for _ in 0..s {
            cell = moved(cell, compass[d % 4]);
            let index = places.iter().position(|&place| place == cell).unwrap();
            struck += std::mem::take(&mut self.line[index]);
        }
        if self.is_tower_defense { struck } else { 0 }
    }

    /// Whether anything moved.
    fn slide(&mut self) -> bool {
        let before = self.line.clone();
        self.line.retain(|&marble| marble != 0);
        self.line.resize(before.len(), 0);
        self.line != before
    }

    /// The points that it scores.
    fn explode(&mut self) -> usize {
        let runs = self.line.chunk_by_mut(usize::eq).filter(|run| run.len() >= 4);
        runs.flatten().map(std::mem::take).sum()
    }

    fn regroup(&mut self) {
        let runs = self.line.chunk_by(usize::eq).filter(|run| run[0] != 0);
        self.line = runs.flat_map(|run| [run.len(), run[0]]).collect();
        self.line.resize(self.side * self.side - 1, 0);
    }

    pub fn steps(mut self) -> Vec<Step> {
        let (mut steps, mut score) = (Vec::new(), 0);
        let mut record = |phase, game: &Self, points: usize| {
            score += points as u32;
            steps.push((phase, game.rows(), Some(score)));
        };
        record("start", &self, 0);
        for (d, s) in self.casts.clone() {
            let points = self.strike(d, s);
            record("strike", &self, points);
            loop {
                if self.slide() {
                    record("slide", &self, 0);
                }
                match self.explode() {
                    0 => break,
                    points => record("explode", &self, points),
                }
            }
            self.regroup();
            record("regroup", &self, 0);
        }
        steps
    }
}
