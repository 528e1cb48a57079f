//! The link that opens a failing input in the page, in link format 1 of docs/dev/formats.md.

use super::Checked;
use crate::terminal::either;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::json;

/// The published page's address, which the release workflow sets.
const PUBLISHED: Option<&str> = option_env!("GUSEUL_PAGE");
const NPM_START: &str = "http://127.0.0.1:13460/";

fn published() -> Option<&'static str> {
    PUBLISHED.filter(|address| !address.is_empty())
}

pub fn to_failure(checked: &Checked) -> Option<String> {
    let failure = checked.report.failure.as_ref()?;
    let fields = json!({
        "text": failure.input,
        "variant": checked.report.problem.variant.id,
        "case": failure.case,
        "mode": "watch",
        "step": 0,
    });
    let data =
        BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(fields.to_string().as_bytes(), 9));
    Some(format!("{}#v=1&s={data}", published().unwrap_or(NPM_START)))
}

pub fn title() -> &'static str {
    match published() {
        Some(_) => either("Watch it in the page", "페이지에서 보기"),
        None => either(
            "Watch it in the page (after `npm start`)",
            "페이지에서 보기 (`npm start` 실행 후)",
        ),
    }
}
