//! The catalogue's mistakes, each written anew into a program: found early, shrunk and named.

use crate::programs::Program;
use crate::programs::blizzard::{self, Blizzard};
use crate::programs::escape::{self, Escape, Style};
use crate::{BLIZZARDS, ESCAPES, hunt, probes, seeds, solution};
use guseul::base::grid::Size;
use guseul::hunt::{catalogue, parting_step, possibilities};
use guseul::puzzles::variant_named;
use guseul::puzzles::variants;

use guseul::puzzle::drawing::NewCase;
use guseul::puzzle::options::Contrast;
use guseul::{Options, Solution};

/// Each id, its fault, and the most cells that a shrunk board may have.
const ESCAPE_MISTAKES: [(&str, escape::Fault, usize); 15] = {
    use escape::Fault::*;
    [
        ("both-drop-wins", BothDropWins, 20),
        ("red-plugs-hole", RedPlugsHole, 20),
        ("zero-for-hole", ZeroForHole, 16),
        ("start-cells-solid", StartCellsSolid, 20),
        ("marbles-overlap", MarblesOverlap, 25),
        ("red-always-first", RedAlwaysFirst, 25),
        ("wrong-one-steps-back", WrongOneStepsBack, 25),
        ("visited-red-only", VisitedRedOnly, 30),
        ("visited-per-marble", VisitedPerMarble, 36),
        ("blue-drop-aborts", BlueDropAborts, 25),
        ("blue-drop-continues", BlueDropContinues, 25),
        ("limit-9", Limit(9), 36),
        ("limit-10", Limit(10), 36),
        ("limit-11", Limit(11), 36),
        ("no-limit", Limit(usize::MAX), 36),
    ]
};

/// Each id, its fault, and the largest side and most casts that a shrunk game may have.
const BLIZZARD_MISTAKES: [(&str, blizzard::Fault, [usize; 2]); 12] = {
    use blizzard::Fault::*;
    [
        ("stale-tail", StaleTail, [5, 3]),
        ("last-run-survives", LastRunSurvives, [3, 1]),
        ("no-waves", NoWaves, [5, 1]),
        ("skip-after-explosion", SkipAfterExplosion, [5, 1]),
        ("last-group-lost", LastGroupLost, [5, 3]),
        ("last-cell-unread", LastCellUnread, [3, 1]),
        ("no-cut", NoCut, [5, 3]),
        ("cut-short", CutShort, [5, 3]),
        ("strike-shifts", StrikeShifts, [5, 1]),
        ("three-explode", ThreeExplode, [3, 1]),
        ("strike-scores", StrikeScores, [3, 1]),
        ("score-reset", ScoreReset, [3, 2]),
    ]
};

fn is_mistake_in(id: &str, variant: &str) -> bool {
    variant_named(variant).unwrap().mistakes().any(|mistake| mistake.id == id)
}

/// Returns the two numbers that begin the shrunk input.
fn assert_named(program: &impl Program, id: &str, seed: u64) -> [usize; 2] {
    let report = hunt(program, seed);
    assert!(probes(&report) <= 100, "seed {seed}: {program:?}");
    let (found, failure) = (probes(&report), report.failure.unwrap());
    let mut numbers = failure.input.split_whitespace().map(|word| word.parse().unwrap());
    let named = failure.mistake.map(|mistake| mistake.id);
    assert_eq!(named, Some(id), "seed {seed}: {program:?}");
    assert_runs_part(&failure.input, program.variant(), id, failure.form);
    let size = [(); 2].map(|()| numbers.next().unwrap());
    println!("found at {found}, {size:?} after {} runs: {id} {}", report.runs, program.variant());
    size
}

fn assert_escape_named(program: &Escape, (id, _, cells): (&str, escape::Fault, usize), seed: u64) {
    let [rows, columns] = assert_named(program, id, seed);
    // One bit for an answer hides the mistake on some small boards.
    let cells = if program.variant == "13459" { cells + 10 } else { cells };
    assert!(rows * columns <= cells, "seed {seed}: {rows} × {columns} for {program:?}");
}

#[test]
fn names_every_escape_mistake_breadth_first_and_depth_first() {
    for (variant, mistake @ (id, fault, _)) in
        ESCAPES.iter().flat_map(|&v| ESCAPE_MISTAKES.map(|m| (v, m)))
    {
        let needs_queue = id.starts_with("visited") || id == "blue-drop-aborts";
        let needs_limit = variant == "15653" || id == "no-limit";
        let styles = [Style::Breadth, Style::Depth, Style::DepthTurning];
        let styles = &styles[..if needs_queue { 1 } else { 3 - usize::from(needs_limit) }];
        for seed in seeds(1).filter(|_| is_mistake_in(id, variant)) {
            for &style in styles {
                let program = Escape { style, ..Escape::new(variant, &[fault]) };
                assert_escape_named(&program, mistake, 3 * seed + style as u64);
            }
        }
    }
}

#[test]
#[ignore = "long"]
fn names_the_mistakes_of_order_in_every_order() {
    let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    let orders = orders.filter(|order| (0..4).all(|way| order.contains(&way)));
    for (index, order) in orders.enumerate() {
        for mistake in &ESCAPE_MISTAKES[7..10] {
            for seed in seeds(1).map(|seed| 24 * seed + index as u64) {
                let variant = ESCAPES[(index + seed as usize / 24) % 4];
                let program = Escape { order, ..Escape::new(variant, &[mistake.1]) };
                assert_escape_named(&program, *mistake, seed);
            }
        }
    }
}

#[test]
fn names_every_blizzard_mistake() {
    for (id, fault, largest) in BLIZZARD_MISTAKES {
        for (variant, seed) in seeds(2).flat_map(|seed| BLIZZARDS.map(|variant| (variant, seed))) {
            let size = assert_named(&Blizzard::new(variant, &[fault]), id, seed);
            assert!(size <= largest, "seed {seed}: {size:?} for {id} in {variant}");
        }
    }
}

/// The common one may hide the rare one on every input run. Then it is right to name it.
#[test]
fn never_misnames_two_mistakes() {
    fn assert_not_misnamed(program: &impl Program, common: &str, seed: u64) {
        let named = hunt(program, seed).failure.unwrap().mistake.map(|mistake| mistake.id);
        println!("two mistakes, named {named:?}: {program:?}");
        assert!(named.is_none_or(|named| named == common), "seed {seed}: {program:?}");
    }
    use {blizzard::Fault::*, escape::Fault::*};
    for seed in seeds(1) {
        for (id, common, _) in [0, 4, 7, 10].map(|index| ESCAPE_MISTAKES[index]) {
            for rare in [Limit(11), Limit(9), FirstOfDepthEleven, ShortRoll { way: 1, marble: 0 }] {
                assert_not_misnamed(&Escape::new("13460", &[common, rare]), id, seed);
            }
        }
        for (id, common, _) in [0, 5, 8, 10].map(|index| BLIZZARD_MISTAKES[index]) {
            for rare in [NoWaves, CutShort, LastRunScoresFour, Waves(10), IceReaches(23)] {
                assert_not_misnamed(&Blizzard::new("21611", &[common, rare]), id, seed);
            }
        }
    }
}

fn side(input: &str, variant: &str, mistake: &str, form: usize, mistaken: bool) -> Solution {
    let contrast = Some(Contrast { mistake: mistake.into(), form, mistaken });
    let options = Options { variant: Some(variant.into()), contrast, ..Options::default() };
    Solution::new(input.into(), options).unwrap()
}

fn assert_runs_part(input: &str, variant: &str, id: &str, form: usize) {
    let [right, wrong] = [false, true].map(|mistaken| side(input, variant, id, form, mistaken));
    let (right, wrong) = (right.run(), wrong.run());
    let step = parting_step(right, wrong);
    assert!(step < right.steps().max(wrong.steps()), "{id} {form} in {variant}\n{input}");
}

#[test]
fn every_entry_is_a_possibility_and_its_two_runs_part() {
    for variant in variants() {
        let entries = catalogue(variant);
        assert_eq!(entries.len(), variant.mistakes().count());
        for entry in entries {
            let (id, input) = (entry.mistake.id, &entry.input);
            let solution = solution(input, variant.id);
            assert!(possibilities(solution.case(), &entry.right).is_empty());
            for printed in [format!(" {} \r\n", entry.wrong), format!("#1 {}", entry.wrong)] {
                let found = possibilities(solution.case(), &printed);
                assert!(found.iter().any(|possible| possible.mistake.id == id), "{id}");
            }
            assert_runs_part(input, variant.id, id, 0);
            let wrong = side(input, variant.id, id, 0, true);
            let wrong = wrong.run();
            if let Some(score) = wrong.frame(wrong.steps() - 1).score {
                assert_eq!(score.to_string(), entry.wrong);
            }
        }
    }
}

#[test]
#[ignore = "long"]
fn every_mistaken_run_stays_bounded_at_our_limits() {
    const MOST_STEPS: usize = 20_000;
    for (variant, side_length, moves) in [
        ("21611", 199, 1000),
        ("21611", 3, 1000),
        ("21611", 9, 1000),
        ("15653", 64, 12),
        ("13460", 64, 10),
    ] {
        let variant = variant_named(variant).unwrap();
        let wanted = NewCase { size: Size::square(side_length), moves };
        let case = (variant.puzzle().drawing.as_ref().unwrap().invent)(
            &mut guseul::base::random::Rng::with_seed(1),
            variant,
            wanted,
        )
        .unwrap();
        possibilities(&*case, "7");
        for mistake in variant.mistakes() {
            let solution =
                side(&case.text(), variant.id, mistake.id, mistake.behaviour.forms() - 1, true);
            let run = solution.run();
            assert!(run.steps() <= MOST_STEPS, "{mistake:?} has {} steps", run.steps());
            let last = run.steps() - 1;
            let marbles: usize = run
                .frame(last)
                .caption
                .en
                .split(|sign: char| !sign.is_ascii_digit())
                .filter_map(|number| number.parse().ok())
                .max()
                .unwrap_or(0);
            // An uncut line is given up a regroup after it is four boards long.
            assert!(marbles <= 8 * wanted.size.area(), "{mistake:?} tells of {marbles} marbles");
        }
    }
}
