//! Marbles are drawn once and then stamped: a gradient for each of thousands would drop frames.

use super::painter::{context_of, css, set_font, write};
use crate::scene::{Colour, Point, point};
use std::f64::consts::TAU;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

const MOST_KEPT: usize = 160;

/// A marble's colour, sign and diameter in device pixels.
type Look = (Colour, char, u32);

#[derive(Default)]
pub struct Sprites(Vec<(Look, HtmlCanvasElement)>);

impl Sprites {
    /// Stamps pixel for pixel, which is both the sharpest way and the quickest.
    pub fn draw(
        &mut self,
        context: &Context,
        colour: Colour,
        sign: char,
        centre: Point,
        radius: f32,
        ratio: f64,
    ) -> Result<(), JsValue> {
        const LARGEST: f64 = 1024.0;
        let diameter = (2.0 * f64::from(radius) * ratio).round().clamp(1.0, LARGEST);
        let look = (colour, sign, (diameter as u32).max(1));
        let known = self.0.iter().rposition(|(known, _)| *known == look);
        if known.is_none() {
            if self.0.len() == MOST_KEPT {
                self.0.clear();
            }
            self.0.push((look, render(look)?));
        }
        let (_, sprite) = &self.0[known.unwrap_or(self.0.len() - 1)];
        let [x, y] = [centre.x, centre.y]
            .map(|middle| (f64::from(middle) * ratio - diameter / 2.0).round() / ratio);
        context.draw_image_with_html_canvas_element_and_dw_and_dh(
            sprite,
            x,
            y,
            diameter / ratio,
            diameter / ratio,
        )
    }
}

fn mix(colour: Colour, other: Colour, percent: u32) -> Colour {
    [0, 8, 16]
        .into_iter()
        .map(|shift| {
            (((colour >> shift & 0xff) * (100 - percent) + (other >> shift & 0xff) * percent) / 100)
                << shift
        })
        .sum()
}

fn render((colour, sign, diameter): Look) -> Result<HtmlCanvasElement, JsValue> {
    const SMALLEST_GLOSSY: u32 = 20;
    let document =
        web_sys::window().and_then(|window| window.document()).ok_or("there is no document")?;
    let canvas: HtmlCanvasElement = document.create_element("canvas")?.unchecked_into();
    canvas.set_width(diameter);
    canvas.set_height(diameter);
    let (context, r) = (context_of(&canvas)?, f64::from(diameter) / 2.0);
    let is_glossy = diameter >= SMALLEST_GLOSSY;
    let shading =
        context.create_radial_gradient(0.7 * r, 0.55 * r, 0.0, 0.9 * r, 0.85 * r, 1.2 * r)?;
    shading.add_color_stop(0.0, &css(mix(colour, 0xffffff, if is_glossy { 42 } else { 0 })))?;
    shading.add_color_stop(0.5, &css(colour))?;
    shading.add_color_stop(1.0, &css(mix(colour, 0x000000, 38)))?;
    context.set_fill_style_canvas_gradient(&shading);
    context.arc(r, r, r, 0.0, TAU)?;
    context.fill();
    if is_glossy {
        context.set_fill_style_str("#ffffff8c");
        context.begin_path();
        context.ellipse(0.58 * r, 0.4 * r, 0.2 * r, 0.11 * r, -0.6, 0.0, TAU)?;
        context.fill();
    }
    set_font(&context);
    context.set_fill_style_str("#fff");
    let size = diameter as f32 * if is_glossy { 0.52 } else { 0.85 };
    write(&context, sign.encode_utf8(&mut [0; 4]), point(r as f32, r as f32), size, false)?;
    Ok(canvas)
}
