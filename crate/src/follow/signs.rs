//! What speaks for or against a line's being at fault.

use super::graph::Graph;
use super::nearness::nearness;
use super::source::Source;
use super::twins::odd_lines;
use super::usage::Usage;
use crate::puzzle::following::Clues;
use crate::recording::{LineSet, Recording};
use std::collections::BTreeMap;
use std::iter::successors;

const READING: &str = "input scanf cin readline readLine stdin split nextInt nextToken StringTokenizer import require";

/// What is known of the program, whichever run is looked at.
pub struct Program<'a> {
    pub source: &'a Source<'a>,
    usage: Usage,
    odd_lines: LineSet,
}

impl<'a> Program<'a> {
    pub fn new(source: &'a Source, recordings: impl Iterator<Item = &'a Recording>) -> Self {
        Self { source, usage: Usage::new(recordings), odd_lines: odd_lines(source) }
    }
}

pub struct Signs<'a> {
    program: &'a Program<'a>,
    graph: &'a Graph<'a>,
    clues: &'a Clues,
    /// The loops and branches over the lines that are known to have done wrong.
    heads: LineSet,
    /// The lines that define a table which was read as things went wrong.
    tables: LineSet,
    nearness: BTreeMap<u32, f32>,
    guilt: BTreeMap<u32, f32>,
}

impl<'a> Signs<'a> {
    pub fn new(
        recording: &Recording,
        program: &'a Program,
        graph: &'a Graph,
        clues: &'a Clues,
    ) -> Self {
        let ran = clues.failures.first().cloned().unwrap_or_default();
        let doers = clues.ticks.iter().map(|&tick| recording.line_at(tick));
        let over = |line| successors(Some(line), |&it| graph.controller(it)).skip(1).take(2);
        let heads = doers.flat_map(over).collect();
        let read = ran.iter().flat_map(|&line| graph.variables(line));
        let tables =
            read.filter(|(_, it)| it.is_table).flat_map(|(_, it)| &it.before).copied().collect();
        let (nearness, guilt) = (nearness(graph, recording, clues, &ran), guilt(clues));
        Self { program, graph, clues, heads, tables, nearness, guilt }
    }

    /// The logarithm of the odds on a line. docs/dev/measurements.md tells of the weights.
    pub fn suspicion(&self, line: u32) -> f32 {
        let Self { program: Program { source, usage, odd_lines }, graph, clues, .. } = self;
        let has =
            |words: &str| source.words(line).any(|word| words.split(' ').any(|it| it == word));
        let has_sign = |signs: &[&str]| signs.iter().any(|sign| source.text(line).contains(sign));
        let near = self.nearness.get(&line).copied().unwrap_or(0.0);
        let length = source.words(line).count();
        let measures = [
            (4.0, near),
            (5.8, self.guilt.get(&line).copied().unwrap_or(0.0)),
            (4.1, length.min(10) as f32 / 10.0),
            (-2.5, 1.0 / (usage.count(line) as f32 + 1.0).sqrt()),
        ];
        let signs = [
            // From the run.
            (3.0, self.tables.contains(&line)),
            (13.8, graph.lopsided.contains(&line)),
            (-2.8, graph.callees(line).next().is_some()),
            (-2.7, graph.controller(line).is_none()),
            (-2.2, graph.writes(line).any(|it| clues.cleared.contains(it))),
            (-2.6, clues.others.contains(&line)),
            (4.3, !clues.telltales.is_empty() && graph.fresh.contains(&line)),
            (2.7, self.heads.contains(&line)),
            // From all the runs.
            (3.5, usage.is_never_entered(source, line)),
            (2.1, usage.is_always_entered(source, line)),
            // From the text.
            (2.3, odd_lines.contains(&line)),
            (4.8, has(clues.telltales)),
            (-2.9, has(READING)),
            (5.6, has("break continue")),
            (1.9, has("if elif") || has_sign(&["==", "!=", "<", ">"])),
            (1.4, has_sign(&["+", "-", "*"])),
        ];
        let signs = signs.map(|(weight, holds)| (weight, f32::from(holds)));
        measures.iter().chain(&signs).map(|(weight, measure)| weight * measure).sum()
    }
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
    let mut guilt: BTreeMap<_, _> = clues.failures.iter().flatten().map(ochiai).collect();
    let highest = guilt.values().copied().fold(f32::MIN_POSITIVE, f32::max);
    guilt.values_mut().for_each(|guilt| *guilt /= highest);
    guilt
}
