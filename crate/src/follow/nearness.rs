//! How closely what went wrong depends on each line.

use super::graph::Graph;
use crate::puzzle::following::Clues;
use crate::recording::{LineSet, Recording};
use std::collections::BTreeMap;

// How much passes from a line to another that it depends on.
const THROUGH_DATA: f32 = 0.8;
const THROUGH_OLD_DATA: f32 = 0.5;
const THROUGH_CONTROL: f32 = 0.8;
const THROUGH_CALL: f32 = 0.75;
const FOR_NAMING_WRONG: f32 = 0.8;
const LEAST: f32 = 0.02;

/// From 1 for a line that wrote something wrong, less with each step of dependence.
pub fn nearness(
    graph: &Graph,
    recording: &Recording,
    clues: &Clues,
    ran: &LineSet,
) -> BTreeMap<u32, f32> {
    let names_wrong =
        |&&line: &&u32| graph.variables(line).any(|(it, _)| clues.variables.contains(it));
    let writers = clues.variables.iter().filter_map(|variable| graph.writers.get(variable));
    let decided = clues.ticks.iter().map(|&tick| recording.line_at(tick));
    let mut pending: Vec<_> =
        ran.iter().filter(names_wrong).map(|&it| (it, FOR_NAMING_WRONG)).collect();
    pending.extend(writers.flat_map(|it| &it.during).copied().chain(decided).map(|it| (it, 1.0)));
    pending.retain(|(line, _)| !clues.others.contains(line));
    let mut nearness = BTreeMap::new();
    while let Some((line, near)) = pending.pop() {
        if near < LEAST || nearness.get(&line).is_some_and(|&known| known >= near) {
            continue;
        }
        nearness.insert(line, near);
        let mut reach = |next: u32, share: f32| pending.push((next, near * share));
        for (_, writers) in graph.variables(line).filter(|(it, _)| !clues.cleared.contains(it)) {
            let old = if writers.during.is_empty() { THROUGH_DATA } else { THROUGH_OLD_DATA };
            writers.during.iter().for_each(|&next| reach(next, THROUGH_DATA));
            writers.before.iter().for_each(|&next| reach(next, old));
        }
        let deciders = graph.controller(line).into_iter().chain(graph.jumps_out_of(line));
        deciders.for_each(|next| reach(next, THROUGH_CONTROL));
        graph.callees(line).for_each(|next| reach(next, THROUGH_CALL));
    }
    nearness
}
