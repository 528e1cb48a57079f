//! The depth-first search, a tilt a beat, with the calls that are under way.

use super::{TILTED, Tuple, judging, numbers};
use crate::puzzle::lesson::{Beat, Cue, List, ListLook, Script};
use crate::puzzle::options::Strategy;
use crate::puzzles::escape::show::search_narration::{caption, depth_conclusion};
use crate::puzzles::escape::show::searches::depth_first;
use crate::puzzles::escape::show::tree::{Mark, Tree};
use crate::puzzles::escape::{Escape, TILT_LIMIT};

/// The listing's `last`, before any tilt.
const NO_DIRECTION: i32 = 4;

pub fn calls(case: &Escape, script: &mut Script) {
    let tree = depth_first(&case.board);
    for step in 0..tree.nodes.len() {
        script.add(|| attempt(&tree, step));
    }
    script.add(|| {
        Beat::new(Cue::After, tree.nodes.len() - 1)
            .says(depth_conclusion(case, &tree))
            .shows(stack(&tree, &[], 0))
    });
}

fn attempt(tree: &Tree, step: usize) -> Beat {
    let node = tree.nodes[step];
    let (depth, is_call) = (node.depth as i32, node.mark == Mark::New);
    let calls = tree.path_to(if is_call { step } else { node.parent as usize });
    let beat = Beat::new(Cue::During, step)
        .says(caption(tree, step, Strategy::Depth))
        .shows(stack(tree, &calls, usize::from(is_call)));
    let Some(direction) = node.direction else { return beat };
    let best = tree.best_before(step).unwrap_or(TILT_LIMIT + 1) as i32;
    let beat = beat.lights("hope", "d, depth, best", &[direction as i32, depth - 1, best]).lights(
        "try",
        TILTED,
        &numbers(node.marbles),
    );
    let beat = judging(beat, node.mark);
    match node.mark {
        Mark::Won => beat.lights("best", "best", &[depth]),
        Mark::Lost | Mark::Wrong => beat.lights("dead-end", "", &[]),
        Mark::New | Mark::Seen => beat.lights("deeper", "depth + 1", &[depth]),
    }
}

/// The arguments of each call, of which the last `made` are at work.
fn stack(tree: &Tree, calls: &[usize], made: usize) -> List {
    let item = |slot: usize| {
        let node = tree.nodes[calls[slot]];
        let [rx, ry, bx, by] = numbers(node.marbles);
        let last = node.direction.map_or(NO_DIRECTION, |direction| direction as i32);
        Tuple([rx, ry, bx, by, node.depth as i32, last]).to_string()
    };
    List::new("dfs(…)", ListLook::Tuples, calls.len(), calls.len() - made..calls.len(), &item)
}
