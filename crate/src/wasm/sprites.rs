//! Marbles are drawn once and then stamped: a gradient for each of thousands would drop frames.

use super::canvas::{context_of, css, scratch_canvas, set_font, write};
use crate::scene::{Colour, Finish, Item, Shape, Theme, point};
use std::f64::consts::TAU;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

const MOST_KEPT: usize = 160;
const SMALLEST_GLOSSY: u32 = 20;
const SMALLEST_SIGNED: u32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Look {
    colour: Colour,
    sign: char,
    finish: Finish,
    pub diameter: u32,
}

/// A marble on whole device pixels, which is both the sharpest way to draw it and the quickest.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub look: Look,
    pub x: i32,
    pub y: i32,
    pub alpha: f32,
}

impl Stamp {
    pub fn of(item: &Item, theme: Theme, finish: Finish, ratio: f64) -> Option<Self> {
        const LARGEST: u32 = 1024;
        let Shape::Marble { centre, radius, sign } = item.shape else { return None };
        let diameter = ((2.0 * radius * ratio as f32 + 0.5) as u32).clamp(1, LARGEST);
        let [x, y] = [centre.x, centre.y]
            .map(|middle| (middle * ratio as f32 - diameter as f32 / 2.0 + 0.5).floor() as i32);
        Some(Self {
            look: Look { colour: item.ink.colour(theme), sign, finish, diameter },
            x,
            y,
            alpha: item.alpha,
        })
    }
}

pub struct Sprite {
    look: Look,
    pub canvas: HtmlCanvasElement,
    /// Empty until asked for: reading a canvas back is slow.
    rgba: Vec<u8>,
}

impl Sprite {
    pub fn pixels(&mut self) -> Result<&[[u8; 4]], JsValue> {
        if self.rgba.is_empty() {
            let side = self.look.diameter.into();
            self.rgba = context_of(&self.canvas)?.get_image_data(0.0, 0.0, side, side)?.data().0;
        }
        Ok(self.rgba.as_chunks().0)
    }
}

#[derive(Default)]
pub struct Sprites(Vec<Sprite>);

impl Sprites {
    pub fn get(&mut self, look: Look) -> Result<&mut Sprite, JsValue> {
        let index = match self.0.iter().rposition(|sprite| sprite.look == look) {
            Some(index) => index,
            None => {
                if self.0.len() == MOST_KEPT {
                    self.0.clear();
                }
                self.0.push(Sprite { look, canvas: render(look)?, rgba: Vec::new() });
                self.0.len() - 1
            }
        };
        Ok(&mut self.0[index])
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

fn render(Look { colour, sign, finish, diameter }: Look) -> Result<HtmlCanvasElement, JsValue> {
    let canvas = scratch_canvas()?;
    canvas.set_width(diameter);
    canvas.set_height(diameter);
    let (context, r) = (context_of(&canvas)?, diameter as f32 / 2.0);
    let is_signed = diameter >= SMALLEST_SIGNED;
    let (sign_colour, sign_share) = if finish == Finish::SignOnly && is_signed {
        (colour, if diameter >= SMALLEST_GLOSSY { 0.8 } else { 1.0 })
    } else {
        draw_ball(&context, colour, finish, diameter)?;
        (0xffffff, if diameter >= SMALLEST_GLOSSY { 0.56 } else { 0.8 })
    };
    if is_signed {
        set_font(&context);
        context.set_fill_style_str(&css(sign_colour));
        write(&context, sign.encode_utf8(&mut [0; 4]), point(r, r), 2.0 * r * sign_share)?;
    }
    Ok(canvas)
}

fn draw_ball(
    context: &Context,
    colour: Colour,
    finish: Finish,
    diameter: u32,
) -> Result<(), JsValue> {
    let r = f64::from(diameter) / 2.0;
    context.arc(r, r, r, 0.0, TAU)?;
    if finish != Finish::Glossy {
        context.set_fill_style_str(&css(colour));
        context.fill();
        return Ok(());
    }
    let is_glossy = diameter >= SMALLEST_GLOSSY;
    let shading =
        context.create_radial_gradient(0.7 * r, 0.55 * r, 0.0, 0.9 * r, 0.85 * r, 1.2 * r)?;
    shading.add_color_stop(0.0, &css(mix(colour, 0xffffff, if is_glossy { 42 } else { 0 })))?;
    shading.add_color_stop(0.5, &css(colour))?;
    shading.add_color_stop(1.0, &css(mix(colour, 0x000000, 38)))?;
    context.set_fill_style_canvas_gradient(&shading);
    context.fill();
    if is_glossy {
        context.set_fill_style_str("#ffffff8c");
        context.begin_path();
        context.ellipse(0.58 * r, 0.4 * r, 0.2 * r, 0.11 * r, -0.6, 0.0, TAU)?;
        context.fill();
    }
    Ok(())
}
