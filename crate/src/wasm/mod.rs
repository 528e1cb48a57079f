//! The boundary with JavaScript: the only code that knows of wasm-bindgen and web-sys.

mod arguments;
mod canvas;
mod checking;
mod crowd;
mod painter;
mod puzzles;
mod solving;
mod sprites;
mod text;

use crate::text::Refusal;
use arguments::from_js;
use js_sys::{Error, Object};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// An `Error` with the refusal's fields, and its English words as the message.
impl From<Refusal> for JsValue {
    #[cold]
    fn from(refusal: Refusal) -> Self {
        let error = Error::new(&refusal.words.en);
        if let Ok(fields) = serde_wasm_bindgen::to_value(&refusal) {
            Object::assign(error.unchecked_ref::<Object>(), fields.unchecked_ref());
        }
        error.into()
    }
}

fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(Ts::new_unchecked(serde_wasm_bindgen::to_value(value)?))
}

fn all_to_js<T: Tsify + Serialize>(
    values: impl IntoIterator<Item = T>,
) -> Result<Vec<Ts<T>>, JsValue> {
    values.into_iter().map(|value| to_js(&value)).collect()
}
