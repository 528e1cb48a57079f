//! The user's JDK, with our own Java compiled by it.

use crate::cache::cache_folder;
use crate::languages::tools::Toolchain;
use crate::languages::{Files, Source};
use crate::terminal::Stop;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const JAVAC: Toolchain = Toolchain {
    name: "JDK",
    commands: &["javac"],
    install: [
        "winget install EclipseAdoptium.Temurin.21.JDK",
        "brew install --cask temurin",
        "sudo apt install default-jdk",
    ],
};

/// These must compile on JDK 8.
const FILES: Files = embedded!["java":
    "compiler/Build.java",
    "compiler/Instrumenter.java",
    "compiler/Javac.java",
    "compiler/Outline.java",
    "compiler/Redirector.java",
    "compiler/Source.java",
    "compiler/Statements.java",
    "compiler/Writes.java",
    "host/Compiled.java",
    "host/Host.java",
    "host/Redirect.java",
    "host/Run.java",
    "recorder/Cells.java",
    "recorder/Events.java",
    "recorder/Frame.java",
    "recorder/Items.java",
    "recorder/Kinds.java",
    "recorder/Parts.java",
    "recorder/Recorder.java",
    "recorder/Scalar.java",
    "recorder/Snapshot.java",
    "recorder/Variable.java",
];

pub struct Jdk {
    pub java: PathBuf,
    /// Our classes, and the compiler's, which JDK 8 keeps apart.
    pub class_path: String,
}

impl Jdk {
    pub fn prepare(source: &Source) -> Result<Self, Stop> {
        let in_java_home =
            || which::which(Path::new(&env::var_os("JAVA_HOME")?).join("bin/javac")).ok();
        let javac = JAVAC.find().or_else(|missing| in_java_home().ok_or(missing))?;
        // The `java` on the PATH is often an older one than `javac`, so we ask `javac` for its own.
        let settings = settings_of(&javac)?;
        let setting = |name| settings.lines().find_map(|line| line.trim().strip_prefix(name));
        let home = Path::new(setting("java.home = ").ok_or_else(|| JAVAC.missing())?);
        let tools = home.join("../lib/tools.jar");

        let mut key = DefaultHasher::new();
        (FILES, setting("java.version = ")).hash(&mut key);
        // Compiling our classes takes longer than the whole of a short hunt, so they are kept.
        let cache = cache_folder().unwrap_or_else(|| source.folder.path().into());
        let classes = cache.join(format!("java-{:x}", key.finish()));
        if !classes.exists() {
            let fresh = tempfile::tempdir_in(&cache)?;
            let (tools, out) = (tools.to_string_lossy(), fresh.path().to_string_lossy());
            let mut arguments =
                vec!["-J-XX:TieredStopAtLevel=1", "-proc:none", "-cp", &tools, "-d", &out];
            for (name, text) in FILES {
                source.write(name, text)?;
                arguments.push(name);
            }
            source.compile(&javac, &arguments)?;
            // Another check may have got there first.
            let _ = fs::rename(&fresh, &classes);
        }
        let separator = if cfg!(windows) { ';' } else { ':' };
        let class_path = format!("{}{separator}{}", classes.display(), tools.display());
        Ok(Self { java: home.join("bin").join("java"), class_path })
    }
}

fn settings_of(javac: &Path) -> Result<String, Stop> {
    let mut ask = Command::new(javac);
    ask.args(["file", "stderr", "sun.stderr"].map(|it| format!("-J-D{it}.encoding=UTF-8")));
    ask.args(["-J-XshowSettings:properties", "-J-version"]);
    Ok(String::from_utf8_lossy(&ask.output().map_err(Stop::at(javac.display()))?.stderr).into())
}
