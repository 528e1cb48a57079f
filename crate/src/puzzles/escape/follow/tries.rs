//! Cuts a run into tries: the work of one tilt from one position.

use super::SearchRun;
use super::tree::ProgramTree;
use crate::base::grid::Direction;
use crate::recording::{Block, LineSet, Recording};
use std::collections::BTreeMap;
use std::ops::Range;

pub struct Try {
    pub from: usize,
    /// `None` where the program has no loop over the directions. It may then be several tilts.
    pub direction: Option<Direction>,
    pub ticks: Range<usize>,
    /// The ticks between taking up the position and its first try.
    pub lead: Range<usize>,
    pub added: Option<usize>,
}

impl Try {
    pub fn lines(&self, recording: &Recording) -> LineSet {
        &recording.lines_in(self.lead.clone()) | &recording.lines_in(self.ticks.clone())
    }
}

/// A loop with a pass for each tilt.
pub struct TiltLoop {
    line: u32,
    order: [Option<Direction>; 4],
}

fn loop_round(recording: &Recording, tick: usize) -> Option<&Block> {
    // A call's own first tick is within the call.
    let is_tilts = |block: &&Block| block.is_loop() && (1..=4).contains(&block.passes.len());
    recording.blocks_round(tick).take(3).find(|block| block.is_loop()).filter(is_tilts)
}

impl TiltLoop {
    /// The loop in which positions are added, if each of its passes always adds those of one tilt.
    pub fn learn(runs: &[(&SearchRun, &ProgramTree)]) -> Option<Self> {
        let mut votes: BTreeMap<u32, [[usize; 4]; 4]> = BTreeMap::new();
        for (game, tree) in runs {
            for position in tree.positions.iter().skip(1) {
                let Some(block) = loop_round(game.run.recording, position.tick) else { continue };
                let votes = votes.entry(block.line).or_default();
                if let Some(direction) = position.direction {
                    votes[block.pass_at(position.tick)][direction as usize] += 1;
                }
            }
        }
        let total = |votes: &[[usize; 4]; 4]| votes.as_flattened().iter().sum::<usize>();
        let (line, votes) = votes.into_iter().max_by_key(|(_, votes)| total(votes))?;
        let most = |pass: [usize; 4]| {
            Direction::ALL
                .into_iter()
                .max_by_key(|&it| pass[it as usize])
                .filter(|&it| pass[it as usize] > 0)
        };
        let mut order = votes.map(most);
        let agreeing: usize = votes.iter().flat_map(|pass| pass.iter().max()).sum();
        let unused: Vec<_> =
            Direction::ALL.into_iter().filter(|it| !order.contains(&Some(*it))).collect();
        // A pass that never adds a position of its own is that of the tilt which is left over.
        let repeated = (0..4).filter(|&pass| {
            order[pass].is_none() || order.iter().filter(|it| **it == order[pass]).count() > 1
        });
        if let ([last], Some(pass)) =
            (&unused[..], repeated.min_by_key(|&pass| votes[pass].iter().sum::<usize>()))
        {
            order[pass] = Some(*last);
        }
        (4 * agreeing >= 3 * total(&votes)).then_some(Self { line, order })
    }
}

pub fn tries(game: &SearchRun, tree: &ProgramTree, tilt_loop: Option<&TiltLoop>) -> Vec<Try> {
    let (recording, end) = (game.run.recording, game.run.span.end);
    // The first hand, or addition, after a tick.
    let after =
        |all: &[(usize, usize)], tick| all.get(all.partition_point(|&(at, _)| at <= tick)).copied();
    let mut tries = Vec::new();
    let mut add = |from, direction, ticks: Range<usize>, lead| {
        let added = after(&tree.additions, ticks.start).filter(|(tick, _)| ticks.contains(tick));
        // In a search by calls, what follows an addition is the work of the next position.
        let is_call = |&(tick, _): &(usize, usize)| {
            after(&tree.hands, tick - 1).is_some_and(|(at, _)| at == tick)
        };
        let end = added.filter(is_call).map_or(ticks.end, |(tick, _)| tick + 1);
        tries.push(Try {
            from,
            direction,
            ticks: ticks.start..end,
            lead,
            added: added.map(|(_, it)| it),
        });
    };
    if let Some(TiltLoop { line, order }) = tilt_loop.filter(|_| !tree.hands.is_empty()) {
        for block in recording.blocks.iter().filter(|it| {
            it.is_loop() && it.line == *line && game.run.span.contains(&it.ticks.start)
        }) {
            let hands =
                &tree.hands[..tree.hands.partition_point(|&(tick, _)| tick <= block.ticks.start)];
            let Some(&(taken, from)) = hands.last() else { continue };
            for (pass, &direction) in order.iter().enumerate().take(block.passes.len()) {
                add(
                    from,
                    direction,
                    block.pass(pass),
                    taken.max(block.ticks.start.saturating_sub(40))..block.ticks.start,
                );
            }
        }
    } else {
        let mut cuts: Vec<_> = tree
            .hands
            .iter()
            .chain(&tree.additions)
            .map(|&(tick, _)| tick)
            .chain([end - 1])
            .collect();
        cuts.sort_unstable();
        cuts.dedup();
        for pair in cuts.windows(2) {
            let next = after(&tree.additions, pair[0]).map(|(_, it)| tree.positions[it].parent);
            let from = tree.hand_at(pair[0]).or(next).unwrap_or(tree.positions.len() - 1);
            add(from, None, pair[0]..pair[1] + 1, 0..0);
        }
    }
    tries.sort_by_key(|it| it.ticks.start);
    tries
}
