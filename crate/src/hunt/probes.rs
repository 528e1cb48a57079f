//! The stream of aimed inputs. Each round has a counterexample for every catalogue mistake, and then
//! every aim's shots. All of them are inputs that the judge could give.

use super::counterexample::{counterexample, smallest_counterexample};
use super::trial::Trial;
use crate::base::random::Rng;
use crate::base::words::{Words, fixed};
use crate::puzzle::Variant;
use crate::puzzle::checking::{Aim, Checkable};
use crate::puzzle::mistake::Mistake;
use serde::Serialize;
use std::collections::HashSet;
use std::collections::VecDeque;
use std::rc::Rc;

/// How many test cases are written unless the user says otherwise: enough to expose every known mistake.
pub const TEST_CASES: usize = 100;

static KNOWN_MISTAKES: Words = fixed("aimed at known mistakes", "자주 하는 실수의 반례");

#[derive(Clone, Copy)]
enum Shot {
    Counterexample(&'static Mistake),
    Aimed(&'static Aim),
}

struct Probe {
    id: &'static str,
    kind: &'static Words,
    case: Rc<dyn Checkable>,
}

pub struct Probes {
    variant: Variant,
    exam_style: bool,
    rng: Rng,
    rounds_begun: usize,
    shots: VecDeque<Shot>,
    ready: VecDeque<Probe>,
    seen: HashSet<String>,
    /// Cases given before, to put ahead of a new one in the same run.
    earlier: Vec<Rc<dyn Checkable>>,
}

impl Probes {
    pub fn new(variant: Variant, seed: u64, exam_style: bool) -> Self {
        let rng = Rng::with_seed(seed);
        Self {
            variant,
            exam_style,
            rng,
            rounds_begun: 0,
            shots: VecDeque::new(),
            ready: VecDeque::new(),
            seen: HashSet::new(),
            earlier: Vec::new(),
        }
    }

    /// Up to `count` new trials lighter than `weight`.
    pub fn batch(&mut self, count: usize, weight: usize) -> Vec<Trial> {
        let mut trials = Vec::new();
        for _ in 0..4 * count {
            let Some(probe) = (trials.len() < count).then(|| self.next()).flatten() else { break };
            trials.extend(Some(self.trial(probe)).filter(|trial| trial.weight() < weight));
        }
        trials
    }

    pub fn smallest_exposing(&mut self, mistake: &Mistake, form: usize) -> Option<Trial> {
        let case = smallest_counterexample(&mut self.rng, self.variant, mistake, form)?;
        Some(Trial { cases: vec![case.into()], kind: &KNOWN_MISTAKES, exam_style: self.exam_style })
    }

    /// In the exam's style, one run in three has other cases first, to leave their state behind.
    fn trial(&mut self, probe: Probe) -> Trial {
        const LARGEST_COMPANION: usize = 700;
        let mut cases = Vec::new();
        if self.exam_style && self.earlier.len() % 3 == 2 {
            for _ in 0..self.rng.u8(1..=3) {
                cases
                    .push(self.earlier[self.rng.u32(..self.earlier.len() as u32) as usize].clone());
            }
        }
        if self.exam_style && probe.case.size().area() <= LARGEST_COMPANION {
            self.earlier.push(probe.case.clone());
        }
        cases.push(probe.case);
        Trial { cases, kind: probe.kind, exam_style: self.exam_style }
    }

    /// `None` once the aims give nothing but repeats.
    fn next(&mut self) -> Option<Probe> {
        const PATIENCE: usize = 1000;
        for _ in 0..PATIENCE {
            match self.ready.pop_front() {
                Some(probe) if self.seen.insert(probe.case.text()) => return Some(probe),
                Some(_) => {}
                None => self.shoot(),
            }
        }
        None
    }

    fn shoot(&mut self) {
        if self.shots.is_empty() {
            self.shots.extend(self.variant.mistakes().map(Shot::Counterexample));
            for aim in self.variant.puzzle().aims() {
                self.shots.extend(std::iter::repeat_n(Shot::Aimed(aim), aim.shots));
            }
            self.rounds_begun += 1;
        }
        let round = self.rounds_begun - 1;
        let (id, kind, cases) = match self.shots.pop_front() {
            Some(Shot::Aimed(aim)) => {
                (aim.id, &aim.name, (aim.make)(&mut self.rng, self.variant, round))
            }
            Some(Shot::Counterexample(mistake)) => (
                mistake.id,
                &KNOWN_MISTAKES,
                Vec::from_iter(counterexample(
                    &mut self.rng,
                    self.variant,
                    mistake,
                    0..mistake.behaviour.forms(),
                    round,
                )),
            ),
            None => return,
        };
        let legal = cases.into_iter().filter(|case| case.is_fair());
        self.ready.extend(legal.map(|case| Probe { id, kind, case: case.into() }));
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TestCase {
    /// Safe as a file name, and sorts in the hunt's order.
    pub name: String,
    pub input: String,
    pub output: String,
}

/// The hunt's first inputs, with their answers.
pub fn test_cases(variant: Variant, seed: u64, exam_style: bool) -> impl Iterator<Item = TestCase> {
    let mut probes = Probes::new(variant, seed, exam_style);
    (1..).map_while(move |number| {
        let probe = probes.next()?;
        let name = format!("{number:04}-{}", probe.id);
        let trial = probes.trial(probe);
        Some(TestCase { name, input: trial.input(), output: trial.expected() + "\n" })
    })
}
