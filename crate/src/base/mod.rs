//! The vocabulary of every layer: cells, the spiral, words, vectors, chance and the timeline.

pub mod grid;
pub mod lanes;
pub mod random;
pub mod spiral;
pub mod table;
pub mod timeline;
pub mod words;
