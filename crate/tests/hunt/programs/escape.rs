use super::{Program, Tokens};
use Fault::*;
use std::collections::BTreeSet;

type Cell = (i32, i32);
type Pair = [Cell; 2];

pub const RED: usize = 0;
pub const BLUE: usize = 1;
/// Up, down, left, right.
const OFFSETS: [Cell; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A `way` is an index into `OFFSETS`, and a `marble` is `RED` or `BLUE`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Limit(usize),
    BothDropWins,
    RedPlugsHole,
    ZeroForHole,
    StartCellsSolid,
    MarblesOverlap,
    RedAlwaysFirst,
    WrongOneStepsBack,
    VisitedRedOnly,
    VisitedPerMarble,
    BlueDropAborts,
    BlueDropContinues,

    /// The longest roll is a cell too short.
    ShortRoll {
        way: usize,
        marble: usize,
    },
    RollsOverHole {
        way: usize,
        marble: usize,
    },
    /// The hole is missed at the end of the longest roll.
    MissesFarHole {
        way: usize,
        marble: usize,
    },
    MissesHoleAt(Cell),
    StartCellSolid {
        marble: usize,
    },
    OverlapGoing {
        way: usize,
    },
    AlwaysStepsBack {
        way: usize,
        marble: usize,
    },
    OverlapAt(Cell),
    /// Marbles that already touch a wall and each other change places.
    SwapAtRest {
        way: usize,
    },
    BothDropWinsGoing {
        way: usize,
    },
    BothDropWinsOnTilt(usize),
    BothDropWinsFromAfar,
    BothDropAborts,
    BlueDropSkipsOtherTilts,
    SkipsTiltUnlessMoved {
        marble: usize,
    },
    NeverTurns {
        from: usize,
        to: usize,
    },
    RowsBoundColumns,
    ColumnsBoundRows,
    /// The limit is tested after a position is tilted, so the first one too deep still is.
    FirstOfDepthEleven,
    /// The same, in a search that remembers no positions: its first line may be a tilt too long.
    FirstLineOfEleven,
    /// It is tested on what is queued, so the search ends with the first position ten tilts deep.
    StopsAtFirstOfDepthTen,
    EleventhTiltGoing {
        way: usize,
    },
    NoTenthTiltGoing {
        way: usize,
    },
    /// What does not fit is lost.
    QueueHolds(usize),
    QueueOverflowsAt(usize),
    KeyIgnoresOrder,
    KeyIgnoresBlueRow,
    KeyIgnoresBlueColumn,
    KeyStrideIsRows,
    KeyIsByte,
    KeyAddsCells,
    OverlapOnLargestBoard,
    /// A hole in the very next cell is missed.
    MissesNearHole {
        way: usize,
        marble: usize,
    },
    BlueDropContinuesGoing {
        way: usize,
    },
    BlueDropContinuesOnTilt(usize),
    OverlapOnTilt(usize),
    OverlapAfterLongestRoll {
        way: usize,
    },
    RedNeverReturnsToStart,
    SkipsLastOfDepth(usize),
    /// A ring buffer: more positions than this waiting at once is a crash.
    RingHolds(usize),
    KeyHashedModulo(i32),
    CrashesOnSize(Cell),
    PathReversed,
    PathLetterWrong {
        way: usize,
    },
    PathHoldsNine,
    VisitedKeptBetweenCases,
    BestKeptBetweenCases,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Breadth,
    /// Tries all four tilts each time, and remembers the least depth of each position.
    Depth,
    /// Remembers nothing, and only ever turns by a right angle.
    DepthTurning,
}

#[derive(Clone, Debug)]
pub struct Escape {
    pub variant: &'static str,
    pub faults: Vec<Fault>,
    pub order: [usize; 4],
    pub style: Style,
}

#[derive(Default)]
pub struct Globals {
    visited: BTreeSet<Pair>,
    best: Option<Vec<usize>>,
}

enum Tilted {
    Open(Pair),
    Won,
    Lost { both: bool },
}

struct Maze<'a> {
    program: &'a Escape,
    rows: Vec<&'a [u8]>,
    size: Cell,
    start: Pair,
    hole: Cell,
    limit: usize,
}

impl Escape {
    pub fn new(variant: &'static str, faults: &[Fault]) -> Self {
        Self { variant, faults: faults.to_vec(), order: [0, 1, 2, 3], style: Style::Breadth }
    }

    fn read<'a, 'b: 'a>(&'a self, tokens: &mut Tokens<'b>) -> Maze<'a> {
        let (height, width) = (tokens.number(), tokens.number());
        let rows: Vec<_> = (0..height).map(|_| tokens.word().as_bytes()).collect();
        let cells = rows.concat();
        assert!((3..=10).contains(&height) && (3..=10).contains(&width));
        assert!(rows.iter().all(|row| row.len() == width && [row[0], row[width - 1]] == *b"##"));
        assert!(rows[0].iter().chain(rows[height - 1]).all(|&sign| sign == b'#'));
        assert_eq!(cells.iter().filter(|sign| !b"#.".contains(sign)).count(), 3);
        let [red, blue, hole] = b"RBO".map(|piece| {
            let at = cells.iter().position(|&sign| sign == piece).unwrap();
            ((at / width) as i32, (at % width) as i32)
        });
        let limit = self.faults.iter().find_map(|fault| match fault {
            Limit(limit) => Some(*limit),
            _ => None,
        });
        let limit = limit.unwrap_or(if self.variant == "15653" { usize::MAX } else { 10 });
        Maze {
            program: self,
            rows,
            size: (height as i32, width as i32),
            start: [red, blue],
            hole,
            limit,
        }
    }
}

impl Program for Escape {
    type Globals = Globals;

    fn variant(&self) -> &'static str {
        self.variant
    }

    fn solve(&self, tokens: &mut Tokens, globals: &mut Globals) -> Option<String> {
        let track = self.read(tokens);
        if track.has(CrashesOnSize(track.size)) {
            return None;
        }
        if !track.has(VisitedKeptBetweenCases) {
            globals.visited.clear();
        }
        if !track.has(BestKeptBetweenCases) {
            globals.best = None;
        }
        if self.style == Style::Breadth {
            globals.best =
                track.breadth_first(&mut globals.visited)?.or_else(|| track.first_line());
        } else {
            track.depth_first(track.start, &mut Vec::new(), &mut Vec::new(), &mut globals.best);
        }
        Some(match (self.variant, &globals.best) {
            ("13459", best) => u8::from(best.is_some()).to_string(),
            (_, None) => "-1".into(),
            ("15644", Some(path)) => format!("{}\n{}", path.len(), track.letters(path.clone())),
            (_, Some(path)) => path.len().to_string(),
        })
    }
}

impl Maze<'_> {
    fn has(&self, fault: Fault) -> bool {
        self.program.faults.contains(&fault)
    }

    fn is_wall(&self, cell: Cell) -> bool {
        let is_solid = |marble| self.has(StartCellsSolid) || self.has(StartCellSolid { marble });
        let sign = self.rows.get(cell.0 as usize).and_then(|row| row.get(cell.1 as usize));
        sign.is_none_or(|&sign| sign == b'#')
            || (0..2).any(|marble| cell == self.start[marble] && is_solid(marble))
            || cell.1 >= self.size.0 && self.has(RowsBoundColumns)
            || cell.0 >= self.size.1 && self.has(ColumnsBoundRows)
    }

    /// Where a marble ends, how far it went, and whether it dropped.
    fn roll(&self, mut at: Cell, way: usize, marble: usize, other: Cell) -> (Cell, usize, bool) {
        let mut rolled = 0;
        loop {
            let next = (at.0 + OFFSETS[way].0, at.1 + OFFSETS[way].1);
            if self.is_wall(next)
                || next == other
                || rolled == 6 && self.has(ShortRoll { way, marble })
            {
                return (at, rolled, false);
            }
            (at, rolled) = (next, rolled + 1);
            if at == self.hole
                && !(self.has(ZeroForHole)
                    || rolled == 1 && self.has(MissesNearHole { way, marble })
                    || self.has(MissesHoleAt(at))
                    || self.has(RollsOverHole { way, marble })
                    || rolled == 7 && self.has(MissesFarHole { way, marble }))
            {
                return (at, rolled, true);
            }
        }
    }

    fn tilt(&self, from: Pair, way: usize, count: usize) -> Tilted {
        let in_turn = self.has(RedAlwaysFirst);
        let blocker = |cell, blocks| if blocks { cell } else { (0, 0) };
        let (red, red_rolled, red_drops) =
            self.roll(from[RED], way, RED, blocker(from[BLUE], in_turn));
        let (blue, blue_rolled, blue_drops) =
            self.roll(from[BLUE], way, BLUE, blocker(red, in_turn && !red_drops));
        let blue_is_forgiven = self.has(BothDropWins)
            || self.has(BothDropWinsGoing { way })
            || self.has(BothDropWinsOnTilt(count))
            || self.has(BothDropWinsFromAfar) && blue_rolled >= red_rolled + 5
            || self.has(RedPlugsHole) && red_rolled < blue_rolled;
        if red_drops && (!blue_drops || blue_is_forgiven) {
            return Tilted::Won;
        }
        let goes_on = self.has(BlueDropContinues)
            || self.has(BlueDropContinuesGoing { way })
            || self.has(BlueDropContinuesOnTilt(count));
        if blue_drops && (red_drops || !goes_on) {
            return Tilted::Lost { both: red_drops };
        }
        let mut to = [red, blue];
        let may_overlap = self.has(MarblesOverlap)
            || self.has(OverlapGoing { way })
            || self.has(OverlapAt(red))
            || self.has(OverlapOnTilt(count))
            || self.has(OverlapAfterLongestRoll { way }) && red_rolled.max(blue_rolled) == 7
            || self.has(OverlapOnLargestBoard) && self.size == (10, 10);
        if red == blue && !may_overlap {
            let swaps = self.has(WrongOneStepsBack)
                || self.has(SwapAtRest { way }) && red_rolled + blue_rolled == 1;
            let behind = (0..2).find(|&marble| self.has(AlwaysStepsBack { way, marble }));
            let behind = behind.unwrap_or(usize::from((red_rolled < blue_rolled) != swaps));
            to[behind] = (red.0 - OFFSETS[way].0, red.1 - OFFSETS[way].1);
        }
        Tilted::Open(to)
    }

    fn is_new(&self, visited: &mut BTreeSet<Pair>, [red, blue]: Pair) -> bool {
        let (none, index) = ((0, 0), |cell: Cell, stride| cell.0 * stride + cell.1);
        let key = self.program.faults.iter().find_map(|fault| match fault {
            VisitedRedOnly => Some([red, none]),
            KeyIgnoresOrder => Some([red.min(blue), red.max(blue)]),
            KeyIgnoresBlueRow => Some([red, (0, blue.1)]),
            KeyIgnoresBlueColumn => Some([red, (blue.0, 0)]),
            KeyStrideIsRows => Some([(index(red, self.size.0), index(blue, self.size.0)), none]),
            KeyIsByte => Some([((index(red, 10) * 100 + index(blue, 10)) % 256, 0), none]),
            KeyHashedModulo(size) => {
                Some([((index(red, 10) * 100 + index(blue, 10)) % size, 0), none])
            }
            KeyAddsCells => Some([(index(red, 10) * 10 + index(blue, 10), 0), none]),
            _ => None,
        });
        if self.has(VisitedPerMarble) {
            return visited.insert([red, none]) | visited.insert([none, blue]);
        }
        visited.insert(key.unwrap_or([red, blue]))
    }

    /// The first tilt that moves anything, again and again, if that wins with the eleventh.
    fn first_line(&self) -> Option<Vec<usize>> {
        let (mut at, mut path) = (self.start, Vec::new());
        while path.len() < 11 && self.has(FirstLineOfEleven) {
            let mut tilts = self.program.order.into_iter().map(|way| (way, self.tilt(at, way, 0)));
            let (way, tilted) = tilts.find(|(_, tilted)| match tilted {
                Tilted::Open(to) => *to != at,
                Tilted::Won => true,
                Tilted::Lost { .. } => false,
            })?;
            path.push(way);
            let Tilted::Open(to) = tilted else { return Some(path) };
            at = to;
        }
        None
    }

    fn breadth_first(&self, visited: &mut BTreeSet<Pair>) -> Option<Option<Vec<usize>>> {
        self.is_new(visited, self.start);
        let (mut queue, mut head) = (vec![(self.start, Vec::new())], 0);
        let mut has_spare_turn = self.has(FirstOfDepthEleven);
        while let Some((from, path)) = queue.get(head).cloned() {
            head += 1;
            let count = path.len() + 1;
            let ends_depth = queue.get(head).is_none_or(|(_, next)| next.len() == count);
            if ends_depth && self.has(SkipsLastOfDepth(path.len())) {
                continue;
            }
            let may_tilt = count <= self.limit || std::mem::take(&mut has_spare_turn);
            for way in self.program.order {
                let is_tried = (may_tilt || count == 11 && self.has(EleventhTiltGoing { way }))
                    && !(count == 10 && self.has(NoTenthTiltGoing { way }))
                    && !path.last().is_some_and(|&from| self.has(NeverTurns { from, to: way }));
                if !is_tried {
                    continue;
                }
                let longer = || [&path[..], &[way]].concat();
                match self.tilt(from, way, count) {
                    Tilted::Won => return Some(Some(longer())),
                    Tilted::Lost { both }
                        if self.has(BlueDropAborts) || both && self.has(BothDropAborts) =>
                    {
                        return Some(None);
                    }
                    Tilted::Lost { .. } if self.has(BlueDropSkipsOtherTilts) => break,
                    Tilted::Lost { .. } => {}
                    Tilted::Open(to) => {
                        let is_skipped = (0..2).any(|marble| {
                            to[marble] == from[marble] && self.has(SkipsTiltUnlessMoved { marble })
                        });
                        if is_skipped
                            || self.has(QueueHolds(queue.len()))
                            || !self.is_new(visited, to)
                        {
                            continue;
                        }
                        if to[RED] == self.start[RED]
                            && count > 1
                            && self.has(RedNeverReturnsToStart)
                        {
                            continue;
                        }
                        if self.has(QueueOverflowsAt(queue.len()))
                            || self.has(RingHolds(queue.len() - head))
                        {
                            return None;
                        }
                        if count == 10 && self.has(StopsAtFirstOfDepthTen) {
                            return Some(None);
                        }
                        queue.push((to, longer()));
                    }
                }
            }
        }
        Some(None)
    }

    fn depth_first(
        &self,
        from: Pair,
        path: &mut Vec<usize>,
        depths: &mut Vec<(Pair, usize)>,
        best: &mut Option<Vec<usize>>,
    ) {
        let only_turns = self.program.style == Style::DepthTurning;
        if path.len() >= best.as_ref().map_or(self.limit, |best| best.len() - 1) {
            return;
        }
        match depths.iter_mut().find(|(pair, _)| *pair == from) {
            Some((_, depth)) if *depth <= path.len() => return,
            Some((_, depth)) => *depth = path.len(),
            None if only_turns => {}
            None => depths.push((from, path.len())),
        }
        for way in self.program.order {
            if only_turns && path.last().is_some_and(|last| last / 2 == way / 2) {
                continue;
            }
            path.push(way);
            match self.tilt(from, way, path.len()) {
                Tilted::Won => *best = Some(path.clone()),
                Tilted::Open(to) => self.depth_first(to, path, depths, best),
                Tilted::Lost { .. } => {}
            }
            path.pop();
        }
    }

    fn letters(&self, mut path: Vec<usize>) -> String {
        if self.has(PathReversed) {
            path.reverse();
        }
        if self.has(PathHoldsNine) {
            path.truncate(9);
        }
        let letter = |way| b"UDLR"[way ^ usize::from(self.has(PathLetterWrong { way }))] as char;
        path.into_iter().map(letter).collect()
    }
}
