//! The breadth-first search, a tilt a beat, and the limit of ten.

use super::{POSITION, TILTED, Tuple, in_words, judging, numbers, play_steps, tilt_at};
use crate::base::words::{Count, Words, fixed};
use crate::puzzle::lesson::{Beat, Cue, List, ListLook, PinLook, Script};
use crate::puzzle::options::Strategy;
use crate::puzzles::escape::Escape;
use crate::puzzles::escape::rules::search::{NO_LIMIT, letters};
use crate::puzzles::escape::show::search_narration::{breadth_conclusion, caption};
use crate::puzzles::escape::show::searches::{Ending, breadth_first};
use crate::puzzles::escape::show::tree::{Mark, Tree};
use crate::words;

const MOST_DEPTHS: usize = 100;

pub struct Breadth<'a> {
    case: &'a Escape,
    tree: Tree,
    ending: Ending,
}

impl<'a> Breadth<'a> {
    pub fn new(case: &'a Escape) -> Self {
        let (tree, tried) = breadth_first(case);
        Self { case, ending: Ending::of(&tree, tried), tree }
    }

    pub fn every_tilt(&self, script: &mut Script) {
        self.play(0..self.last(), script, |step| {
            let beat = self.attempt(step);
            if self.tree.nodes[step].mark != Mark::Seen {
                return beat;
            }
            let first = self.tree.first_visit(step);
            Beat { repeats: Some(first), ..beat }.says(self.repeat(step, first))
        });
    }

    /// The first tilt from each depth, just before which the limit is tested.
    pub fn layers(&self, script: &mut Script) {
        let Tree { nodes, layers, .. } = &self.tree;
        let firsts = layers.iter().skip(1).map(|layer| layer[0]).take(MOST_DEPTHS);
        script.skip(1, |_| fixed("the set-up of the queue", "큐를 준비하는 부분"));
        self.play(firsts, script, |step| {
            let beat = self.attempt(step);
            let tilt = nodes[step].depth as usize;
            if step != layers[tilt][0] {
                return beat;
            }
            let depth = tilt - 1;
            let count = layers[depth].iter().filter(|&&at| nodes[at].mark == Mark::New).count();
            let positions = Count(count, "position");
            beat.says(words!(
                "Depth {depth} has {positions}. Tilting from there is tilt number {tilt}.",
                "depth가 {depth}인 상태는 {count}개입니다. 여기서 기울이면 {tilt}번째입니다."
            ))
        });
    }

    /// The tilts that lead to the search's last.
    pub fn last_way(&self, script: &mut Script) {
        let way = self.tree.path_to(self.last());
        self.play(way.into_iter().take(MOST_DEPTHS), script, |step| self.attempt(step));
    }

    fn last(&self) -> usize {
        self.tree.nodes.len() - 1
    }

    /// Some steps, and then the last one and the end of the search.
    fn play(
        &self,
        steps: impl Iterator<Item = usize>,
        script: &mut Script,
        beat: impl Fn(usize) -> Beat,
    ) {
        let last = self.last();
        let earlier = steps.filter(|&step| step < last);
        play_steps(earlier.chain([last]), script, |step, script| {
            let wins = step == last && self.ending == Ending::Won;
            script.add(|| if wins { self.winning() } else { beat(step) })
        });
        if self.ending != Ending::Won {
            script.add(|| self.giving_up());
        }
    }

    /// A step of the search, with the queue after it.
    fn attempt(&self, step: usize) -> Beat {
        let (node, queue) = (self.tree.nodes[step], self.tree.queue_at(step));
        let beat = Beat::new(Cue::During, step)
            .says(caption(&self.tree, step, Strategy::Breadth))
            .shows(self.list(queue, usize::from(node.mark == Mark::New)));
        let Some(tilt) = tilt_at(&self.tree, step) else {
            return beat.lights("first", POSITION, &numbers(node.marbles));
        };
        let d = tilt.direction as i32;
        let beat = if d == 0 { self.popping(beat, node.parent as usize) } else { beat };
        let beat = beat.lights("way", "d", &[d]).lights("tilt", TILTED, &numbers(tilt.after));
        let beat = judging(beat, node.mark);
        let looking_up = |beat: Beat| beat.lights("is-seen", "", &[]);
        match node.mark {
            Mark::New => looking_up(beat).lights("push", "depth + 1", &[node.depth as i32]),
            Mark::Seen => looking_up(beat).lights("skip-seen", "", &[]),
            Mark::Lost | Mark::Wrong => beat.lights("skip-lost", "", &[]),
            Mark::Won => beat.lights("answer", "depth + 1", &[node.depth as i32]),
        }
    }

    /// A win returns the answer there and then.
    fn winning(&self) -> Beat {
        let win = caption(&self.tree, self.last(), Strategy::Breadth);
        self.attempt(self.last()).says(win.then(self.conclusion()))
    }

    /// What runs after the last tilt, if that has not won.
    fn giving_up(&self) -> Beat {
        let beat = Beat::new(Cue::After, self.last()).says(self.conclusion());
        match (self.ending, self.tree.queue_at(self.last())) {
            (Ending::AtLimit, [head, rest @ ..]) => self
                .popping(beat, *head)
                // The board still shows the last tilt, which may have led elsewhere.
                .pins(PinLook::Red, "R", self.tree.nodes[*head].marbles.red)
                .pins(PinLook::Blue, "B", self.tree.nodes[*head].marbles.blue)
                .lights("too-deep", "", &[])
                .lights("fail", "", &[])
                .shows(self.list(rest, 0)),
            (Ending::QueueEmpty, queue) => beat.lights("fail", "", &[]).shows(self.list(queue, 0)),
            (_, queue) => beat.shows(self.list(queue, 0)),
        }
    }

    /// Lights the lines that take a position from the queue, and test its depth.
    fn popping(&self, beat: Beat, step: usize) -> Beat {
        let entry @ [.., depth] = self.entry(step).0;
        let beat = beat.lights("pop", "rx, ry, bx, by, depth", &entry);
        if self.case.limit() == NO_LIMIT { beat } else { beat.lights("limit", "depth", &[depth]) }
    }

    fn entry(&self, step: usize) -> Tuple<5> {
        let node = self.tree.nodes[step];
        let [rx, ry, bx, by] = numbers(node.marbles);
        Tuple([rx, ry, bx, by, node.depth as i32])
    }

    /// The queue, of which the last `joined` are at work.
    fn list(&self, queue: &[usize], joined: usize) -> List {
        let item = |slot: usize| self.entry(queue[slot]).to_string();
        List::new("queue", ListLook::Tuples, queue.len(), queue.len() - joined..queue.len(), &item)
    }

    fn conclusion(&self) -> Words {
        breadth_conclusion(self.case, self.ending)
    }

    fn repeat(&self, step: usize, first: usize) -> Words {
        let [way, earlier] = [step, first].map(|at| letters(&self.tree.tilts_to(at)));
        let Words { en, ko } = in_words(self.tree.nodes[step].marbles);
        match first {
            0 => words!(
                "{way} leaves {en}, already visited: it is the start.",
                "{way}: {ko} 상태는 이미 방문했습니다. 시작 상태와 같습니다."
            ),
            _ => words!(
                "{way} leaves {en}, already visited: {earlier} got there first.",
                "{way}: {ko} 상태는 이미 방문했습니다. {earlier} 경로로 먼저 도착했습니다."
            ),
        }
    }
}
