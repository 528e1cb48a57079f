//! The events that a recorder writes. docs/dev/formats.md describes each.

use super::Value;
use serde::Deserialize;
use serde_json::Value as Json;
use std::rc::Rc;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Line(u32),
    Call(String, u32, u32),
    Return(serde::de::IgnoredAny),
    Set(usize, String, Vec<usize>, Json),
    Splice(usize, String, Vec<usize>, usize, usize, Vec<Json>),
    Cut(()),
    Loop(u32, u32),
    Branch(u32, u32),
    Wrapped(u32, u32),
}

/// A line that is no event, such as a last one cut short, is passed over.
pub fn events(text: &str) -> impl Iterator<Item = Event> {
    text.lines().filter_map(|line| serde_json::from_str(line).ok())
}

/// Makes values. A few bytes can ask for millions of items, so those have a budget.
pub struct Values {
    room: usize,
}

impl Values {
    pub fn new() -> Self {
        Self { room: 4_000_000 }
    }

    pub fn of(&mut self, json: &Json) -> Value {
        match json {
            Json::Number(number) => number.as_i64().map_or(Value::Unknown, Value::Number),
            Json::String(text) => Value::Text(text.as_str().into()),
            Json::Array(items) => Value::list(items.iter().map(|item| self.of(item))),
            _ => self.repeated(&json["times"]).unwrap_or_default(),
        }
    }

    fn repeated(&mut self, times: &Json) -> Option<Value> {
        let count = usize::try_from(times[0].as_u64()?).ok()?;
        self.room = self.room.checked_sub(count)?;
        Some(Value::List(Rc::new(vec![self.of(&times[1]); count])))
    }
}
