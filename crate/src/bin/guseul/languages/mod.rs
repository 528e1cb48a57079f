//! Builds a source file in a scratch folder, with the tools that the machine has.

/// The name and the text of each of these files, in a folder of `crate/languages`.
macro_rules! embedded {
    ($folder:literal: $($file:literal),* $(,)?) => {
        &[$((
            $file,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/languages/", $folder, "/", $file)),
        )),*]
    };
}

mod c;
mod java;
mod javascript;
mod python;
mod tools;

use crate::run::{Built, Launch, scratch_folder};
use crate::terminal::Stop;
use guseul::words;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// No judge takes a larger source.
const LARGEST_SOURCE: u64 = 1 << 20;

type Files = &'static [(&'static str, &'static str)];
type BuildStep = fn(&Source) -> Result<Launch, Stop>;

pub struct Language {
    /// The first is that of our copy.
    extensions: &'static [&'static str],
    build: BuildStep,
    /// Builds it to record itself. It comes after `build`, and may use what that made.
    build_recorded: Option<BuildStep>,
}

const LANGUAGES: [Language; 5] = [c::C, c::CPP, java::JAVA, python::PYTHON, javascript::JAVASCRIPT];

/// The user's file, and a copy of it to build.
pub struct Source {
    pub path: PathBuf,
    pub name: String,
    pub code: String,
    language: &'static Language,
    folder: TempDir,
    /// Plain ASCII, which every tool takes. In messages it is replaced by `name`.
    copy: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Stop> {
        let name = path.display().to_string();
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let language = LANGUAGES.iter().find(|it| it.extensions.contains(&&*extension));
        let language = language.ok_or_else(|| {
            words!(
                "{name} is not a .java, .py, .c, .cpp or .js file. For any other program, give its command: guseul check --variant V -- COMMAND",
                "{name}: .java, .py, .c, .cpp, .js 파일이 아닙니다. 다른 프로그램은 실행 명령을 적어 주세요: guseul check --variant V -- 명령",
            )
        })?;
        if fs::metadata(path).map_err(Stop::at(&name))?.len() > LARGEST_SOURCE {
            return Err(words!("{name} is over 1 MB.", "{name}: 1MB가 넘습니다.").into());
        }
        let bytes = fs::read(path).map_err(Stop::at(&name))?;
        // Korean Windows saves in CP949, and a class or a variable may have a Korean name.
        let is_utf8 = str::from_utf8(&bytes).is_ok();
        let encoding = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR };
        let code = encoding.decode(&bytes).0.into_owned();
        let copy = format!("guseul_source.{}", language.extensions[0]);
        let source =
            Self { path: path.into(), name, code, language, folder: scratch_folder()?, copy };
        source.write(&source.copy, &source.code)?;
        Ok(source)
    }

    pub fn build(&self) -> Result<Built<'_>, Stop> {
        self.build_with(self.language.build)
    }

    /// `None` for a language that only the page can follow.
    pub fn build_recorded(&self) -> Option<Result<Built<'_>, Stop>> {
        self.language.build_recorded.map(|build| self.build_with(build))
    }

    fn build_with(&self, build: BuildStep) -> Result<Built<'_>, Stop> {
        let names = (&*self.copy, &*self.name);
        Ok(Built { launch: build(self)?, folder: self.folder.path(), names })
    }

    fn write_all(&self, files: Files) -> Result<(), Stop> {
        files.iter().try_for_each(|(name, text)| self.write(name, text))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Stop> {
        let file = self.folder.path().join(name);
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(fs::write(file, text)?)
    }
}
