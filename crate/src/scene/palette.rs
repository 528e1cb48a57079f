//! Each ink's colour, in light and in dark.

use serde::Serialize;

/// `0xRRGGBB`.
pub type Colour = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
        let (light, dark) = match self {
            Self::Paper => (0xf6f2ea, 0x14171f),
            Self::Text => (0x262b38, 0xeceff6),
            Self::Faint => (0x7b7668, 0x8b94ab),
            Self::Shadow => (0x3a2c14, 0x000000),
            Self::Floor => (0xfffcf5, 0x1f2533),
            Self::Wall => (0xdcbf94, 0x4a5678),
            Self::WallSide => (0xb08d5c, 0x2f3852),
            Self::Hole => (0x221c17, 0x030407),
            Self::Accent => (0x0b7285, 0x5fd4e6),
            Self::Sky => (0x35b6f0, 0x8fe0ff),
            Self::Spark => (0xffb703, 0xffd866),
            Self::Slate => (0x46688f, 0x7fa3cc),
            Self::White => (0xffffff, 0xffffff),
            Self::Red => (0xe03541, 0xf04a55),
            Self::Blue => (0x2569e0, 0x3f84f5),
            Self::Amber => (0xe8820c, 0xee8a12),
            Self::Green => (0x0f9d78, 0x14a883),
            Self::Violet => (0x7a4fe0, 0x8d66f2),
            Self::Grey => (0x6d7380, 0x7d8494),
        };
        match theme {
            Theme::Light => light,
            Theme::Dark => dark,
        }
    }
}
