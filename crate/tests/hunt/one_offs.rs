//! Faults outside the catalogue, each at some edge. The default runs must expose every one.

use crate::programs::Program;
use crate::programs::blizzard::{self, Blizzard};
use crate::programs::escape::{self, BLUE, Escape, RED};
use crate::programs::snail::{self, Snail};
use crate::{BLIZZARDS, ESCAPES, drive, execution, hunt, seeds, settings};
use guseul::hunt::{Settings, Verdict, test_cases};
use guseul::puzzles::variant_named;

pub fn escapes(variant: &'static str) -> Vec<Escape> {
    use escape::Fault::*;
    let mut faults = vec![
        BothDropWinsOnTilt(10),
        BothDropWinsFromAfar,
        BothDropAborts,
        BlueDropSkipsOtherTilts,
        RowsBoundColumns,
        ColumnsBoundRows,
        QueueHolds(50),
        QueueHolds(100),
        QueueHolds(200),
        QueueOverflowsAt(256),
        KeyIgnoresOrder,
        KeyIgnoresBlueRow,
        KeyIgnoresBlueColumn,
        KeyStrideIsRows,
        KeyIsByte,
        KeyAddsCells,
        OverlapOnLargestBoard,
        BlueDropContinuesOnTilt(1),
        BlueDropContinuesOnTilt(9),
        OverlapOnTilt(9),
        RedNeverReturnsToStart,
        SkipsLastOfDepth(9),
        RingHolds(128),
        KeyHashedModulo(1009),
        KeyHashedModulo(4096),
    ];
    for corner in [(1, 1), (1, 8), (8, 1), (8, 8)] {
        faults.extend([MissesHoleAt(corner), OverlapAt(corner)]);
    }
    faults.extend([(3, 10), (10, 3), (4, 4), (3, 5), (9, 10), (10, 7)].map(CrashesOnSize));
    for marble in [RED, BLUE] {
        faults.extend([StartCellSolid { marble }, SkipsTiltUnlessMoved { marble }]);
    }
    for way in 0..4 {
        faults.extend([OverlapGoing { way }, SwapAtRest { way }, BothDropWinsGoing { way }]);
        faults.extend([BlueDropContinuesGoing { way }, OverlapAfterLongestRoll { way }]);
        faults.extend([NoTenthTiltGoing { way }, NeverTurns { from: way, to: 3 - way }]);
        faults.extend((variant != "15653").then_some(EleventhTiltGoing { way }));
        faults.extend((variant == "15644").then_some(PathLetterWrong { way }));
        for marble in [RED, BLUE] {
            faults.extend([ShortRoll { way, marble }, RollsOverHole { way, marble }]);
            faults.push(MissesNearHole { way, marble });
            faults.extend([MissesFarHole { way, marble }, AlwaysStepsBack { way, marble }]);
        }
    }
    faults.extend(match variant {
        "15653" => vec![Limit(20), Limit(30), Limit(50), QueueHolds(400), QueueOverflowsAt(500)],
        "15644" => vec![FirstOfDepthEleven, StopsAtFirstOfDepthTen, PathReversed, PathHoldsNine],
        _ => vec![FirstOfDepthEleven, StopsAtFirstOfDepthTen],
    });
    let round_the_compass = [[3, 0, 2, 1], [0, 3, 1, 2], [2, 1, 3, 0], [1, 2, 0, 3]];
    let first_lines = round_the_compass.into_iter().filter(|_| variant != "15653");
    let first_lines =
        first_lines.map(|order| Escape { order, ..Escape::new(variant, &[FirstLineOfEleven]) });
    faults.into_iter().map(|fault| Escape::new(variant, &[fault])).chain(first_lines).collect()
}

pub fn blizzards(variant: &'static str) -> Vec<Blizzard> {
    use blizzard::Fault::*;
    let side = Blizzard::largest_side(variant);
    let cells = side * side - 1;
    let mut anywhere = vec![
        IceReaches(side / 2 - 1),
        IceSparesFirstCell,
        SlideReaches(side),
        RunsExplodeUpTo(6),
        RunsExplodeUpTo(8),
        RunsExplodeUpTo(10),
        RunsPerWave(5),
        Waves(10),
        Waves(100),
        Waves(255.min(cells / 5)),
        CountsWrapAt(256),
        LineHolds(cells * 5 / 6),
        LineHolds(cells - 1),
        LastGroupLostOnFullLine,
        RunInLastCellSurvives,
        StopsAfterQuietCasts(10),
        WrongTarget { way: 0, far: 11 },
        WrongTarget { way: 2, far: side as i32 / 2 - 1 },
        WrongTarget { way: 3, far: side as i32 / 2 },
        RunSurvives { length: 7, marble: 3 },
        RunSurvives { length: 9, marble: 1 },
        FirstGroupWrongOnSide(5),
        FirstGroupWrongOnSide(17),
        FirstGroupWrongOnSide(side - 2),
    ];
    let at_any_size = [
        IceStopsShortOfEdge { way: 0 },
        IceStopsShortOfEdge { way: 1 },
        IceStopsShortOfEdge { way: 2 },
        IceStopsShortOfEdge { way: 3 },
        IceSparesLastMarble,
        SlideLeavesLastCell,
        WaveLosesLastMarble { free: 1 },
        WaveLosesLastMarble { free: 3 },
        WaveRepeatsLastMarble,
        RegroupMissesLastMarble { free: 1 },
        RegroupMissesLastMarble { free: 3 },
        FirstRunSurvives,
        LastRunScoresNothing,
        LastRunScoresFour,
        Casts(99),
        RepeatedCastSkipped,
        FirstRunSurvivesLateWave,
        LastRunSurvivesLateWave,
        LastGroupCountsOne,
        LoneLastMarbleLost,
        LastNumberCutOff,
        ExactFitLosesPair,
        OneStaleMarble,
        PairsOverflowAt(15),
        PairsOverflowAt(19),
        CrashesOnEmptyStart,
        CrashesOnceEmptied,
        CrashesOnIceJustPastEnd,
        CrashesOnFullLineAfterRegroup,
    ];
    anywhere.extend([SingleGroupLost, StaleWhenAllExplode, CrashesOnSingleMarble]);
    anywhere.extend(at_any_size);
    let at_the_tail = [StaleTail, LastRunSurvives, LastGroupLost, NoCut, CutShort, NoWaves];
    let on_largest = at_any_size.into_iter().chain(at_the_tail);
    let program = |fault| Blizzard::new(variant, &[fault]);
    let on_largest = on_largest.map(|fault| Blizzard { from_side: side, ..program(fault) });
    anywhere.into_iter().map(program).chain(on_largest).collect()
}

pub fn snails() -> Vec<Snail> {
    use snail::Fault::*;
    let faults = [
        CentreNeverFound,
        LastNumberNeverFound,
        RowAndColumnSwapped,
        SmallestTableCrashes,
        LargestSide(997),
        NumbersWrapAt(1 << 16),
        TargetWrapsAt(1 << 16),
        CentreNeverFoundFromSide(100),
        LastNumberNeverFoundFromSide(999),
    ];
    let by_way = (0..4).flat_map(|way| [NotFoundGoing(way), NotFoundAtTurn(way)]);
    faults.into_iter().chain(by_way).map(|fault| Snail(Some(fault))).collect()
}

/// The inputs do not depend on the program until it fails, so all programs can share them.
fn assert_all_exposed<P: Program>(right: &P, faulty: &[P]) {
    let variant = variant_named(right.variant()).unwrap();
    let runs = variant.puzzle().checking.as_ref().unwrap().runs;
    let mut needs = vec![Vec::new(); faulty.len()];
    for seed in seeds(1) {
        let cases: Vec<_> = test_cases(variant, seed, false).take(runs).collect();
        let answers: Vec<_> = cases.iter().map(|case| right.run(&case.input, false)).collect();
        for (program, needs) in faulty.iter().zip(&mut needs) {
            let is_exposed = |at: &usize| program.run(&cases[*at].input, false) != answers[*at];
            needs.push((0..cases.len()).find(is_exposed).map_or(usize::MAX, |at| at + 1));
        }
    }
    let mut slipped = Vec::new();
    for (program, needs) in faulty.iter().zip(needs) {
        let misses = needs.iter().filter(|&&need| need > runs).count();
        let worst = needs.iter().filter(|&&need| need <= runs).max().unwrap_or(&0);
        println!("{misses} misses, at worst {worst} inputs: {program:?}");
        slipped.extend((misses > 0).then_some(program));
    }
    assert!(slipped.is_empty(), "never exposed: {slipped:?}");
}

macro_rules! exposes {
    ($($test:ident: $right:expr, $faulty:expr;)*) => {$(
        #[test]
        fn $test() {
            assert_all_exposed(&$right, &$faulty);
        }
    )*};
}

exposes! {
    exposes_every_fault_in_13460: Escape::new(ESCAPES[0], &[]), escapes(ESCAPES[0]);
    exposes_every_fault_in_13459: Escape::new(ESCAPES[1], &[]), escapes(ESCAPES[1]);
    exposes_every_fault_in_15644: Escape::new(ESCAPES[2], &[]), escapes(ESCAPES[2]);
    exposes_every_fault_in_15653: Escape::new(ESCAPES[3], &[]), escapes(ESCAPES[3]);
    exposes_every_fault_in_21611: Blizzard::new(BLIZZARDS[0], &[]), blizzards(BLIZZARDS[0]);
    exposes_every_fault_in_tower: Blizzard::new(BLIZZARDS[1], &[]), blizzards(BLIZZARDS[1]);
    exposes_every_fault_in_1913: Snail(None), snails();
}

fn assert_shrunk_and_unnamed(program: &impl Program, seed: u64) -> String {
    let report = hunt(program, seed);
    let failure = report.failure.unwrap_or_else(|| panic!("{program:?} passed"));
    let first_line = failure.input.lines().next().unwrap();
    println!("shrunk to {first_line} in {} runs: {program:?}", report.runs);
    assert_eq!(failure.mistake.map(|mistake| mistake.id), None, "{program:?}");
    first_line.into()
}

#[test]
#[ignore = "long"]
fn names_no_mistake_for_a_fault_outside_the_catalogue() {
    for seed in seeds(1) {
        for variant in ["13460", "13459"] {
            for program in escapes(variant) {
                assert_shrunk_and_unnamed(&program, seed);
            }
        }
        for program in blizzards("tower-defense") {
            assert_shrunk_and_unnamed(&program, seed);
        }
    }
}

#[test]
fn shrinks_a_failure_of_large_boards_to_few_casts() {
    use blizzard::Fault::*;
    for (fault, from_side, smallest) in [
        (FirstRunSurvives, 49, "49 1"),
        (CutShort, 49, "49 2"),
        (LastRunSurvives, 21, "21 1"),
        (CrashesOnceEmptied, 31, "31 1"),
    ] {
        for seed in seeds(1) {
            let program = Blizzard { from_side, ..Blizzard::new("21611", &[fault]) };
            assert_eq!(assert_shrunk_and_unnamed(&program, seed), smallest, "{fault:?}");
        }
    }
    assert_eq!(assert_shrunk_and_unnamed(&Snail(Some(snail::Fault::LargestSide(30))), 0), "31");
}

#[test]
fn exposes_state_left_over_from_another_case() {
    fn assert_needs_another_case(program: &impl Program) {
        for seed in seeds(2) {
            let settings = Settings { exam_style: true, ..settings(program.variant(), seed) };
            let report = drive(&settings, |input| execution(program.run(input, true)));
            assert_ne!(report.verdict, Verdict::Passed, "{program:?}");
            let failure = report.failure.unwrap();
            assert!(failure.input.starts_with(['2', '3']), "{program:?}\n{}", failure.input);
            assert!(failure.mistake.is_none(), "{program:?}");
        }
    }
    use {blizzard::Fault::*, escape::Fault::*};
    for variant in ["13460", "13459", "15644"] {
        assert_needs_another_case(&Escape::new(variant, &[VisitedKeptBetweenCases]));
        let style = escape::Style::Depth;
        assert_needs_another_case(&Escape {
            style,
            ..Escape::new(variant, &[BestKeptBetweenCases])
        });
    }
    for variant in BLIZZARDS {
        for fault in [ScoreKeptBetweenCases, TailKeptBetweenCases, SpiralKeptBetweenCases] {
            assert_needs_another_case(&Blizzard::new(variant, &[fault]));
        }
    }
}
