//! Finds the first state of a program that the rules do not allow, and what it should have been.

use super::looks::{Alignment, Habits, Look};
use super::pauses::{Site, in_cell_loops};
use super::prints;
use super::right::{RightStep, differences, distance, first_gap, marbles_of};
use crate::puzzle::following::Answer;
use crate::puzzles::blizzard::rules::Phase;
use crate::recording::{Block, TickKind};
use std::ops::Range;

/// A call, a loop or a statement that does some of a cast's work.
#[derive(Clone)]
pub struct Work {
    pub site: Site,
    /// The line of the call, the loop or the statement.
    pub line: u32,
    pub ticks: Range<usize>,
}

impl Work {
    fn of(block: &Block) -> Self {
        Self { site: Site::of(block), line: block.line, ticks: block.ticks.clone() }
    }
}

pub struct Fault {
    /// The look that shows the program's state, and the step of the right run that it should be.
    pub look: usize,
    pub step: usize,
    /// The work after which it is so. `None` if the program goes on without doing any.
    pub work: Option<Work>,
    /// The ticks since it was last seen to be right.
    pub span: Range<usize>,
    /// The state is an earlier right one: the phase was left out.
    pub is_left_out: bool,
}

impl Alignment<'_> {
    pub fn fault(&self, habits: &Habits) -> Option<Fault> {
        self.likeliest_fault(habits).filter(|fault| {
            let right = &self.game.right.steps[fault.step];
            differences(&self.looks[fault.look].cells, &right.cells).next().is_some()
        })
    }

    fn likeliest_fault(&self, habits: &Habits) -> Option<Fault> {
        if self.game.run.answer == Answer::Printed {
            return prints::fault(self);
        }
        let Some((index, work)) = self.first_wrong(habits) else { return self.stops_short(habits) };
        let wrong = &self.looks[index];
        let last_right =
            self.last_right_before(work.ticks.start.max(self.looks[index].ticks.start), habits);
        let Some((right, level)) = last_right.and_then(|it| Some((it, self.looks[it].level?)))
        else {
            let span = self.game.run.span.start..work.ticks.end;
            return Some(Fault {
                look: index,
                step: 0,
                work: Some(work),
                span,
                is_left_out: false,
            });
        };
        let span = self.looks[right].ticks.end..work.ticks.end.max(wrong.ticks.end);
        let before = span.start..work.ticks.start.max(span.start);
        if let Some(fault) = self.open_gap(right, &work, before.clone(), habits) {
            return Some(fault);
        }
        let expected = self.expected_level(level, right, wrong, &work, habits);
        Some(match expected {
            Some(level) => {
                let step = self.game.right.nearest_step(level, &wrong.cells);
                Fault { look: index, step, work: Some(work), span, is_left_out: false }
            }
            None => self.left_out(right, level + 1, before.end, habits),
        })
    }

    fn last_right_before(&self, tick: usize, habits: &Habits) -> Option<usize> {
        let is_sure = |look: &Look| look.shows.is_some() || !habits.is_half_way(look);
        self.looks
            .iter()
            .rposition(|look| look.tick() < tick && look.level.is_some() && is_sure(look))
    }

    /// The first holder that comes to rest on no level, and the work that left it so.
    fn first_wrong(&self, habits: &Habits) -> Option<(usize, Work)> {
        let looks = &self.looks;
        let last_progress =
            looks.iter().rposition(|look| look.shows.is_some_and(|it| it != Phase::Slide));
        let mut last_right = vec![None; habits.holders.len()];
        for (index, look) in looks.iter().enumerate().filter(|(_, look)| look.level.is_some()) {
            last_right[look.holder] = Some(index);
        }
        let mut wrong = looks.iter().enumerate().filter(|(_, look)| look.level.is_none());
        wrong.find_map(|(index, look)| {
            let is_for_good = Some(index) > last_progress && Some(index) > last_right[look.holder];
            if habits.is_at_rest(look) {
                return Some((index, self.work_of(look, habits, true)));
            }
            if !is_for_good || habits.is_half_way(look) && self.is_within_work(look) {
                return None;
            }
            let work = self.work_of(look, habits, false);
            // What a call returns is stored by the tick after it.
            let within = looks[index..].iter().take_while(|look| look.tick() <= work.ticks.end);
            let (offset, last) =
                within.enumerate().filter(|(_, look)| look.level.is_none()).last()?;
            let is_finished =
                work.ticks.end < self.game.run.recording.ticks.len() || !self.is_broken_off();
            (is_finished && (!habits.is_half_way(last) || self.is_last_in_cast(index + offset)))
                .then_some((index + offset, work))
        })
    }

    pub fn is_within_work(&self, look: &Look) -> bool {
        self.blocks_in_cast(look.tick()).any(|block| block.ticks.end > look.ticks.end + 1)
    }

    /// Whether its holder stays so until the next cast.
    fn is_last_in_cast(&self, index: usize) -> bool {
        let (look, later) = (&self.looks[index], &self.looks[index + 1..]);
        let next = later.iter().find(|it| it.holder == look.holder && it.cells != look.cells);
        next.is_none_or(|next| self.cast_at(next.tick()) != self.cast_at(look.tick()))
    }

    pub fn is_broken_off(&self) -> bool {
        self.game.run.recording.is_cut || self.game.run.answer == Answer::Unfinished
    }

    /// The work that a look is the end of, or is in the middle of: the outermost call or loop that
    /// began since the program was last right, or a call within it.
    fn work_of(&self, look: &Look, habits: &Habits, has_ended: bool) -> Work {
        let recording = self.game.run.recording;
        let since = self
            .last_right_before(look.ticks.start, habits)
            .map_or(0, |it| self.looks[it].ticks.end);
        let in_cell_loop = in_cell_loops(recording, &habits.cell_loops);
        // A statement that stores what a call returned is that call's work.
        let is_store = matches!(look.site, Site::Statement(_))
            && recording.ticks[look.tick()].kind == TickKind::Return;
        let tick = look.tick() - usize::from(is_store);
        let blocks: Vec<_> = self
            .blocks_in_cast(tick)
            .filter(|block| block.ticks.start >= since && !in_cell_loop[block.parent])
            .filter(|block| !has_ended || block.ticks.end <= look.ticks.end + 2)
            .collect();
        let call =
            blocks.iter().find(|block| !block.is_loop() && block.ticks.start <= look.ticks.start);
        let line = recording.line_at(look.tick());
        let own = Work {
            site: look.site.clone(),
            line: if let Site::Loop(line) = look.site { line } else { line },
            ticks: look.ticks.clone(),
        };
        call.or(blocks.last()).map_or(own, |block| Work::of(block))
    }

    /// A slide that left a gap. What went wrong after it is only the consequence.
    fn open_gap(
        &self,
        right: usize,
        work: &Work,
        before: Range<usize>,
        habits: &Habits,
    ) -> Option<Fault> {
        let look = &self.looks[right];
        first_gap(&look.cells).filter(|_| !habits.does(&work.site, Phase::Slide))?;
        let step = self.game.right.levels[look.level?]
            .steps
            .clone()
            .find(|&it| self.game.right.steps[it].phase == Phase::Slide)?;
        let opened = self.looks[..=right].iter().rfind(|it| it.shows.is_some())?;
        let has_moved = opened.holder == look.holder && opened.cells != look.cells;
        let slide = self.work_in(before, |block| {
            habits.does(&Site::of(block), Phase::Slide)
                && !habits.does(&Site::of(block), Phase::Explode)
        });
        let work = if has_moved { Some(self.work_of(look, habits, true)) } else { slide }?;
        let span = opened.ticks.end.min(work.ticks.start)..work.ticks.end;
        Some(Fault { look: right, step, work: Some(work), span, is_left_out: !has_moved })
    }

    /// The largest call or loop within `span` that `fits`. A call has a name to tell it by, so it is
    /// taken before a loop that does little else.
    fn work_in(&self, span: Range<usize>, fits: impl Fn(&Block) -> bool) -> Option<Work> {
        let is_within =
            |block: &&Block| span.start <= block.ticks.start && block.ticks.end <= span.end;
        let is_all =
            |block: &Block| self.casts.is_some_and(|casts| casts.ticks.len() <= block.ticks.len());
        let blocks = self.game.run.recording.blocks.iter().filter(is_within);
        blocks
            .filter(|block| fits(block) && !is_all(block))
            .max_by_key(|block| block.ticks.len() * if block.is_loop() { 2 } else { 3 })
            .map(Work::of)
    }

    /// The level that a wrong look was meant to be. `None` if it comes of leaving the next one out.
    fn expected_level(
        &self,
        level: usize,
        right: usize,
        wrong: &Look,
        work: &Work,
        habits: &Habits,
    ) -> Option<usize> {
        let run = &self.game.right;
        let (was, now) = (&run.levels[level].marbles, marbles_of(&wrong.cells));
        let next = Some(level + 1).filter(|&next| next < run.levels.len());
        let cast = self.cast_at(wrong.tick()).or(next.map(|next| run.opener(next).cast));
        let Some(next) = next.filter(|&next| Some(run.opener(next).cast) <= cast) else {
            return Some(level);
        };
        let pending = run.opener(next).phase;
        let is_known = habits.phases.contains_key(&work.site);
        let does = |phase| habits.does(&work.site, phase);
        let is_regrouped = !wrong.cells.is_empty()
            && wrong.cells[..] == regrouped(was, self.game.case.spiral.last());
        let is_later_cast = Some(run.opener(next).cast) < cast && self.casts.is_some();
        if is_regrouped
            || is_later_cast
            || does(Phase::Regroup) && !does(pending) && !does(Phase::Explode)
        {
            return None;
        }
        let mut remaining = was.iter();
        let is_thinned = now.iter().all(|marble| remaining.any(|it| it == marble));
        let may_slide = first_gap(&self.looks[right].cells).is_some();
        let ahead = (next..run.levels.len()).take_while(|&it| {
            Some(run.opener(it).cast) <= cast
                || self.casts.is_none() && run.opener(it).phase == Phase::Regroup
        });
        let stays = may_slide
            || pending == Phase::Regroup && is_thinned && now.len() < was.len()
            || is_known && !does(pending);
        let fits = |&it: &usize| it == level || !is_known || does(run.opener(it).phase);
        let candidates = ahead.chain(stays.then_some(level)).filter(fits);
        let is_unlikely = |it: usize| {
            it != level
                && (run.opener(it).phase == Phase::Regroup) == (is_thinned && !now.is_empty())
        };
        candidates
            .min_by_key(|&it| (is_unlikely(it), distance(&now, &run.levels[it].marbles)))
            .or(Some(next))
    }

    fn left_out(&self, right: usize, level: usize, end: usize, habits: &Habits) -> Fault {
        let shown = self.looks[..=right].iter().rfind(|look| look.shows.is_some());
        let step = self.game.right.levels[level].steps.start;
        let RightStep { phase, cast, .. } = self.game.right.steps[step];
        // What ran before its cast, such as making the snail, was never meant to do it.
        let cast_start = self.casts.map(|casts| casts.pass(cast.saturating_sub(1)).start);
        let start = shown.map(|look| look.ticks.end).max(cast_start.filter(|&start| start < end));
        let span = start.unwrap_or(self.game.run.span.start).min(end)..end;
        let is_unknown = |block: &Block| !habits.phases.contains_key(&Site::of(block));
        let work = self.work_in(span.clone(), |block| habits.does(&Site::of(block), phase));
        let work = work.or_else(|| self.work_in(span.clone(), is_unknown));
        Fault { look: right, step, work, span, is_left_out: true }
    }

    /// No state is wrong, but the program ended without some.
    fn stops_short(&self, habits: &Habits) -> Option<Fault> {
        let run = self.game.run;
        let right = self.last_right_before(run.span.end, habits)?;
        let level = self.looks[right].level?;
        let is_short =
            level < self.game.right.last_needed() && matches!(run.answer, Answer::Wrong(_));
        if !is_short || self.is_broken_off() {
            return None;
        }
        let span = self.looks[right].ticks.end..run.span.end;
        let end = Work { site: Site::Statement(0), line: 0, ticks: span.end..span.end };
        self.open_gap(right, &end, span.clone(), habits)
            .or_else(|| Some(self.left_out(right, level + 1, span.end, habits)))
    }
}

/// What a regroup makes of marbles among which runs of four are left.
fn regrouped(marbles: &[i32], capacity: usize) -> Vec<i32> {
    marbles.chunk_by(i32::eq).flat_map(|run| [run.len() as i32, run[0]]).take(capacity).collect()
}
