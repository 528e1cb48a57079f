//! The variable in which a program keeps its score.

use super::looks::Alignment;
use crate::puzzle::following::Answer;
use crate::recording::{Value, Variable};
use std::collections::BTreeMap;

/// A total, or a count for each of the marbles 1, 2 and 3.
pub fn points(value: &Value) -> Option<i32> {
    let count = |item: &Value| item.number().or_else(|| item.items().get(1)?.number());
    match value.items() {
        [] => value.number(),
        [ones, twos, threes] | [_, ones, twos, threes] | [_, ones, twos, threes, _] => {
            [ones, twos, twos, threes, threes, threes]
                .into_iter()
                .try_fold(0_i32, |sum, it| sum.checked_add(count(it)?))
        }
        _ => None,
    }
}

/// The variable that grows during the casts, and in every run ends as what the program prints.
pub fn variable(alignments: &[Alignment]) -> Option<Variable> {
    let mut votes: BTreeMap<Variable, usize> = BTreeMap::new();
    let mut voters = 0;
    for alignment in alignments {
        let (run, Some(casts)) = (alignment.game.run, alignment.casts) else { continue };
        let printed = match run.answer {
            Answer::Right => run.case.output().parse(),
            Answer::Wrong(answer) => answer.parse(),
            _ => continue,
        };
        let Some(printed) = printed.ok().filter(|&printed: &i32| printed > 3) else { continue };
        voters += 1;
        let changes =
            || run.recording.ticks_in(casts.ticks.clone()).iter().flat_map(|tick| &tick.changes);
        run.recording.replay(casts.ticks.end - 1..casts.ticks.end, |_, memory| {
            for (variable, _) in memory.all().filter(|(_, value)| points(value) == Some(printed)) {
                if changes().any(|change| change.variable == *variable) {
                    *votes.entry(variable.clone()).or_default() += 1;
                }
            }
        });
    }
    votes.into_iter().find(|&(_, votes)| votes == voters).map(|(variable, _)| variable)
}

/// The first cast, from 1, after which the variable is not the right score: what it is, and should be.
pub fn first_wrong(alignment: &Alignment, variable: &Variable) -> Option<(usize, i32, u32)> {
    let (casts, right) = (alignment.casts?, &alignment.game.right);
    let mut wrong = None;
    alignment.game.run.recording.replay(casts.ticks.clone(), |tick, memory| {
        let pass = casts.pass_at(tick);
        if wrong.is_none() && casts.pass(pass).end == tick + 1 {
            let expected =
                right.steps.iter().rfind(|step| step.cast == pass + 1).map(|step| step.score);
            let scores = memory.get(variable).and_then(points).zip(expected);
            wrong = scores
                .filter(|&(own, right)| own != right as i32)
                .map(|(own, right)| (pass + 1, own, right));
        }
    });
    wrong
}
