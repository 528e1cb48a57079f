//! How things stand for someone who plays by hand, and what to try next.

use crate::base::grid::{Direction, Size};
use crate::base::words::{Count, Words, fixed};
use crate::puzzle::drawing::NewCase;
use crate::puzzle::run::Win;
use crate::puzzles::escape::{JUDGES_SIDE, TILT_LIMIT};
use crate::words;

pub struct HandPlay {
    /// How many tilts have been made.
    pub made: usize,
    pub limit: usize,
    /// The fewest tilts that drop red alone, from the start, whatever the limit.
    pub fewest: Option<usize>,
    /// The shortest way on from here, whatever the limit: empty if red has dropped alone.
    pub rest: Option<Vec<Direction>>,
}

impl HandPlay {
    pub fn words(&self) -> Words {
        let Self { made, limit, .. } = *self;
        let tilts = Count(made, "tilt");
        let Some(fewest) = self.fewest else {
            return words!(
                "{tilts}. This board cannot be won.",
                "{made}번 기울였습니다. 이 보드는 풀 수 없습니다."
            );
        };
        match self.rest.as_ref().map(Vec::len) {
            Some(0) if made > limit => words!(
                "{made} tilts are too many to win; the fewest is {fewest}.",
                "{made}번은 제한을 넘어 성공이 아닙니다. 최소는 {fewest}번입니다."
            ),
            _ if fewest > limit => words!(
                "{tilts}. This board takes {fewest}, so it cannot be won within the limit of {limit}.",
                "{made}번 기울였습니다. 이 보드는 {fewest}번이 필요해서 {limit}번 안에는 풀 수 없습니다."
            ),
            Some(0) if made == fewest => words!(
                "Won in {tilts}, the fewest possible!",
                "{made}번 만에 성공! 최소 횟수입니다."
            ),
            Some(0) => words!(
                "Won in {tilts}. It can be done in {fewest}.",
                "{made}번 만에 성공! {fewest}번이면 충분합니다."
            ),
            None => words!(
                "{tilts}. This can no longer be won: undo or restart.",
                "{made}번 기울였습니다. 이제는 성공할 수 없으니 되돌려 보세요."
            ),
            Some(left) if made + left > limit => words!(
                "{tilts}. This can no longer be won within the limit of {limit}: undo or restart.",
                "{made}번 기울였습니다. 이제는 {limit}번 안에 성공할 수 없으니 되돌려 보세요."
            ),
            Some(_) => words!(
                "{tilts} so far; the fewest is {fewest}.",
                "지금까지 {made}번, 최소는 {fewest}번입니다."
            ),
        }
    }

    /// What to say of a game that is open, or won by a longer way, without telling the fewest.
    pub fn discreet(&self) -> Option<Words> {
        let (made, tilts) = (self.made, Count(self.made, "tilt"));
        let (fewest, left) = (self.fewest?, self.rest.as_ref()?.len());
        match left {
            _ if fewest > self.limit => None,
            0 if made > self.limit => Some(words!(
                "{made} tilts are too many to win.",
                "{made}번은 제한을 넘어 성공이 아닙니다."
            )),
            0 if made > fewest => Some(words!(
                "Won in {tilts}. It can be done in fewer.",
                "{made}번 만에 성공! 더 적은 횟수로도 됩니다."
            )),
            1.. if made + left <= self.limit => {
                Some(words!("{tilts} so far.", "지금까지 {made}번 기울였습니다."))
            }
            _ => None,
        }
    }

    /// The next board takes one tilt more, up to the usual limit, and has room for that.
    pub fn win(&self, size: Size) -> Option<Win> {
        let has_won = self.rest.as_ref()?.is_empty() && self.made <= self.limit;
        let fewest = self.fewest.filter(|_| has_won)?;
        let moves = (fewest + 1).min(TILT_LIMIT);
        let side = |now: i32| now.clamp(6 + moves as i32 / 4, JUDGES_SIDE);
        let next = NewCase { size: Size::new(side(size.rows), side(size.columns)), moves };
        Some(Win { is_best: self.made == fewest, next })
    }

    /// Names a tilt only if it leads to a win within the limit.
    pub fn hint(&self) -> Option<Words> {
        let Some(rest) = &self.rest else {
            return Some(fixed("No tilt wins from here.", "여기서는 성공하는 길이 없습니다."));
        };
        let (next, left) = (rest.first()?, rest.len());
        if self.made + left > self.limit {
            let more = Count(left, "more tilt");
            return Some(words!(
                "From here it would take {more}.",
                "여기서는 {left}번을 더 기울여야 합니다."
            ));
        }
        let (Words { en, ko }, arrow) = (next.words(), next.arrow());
        Some(words!(
            "Tilt {en} {arrow} ({left} to go).",
            "{ko}으로 {arrow} 기울여 보세요. {left}번 남았습니다."
        ))
    }
}
