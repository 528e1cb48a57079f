//! Sets what the holders held at each pause against the levels of the right run.

use super::holders::Holder;
use super::pauses::Site;
use super::prints::shows_marbles;
use super::right::{first_gap, marbles_of};
use super::{CastsRun, is_telling};
use crate::puzzle::following::Answer;
use crate::puzzles::blizzard::rules::Phase;
use crate::recording::{Block, LineSet};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

pub struct Look {
    pub holder: usize,
    pub site: Site,
    pub ticks: Range<usize>,
    pub cells: Rc<[i32]>,
    /// The level that it agrees with.
    pub level: Option<usize>,
    /// The phase that it is the first to show done.
    pub shows: Option<Phase>,
}

impl Look {
    pub fn tick(&self) -> usize {
        self.ticks.end - 1
    }
}

/// What the practice runs have shown of how the program works.
#[derive(Default)]
pub struct Habits {
    pub cell_loops: LineSet,
    pub holders: Vec<Holder>,
    /// The line of the loop over the casts.
    cast_loop: Option<u32>,
    /// How often a holder agreed at a site, and how often not, while the program was still right.
    agreements: BTreeMap<(usize, Site), (usize, usize)>,
    /// The phases that have been done within a call or a loop.
    pub phases: BTreeMap<Site, Vec<Phase>>,
}

/// One run, set against the right one.
pub struct Alignment<'a> {
    pub game: &'a CastsRun<'a>,
    pub looks: Vec<Look>,
    /// The loop with a pass for each cast.
    pub casts: Option<&'a Block>,
}

impl Habits {
    pub fn new(cell_loops: LineSet, holders: Vec<Holder>) -> Self {
        Self { cell_loops, holders, ..Self::default() }
    }

    pub fn learn(&mut self, alignment: &Alignment) {
        self.cast_loop = self.cast_loop.or(alignment.casts.map(|casts| casts.line));
        let mut reached = 0;
        for (index, look) in alignment.looks.iter().enumerate() {
            let later = &alignment.looks[index + 1..];
            let is_soon =
                |it: &Look| alignment.cast_at(it.tick()) == alignment.cast_at(look.tick());
            let recovers = || {
                let next = later.iter().find(|it| it.level.is_some());
                next.is_some_and(|it| is_soon(it) || it.level <= Some(reached + 1))
            };
            let refills = || later.iter().find(|it| !it.cells.is_empty()).is_some_and(is_soon);
            let counts = self.agreements.entry((look.holder, look.site.clone())).or_default();
            counts.0 += usize::from(look.level.is_some());
            counts.1 += usize::from(
                look.level.is_none() && (recovers() || look.cells.is_empty() && refills()),
            );
            reached = look.level.unwrap_or(reached);
            let Some(phase) = look.shows else { continue };
            let blocks = alignment.blocks_in_cast(look.tick()).map(Site::of);
            for site in blocks.chain([look.site.clone()]) {
                self.phases.entry(site).or_default().push(phase);
            }
        }
    }

    fn counts(&self, look: &Look) -> (usize, usize) {
        self.agreements.get(&(look.holder, look.site.clone())).copied().unwrap_or_default()
    }

    /// Whether the holder has been seen half-way through some work there.
    pub fn is_half_way(&self, look: &Look) -> bool {
        let (right, half_way) = self.counts(look);
        3 * half_way > right
    }

    /// Whether an empty holder means no marbles, and not a list that is new or used up.
    fn means_empty(&self, look: &Look) -> bool {
        let is_work = !matches!(look.site, Site::Statement(_)) || self.counts(look).0 > 0;
        is_work && !self.is_half_way(look)
    }

    /// Whether the holder has always been right there.
    pub fn is_at_rest(&self, look: &Look) -> bool {
        matches!(self.counts(look), (2.., 0))
    }

    pub fn does(&self, site: &Site, phase: Phase) -> bool {
        self.phases.get(site).is_some_and(|phases| phases.contains(&phase))
    }
}

impl<'a> Alignment<'a> {
    pub fn new(game: &'a CastsRun<'a>, habits: &Habits) -> Self {
        let mut looks = looks(game, &habits.holders);
        let mut was_filled = vec![game.right.levels[0].marbles.is_empty(); habits.holders.len()];
        let filled: BTreeSet<_> =
            looks.iter().filter(|look| !look.cells.is_empty()).map(Look::tick).collect();
        looks.retain(|look| {
            // A queue that is poured into another list has not lost its marbles.
            let is_poured = || filled.contains(&look.tick());
            was_filled[look.holder] |= !look.cells.is_empty();
            if is_numbering(&look.cells) {
                return false;
            }
            !look.cells.is_empty()
                || game.run.answer == Answer::Printed
                || was_filled[look.holder] && habits.means_empty(look) && !is_poured()
        });
        let mut alignment = Self { game, casts: cast_loop(game, &looks, habits), looks };
        let (mut reached, mut has_gap) = (None, false);
        for index in 0..alignment.looks.len() {
            let level = alignment.level_of(&alignment.looks[index], reached, habits);
            let look = &mut alignment.looks[index];
            let Some(level) = level else { continue };
            let is_closed = first_gap(&look.cells).is_none();
            look.level = Some(level);
            if Some(level) > reached {
                (look.shows, has_gap) = (Some(game.right.opener(level).phase), !is_closed);
            } else if has_gap && is_closed {
                (look.shows, has_gap) = (Some(Phase::Slide), false);
            }
            reached = Some(level);
        }
        // A copy that lags behind is not wrong.
        let mut reached = 0;
        alignment.looks.retain(|look| {
            reached = look.level.unwrap_or(reached);
            let marbles = marbles_of(&look.cells);
            let mut recent = game.right.levels[..reached].iter().rev().take(3);
            look.level.is_some() || marbles.is_empty() || !recent.any(|it| it.marbles == marbles)
        });
        alignment
    }

    /// The first level, from the one `reached`, with the look's marbles.
    fn level_of(&self, look: &Look, reached: Option<usize>, habits: &Habits) -> Option<usize> {
        let (right, marbles) = (&self.game.right, marbles_of(&look.cells));
        let has_strays = look.cells.iter().any(|cell| *cell > 3);
        let from = reached.unwrap_or(0);
        let next_cast = right.opener((from + 1).min(right.levels.len() - 1)).cast;
        let last_cast = match self.cast_at(look.tick()) {
            Some(cast) => cast,
            None if is_telling(&marbles) || self.game.run.answer == Answer::Printed => usize::MAX,
            None => next_cast,
        };
        let mut levels =
            (from..right.levels.len()).take_while(|&it| right.opener(it).cast <= last_cast);
        let level = levels.find(|&level| right.levels[level].marbles == marbles)?;
        // A list that is refilled one marble at a time can match a shorter level by chance.
        let is_chance = !is_telling(&marbles)
            || level > from && right.levels[from].marbles.starts_with(&marbles);
        (!(has_strays || is_chance && habits.is_half_way(look))).then_some(level)
    }

    /// The cast, from 1, that a tick is in: 0 before the first.
    pub fn cast_at(&self, tick: usize) -> Option<usize> {
        let casts = self.casts.filter(|casts| !casts.passes.is_empty())?;
        Some(if tick < casts.ticks.start { 0 } else { casts.pass_at(tick) + 1 })
    }

    /// The calls and loops round a tick, the innermost first, that are smaller than all the casts.
    pub fn blocks_in_cast(&self, tick: usize) -> impl Iterator<Item = &'a Block> {
        let run = self.game.run;
        let all = self.casts.map_or(run.span.clone(), |casts| casts.ticks.clone());
        let holds_all =
            move |block: &Block| block.ticks.start <= all.start && all.end <= block.ticks.end;
        run.recording.blocks_round(tick).take_while(move |block| !holds_all(block))
    }

    pub fn has_shown(&self, phase: Phase) -> bool {
        self.looks.iter().any(|look| look.shows == Some(phase))
    }

    pub fn reached(&self) -> Option<usize> {
        self.looks.iter().rev().find_map(|look| look.level)
    }
}

/// Some programs write each cell's number over the board, once they have read it.
fn is_numbering(cells: &[i32]) -> bool {
    cells.iter().filter(|&&cell| cell > 3).collect::<BTreeSet<_>>().len() >= 5
}

/// Each pause at which a holder has other cells than before the call or loop began.
fn looks(game: &CastsRun, holders: &[Holder]) -> Vec<Look> {
    const MOST_CELLS: usize = 8_000_000;
    let mut latest: Vec<Option<(usize, Rc<[i32]>)>> = vec![None; holders.len()];
    let mut looks = Vec::new();
    for pause in &game.pauses {
        for (holder, known) in
            holders.iter().enumerate().filter(|(_, it)| it.variable == pause.variable)
        {
            let Some(cells) = known.cells(&pause.value, &pause.numbers, game.case.spiral) else {
                continue;
            };
            let is_print = game.run.answer == Answer::Printed;
            if is_print && !shows_marbles(game, &pause.value, &known.layout, &cells) {
                continue;
            }
            let (site, ticks) = (pause.site.clone(), pause.ticks.clone());
            latest[holder].take_if(|(_, last)| **last != *cells);
            let (since, cells) =
                latest[holder].get_or_insert_with(|| (ticks.end - 1, cells.into())).clone();
            if since >= ticks.start && looks.len() * game.case.spiral.last() < MOST_CELLS {
                looks.push(Look { holder, site, ticks, cells, level: None, shows: None });
            }
        }
    }
    looks
}

/// The largest loop that has no more passes than there are casts, and is not one over the cells
/// or the one that reads the board.
fn cast_loop<'a>(game: &'a CastsRun, looks: &[Look], habits: &Habits) -> Option<&'a Block> {
    let start = &game.right.levels[0].marbles;
    let read =
        looks.iter().find(|look| marbles_of(&look.cells) == *start).or(looks.first())?.tick();
    let (run, casts) = (game.run, game.case.casts.len());
    let is_candidate = |block: &&Block| {
        let is_whole = block.passes.len() == casts || block.ticks.end + 50 >= run.span.end;
        let is_in_case = run.span.contains(&block.ticks.start) && block.ticks.end > read + 1;
        let is_known = habits.cast_loop.is_none_or(|line| line == block.line);
        block.is_loop()
            && is_in_case
            && is_known
            && block.passes.len() <= casts
            && (is_whole || habits.cast_loop.is_some())
            && block.ticks.start > run.span.start
            && !habits.cell_loops.contains(&block.line)
            && (block.ticks.start > read || block.passes.len() == casts && casts > 1)
    };
    run.recording.blocks.iter().filter(is_candidate).max_by_key(|block| block.ticks.len())
}
