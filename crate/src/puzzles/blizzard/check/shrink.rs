//! Smaller games that resemble a given one.
//!
//! Taking a marble out moves every later one away from the ice. So most cuts are made in the line
//! as it is after the first strike, and a cast is then found that leaves just that line.

use crate::base::grid::Direction;
use crate::base::spiral::Spiral;
use crate::puzzles::blizzard::Blizzard;
use crate::puzzles::blizzard::generate::unstruck;
use crate::puzzles::blizzard::rules::Cast;
use crate::puzzles::blizzard::rules::phases::EXPLOSIVE_RUN;

pub fn smaller(case: &Blizzard) -> Vec<Blizzard> {
    let mut games = fewer_casts(case);
    games.extend(smaller_boards(case));
    games.extend(fewer_marbles(case));
    for index in (0..case.casts.len().min(4)).filter(|&index| case.casts[index].distance > 1) {
        let mut shorter = case.clone();
        shorter.casts[index].distance -= 1;
        games.push(shorter);
    }
    games
}

/// Halves, quarters, … of `length`, down to 1.
fn halvings(length: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(length / 2), |size| Some(size / 2)).take_while(|&size| size > 0)
}

fn fewer_casts(case: &Blizzard) -> Vec<Blizzard> {
    let game = |marbles: &[u8], casts: &[Cast]| {
        Blizzard::new(case.spiral, marbles.to_vec(), casts.to_vec(), case.variant)
    };
    let mut games = Vec::new();
    for dropped in halvings(case.casts.len()) {
        let (early, late) = case.casts.split_at(dropped);
        games.push(game(case.line.marbles(), &case.casts[..late.len()]));
        // The line after any cast is a legal start.
        games.push(game(game(case.line.marbles(), early).finished().line.marbles(), late));
    }
    for index in 0..case.casts.len().min(12) {
        games.push(game(
            case.line.marbles(),
            &[&case.casts[..index], &case.casts[index + 1..]].concat(),
        ));
    }
    games
}

fn struck_line(case: &Blizzard) -> Vec<u8> {
    let mut game = case.game();
    case.casts.first().into_iter().for_each(|&cast| game.strike(cast));
    game.line.marbles().iter().copied().filter(|&marble| marble != 0).collect()
}

/// A legal game on `spiral` whose first strike leaves `struck`, trying the case's own cast first.
fn leaving(case: &Blizzard, spiral: Spiral, struck: &[u8]) -> Option<Blizzard> {
    let others = (1..=spiral.rings() as u8)
        .flat_map(|distance| Direction::ALL.map(|direction| Cast { direction, distance }));
    let own = case.casts.first().copied().filter(|cast| i32::from(cast.distance) <= spiral.rings());
    own.into_iter().chain(others).find_map(|cast| {
        let marbles = unstruck(struck, cast);
        let is_legal = marbles.chunk_by(u8::eq).all(|run| run.len() < EXPLOSIVE_RUN);
        is_legal.then(|| {
            Blizzard::new(
                spiral,
                marbles,
                [&[cast], case.casts.get(1..).unwrap_or_default()].concat(),
                case.variant,
            )
        })
    })
}

/// The start of the line, its end, and the stretch round each of the first few explosions.
fn smaller_boards(case: &Blizzard) -> Vec<Blizzard> {
    let struck = struck_line(case);
    let explosions = || {
        (0..struck.len()).filter(|&at| {
            struck[at..]
                .get(..EXPLOSIVE_RUN)
                .is_some_and(|run| run.iter().all(|&marble| marble == run[0]))
                && (at == 0 || struck[at - 1] != struck[at])
        })
    };
    let mut games = Vec::new();
    let side = case.spiral.side;
    for spiral in [3, 5, 7, 9, (side / 2) | 1, side - 2]
        .into_iter()
        .filter(|&smaller| (3..side).contains(&smaller))
        .map(|side| Spiral { side })
    {
        games.push(Blizzard::new(
            spiral,
            case.line.marbles().to_vec(),
            case.casts.clone(),
            case.variant,
        ));
        let room = spiral.last() - 1;
        for anchor in [struck.len().saturating_sub(room / 2)]
            .into_iter()
            .chain(explosions().take(4))
            .chain(explosions().next_back())
        {
            // Shift the window until the explosions line up with some cast's ice.
            let starts = (anchor.saturating_sub(room * 3 / 4)..=anchor).take(60);
            games.extend(
                starts
                    .filter_map(|start| {
                        leaving(case, spiral, &struck[start..struck.len().min(start + room)])
                    })
                    .take(3),
            );
        }
    }
    games
}

fn fewer_marbles(case: &Blizzard) -> Vec<Blizzard> {
    let (marbles, struck) = (case.line.marbles(), struck_line(case));
    let mut games = Vec::new();
    for cut in halvings(2 * marbles.len()) {
        games.push(Blizzard::new(
            case.spiral,
            marbles[..marbles.len() - cut].to_vec(),
            case.casts.clone(),
            case.variant,
        ));
    }
    for cut in halvings(struck.len()).filter(|&cut| struck.len() / cut <= 32) {
        for start in (0..=struck.len() - cut).step_by(cut) {
            games.extend(leaving(
                case,
                case.spiral,
                &[&struck[..start], &struck[start + cut..]].concat(),
            ));
        }
    }
    games
}
