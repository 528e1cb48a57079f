//! JavaScript: one Node for many runs, with a new context for each.

use super::tools::{Toolchain, host};
use super::{Files, Language, Source};
use crate::run::Launch;
use crate::terminal::Stop;

pub const JAVASCRIPT: Language =
    Language { extensions: &["js", "cjs", "mjs"], build, build_recorded: None };

const NODE: Toolchain = Toolchain {
    name: "Node.js",
    commands: &["node"],
    install: ["winget install OpenJS.NodeJS.LTS", "brew install node", "sudo apt install nodejs"],
};

const HOST: Files = embedded!["javascript": "host.cjs", "files.cjs", "fs.cjs", "program.cjs"];

fn build(source: &Source) -> Result<Launch, Stop> {
    source.write_all(HOST)?;
    let arguments = ["--experimental-vm-modules", "--no-warnings", "../host.cjs", &source.copy];
    Ok(host(NODE.find()?, &arguments))
}
