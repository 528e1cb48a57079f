//! Small helpers round a 2D canvas.

use crate::scene::{Colour, Point};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

/// A canvas that is not in the page.
pub fn scratch_canvas() -> Result<HtmlCanvasElement, JsValue> {
    let document =
        web_sys::window().and_then(|window| window.document()).ok_or("there is no document")?;
    Ok(document.create_element("canvas")?.unchecked_into())
}

pub fn css(colour: Colour) -> String {
    format!("#{colour:06x}")
}

pub fn context_of(canvas: &HtmlCanvasElement) -> Result<Context, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or("the canvas has no 2D context")?.unchecked_into())
}

/// Text is scaled by the transform, since setting a font is slow and its size would need formatting.
pub fn set_font(context: &Context) {
    context.set_font("700 20px ui-rounded, system-ui, sans-serif");
    context.set_text_align("center");
    context.set_text_baseline("alphabetic");
}

/// Writes `text` centred on `centre`, `size` pixels high.
pub fn write(context: &Context, text: &str, centre: Point, size: f32) -> Result<(), JsValue> {
    /// Half the height of a digit in the 20 px font.
    const BASELINE: f64 = 7.2;
    let scale = f64::from(size) / 20.0;
    context.save();
    let written = context
        .transform(scale, 0.0, 0.0, scale, centre.x.into(), centre.y.into())
        .and_then(|()| context.fill_text(text, 0.0, BASELINE));
    context.restore();
    written
}
