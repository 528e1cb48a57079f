//! C and C++: an executable, started for each input.

use super::tools::Toolchain;
use super::{Language, Source};
use crate::run::Launch;
use crate::terminal::Stop;
use std::env::consts::EXE_SUFFIX;

pub const C: Language = Language { extensions: &["c"], build: build_c, build_recorded: None };
pub const CPP: Language =
    Language { extensions: &["cpp", "cc", "cxx"], build: build_cpp, build_recorded: None };

const INSTALL: [&str; 3] = [
    "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    "xcode-select --install",
    "sudo apt install g++",
];
const GCC: Toolchain = Toolchain { name: "gcc", commands: &["gcc", "clang"], install: INSTALL };
const GPP: Toolchain = Toolchain { name: "g++", commands: &["g++", "clang++"], install: INSTALL };

/// What solutions use of `bits/stdc++.h`, for Apple's library, which has no such header.
const HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath complex \
    cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits \
    list map memory numeric optional queue random set sstream stack string tuple unordered_map \
    unordered_set utility vector";

fn build_c(source: &Source) -> Result<Launch, Stop> {
    // Newer compilers refuse these, where a judge's only warns.
    let lenient = [
        "-std=gnu11",
        "-Wno-implicit-function-declaration",
        "-Wno-implicit-int",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
    ];
    build(source, &GCC, "files.c", &lenient)
}

/// Judges offer both standards, and each refuses some programs that the other takes.
fn build_cpp(source: &Source) -> Result<Launch, Stop> {
    let includes = HEADERS.split(' ').map(|header| format!("#include <{header}>\n"));
    source.write("bits/stdc++.h", &includes.collect::<String>())?;
    let with = |standard| build(source, &GPP, "files.cpp", &[standard, "-idirafter", "."]);
    with("-std=gnu++17").or_else(|errors| with("-std=gnu++20").map_err(|_| errors))
}

fn build(
    source: &Source,
    toolchain: &Toolchain,
    files: &str,
    flags: &[&str],
) -> Result<Launch, Stop> {
    source.write(files, include_str!("../../../../languages/c/files.c"))?;
    let executable = format!("program{EXE_SUFFIX}");
    let beside = std::path::absolute(&source.path)?.with_file_name("");
    let beside = beside.to_string_lossy();
    let mut arguments = vec!["-O2", "-w", "-DONLINE_JUDGE", "-iquote", &beside];
    arguments.extend(flags);
    arguments.extend([&*source.copy, files, "-o", &executable, "-lm"]);
    if cfg!(windows) {
        // The 1 MB that Windows gives a stack is far less than a judge's.
        arguments.extend(["-static", "-Wl,--stack,67108864"]);
    }
    source.compile(&toolchain.find()?, &arguments)?;
    let executable = source.folder.path().join(executable);
    Ok(Launch { executable, arguments: Vec::new(), is_host: false })
}
