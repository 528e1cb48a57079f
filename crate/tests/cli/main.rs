//! The command line, run as a user would.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod c;
mod command;
mod desk;
mod files;
mod following;
mod java;
mod javascript;
mod python;
mod redirects;
mod usage;
