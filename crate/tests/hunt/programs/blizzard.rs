use super::{Program, Tokens};
use Fault::*;

/// A `way` is up, down, left or right, from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    StaleTail,
    LastRunSurvives,
    NoWaves,
    SkipAfterExplosion,
    LastGroupLost,
    LastCellUnread,
    NoCut,
    CutShort,
    StrikeShifts,
    ThreeExplode,
    StrikeScores,
    ScoreReset,

    IceStopsShortOfEdge {
        way: usize,
    },
    IceReaches(usize),
    IceSparesLastMarble,
    IceSparesFirstCell,
    SlideLeavesLastCell,
    /// A wave does not copy the last marble of a line with up to so many free cells.
    WaveLosesLastMarble {
        free: usize,
    },
    WaveRepeatsLastMarble,
    RegroupMissesLastMarble {
        free: usize,
    },
    /// A marble slides no further than this at a time.
    SlideReaches(usize),
    FirstRunSurvives,
    RunInLastCellSurvives,
    LastRunScoresNothing,
    LastRunScoresFour,
    RunsExplodeUpTo(usize),
    RunsPerWave(usize),
    Waves(usize),
    Casts(usize),
    /// The count of exploded marbles wraps.
    CountsWrapAt(usize),
    LineHolds(usize),
    LastGroupCountsOne,
    LoneLastMarbleLost,
    LastNumberCutOff,
    ExactFitLosesPair,
    LastGroupLostOnFullLine,
    SingleGroupLost,
    OneStaleMarble,
    StaleWhenAllExplode,
    /// The pairs are written to an array of this many boards' worth, in tenths, before the cut.
    PairsOverflowAt(usize),
    StopsAfterQuietCasts(usize),
    CrashesOnEmptyStart,
    CrashesOnceEmptied,
    CrashesOnSingleMarble,
    CrashesOnIceJustPastEnd,
    CrashesOnFullLineAfterRegroup,
    /// One entry of a table of targets is off by one.
    WrongTarget {
        way: usize,
        far: i32,
    },
    RepeatedCastSkipped,
    RunSurvives {
        length: usize,
        marble: usize,
    },
    FirstRunSurvivesLateWave,
    LastRunSurvivesLateWave,
    FirstGroupWrongOnSide(usize),
    ScoreKeptBetweenCases,
    TailKeptBetweenCases,
    SpiralKeptBetweenCases,
}

#[derive(Clone, Debug)]
pub struct Blizzard {
    pub variant: &'static str,
    pub faults: Vec<Fault>,
    /// On smaller boards the program is right.
    pub from_side: usize,
}

#[derive(Default)]
pub struct Globals {
    line: Vec<usize>,
    score: usize,
    side: usize,
}

struct Game<'a> {
    faults: &'a [Fault],
    line: Vec<usize>,
    capacity: usize,
    /// How many of each number have scored.
    counts: [usize; 4],
}

/// The cells from the shark outwards, as offsets from it.
fn spiral(side: usize) -> Vec<(i32, i32)> {
    let steps =
        (0..).flat_map(|leg| vec![[(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]; leg / 2 + 1]);
    let walk = steps.scan((0, 0), |at, step| {
        *at = (at.0 + step.0, at.1 + step.1);
        Some(*at)
    });
    walk.take(side * side - 1).collect()
}

impl Blizzard {
    pub fn new(variant: &'static str, faults: &[Fault]) -> Self {
        Self { variant, faults: faults.to_vec(), from_side: 0 }
    }

    pub fn largest_side(variant: &str) -> usize {
        if variant == "21611" { 49 } else { 25 }
    }
}

impl Program for Blizzard {
    type Globals = Globals;

    fn variant(&self) -> &'static str {
        self.variant
    }

    fn solve(&self, tokens: &mut Tokens, globals: &mut Globals) -> Option<String> {
        let is_tower = self.variant == "tower-defense";
        let (side, casts) = (tokens.number(), tokens.number());
        assert!(side % 2 == 1 && (3..=Self::largest_side(self.variant)).contains(&side));
        assert!((1..=100).contains(&casts));
        let grid: Vec<_> = (0..side * side).map(|_| tokens.number()).collect();
        let (cells, centre) = (spiral(side), side * side / 2);
        let at = |&(down, right): &(i32, i32)| {
            grid[(centre as i32 + down * side as i32 + right) as usize]
        };
        let line: Vec<_> = cells.iter().map(at).take_while(|&marble| marble != 0).collect();
        assert_eq!(line.len(), grid.iter().filter(|&&marble| marble != 0).count());
        assert!(line.chunk_by(usize::eq).all(|run| run.len() < 4 && run[0] <= 3));
        let casts: Vec<_> = (0..casts).map(|_| (tokens.number(), tokens.number())).collect();

        let faults = if side >= self.from_side { &self.faults[..] } else { &[] };
        let mut game = Game { faults, line, capacity: cells.len(), counts: [0; 4] };
        game.inherit(globals, side)?;
        let mut quiet_casts = 0;
        for (index, &(code, reach)) in casts.iter().enumerate() {
            if game.has(RepeatedCastSkipped) && casts[..index].last() == Some(&(code, reach)) {
                continue;
            }
            assert!((1..=side / 2).contains(&reach));
            // The hunt may try the other variant's directions.
            let way = if is_tower { *[3, 1, 2, 0].get(code)? } else { code.checked_sub(1)? };
            if game.has(Casts(index)) || game.has(StopsAfterQuietCasts(quiet_casts)) {
                break;
            }
            let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][way];
            let is_short = reach == side / 2 && game.has(IceStopsShortOfEdge { way });
            let reach = (0..reach).find(|&cap| game.has(IceReaches(cap))).unwrap_or(reach);
            let targets = (1..=reach as i32 - i32::from(is_short)).map(|far| {
                cells.iter().position(|&cell| cell == (down * far, right * far)).unwrap()
                    + usize::from(faults.contains(&WrongTarget { way, far }))
            });
            game.strike(targets, is_tower)?;
            quiet_casts = if game.explode() { 0 } else { quiet_casts + 1 };
            game.regroup()?;
            if game.has(FirstGroupWrongOnSide(side)) {
                game.line.iter_mut().take(1).for_each(|count| *count = 1);
            }
        }
        let wrap = faults.iter().find_map(|fault| match fault {
            CountsWrapAt(limit) => Some(*limit),
            _ => None,
        });
        let points =
            (1..4).map(|marble| marble * (game.counts[marble] % wrap.unwrap_or(usize::MAX)));
        let kept = if game.has(ScoreKeptBetweenCases) { globals.score } else { 0 };
        *globals = Globals { score: kept + points.sum::<usize>(), line: game.line, side };
        Some(globals.score.to_string())
    }
}

impl Game<'_> {
    fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    fn crashes(&self, fault: Fault, when: bool) -> Option<()> {
        (!(when && self.has(fault))).then_some(())
    }

    fn inherit(&mut self, globals: &Globals, side: usize) -> Option<()> {
        if self.has(TailKeptBetweenCases) && self.line.len() == self.capacity {
            self.line.extend(globals.line.iter().skip(self.capacity));
        }
        self.crashes(SpiralKeptBetweenCases, globals.side > side)?;
        self.crashes(CrashesOnEmptyStart, self.line.is_empty())
    }

    fn score(&mut self, marble: usize, count: usize) {
        // A mistaken regroup can make marbles above 3.
        self.counts[if marble > 3 { 1 } else { marble }] +=
            if marble > 3 { count * marble } else { count };
    }

    fn strike(&mut self, targets: impl Iterator<Item = usize>, is_tower: bool) -> Option<()> {
        if self.has(ScoreReset) {
            self.counts = [0; 4];
        }
        if self.has(LastCellUnread) {
            self.line.truncate(self.capacity - 1);
        }
        for fault in self.faults {
            if let LineHolds(length) = fault {
                self.line.truncate(*length);
            }
        }
        for index in targets {
            self.crashes(CrashesOnIceJustPastEnd, index == self.line.len() && index > 0)?;
            let is_spared = index + 1 == self.line.len() && self.has(IceSparesLastMarble)
                || index == 0 && self.has(IceSparesFirstCell);
            if index >= self.line.len() || is_spared {
                continue;
            }
            if is_tower != self.has(StrikeScores) {
                self.score(self.line[index], 1);
            }
            self.line[index] = 0;
            if self.has(StrikeShifts) {
                self.line.remove(index);
            }
        }
        let stale =
            self.line.get(self.capacity - 1).copied().filter(|_| self.has(SlideLeavesLastCell));
        self.slide();
        self.line.extend(stale.filter(|_| self.line.len() < self.capacity));
        Some(())
    }

    fn slide(&mut self) {
        let mut gaps = 0;
        let stuck = self.line.iter().position(|&marble| {
            gaps += usize::from(marble == 0);
            marble == 0 && self.has(SlideReaches(gaps - 1))
        });
        self.line.truncate(stuck.unwrap_or(usize::MAX));
        self.line.retain(|&marble| marble != 0);
    }

    /// Whether anything exploded.
    fn explode(&mut self) -> bool {
        let mut waves = 0;
        while !self.has(Waves(waves)) && self.wave(waves) {
            waves += 1;
        }
        waves > 0
    }

    fn wave(&mut self, waves_before: usize) -> bool {
        let (mut start, mut exploded, before) = (0, 0, self.line.len());
        while start < before {
            let marble = self.line[start];
            let end = (start..before).find(|&at| self.line[at] != marble).unwrap_or(before);
            let is_spared = end == before && self.has(LastRunSurvives)
                || start == 0 && self.has(FirstRunSurvives)
                || self.has(RunSurvives { length: end - start, marble })
                || waves_before > 1 && start == 0 && self.has(FirstRunSurvivesLateWave)
                || waves_before > 1 && end == before && self.has(LastRunSurvivesLateWave)
                || exploded == 1 && self.has(NoWaves)
                || self.has(RunsPerWave(exploded))
                || waves_before == 0 && end + 1 == self.capacity && self.has(RunInLastCellSurvives);
            if end - start < 4 - usize::from(self.has(ThreeExplode)) || is_spared {
                start = end;
                continue;
            }
            let length = (4..end - start).find(|&cap| self.has(RunsExplodeUpTo(cap)));
            let length = length.unwrap_or(end - start);
            match end == before {
                true if self.has(LastRunScoresNothing) => {}
                true if self.has(LastRunScoresFour) => self.score(marble, 4),
                _ => self.score(marble, length),
            }
            if length == before && self.has(StaleWhenAllExplode) {
                self.line.truncate(3);
                return false;
            }
            self.line[start..start + length].fill(0);
            exploded += 1;
            start = end + usize::from(self.has(SkipAfterExplosion));
        }
        let free = self.capacity.saturating_sub(before);
        if exploded > 0 && (free..4).any(|free| self.has(WaveLosesLastMarble { free })) {
            self.line.pop();
        }
        if exploded > 0 && free == 1 && self.has(WaveRepeatsLastMarble) {
            self.line.extend(self.line.last().copied());
        }
        self.slide();
        exploded > 0
    }

    fn regroup(&mut self) -> Option<()> {
        let (length, capacity) = (self.line.len(), self.capacity);
        self.crashes(CrashesOnSingleMarble, length == 1)?;
        self.crashes(CrashesOnceEmptied, length == 0 && self.counts != [0; 4])?;
        let free = capacity.saturating_sub(length);
        if (free..4).any(|free| self.has(RegroupMissesLastMarble { free })) {
            self.line.pop();
        }
        let mut pairs: Vec<_> =
            self.line.chunk_by(usize::eq).flat_map(|run| [run.len(), run[0]]).collect();
        let last = pairs.len().saturating_sub(2);
        if let Some(count) = pairs.get_mut(last).filter(|_| self.has(LastGroupCountsOne)) {
            *count = 1;
        }
        let loses_last = self.has(LastGroupLost)
            || self.has(LoneLastMarbleLost) && pairs.get(last) == Some(&1)
            || self.has(ExactFitLosesPair) && pairs.len() == capacity
            || self.has(LastGroupLostOnFullLine) && length + 1 >= capacity
            || self.has(SingleGroupLost) && last == 0;
        if loses_last {
            pairs.truncate(last);
        }
        for tenths in 10..20 {
            self.crashes(PairsOverflowAt(tenths), pairs.len() * 10 > capacity * tenths)?;
        }
        pairs.truncate(match () {
            // The line grows without end, and the tests have not got all day.
            () if self.has(NoCut) => 10 * capacity,
            () if self.has(CutShort) => capacity - 2,
            () if self.has(LastNumberCutOff) => capacity - 1,
            () => capacity,
        });
        self.crashes(CrashesOnFullLineAfterRegroup, pairs.len() == capacity)?;
        let stale =
            if self.has(StaleTail) { length } else { usize::from(self.has(OneStaleMarble)) };
        pairs.extend(self.line.iter().skip(pairs.len()).take(stale));
        self.line = pairs;
        Some(())
    }
}
