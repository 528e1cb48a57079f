//! Everything the core says, it says in both languages at once, so no translation can be missing.

use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::fmt::{self, Arguments, Display};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Words {
    pub en: Cow<'static, str>,
    pub ko: Cow<'static, str>,
}

/// Words with nothing to fill in.
pub const fn fixed(en: &'static str, ko: &'static str) -> Words {
    Words { en: Cow::Borrowed(en), ko: Cow::Borrowed(ko) }
}

/// `format!` for two languages: `words!("row {row}", "{row}행")`.
#[macro_export]
macro_rules! words {
    ($en:literal, $ko:literal $(,)?) => {
        $crate::base::words::Words::format(format_args!($en), format_args!($ko))
    };
}

impl Words {
    pub fn format(en: Arguments, ko: Arguments) -> Self {
        Self { en: fmt::format(en).into(), ko: fmt::format(ko).into() }
    }

    /// These words, a space, and the next.
    pub fn then(self, next: Self) -> Self {
        Self::format(
            format_args!("{} {}", self.en, next.en),
            format_args!("{} {}", self.ko, next.ko),
        )
    }
}

/// An English count with its noun: "1 tilt", "2 tilts".
pub struct Count(pub usize, pub &'static str);

impl Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self(count, noun) = self;
        write!(out, "{count} {noun}{}", if *count == 1 { "" } else { "s" })
    }
}
