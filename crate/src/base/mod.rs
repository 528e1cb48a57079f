//! The vocabulary of every layer: cells, the spiral, words, vectors and the timeline.

pub mod grid;
pub mod lanes;
pub mod spiral;
pub mod table;
pub mod timeline;
pub mod words;
