//! What speaks for or against a line's being at fault.

use super::graph::Graph;
use super::nearness::nearness;
use super::source::Source;
use crate::puzzle::following::Clues;
use crate::recording::{LineSet, Recording};
use std::collections::BTreeMap;

const READING: &str = "input scanf cin readline readLine stdin split nextInt nextToken StringTokenizer import require";

pub struct Signs<'a> {
    source: &'a Source<'a>,
    graph: &'a Graph<'a>,
    clues: &'a Clues,
    /// The lines that define a table which was read as things went wrong.
    tables: LineSet,
    nearness: BTreeMap<u32, f32>,
    guilt: BTreeMap<u32, f32>,
}

impl<'a> Signs<'a> {
    pub fn new(
        recording: &Recording,
        source: &'a Source,
        graph: &'a Graph,
        clues: &'a Clues,
    ) -> Self {
        let ran = clues.failures.first().cloned().unwrap_or_default();
        let read = ran.iter().flat_map(|&line| graph.variables(line));
        let tables =
            read.filter(|(_, it)| it.is_table).flat_map(|(_, it)| &it.before).copied().collect();
        let (nearness, guilt) = (nearness(graph, recording, clues, &ran), guilt(clues));
        Self { source, graph, clues, tables, nearness, guilt }
    }

    /// The logarithm of the odds on a line. The weights were fitted as docs/following.md says.
    pub fn suspicion(&self, line: u32) -> f32 {
        let Self { source, graph, clues, .. } = self;
        let has =
            |words: &str| source.words(line).any(|word| words.split(' ').any(|it| it == word));
        let has_sign = |signs: &[&str]| signs.iter().any(|sign| source.text(line).contains(sign));
        let near = self.nearness.get(&line).copied().unwrap_or(0.0);
        let length = source.words(line).count();
        let measures = [
            (2.8, near),
            (1.8, self.guilt.get(&line).copied().unwrap_or(0.0)),
            (1.8, length.min(10) as f32 / 10.0),
        ];
        let signs = [
            // From the run.
            (-0.9, near > 0.0),
            (1.5, self.tables.contains(&line)),
            (6.6, graph.lopsided.contains(&line)),
            (-1.5, graph.callees(line).next().is_some()),
            (-0.9, graph.controller(line).is_none()),
            (-0.6, graph.writes(line).any(|it| clues.cleared.contains(it))),
            (-1.5, clues.others.contains(&line)),
            // From the text.
            (2.0, has(clues.telltales)),
            (-0.5, has(READING)),
            (2.1, has("break continue")),
            (0.6, has("return")),
            (1.0, has("if elif") || has_sign(&["==", "!=", "<", ">"])),
            (0.4, has_sign(&["+", "-", "*"])),
            (6.8, has("pass") || length == 0),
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
