//! JavaScript values to the types that derive `Deserialize`.
//!
//! serde-wasm-bindgen can do this too, but adds a tenth to the module: its errors format floats, and
//! each struct gets a matcher for the names of its fields. Here the fields are fetched in order.

use crate::text::Refusal;
use crate::words;
use js_sys::{Array, Reflect};
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};
use std::fmt;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type Names = &'static [&'static str];

pub fn from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T, Refusal> {
    T::deserialize(Argument(&value.js_value())).map_err(Misfit::refusal)
}

/// A value that is not what its type asks for, and the field that holds it.
#[derive(Debug)]
struct Misfit(Option<&'static &'static str>);

const MISFIT: Misfit = Misfit(None);

impl Misfit {
    #[cold]
    fn refusal(self) -> Refusal {
        Refusal::bad_option(match self.0 {
            Some(field) => words!(
                "Bad options: “{field}” is missing, or is not a value that it can have.",
                "옵션이 잘못되었습니다: “{field}” 값이 없거나 올바르지 않습니다."
            ),
            None => crate::base::words::fixed(
                "Bad options: expected an object.",
                "옵션이 잘못되었습니다: 객체여야 합니다.",
            ),
        })
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a bad argument")
    }
}

impl std::error::Error for Misfit {}

impl de::Error for Misfit {
    fn custom<T>(_: T) -> Self {
        MISFIT
    }
}

struct Argument<'a>(&'a JsValue);

impl Argument<'_> {
    fn integer(&self) -> Result<i64, Misfit> {
        let number = self.0.as_f64().filter(|number| number.fract() == 0.0);
        number.map(|number| number as i64).ok_or(MISFIT)
    }
}

impl<'de> de::Deserializer<'de> for Argument<'_> {
    type Error = Misfit;

    /// Whole numbers, which are all that is left over.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_i64(self.integer()?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_bool(self.0.as_bool().ok_or(MISFIT)?)
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        self.deserialize_f64(visitor)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_f64(self.0.as_f64().ok_or(MISFIT)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_string(self.0.as_string().ok_or(MISFIT)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        let array = self.0.dyn_ref::<Array>().ok_or(MISFIT)?;
        visitor.visit_seq(Elements { array, indices: 0..array.length() })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        if !self.0.is_object() {
            return Err(MISFIT);
        }
        let mut fields = Fields { object: self.0, names: names.iter(), current: None };
        visitor.visit_seq(&mut fields).map_err(|_| Misfit(fields.current))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        let index = names.iter().position(|name| self.0 == name).ok_or(MISFIT)?;
        visitor.visit_enum((index as u32).into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 char str bytes byte_buf unit unit_struct newtype_struct
        tuple tuple_struct map identifier ignored_any
    }
}

struct Elements<'a> {
    array: &'a Array,
    indices: std::ops::Range<u32>,
}

impl<'de> de::SeqAccess<'de> for Elements<'_> {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Misfit> {
        let element = self.indices.next().map(|index| self.array.get(index));
        element.map(|element| seed.deserialize(Argument(&element))).transpose()
    }
}

struct Fields<'a> {
    object: &'a JsValue,
    names: std::slice::Iter<'static, &'static str>,
    current: Option<&'static &'static str>,
}

impl Fields<'_> {
    #[inline(never)]
    fn next_value(&mut self) -> JsValue {
        self.current = self.names.next();
        let value = self.current.and_then(|&name| Reflect::get(self.object, &name.into()).ok());
        value.unwrap_or_default()
    }
}

impl<'de> de::SeqAccess<'de> for Fields<'_> {
    type Error = Misfit;

    /// `None` for a field that is left out, so that it gets its default if it has one.
    #[inline(never)]
    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Misfit> {
        let value = self.next_value();
        match seed.deserialize(Argument(&value)) {
            Err(_) if value.is_undefined() => Ok(None),
            field => field.map(Some),
        }
    }
}
