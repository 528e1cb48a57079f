//! The boundary with JavaScript: the only code that knows of wasm-bindgen and web-sys.

mod canvas;
#[cfg(feature = "whole")]
mod checking;
mod crowd;
#[cfg(feature = "whole")]
mod following;
#[cfg(feature = "whole")]
mod lessons;
mod painter;
mod puzzles;
mod solving;
mod sprites;
mod text;

use crate::text::Refusal;
use crate::words;
use js_sys::{Error, Object};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// An `Error` with the refusal's fields, and its English words as the message.
impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        let error = Error::new(&refusal.words.en);
        if let Ok(fields) = serde_wasm_bindgen::to_value(&refusal) {
            Object::assign(error.unchecked_ref::<Object>(), fields.unchecked_ref());
        }
        error.into()
    }
}

fn from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T, Refusal> {
    serde_wasm_bindgen::from_value(value.js_value()).map_err(bad_argument)
}

fn bad_argument(error: serde_wasm_bindgen::Error) -> Refusal {
    let cause = String::from(Error::from(JsValue::from(error)).message());
    Refusal::bad_option(words!("Bad options: {cause}.", "옵션이 잘못되었습니다: {cause}."))
}

fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(Ts::new_unchecked(serde_wasm_bindgen::to_value(value)?))
}

fn all_to_js<T: Tsify + Serialize>(
    values: impl IntoIterator<Item = T>,
) -> Result<Vec<Ts<T>>, JsValue> {
    values.into_iter().map(|value| to_js(&value)).collect()
}
