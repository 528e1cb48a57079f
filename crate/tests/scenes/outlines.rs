//! The outlines of marbles that were struck or exploded can be read, by WCAG's contrast ratios.

use super::{game, view};
use guseul::scene::{Ink, Item, Point, Shape, Theme, View};

type Rgb = [f32; 3];

fn rgb(ink: Ink, theme: Theme) -> Rgb {
    [16, 8, 0].map(|shift| (ink.colour(theme) >> shift & 0xff) as f32 / 255.0)
}

fn over(under: Rgb, item: &Item, theme: Theme) -> Rgb {
    let ink = rgb(item.ink, theme);
    [0, 1, 2].map(|at| under[at] + (ink[at] - under[at]) * item.alpha)
}

fn contrast(one: Rgb, other: Rgb) -> f32 {
    let linear =
        |it: f32| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) };
    let [one, other] = [one, other].map(|colour| {
        let [red, green, blue] = colour.map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

/// The colour at a cell's centre, where the ice and the glows are thickest.
fn colour_at(pixel: Point, items: &[Item], theme: Theme) -> Rgb {
    let is_on = |ends: &[Point]| {
        (pixel - ends[0]).length() + (pixel - ends[1]).length() < (ends[1] - ends[0]).length() + 1.0
    };
    let covers = |item: &&Item| match &item.shape {
        Shape::Disc { centre, radius } => (pixel - *centre).length() < *radius,
        Shape::Stroke { points, .. } => points.windows(2).any(is_on),
        _ => false,
    };
    items.iter().filter(covers).fold(rgb(Ink::Floor, theme), |under, item| over(under, item, theme))
}

#[test]
fn every_outline_stands_out_in_every_theme() {
    // The ice meets a 3, a 1 and a 2, and then runs of all three explode.
    let solution = game(7, "3111122221333312312312313123", &["3 3"], None);
    for (diagram, dark, plain) in (0..6).map(|it| (it % 2 == 1, it / 2 == 1, it / 2 == 2)) {
        let view = View { dark, plain, width: 3000.0, ..view(diagram) };
        for (index, outlines) in [(1, 3), (3, 12)] {
            let (items, theme) = (solution.run().scene(index, 1.0, &view).items, view.theme());
            let mut seen = 0;
            for (at, ring) in items.iter().enumerate() {
                let Shape::Ring { centre, .. } = ring.shape else { continue };
                let (digit, under) = (&items[at + 1], colour_at(centre, &items[..at], theme));
                assert!(contrast(under, over(under, ring, theme)) >= 3.0, "{theme:?} {ring:?}");
                assert!(contrast(under, over(under, digit, theme)) >= 4.5, "{theme:?} {digit:?}");
                seen += 1;
            }
            assert_eq!(seen, outlines);
        }
    }
}
