//! Any state of a long run, without keeping them all: keep every k-th, and replay from the nearest.

const MOST_CHECKPOINTS: usize = 256;

/// A state that knows its next one.
pub trait Advance: Clone {
    /// Moves to the next step. At the end, returns `false`, and the state is of no further use.
    fn advance(&mut self) -> bool;
}

pub struct Timeline<State> {
    checkpoints: Vec<State>,
    stride: usize,
    steps: usize,
}

impl<State: Advance> Timeline<State> {
    /// Plays from `state` to the end, showing each step to `watch`.
    pub fn record(mut state: State, mut watch: impl FnMut(&State)) -> Self {
        let mut timeline = Self { checkpoints: Vec::new(), stride: 1, steps: 0 };
        loop {
            watch(&state);
            timeline.keep(&state);
            if !state.advance() {
                return timeline;
            }
        }
    }

    fn keep(&mut self, state: &State) {
        if self.steps.is_multiple_of(self.stride) {
            if self.checkpoints.len() == MOST_CHECKPOINTS {
                let mut is_kept = false;
                self.checkpoints.retain(|_| {
                    is_kept = !is_kept;
                    is_kept
                });
                self.stride *= 2;
            }
            self.checkpoints.push(state.clone());
        }
        self.steps += 1;
    }

    pub fn seek(&self, index: usize) -> State {
        let index = index.min(self.steps - 1);
        let mut state = self.checkpoints[index / self.stride].clone();
        for _ in 0..index % self.stride {
            state.advance();
        }
        state
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Advance for u32 {
        fn advance(&mut self) -> bool {
            *self += 1;
            *self < 5000
        }
    }

    #[test]
    fn reaches_every_step_from_few_checkpoints() {
        let timeline = Timeline::record(0, |_| {});
        assert!(timeline.checkpoints.len() <= MOST_CHECKPOINTS);
        assert!((0..5000).all(|index| timeline.seek(index as usize) == index));
        assert_eq!(timeline.seek(usize::MAX), 4999);
    }
}
