//! Copies a text into the module's memory.

use crate::base::words::fixed;
use crate::text::{Refusal, TEXT_LIMIT};
use js_sys::JsString;
use wasm_bindgen::prelude::*;

// wasm-bindgen's own copy goes a character at a time, which costs a tenth of a solve.
#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    type Encoded;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
}

/// Takes up no more memory than it needs to see that a text is past the limit.
pub fn copy_in(text: &JsString) -> Result<String, Refusal> {
    if !text.is_string() {
        let words = fixed("The text must be a string.", "입력은 문자열이어야 합니다.");
        return Err(Refusal::bad_option(words));
    }
    // A unit of UTF-16 takes three bytes at most, and a character four.
    let mut bytes = vec![0; (text.length() as usize).saturating_mul(3).min(TEXT_LIMIT + 4)];
    let length = ENCODER.with(|encoder| encoder.encode_into(text, &mut bytes)).written();
    bytes.truncate(length);
    String::from_utf8(bytes)
        .ok()
        .filter(|_| length <= TEXT_LIMIT)
        .ok_or_else(Refusal::too_much_text)
}
