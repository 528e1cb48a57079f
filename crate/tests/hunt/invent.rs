//! New puzzles.

use guseul::base::grid::Size;
use guseul::base::random::Rng;
use guseul::puzzle::Case;
use guseul::puzzle::drawing::NewCase;
use guseul::puzzles::variant_named;

fn invent(variant: &str, size: Size, moves: usize) -> Option<Box<dyn Case>> {
    let variant = variant_named(variant).unwrap();
    (variant.puzzle().drawing.as_ref().unwrap().invent)(
        &mut Rng::with_seed(moves as u64),
        variant,
        NewCase { size, moves },
    )
}

#[test]
fn finds_a_board_wherever_one_is_known_to_exist() {
    let cramped = [(3, 10, 1), (4, 5, 3), (4, 7, 7), (4, 8, 10), (5, 5, 7), (6, 5, 10)];
    let roomy = [(4, 9, 12), (7, 5, 12), (6, 6, 12), (10, 10, 12)];
    for (rows, columns, most) in cramped.into_iter().chain(roomy) {
        let size = Size::new(rows, columns);
        for tilts in 1..=most {
            let case = invent("15653", size, tilts).unwrap();
            assert_eq!((case.size(), case.output()), (size, tilts.to_string()));
        }
    }
}

#[test]
fn gives_up_where_none_can_exist() {
    assert!(invent("13460", Size::new(3, 10), 2).is_none());
    assert!(invent("13460", Size::square(4), 12).is_none());
}

#[test]
fn new_games_are_legal() {
    for side in [3, 7, 49] {
        assert_eq!(invent("21611", Size::square(side), 10).unwrap().notes(), []);
    }
}
