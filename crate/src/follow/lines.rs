//! Narrows the lines that ran while things went wrong to the few that are likeliest at fault.

use super::graph::Graph;
use super::signs::{Program, Signs};
use super::source::Source;
use crate::puzzle::following::Parting;
use crate::recording::{LineSet, Recording};
use std::collections::BTreeMap;

const MOST_MARKED: usize = 12;
/// A line that is this much less likely than the likeliest is not marked.
const LEAST_SHARE: f32 = 0.0001;
const FOR_MAKERS: f32 = 0.5;
const FOR_EMPTY: f32 = 0.5;

/// The likeliest first. Each run that parts from the rules has a say.
pub fn at_fault(source: &Source, runs: &[(&Recording, Option<&Parting>)]) -> Vec<u32> {
    let program = Program::new(source, runs.iter().map(|&(recording, _)| recording));
    let mut total: BTreeMap<u32, f32> = BTreeMap::new();
    for &(recording, parting) in runs {
        for (line, chance) in parting.map_or(Vec::new(), |it| chances(&program, recording, it)) {
            // A statement of several lines takes the room of as many others.
            *total.entry(line).or_default() +=
                chance / source.statement(line).count().max(1) as f32;
        }
    }
    let mut ranked = Vec::from_iter(total);
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    let least = ranked.first().map_or(0.0, |&(_, top)| top * LEAST_SHARE);
    let mut marked = Vec::new();
    for (line, _) in ranked.into_iter().filter(|&(_, chance)| chance > least) {
        let fresh: Vec<_> = source.statement(line).filter(|it| !marked.contains(it)).collect();
        if marked.len() + fresh.len() <= MOST_MARKED {
            marked.extend(fresh);
        }
    }
    marked
}

/// For each line that ran, the chance that it is the one at fault.
fn chances(program: &Program, recording: &Recording, parting: &Parting) -> Vec<(u32, f32)> {
    let graph = Graph::new(recording, program.source, &parting.clues);
    let signs = Signs::new(recording, program, &graph, &parting.clues);
    let source = program.source;
    let (mut empty, lines): (LineSet, LineSet) =
        graph.lines().partition(|&line| source.is_empty_statement(line));
    // No recorder notes a lone semicolon.
    let is_unseen =
        |&line: &u32| source.text(line).contains(';') && source.is_empty_statement(line);
    empty.extend(source.lines().filter(is_unseen));
    // Where no board shows the slip, all that is known is what made the wrong score or count.
    let wrong = parting.clues.variables.iter().filter(|_| !parting.is_seen);
    let makers = wrong.filter_map(|it| graph.writers.get(it)).flat_map(|it| &it.during);
    let makers = makers.copied().collect();
    // A statement that is missing shows no sign of its own, so such places get a share by themselves.
    let shares = [(1.0, 1.0, lines), (FOR_MAKERS, 0.3, makers), (FOR_EMPTY, 1.0, empty)];
    shares
        .iter()
        .flat_map(|(chance, trust, lines)| shared_out(*chance, *trust, lines, &signs))
        .collect()
}

/// With less `trust` in the signs than 1, the lines get more equal shares.
fn shared_out(chance: f32, trust: f32, lines: &LineSet, signs: &Signs) -> Vec<(u32, f32)> {
    let odds: Vec<_> =
        lines.iter().map(|&line| (line, (signs.suspicion(line) * trust).exp())).collect();
    let total: f32 = odds.iter().map(|(_, odds)| odds).sum();
    odds.into_iter().map(|(line, odds)| (line, chance * odds / total)).collect()
}
