//! Speaking to the user: in their language, on standard error, and why a command stopped.

use guseul::base::words::Words;
use guseul::{Refusal, words};
use std::fmt;
use std::io::{self, Write};
use std::sync::LazyLock;

pub static IS_KOREAN: LazyLock<bool> =
    LazyLock::new(|| sys_locale::get_locale().is_some_and(|locale| locale.starts_with("ko")));

pub const BAD_INPUT: u8 = 2;

pub fn either<'a>(en: &'a str, ko: &'a str) -> &'a str {
    if *IS_KOREAN { ko } else { en }
}

pub fn local(words: &Words) -> &str {
    either(&words.en, &words.ko)
}

/// Unlike `eprintln!`, does not panic when standard error is closed.
pub fn say(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn note(words: &Words) {
    say(&format!("note: {}", local(words)));
}

pub enum Stop {
    Because(String),
    Io(io::Error),
}

impl Stop {
    pub fn at(subject: impl fmt::Display) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Because(format!("{subject}: {error}"))
    }

    pub fn running(name: &str) -> impl FnOnce(io::Error) -> Self {
        move |error| {
            words!("Cannot run {name}.\n{error}", "{name}: 실행할 수 없습니다.\n{error}").into()
        }
    }

    /// The refusal, with its line of `text` and a caret under its column.
    pub fn refused(refusal: &Refusal, source: &str, text: &str) -> Self {
        const CONTEXT: usize = 60;
        let Refusal { line, column, .. } = *refusal;
        let shown = text
            .replace("\r\n", "\n")
            .split(['\n', '\r'])
            .nth(line - 1)
            .unwrap_or_default()
            .to_owned();
        let skipped = column.saturating_sub(CONTEXT + 1);
        let visible = |count| {
            shown
                .chars()
                .skip(skipped)
                .take(count)
                .map(|sign| if sign.is_control() { ' ' } else { sign })
                .collect::<String>()
        };
        let (excerpt, indent) =
            (visible(2 * CONTEXT), console::measure_text_width(&visible(column - 1 - skipped)));
        let gutter = " ".repeat(line.to_string().len());
        let cause = local(&refusal.words);
        Self::Because(format!(
            "{cause}\n{gutter}--> {source}:{line}:{column}\n{line} | {excerpt}\n{gutter} | {:indent$}^",
            ""
        ))
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Words> for Stop {
    fn from(words: Words) -> Self {
        Self::Because(local(&words).to_owned())
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        refusal.words.into()
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Because(cause) => out.write_str(cause),
            Self::Io(error) => error.fmt(out),
        }
    }
}
