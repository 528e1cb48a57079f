//! What a variable holds.

use std::fmt::{self, Display};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Unknown,
    Number(i64),
    Text(Rc<str>),
    List(Rc<Vec<Value>>),
}

impl Value {
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(Rc::new(items.into_iter().collect()))
    }

    /// None, unless it is a list.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// A number, or a text of one. It saturates, since no board has large ones.
    pub fn number(&self) -> Option<i32> {
        match self {
            Self::Number(number) => Some((*number).clamp(i32::MIN.into(), i32::MAX.into()) as i32),
            Self::Text(text) => text.parse().ok(),
            _ => None,
        }
    }

    /// All that is no list within it, in order, unless those are more than `most`.
    pub fn leaves(&self, most: usize) -> Option<Vec<&Self>> {
        fn gather<'a>(value: &'a Value, leaves: &mut Vec<&'a Value>, most: usize) -> bool {
            if let Value::List(items) = value {
                return items.len() <= most && items.iter().all(|item| gather(item, leaves, most));
            }
            leaves.push(value);
            leaves.len() <= most
        }
        let mut leaves = Vec::new();
        gather(self, &mut leaves, most).then_some(leaves)
    }

    pub(super) fn at_mut(&mut self, path: &[usize]) -> Option<&mut Self> {
        path.iter().try_fold(self, |value, &index| match value {
            Self::List(items) => Rc::make_mut(items).get_mut(index),
            _ => None,
        })
    }

    /// Writes up to `room` leaves, and takes them from it.
    fn write(&self, out: &mut fmt::Formatter, room: &mut usize) -> fmt::Result {
        const LONGEST_TEXT: usize = 24;
        *room = room.saturating_sub(1);
        match self {
            Self::Unknown => out.write_str("?"),
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => {
                let shown: String = text.chars().take(LONGEST_TEXT).collect();
                write!(out, "'{}{}'", shown.escape_debug(), if shown == **text { "" } else { "…" })
            }
            Self::List(items) => {
                out.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    out.write_str(if index > 0 { ", " } else { "" })?;
                    if *room == 0 {
                        return out.write_str("…]");
                    }
                    item.write(out, room)?;
                }
                out.write_str("]")
            }
        }
    }
}

/// Short enough for a line.
impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.write(out, &mut 14)
    }
}
