//! Java: one JVM for many runs, with a new class loader for each.

mod jdk;

use super::tools::host;
use super::{Language, Source};
use crate::run::Launch;
use crate::terminal::Stop;
use jdk::Jdk;

pub const JAVA: Language = Language {
    extensions: &["java"],
    build: |source| build(source, "plain"),
    build_recorded: Some(|source| build(source, "recorded")),
};

/// No class lives long enough to repay the optimising compiler.
const QUICK: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

fn build(source: &Source, kind: &str) -> Result<Launch, Stop> {
    let Jdk { java, class_path } = Jdk::prepare(source)?;
    let common = [&QUICK[..], &["-cp", &class_path]].concat();
    let build = ["guseuljava.compiler.Build", &source.copy, kind];
    source.compile(&java, &[&common[..], &build].concat())?;
    let run = ["-Xmx1g", "-DONLINE_JUDGE=1", "guseuljava.host.Host", &format!("../{kind}")];
    Ok(host(java, &[&common[..], &run].concat()))
}
