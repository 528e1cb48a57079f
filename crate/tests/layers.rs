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

#[test]
fn shared_code_names_no_puzzle() {
    let is_comment = |line: &&str| line.trim_start().starts_with("//");
    let names = guseul::puzzles::PUZZLES.iter().map(|puzzle| puzzle.id);
    let names: Vec<_> = names.chain(guseul::puzzles::variants().map(|it| it.id)).collect();
    for layer in LAYERS.into_iter().filter(|&layer| layer != "puzzles") {
        for (path, text) in files(&source().join(layer)) {
            let code = text.lines().filter(|line| !is_comment(line)).collect::<String>();
            for word in code.to_lowercase().split(|it: char| !it.is_alphanumeric() && it != '_') {
                assert!(!names.contains(&word), "{path:?} names {word}");
            }
        }
    }
}
