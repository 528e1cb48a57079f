//! Copies a text into the module's memory.

use crate::base::words::fixed;
use crate::text::{Refusal, TEXT_LIMIT};
use js_sys::JsString;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]);
}

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
}

/// Measures the text first, so that one past the limit never takes up the module's memory.
pub fn copy_in(text: &JsString) -> Result<String, Refusal> {
    if !text.is_string() {
        let words = fixed("The text must be a string.", "입력은 문자열이어야 합니다.");
        return Err(Refusal::bad_option(words));
    }
    let length = text.length() as usize;
    if length > TEXT_LIMIT {
        return Err(Refusal::too_much_text());
    }
    Ok(copy_ascii(text, length).unwrap_or_else(|| text.into()))
}

/// One call, where wasm-bindgen would copy a character at a time.
fn copy_ascii(text: &JsString, length: usize) -> Option<String> {
    // Any other text does not fit, and leaves some byte that is not ASCII, its own or one of these.
    let mut bytes = vec![u8::MAX; length];
    ENCODER.with(|encoder| encoder.encode_into(text, &mut bytes));
    String::from_utf8(bytes).ok().filter(|text| text.is_ascii())
}
