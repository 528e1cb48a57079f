//! The tilts that a search tried, as a tree.

use crate::base::grid::Direction;
use crate::base::words::{Words, fixed};
use crate::puzzles::escape::rules::Outcome;
use crate::puzzles::escape::rules::board::Marbles;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The search goes on from it. In one that remembers nothing, it may well be a repeat.
    New,
    Seen,
    Lost,
    Won,
    /// In someone's program: not what the rules ask.
    Wrong,
}

impl Mark {
    pub fn of(outcome: Outcome, is_new: bool) -> Self {
        match outcome {
            Outcome::Won => Self::Won,
            Outcome::Lost | Outcome::GivenUp => Self::Lost,
            Outcome::Open if is_new => Self::New,
            Outcome::Open => Self::Seen,
        }
    }

    pub fn words(self) -> Words {
        match self {
            Self::New => fixed("new", "새 상태"),
            Self::Seen => fixed("seen", "이미 방문"),
            Self::Lost => fixed("lost", "실패"),
            Self::Won => fixed("won", "성공"),
            Self::Wrong => fixed("wrong", "틀림"),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Node {
    pub marbles: Marbles,
    pub direction: Option<Direction>,
    pub mark: Mark,
    pub depth: u32,
    pub parent: u32,
}

/// Nodes are numbered in the order in which they were tried, so a node's number is its step.
pub struct Tree {
    pub nodes: Vec<Node>,
    pub layers: Vec<Vec<usize>>,
    /// The nodes that joined the queue.
    pub queued: Vec<usize>,
}

impl Tree {
    pub fn new(start: Marbles) -> Self {
        let root = Node { marbles: start, direction: None, mark: Mark::New, depth: 0, parent: 0 };
        Self { nodes: vec![root], layers: vec![vec![0]], queued: vec![0] }
    }

    pub fn grow(
        &mut self,
        parent: usize,
        direction: Option<Direction>,
        marbles: Marbles,
        mark: Mark,
    ) -> usize {
        let (index, depth) = (self.nodes.len(), self.nodes[parent].depth + 1);
        self.nodes.push(Node { marbles, direction, mark, depth, parent: parent as u32 });
        self.layers.resize(self.layers.len().max(depth as usize + 1), Vec::new());
        self.layers[depth as usize].push(index);
        self.queued.extend((mark == Mark::New).then_some(index));
        index
    }

    /// The queue of a breadth-first search, once it has tried `index`.
    pub fn queue_at(&self, index: usize) -> &[usize] {
        let up_to = |last: usize| self.queued.partition_point(|&node| node <= last);
        let taken = if index == 0 { 0 } else { up_to(self.nodes[index].parent as usize) };
        &self.queued[taken..up_to(index)]
    }

    /// The node that first reached the position of `index`.
    pub fn first_visit(&self, index: usize) -> usize {
        let is_same = |&at: &usize| self.nodes[at].marbles == self.nodes[index].marbles;
        self.queued.iter().copied().find(is_same).unwrap_or(index)
    }

    /// The fewest tilts of any win before `index`.
    pub fn best_before(&self, index: usize) -> Option<usize> {
        let wins = self.nodes[..index].iter().filter(|node| node.mark == Mark::Won);
        wins.map(|node| node.depth as usize).min()
    }

    /// From the root down to `index`.
    pub fn path_to(&self, index: usize) -> Vec<usize> {
        let mut path: Vec<_> = std::iter::successors(Some(index), |&at| {
            (at > 0).then(|| self.nodes[at].parent as usize)
        })
        .collect();
        path.reverse();
        path
    }

    /// Every position from the start to that of `index`.
    pub fn way_to(&self, index: usize) -> Vec<Marbles> {
        self.path_to(index).into_iter().map(|at| self.nodes[at].marbles).collect()
    }

    pub fn tilts_to(&self, index: usize) -> Vec<Direction> {
        self.path_to(index).into_iter().filter_map(|at| self.nodes[at].direction).collect()
    }
}
