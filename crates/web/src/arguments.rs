//! Reads arguments: whole numbers, structs and enums. serde-wasm-bindgen or a JSON parser would do
//! it too, but the smaller of them adds 3 kB to the page's first load.

use std::fmt;

use serde::de::value::U32Deserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Visitor};
use wasm_bindgen::JsValue;

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    T::deserialize(Argument(value)).map_err(|_| js_sys::TypeError::new("invalid argument").into())
}

type Names = &'static [&'static str];
type Read<T> = Result<T, Invalid>;

#[derive(Debug)]
struct Invalid;

impl fmt::Display for Invalid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("invalid argument")
    }
}

impl std::error::Error for Invalid {}

impl de::Error for Invalid {
    fn custom<T>(_message: T) -> Self {
        Self
    }
}

struct Argument(JsValue);

impl Argument {
    fn property(&self, name: &str) -> Self {
        let found = self.0.is_object().then(|| js_sys::Reflect::get(&self.0, &name.into()));
        Self(found.and_then(Result::ok).unwrap_or_default())
    }

    fn whole_number(&self) -> Read<i64> {
        let number = self.0.as_f64().ok_or(Invalid)?;
        if number as i64 as f64 == number { Ok(number as i64) } else { Err(Invalid) }
    }

    /// `"north"`, or `{ roll: "north" }`.
    fn variant(&self, names: Names) -> Read<Variant> {
        for (index, name) in names.iter().enumerate() {
            let content = self.property(name);
            if self.0 == *name || !content.0.is_undefined() {
                return Ok(Variant { index: index as u32, content });
            }
        }
        Err(Invalid)
    }
}

impl<'de> de::Deserializer<'de> for Argument {
    type Error = Invalid;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_i64(self.whole_number()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_seq(Fields { object: self, names })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: Names,
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_enum(self.variant(names)?)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}

/// An object's properties, in the order of a struct's fields.
struct Fields {
    object: Argument,
    names: Names,
}

impl<'de> de::SeqAccess<'de> for Fields {
    type Error = Invalid;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        let name = self.names.split_off_first().ok_or(Invalid)?;
        seed.deserialize(self.object.property(name)).map(Some)
    }
}

struct Variant {
    index: u32,
    content: Argument,
}

impl<'de> de::EnumAccess<'de> for Variant {
    type Error = Invalid;
    type Variant = Argument;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<(T::Value, Argument)> {
        Ok((seed.deserialize(U32Deserializer::new(self.index))?, self.content))
    }
}

impl<'de> de::VariantAccess<'de> for Argument {
    type Error = Invalid;

    fn unit_variant(self) -> Read<()> {
        self.0.is_undefined().then_some(()).ok_or(Invalid)
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, _: V) -> Read<V::Value> {
        Err(Invalid)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(Fields { object: self, names })
    }
}
