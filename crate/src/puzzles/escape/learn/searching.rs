//! The searches, a tilt a beat, and the limit of ten.

use super::{POSITION, Tuple, numbers, tilt_at};
use crate::base::words::{Count, Words};
use crate::puzzle::lesson::{Beat, Cue, List, ListLook, Script};
use crate::puzzles::escape::rules::search::{NO_LIMIT, letters};
use crate::puzzles::escape::show::searches::MOST_STEPS;
use crate::puzzles::escape::show::tree::{Mark, Node, Tree};
use crate::puzzles::escape::{Escape, TILT_LIMIT};
use crate::words;

const ENTRY: &str = "rx, ry, bx, by, depth";
const TILTED: &str = "nrx, nry, nbx, nby";

fn entry(node: Node) -> Tuple<5> {
    let [rx, ry, bx, by] = numbers(node.marbles);
    Tuple([rx, ry, bx, by, node.depth as i32])
}

pub fn breadth(case: &Escape, tree: &Tree, script: &mut Script) {
    for step in 0..tree.nodes.len() {
        script.add(|| {
            let beat = attempt(case, tree, step);
            if tree.nodes[step].mark != Mark::Seen {
                return beat;
            }
            let first = tree.first_visit(step);
            let beat = Beat { repeats: Some(first), ..beat };
            // The last step's own sentence gives the answer.
            if step + 1 == tree.nodes.len() { beat } else { beat.says(repeat(tree, step, first)) }
        });
    }
}

fn repeat(tree: &Tree, step: usize, first: usize) -> Words {
    let [way, earlier] = [step, first].map(|at| letters(&tree.tilts_to(at)));
    let position = Tuple(numbers(tree.nodes[step].marbles));
    match first {
        0 => words!(
            "{way} gives {position}, already visited: it is the start.",
            "{way}: {position} 상태는 이미 방문했습니다. 시작 상태와 같습니다."
        ),
        _ => words!(
            "{way} gives {position}, already visited: {earlier} got there first.",
            "{way}: {position} 상태는 이미 방문했습니다. {earlier} 경로로 먼저 도착했습니다."
        ),
    }
}

/// A step of the breadth-first search, with the queue after it.
fn attempt(case: &Escape, tree: &Tree, step: usize) -> Beat {
    let (node, beat) = (tree.nodes[step], Beat::new(Cue::During, step));
    let queue = tree.queue_at(step);
    let joined = queue.len() - usize::from(node.mark == Mark::New)..queue.len();
    let item = |slot: usize| entry(tree.nodes[queue[slot]]).to_string();
    let beat = beat.shows(List::new("queue", ListLook::Tuples, queue.len(), joined, &item));
    let Some(tilt) = tilt_at(tree, step) else {
        return beat.lights("first", POSITION, &numbers(node.marbles));
    };
    let beat = beat.lights("pop", ENTRY, &entry(tree.nodes[node.parent as usize]).0);
    let beat = beat.lights("tilt", TILTED, &numbers(tilt.after));
    let beat = match node.mark {
        Mark::New => beat.lights("push", "depth + 1", &[node.depth as i32]),
        Mark::Seen => beat.lights("skip-seen", "", &[]),
        Mark::Lost | Mark::Wrong => beat.lights("skip-lost", "", &[]),
        Mark::Won => return beat.lights("answer", "depth + 1", &[node.depth as i32]),
    };
    if step + 1 < tree.nodes.len() || step + 1 >= MOST_STEPS {
        return beat;
    }
    let limit = [case.limit() as i32];
    let beat = if queue.is_empty() { beat } else { beat.lights("too-deep", "depth", &limit) };
    beat.lights("fail", "", &[])
}

/// The first tilt from each depth, and the last of all.
pub fn layers(case: &Escape, tree: &Tree, script: &mut Script) {
    const MOST_LAYERS: usize = 100;
    let last = tree.nodes.len() - 1;
    for (depth, pair) in tree.layers.windows(2).enumerate().take(MOST_LAYERS) {
        let step = pair[1][0];
        if step == last {
            break;
        }
        script.add(|| {
            let count = pair[0].iter().filter(|&&at| tree.nodes[at].mark == Mark::New).count();
            let (positions, next) = (Count(count, "position"), depth + 1);
            let mut beat = attempt(case, tree, step).says(words!(
                "Depth {depth} has {positions}. Tilting from there is tilt number {next}.",
                "depth가 {depth}인 상태는 {count}개입니다. 여기서 기울이면 {next}번째입니다."
            ));
            beat.lit.truncate(1);
            if case.limit() == NO_LIMIT {
                return beat;
            }
            beat.lights("limit", "depth", &[depth as i32])
        });
    }
    script.add(|| attempt(case, tree, last));
}

/// The tilts that lead to the search's last.
pub fn winning_way(case: &Escape, tree: &Tree, script: &mut Script) {
    const MOST_TILTS: usize = 100;
    let way = tree.path_to(tree.nodes.len() - 1);
    for &step in &way[way.len().saturating_sub(MOST_TILTS)..] {
        script.add(|| attempt(case, tree, step));
    }
}

pub fn depth(tree: &Tree, script: &mut Script) {
    let mut best = TILT_LIMIT as i32 + 1;
    for (step, node) in tree.nodes.iter().enumerate() {
        let depth = node.depth as i32;
        script.add(|| {
            let calls = tree.path_to(if node.mark == Mark::New { step } else { node.parent as _ });
            let made = calls.len() - usize::from(node.mark == Mark::New)..calls.len();
            let item = |slot: usize| entry(tree.nodes[calls[slot]]).to_string();
            let stack = List::new("dfs(…)", ListLook::Tuples, calls.len(), made, &item);
            let beat = Beat::new(Cue::During, step).shows(stack);
            if step == 0 {
                return beat;
            }
            let beat = beat.lights("hope", "depth, best", &[depth - 1, best]);
            let beat = beat.lights("try", TILTED, &numbers(node.marbles));
            match node.mark {
                Mark::Won => beat.lights("best", "best", &[depth]),
                Mark::Lost | Mark::Wrong => beat.lights("dead-end", "", &[]),
                Mark::New | Mark::Seen => beat.lights("deeper", "depth + 1", &[depth]),
            }
        });
        if node.mark == Mark::Won {
            best = depth;
        }
    }
}
