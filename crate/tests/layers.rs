//! Imports go one way.

#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::{Path, PathBuf};

/// A layer may use only itself and those before it.
const LAYERS: [&str; 10] = [
    "base",
    "text",
    "scene",
    "recording",
    "puzzle",
    "puzzles",
    "solution",
    "hunt",
    "follow",
    "wasm",
];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// Each file below `folder`, with its text.
fn files(folder: &Path) -> Vec<(PathBuf, String)> {
    let within = |path: PathBuf| match fs::read_to_string(&path) {
        Ok(text) => vec![(path, text)],
        Err(_) => files(&path),
    };
    entries(folder).flat_map(within).collect()
}

/// The word that follows each `prefix`. It is empty before a `{`, which could hide anything.
fn words_after<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let is_end = |sign: char| !sign.is_alphanumeric() && sign != '_';
    text.split(prefix).skip(1).map(move |rest| rest.split(is_end).next().unwrap())
}

#[test]
fn every_folder_is_a_layer() {
    for folder in entries(&source()).filter(|path| path.is_dir() && !path.ends_with("bin")) {
        assert!(LAYERS.iter().any(|layer| folder.ends_with(layer)), "{folder:?}");
    }
}

#[test]
fn a_layer_uses_only_those_before_it() {
    for (index, layer) in LAYERS.into_iter().enumerate() {
        for (path, text) in files(&source().join(layer)) {
            for used in words_after(&text, "crate::").filter(|&used| used != "words") {
                assert!(LAYERS[..=index].contains(&used), "{path:?} uses crate::{used}");
            }
            let is_root = path.ends_with(Path::new(layer).join("mod.rs"));
            assert!(
                !text.contains(if is_root { "\nuse super::" } else { "super::super" }),
                "{path:?}"
            );
            assert!(layer == "wasm" || !text.contains("wasm_bindgen") && !text.contains("web_sys"));
        }
    }
}

#[test]
fn a_puzzle_uses_no_other() {
    for folder in entries(&source().join("puzzles")).filter(|path| path.is_dir()) {
        for (path, text) in files(&folder) {
            for used in words_after(&text, "crate::puzzles::") {
                assert!(folder.file_name().unwrap() == used, "{path:?} uses {used}");
            }
        }
    }
}

/// `about.rs` puts a puzzle together from its parts, so none of those may use it.
#[test]
fn only_a_puzzles_root_uses_its_about() {
    for folder in entries(&source().join("puzzles")).filter(|path| path.is_dir()) {
        let owners = [folder.join("mod.rs"), folder.join("about.rs")];
        for (path, text) in files(&folder).iter().filter(|(path, _)| !owners.contains(path)) {
            assert!(!text.contains("about::") && !text.contains("PUZZLE"), "{path:?}");
        }
    }
}

/// Whether a text has this word or its plural, also as a part of a name such as `max_tilts`.
fn has_word(text: &str, word: &str) -> bool {
    let is_letter = |sign: char| sign.is_ascii_alphanumeric();
    text.match_indices(word).any(|(at, _)| {
        let after = &text[at + word.len()..];
        !text[..at].ends_with(is_letter) && !after.trim_start_matches('s').starts_with(is_letter)
    })
}

/// The words of the puzzles' rules. A marble is also a shape, which any puzzle may draw.
const RULE_WORDS: [&str; 8] = ["tilt", "shark", "cast", "regroup", "기울", "상어", "마법", "폭발"];
/// A method of the standard library, and the port of `npm start`.
const LOOKALIKES: [&str; 2] = [".escape_debug", ":13460/"];
const MARBLE: [&str; 2] = ["marble", "구슬"];

/// The layers that check programs know no more of a puzzle than its contract, even in comments.
#[test]
fn shared_code_names_no_puzzle() {
    let names = guseul::PUZZLES.iter().map(|puzzle| puzzle.id);
    let names: Vec<_> = names.chain(guseul::puzzles::variants().map(|it| it.id)).collect();
    for layer in LAYERS.into_iter().chain(["bin"]).filter(|&layer| layer != "puzzles") {
        let checks_programs = ["recording", "hunt", "follow", "bin"].contains(&layer);
        // The command line's help names the puzzles, and has examples.
        let is_help = |path: &PathBuf| path.ends_with("arguments.rs");
        for (path, text) in files(&source().join(layer)).iter().filter(|it| !is_help(&it.0)) {
            let text = LOOKALIKES.iter().fold(text.to_lowercase(), |text, it| text.replace(it, ""));
            let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            let code = lines.collect::<Vec<_>>().join("\n");
            for word in names.iter().chain(&RULE_WORDS) {
                assert!(!has_word(&code, word), "{path:?} names {word}");
            }
            for word in RULE_WORDS.iter().chain(&MARBLE).filter(|_| checks_programs) {
                assert!(!has_word(&text, word), "{path:?} speaks of {word}");
            }
        }
    }
}

#[test]
fn a_word_is_found_in_names_and_sentences() {
    for (text, word) in [("id == \"tower-defense\"", "tower-defense"), ("max_tilts", "tilt")] {
        assert!(has_word(text, word), "{text}");
    }
    assert!(!has_word("downcast_ref, escaped", "cast") && !has_word("escaped", "escape"));
}
