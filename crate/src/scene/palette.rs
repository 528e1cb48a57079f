//! Each ink's colour, in each theme.

use serde::{Deserialize, Serialize};

/// `0xRRGGBB`.
pub type Colour = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
    /// On white, as in a textbook.
    Plain,
}

/// How a marble is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Glossy,
    Matte,
    SignOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ink {
    /// What the picture lies on.
    Paper,
    Text,
    Faint,
    Shadow,
    Floor,
    Wall,
    WallSide,
    Hole,
    Accent,
    Sky,
    Spark,
    Slate,
    White,
    Red,
    Blue,
    Amber,
    Green,
    Violet,
    Grey,
}

impl Ink {
    pub const fn colour(self, theme: Theme) -> Colour {
        let (light, dark, plain) = match self {
            Self::Paper => (0xf6f2ea, 0x14171f, 0xffffff),
            Self::Text => (0x262b38, 0xeceff6, 0x1a1d24),
            Self::Faint => (0x7b7668, 0x8b94ab, 0x6b7280),
            Self::Shadow => (0x3a2c14, 0x000000, 0x000000),
            Self::Floor => (0xfffcf5, 0x1f2533, 0xffffff),
            Self::Wall => (0xdcbf94, 0x4a5678, 0xc8ccd4),
            Self::WallSide => (0xb08d5c, 0x2f3852, 0x3a404d),
            Self::Hole => (0x221c17, 0x030407, 0x1a1d24),
            Self::Accent => (0x0b7285, 0x5fd4e6, 0x0b7285),
            Self::Sky => (0x35b6f0, 0x8fe0ff, 0x35b6f0),
            Self::Spark => (0xffb703, 0xffd866, 0xffb703),
            Self::Slate => (0x46688f, 0x7fa3cc, 0x6b7280),
            Self::White => (0xffffff, 0xffffff, 0xffffff),
            Self::Red => (0xe03541, 0xf04a55, 0xd42a36),
            Self::Blue => (0x2569e0, 0x3f84f5, 0x1d5fd6),
            Self::Amber => (0xda7606, 0xee8a12, 0xb85c00),
            Self::Green => (0x0f9d78, 0x14a883, 0x087a5c),
            Self::Violet => (0x7a4fe0, 0x8d66f2, 0x6a3fd0),
            Self::Grey => (0x6d7380, 0x7d8494, 0x565c68),
        };
        match theme {
            Theme::Light => light,
            Theme::Dark => dark,
            Theme::Plain => plain,
        }
    }
}
