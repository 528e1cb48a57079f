//! Narrows the lines that ran while things went wrong to the few that are likeliest at fault.

use super::graph::Graph;
use super::source::Source;
use crate::puzzle::following::Clues;
use crate::recording::{LineSet, Recording};
use std::collections::BTreeMap;

const MOST_MARKED: usize = 12;

// How much suspicion passes from a line to another that it depends on.
const THROUGH_DATA: f32 = 0.75;
const THROUGH_OLD_DATA: f32 = 0.4;
const THROUGH_TABLE: f32 = 0.8;
const THROUGH_CONTROL: f32 = 0.8;
const THROUGH_CALL: f32 = 0.7;
const THROUGH_JUMP: f32 = 0.8;
/// And how much of that, where the other did not run as things went wrong.
const TO_OUTSIDE: f32 = 0.35;

// The suspicion that a line starts with.
const FOR_NAMING_WRONG: f32 = 0.8;
const FOR_RUNNING: f32 = 0.15;
const FOR_EACH_WORD: f32 = 0.05;
const GUILT_OUTSIDE: f32 = 0.7;
const LEAST_GUILT: f32 = 0.2;
/// A line with less than this share of the highest suspicion is not marked.
const LEAST_SHARE: f32 = 0.05;

/// The likeliest first.
pub fn at_fault(recording: &Recording, source: &Source, clues: &Clues) -> Vec<u32> {
    let graph = Graph::new(recording, source, clues);
    let ran = clues.failures.first().cloned().unwrap_or_default();
    let nearness = nearness(&graph, recording, source, clues, &ran);
    let guilt = guilt(clues);
    let all: LineSet = ran.iter().chain(nearness.keys()).copied().collect();
    let suspicion = |line: u32| {
        let near = nearness.get(&line).copied().unwrap_or(0.0);
        let inside = if ran.contains(&line) { FOR_RUNNING } else { 0.0 };
        let guilt = guilt.get(&line).copied().unwrap_or(GUILT_OUTSIDE);
        (near + inside) * (LEAST_GUILT + guilt) * room_for_slips(source, line)
    };
    let mut ranked: Vec<_> = all.into_iter().map(|line| (suspicion(line), line)).collect();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    let least = ranked.first().map_or(0.0, |&(top, _)| top * LEAST_SHARE);
    let mut marked = Vec::new();
    for (_, line) in ranked.into_iter().filter(|&(suspicion, _)| suspicion > least) {
        let fresh: Vec<_> = source.statement(line).filter(|it| !marked.contains(it)).collect();
        if marked.len() + fresh.len() <= MOST_MARKED {
            marked.extend(fresh);
        }
    }
    marked
}

/// From 1 for a line that wrote something wrong, less with each step of dependence.
fn nearness(
    graph: &Graph,
    recording: &Recording,
    source: &Source,
    clues: &Clues,
    ran: &LineSet,
) -> BTreeMap<u32, f32> {
    let mut pending: Vec<(u32, f32)> =
        clues.ticks.iter().map(|&tick| (recording.line_at(tick), 1.0)).collect();
    for &line in ran {
        let names_wrong = graph.variables(line).any(|(it, _)| clues.variables.contains(it));
        let has_number = source.words(line).any(|word| clues.numbers.contains(&word));
        pending.extend(names_wrong.then_some((line, FOR_NAMING_WRONG)));
        pending.extend(has_number.then_some((line, 1.0)));
    }
    for writers in clues.variables.iter().filter_map(|variable| graph.writers.get(variable)) {
        pending.extend(writers.during.iter().map(|&line| (line, 1.0)));
    }
    let mut nearness = BTreeMap::new();
    while let Some((line, near)) = pending.pop() {
        if near < 0.02 || nearness.get(&line).is_some_and(|&known| known >= near) {
            continue;
        }
        nearness.insert(line, near);
        let mut reach = |next: u32, share: f32, is_table: bool| {
            let is_leaving = ran.contains(&line) && !ran.contains(&next) && !is_table;
            pending.push((next, near * share * if is_leaving { TO_OUTSIDE } else { 1.0 }));
        };
        for (_, writers) in graph.variables(line).filter(|(it, _)| !clues.cleared.contains(it)) {
            writers.during.iter().for_each(|&next| reach(next, THROUGH_DATA, false));
            let share = if writers.is_table {
                THROUGH_TABLE
            } else if writers.during.is_empty() {
                THROUGH_DATA
            } else {
                THROUGH_OLD_DATA
            };
            writers.before.iter().for_each(|&next| reach(next, share, writers.is_table));
        }
        graph.controller(line).into_iter().for_each(|next| reach(next, THROUGH_CONTROL, false));
        graph.callees(line).for_each(|next| reach(next, THROUGH_CALL, false));
        graph.jumps_out_of(line).for_each(|next| reach(next, THROUGH_JUMP, false));
    }
    nearness
}

/// How much more a line ran when things went wrong than when they went right: Ochiai's measure,
/// scaled so that the highest is 1.
fn guilt(clues: &Clues) -> BTreeMap<u32, f32> {
    let count =
        |runs: &[LineSet], line| runs.iter().filter(|lines| lines.contains(line)).count() as f32;
    let ochiai = |line| {
        let (failed, passed) = (count(&clues.failures, line), count(&clues.successes, line));
        (*line, failed / (failed + passed).sqrt())
    };
    let mut guilt: BTreeMap<_, _> = clues.failures.iter().take(1).flatten().map(ochiai).collect();
    let highest = guilt.values().copied().fold(f32::MIN_POSITIVE, f32::max);
    guilt.values_mut().for_each(|guilt| *guilt /= highest);
    guilt
}

/// A line with more in it can be wrong in more ways.
fn room_for_slips(source: &Source, line: u32) -> f32 {
    let words = source.words(line).count().min(8) as f32;
    if line == 0 { 0.0 } else { 1.0 + FOR_EACH_WORD * words }
}
