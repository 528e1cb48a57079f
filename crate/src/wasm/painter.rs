//! Puts a scene on a canvas.

use super::canvas::{context_of, css, set_font, write};
use super::crowd::Crowd;
use super::solving::Solution;
use super::sprites::{Sprites, Stamp};
use super::{from_js, to_js};
use crate::scene::{Finish, Ink, Item, Point, Scroll, Shape, Theme, View};
use std::f64::consts::TAU;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

/// From this many marbles on, one picture of them all is quicker than a call for each.
const CROWD: usize = 300;

#[wasm_bindgen]
pub struct Painter {
    canvas: HtmlCanvasElement,
    context: Context,
    sprites: Sprites,
    crowd: Crowd,
}

#[wasm_bindgen]
impl Painter {
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement) -> Result<Self, JsValue> {
        Ok(Self {
            context: context_of(&canvas)?,
            canvas,
            sprites: Sprites::default(),
            crowd: Crowd::new()?,
        })
    }

    /// Draws step `index` at a `time` from 0 to 1. The view's size is in CSS pixels, and is stretched
    /// over the canvas's own. A picture that scrolls says how far.
    pub fn paint(
        &mut self,
        solution: &Solution,
        index: f64,
        time: f32,
        view: Ts<View>,
    ) -> Result<Option<Ts<Scroll>>, JsValue> {
        let view = from_js(view)?.checked()?;
        let scene = solution.0.run().scene(
            solution.checked(index)?,
            if time < 1.0 { time.max(0.0) } else { 1.0 },
            &view,
        );
        let (theme, finish) = (view.theme(), view.finish());
        let ratio = f64::from(self.canvas.width()) / f64::from(view.width);
        let context = &self.context;
        context.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0)?;
        context.set_global_alpha(1.0);
        context.set_fill_style_str(&css(Ink::Paper.colour(theme)));
        context.fill_rect(0.0, 0.0, f64::from(view.width) + 1.0, f64::from(view.height) + 1.0);
        context.set_line_cap("round");
        context.set_line_join("round");
        set_font(context);
        let mut brush = Brush {
            context,
            sprites: &mut self.sprites,
            theme,
            finish,
            ratio,
            ink: None,
            alpha: 1.0,
        };
        let is_marble = |item: &Item| matches!(item.shape, Shape::Marble { .. });
        for items in scene.items.chunk_by(|one, next| is_marble(one) && is_marble(next)) {
            if items.len() < CROWD {
                items.iter().try_for_each(|item| brush.draw(item))?;
                continue;
            }
            let stamps = items.iter().filter_map(|item| Stamp::of(item, theme, finish, ratio));
            brush.set_alpha(1.0);
            self.crowd.draw(context, brush.sprites, stamps, ratio)?;
        }
        scene.scroll.as_ref().map(to_js).transpose()
    }

    /// An ink as a CSS colour, for what is drawn round a picture.
    pub fn colour(&self, ink: Ts<Ink>, view: Ts<View>) -> Result<String, JsValue> {
        Ok(css(from_js(ink)?.colour(from_js(view)?.theme())))
    }
}

/// Remembers the context's state, since each change of it is a call into JavaScript.
struct Brush<'a> {
    context: &'a Context,
    sprites: &'a mut Sprites,
    theme: Theme,
    finish: Finish,
    ratio: f64,
    ink: Option<Ink>,
    alpha: f32,
}

impl Brush<'_> {
    fn set_alpha(&mut self, alpha: f32) {
        if std::mem::replace(&mut self.alpha, alpha) != alpha {
            self.context.set_global_alpha(alpha.into());
        }
    }

    fn draw(&mut self, item: &Item) -> Result<(), JsValue> {
        let (context, Item { shape, ink, alpha }) = (self.context, item);
        self.set_alpha(*alpha);
        if let Some(stamp) = Stamp::of(item, self.theme, self.finish, self.ratio) {
            let [x, y, side] = [stamp.x, stamp.y, stamp.look.diameter as i32]
                .map(|pixels| f64::from(pixels) / self.ratio);
            let sprite = &self.sprites.get(stamp.look)?.canvas;
            return context
                .draw_image_with_html_canvas_element_and_dw_and_dh(sprite, x, y, side, side);
        }
        if self.ink.replace(*ink) != Some(*ink) {
            let colour = css(ink.colour(self.theme));
            context.set_fill_style_str(&colour);
            context.set_stroke_style_str(&colour);
        }
        context.begin_path();
        match shape {
            Shape::Patches { corners, rounding } => {
                corners.iter().try_for_each(|patch| self.trace_patch(patch, *rounding))?;
                context.fill();
            }
            Shape::Stroke { points, width } => {
                self.trace(points);
                self.outline(*width);
            }
            Shape::Polygon { points } => {
                self.trace(points);
                context.fill();
            }
            Shape::Disc { centre, radius } => {
                self.trace_circle(*centre, *radius)?;
                context.fill();
            }
            Shape::Ring { centre, radius, width } => {
                self.trace_circle(*centre, *radius)?;
                self.outline(*width);
            }
            Shape::Text { centre, size, text } => write(context, text, *centre, *size)?,
            Shape::Marble { .. } => {}
        }
        Ok(())
    }

    fn trace(&self, points: &[Point]) {
        points.iter().for_each(|point| self.context.line_to(point.x.into(), point.y.into()));
    }

    fn trace_patch(&self, corners: &[Point; 4], rounding: f32) -> Result<(), JsValue> {
        let start = corners[3].lerp(corners[0], 0.5);
        self.context.move_to(start.x.into(), start.y.into());
        for (corner, next) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.context.arc_to(
                corner.x.into(),
                corner.y.into(),
                next.x.into(),
                next.y.into(),
                rounding.max(0.0).into(),
            )?;
        }
        Ok(())
    }

    fn trace_circle(&self, centre: Point, radius: f32) -> Result<(), JsValue> {
        self.context.arc(centre.x.into(), centre.y.into(), radius.max(0.0).into(), 0.0, TAU)
    }

    fn outline(&self, width: f32) {
        self.context.set_line_width(width.into());
        self.context.stroke();
    }
}
