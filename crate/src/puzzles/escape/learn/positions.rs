//! Why a position is four numbers: the search's first visits, up to one that only blue makes new.

use super::{POSITION, Tuple, in_words, numbers, play_steps};
use crate::base::words::{Words, fixed};
use crate::puzzle::lesson::{Beat, Cue, List, ListLook, PinLook, Script};
use crate::puzzles::escape::rules::board::Marbles;
use crate::puzzles::escape::show::tree::{Mark, Tree};
use crate::words;

const FIRST_STEPS: usize = 9;
/// How many new positions are searched for one with red on a known cell.
const MOST_SEARCHED: usize = 500;

pub fn visits(tree: &Tree, script: &mut Script) {
    let is_twin = |&step: &usize| same_red(tree, step).is_some();
    let twin = tree.queued.iter().copied().take(MOST_SEARCHED).find(is_twin);
    let first = (0..tree.nodes.len()).take(FIRST_STEPS);
    let steps = first.chain(twin.filter(|&step| step >= FIRST_STEPS));
    let open = steps.filter(|&step| matches!(tree.nodes[step].mark, Mark::New | Mark::Seen));
    play_steps(open, script, |step, script| script.add(|| visit(tree, step)));
}

/// An earlier position with red on the same cell.
fn same_red(tree: &Tree, step: usize) -> Option<Marbles> {
    let earlier = tree.queued.iter().take_while(|&&at| at < step).map(|&at| tree.nodes[at].marbles);
    earlier.into_iter().find(|other| other.red == tree.nodes[step].marbles.red)
}

fn visit(tree: &Tree, step: usize) -> Beat {
    let marbles = tree.nodes[step].marbles;
    let Words { en, ko } = in_words(marbles);
    let known = &tree.queued[..tree.queued.partition_point(|&at| at <= step)];
    let slot = known.partition_point(|&at| at < tree.first_visit(step));
    let item = |slot: usize| Tuple(numbers(tree.nodes[known[slot]].marbles)).to_string();
    let beat = Beat::new(Cue::During, step)
        .lights("look-up", POSITION, &numbers(marbles))
        .shows(List::new("visited", ListLook::Tuples, known.len(), slot..slot + 1, &item));
    if tree.nodes[step].mark == Mark::Seen {
        return beat.lights("seen", "", &[]).says(words!(
            "The position with {en} is already visited. Nothing new can follow from it.",
            "{ko}: 이미 방문한 상태입니다. 여기서 새로 나올 것은 없습니다."
        ));
    }
    let beat = beat.lights("remember", "", &[]);
    let Some(other) = same_red(tree, step) else {
        return beat.says(words!(
            "The position with {en} is new, so remember it.",
            "{ko}: 처음 보는 상태라서 방문 처리합니다."
        ));
    };
    let (red, blue) = (Tuple::of(other.red), Tuple::of(other.blue));
    let then = words!(
        "Red has been at {red} before, but blue was then at {blue}.",
        "빨간 구슬은 {red}에 온 적이 있지만, 그때 파란 구슬은 {blue}에 있었습니다."
    );
    beat.pins(PinLook::Blue, "B", other.blue)
        .says(then.then(fixed("So this position is new.", "그래서 새로운 상태입니다.")))
}
