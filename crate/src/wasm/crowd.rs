//! Thousands of marbles as one picture, put together in memory.

use super::canvas::{context_of, scratch_canvas};
use super::sprites::{Sprites, Stamp};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData};

pub struct Crowd {
    sheet: HtmlCanvasElement,
    pixels: Vec<[u8; 4]>,
}

impl Crowd {
    pub fn new() -> Result<Self, JsValue> {
        Ok(Self { sheet: scratch_canvas()?, pixels: Vec::new() })
    }

    pub fn draw(
        &mut self,
        context: &Context,
        sprites: &mut Sprites,
        stamps: impl Iterator<Item = Stamp>,
        ratio: f64,
    ) -> Result<(), JsValue> {
        const LARGEST_SIDE: usize = 8192;
        let stamps: Vec<_> = stamps.collect();
        let (left, width) = extent(&stamps, |stamp| stamp.x);
        let (top, height) = extent(&stamps, |stamp| stamp.y);
        if width.max(height) > LARGEST_SIDE {
            return Err("the picture is too large".into());
        }
        self.pixels.clear();
        self.pixels.resize(width * height, [0; 4]);
        for stamp in stamps {
            let (side, opacity) = (stamp.look.diameter as usize, (stamp.alpha * 256.0) as u32);
            let corner = (stamp.y - top) as usize * width + (stamp.x - left) as usize;
            for (row, source) in sprites.get(stamp.look)?.pixels()?.chunks(side).enumerate() {
                for (pixel, &[red, green, blue, alpha]) in
                    self.pixels[corner + row * width..].iter_mut().zip(source)
                {
                    // Marbles hardly overlap, so the more opaque pixel can simply win.
                    let alpha = ((u32::from(alpha) * opacity) >> 8) as u8;
                    if alpha >= pixel[3] {
                        *pixel = [red, green, blue, alpha];
                    }
                }
            }
        }
        let image = ImageData::new_with_u8_clamped_array(
            Clamped(self.pixels.as_flattened()),
            width as u32,
        )?;
        self.sheet.set_width(width as u32);
        self.sheet.set_height(height as u32);
        context_of(&self.sheet)?.put_image_data(&image, 0.0, 0.0)?;
        let [x, y, width, height] =
            [left, top, width as i32, height as i32].map(|pixels| f64::from(pixels) / ratio);
        context.draw_image_with_html_canvas_element_and_dw_and_dh(&self.sheet, x, y, width, height)
    }
}

/// Where the stamps start along one axis, and how far they reach from there.
fn extent(stamps: &[Stamp], place: fn(&Stamp) -> i32) -> (i32, usize) {
    let start = stamps.iter().map(place).min().unwrap_or(0);
    let reach =
        |stamp: &Stamp| (place(stamp).abs_diff(start)).saturating_add(stamp.look.diameter) as usize;
    (start, stamps.iter().map(reach).max().unwrap_or(0))
}
