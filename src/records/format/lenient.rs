//! A field whose odd value does not spoil the rest of its object.

use super::Cause;
use serde::de::value::{self, MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, IgnoredAny, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::marker::PhantomData;

/// The items and fields of a `T` must be lenient too, or the reading could stop inside one.
#[derive(Clone, Debug, Default)]
pub enum Lenient<T> {
    /// Missing or null.
    #[default]
    Absent,
    Odd(Box<value::Error>),
    Given(T),
}

impl<T> Lenient<T> {
    pub fn get(self) -> Option<T> {
        match self {
            Self::Given(value) => Some(value),
            Self::Absent | Self::Odd(_) => None,
        }
    }

    pub fn or_default(self) -> T
    where
        T: Default,
    {
        self.get().unwrap_or_default()
    }

    /// For a value that must not be mistaken for a missing one.
    pub fn optional(self, name: &str) -> Result<Option<T>, Cause> {
        match self {
            Self::Odd(cause) => Err(format!("`{name}`: {cause}")),
            sound => Ok(sound.get()),
        }
    }

    pub fn required(self, name: &str) -> Result<T, Cause> {
        self.optional(name)?.ok_or_else(|| format!("missing field `{name}`"))
    }

    /// Leaves out a value that goes without saying.
    pub fn unless_default(value: T) -> Self
    where
        T: Default + PartialEq,
    {
        if value == T::default() { Self::Absent } else { Self::Given(value) }
    }

    fn of(read: Result<T, impl fmt::Display>) -> Self {
        read.map_or_else(|cause| Self::Odd(Box::new(de::Error::custom(cause))), Self::Given)
    }
}

impl<T> From<Option<T>> for Lenient<T> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Absent, Self::Given)
    }
}

impl<T: Serialize> Serialize for Lenient<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Given(value) => value.serialize(serializer),
            Self::Absent | Self::Odd(_) => serializer.serialize_none(),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue(PhantomData))
    }
}

/// Hands whatever comes on to `T`, in the same pass.
struct AnyValue<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> AnyValue<T> {
    fn read<E>(plain: impl IntoDeserializer<'de, value::Error>) -> Result<Lenient<T>, E> {
        Ok(Lenient::of(T::deserialize(plain.into_deserializer())))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for AnyValue<T> {
    type Value = Lenient<T>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("any value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        Ok(Lenient::Absent)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Self::Value, E> {
        Self::read(value)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Self::Value, E> {
        Self::read(value)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Self::Value, E> {
        Self::read(value)
    }

    /// Many programs write a whole number as `12.0`.
    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Self::Value, E> {
        let whole = value as i64;
        if whole as f64 == value { Self::read(whole) } else { Self::read(value) }
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Self::Value, E> {
        Self::read(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let read = T::deserialize(SeqAccessDeserializer::new(&mut items));
        while items.next_element::<IgnoredAny>()?.is_some() {}
        Ok(Lenient::of(read))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let read = T::deserialize(MapAccessDeserializer::new(&mut fields));
        while fields.next_entry::<IgnoredAny, IgnoredAny>()?.is_some() {}
        Ok(Lenient::of(read))
    }
}

pub type List<T> = Lenient<Vec<Lenient<T>>>;

impl<T> List<T> {
    pub fn of_items(items: impl IntoIterator<Item = T>) -> Self {
        Self::Given(items.into_iter().map(Lenient::Given).collect())
    }

    /// Each item in its place, with `None` for an odd one.
    pub fn items(self) -> impl Iterator<Item = Option<T>> {
        self.or_default().into_iter().map(Lenient::get)
    }

    /// The first `N` items, with the default for any that is missing or odd.
    pub fn array<const N: usize>(self) -> [T; N]
    where
        T: Default,
    {
        let mut items = self.items();
        std::array::from_fn(|_| items.next().flatten().unwrap_or_default())
    }
}

/// The first numbers of a list, with 0 for any that is missing or odd. A history has so many of
/// these that they must not each take memory of their own.
#[derive(Clone, Copy, Default)]
pub struct Numbers {
    numbers: [u16; Self::ROOM],
    count: u8,
}

impl Numbers {
    const ROOM: usize = 24;

    pub fn of(given: impl IntoIterator<Item = u16>) -> Self {
        let mut list = Self::default();
        given.into_iter().for_each(|number| list.push(number));
        list
    }

    fn push(&mut self, number: u16) {
        if let Some(place) = self.numbers.get_mut(usize::from(self.count)) {
            *place = number;
            self.count += 1;
        }
    }

    pub fn get(&self, place: usize) -> u16 {
        self.numbers.get(place).copied().unwrap_or(0)
    }
}

impl Serialize for Numbers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.numbers[..self.count.into()].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Numbers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Numbers {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list of numbers")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(number) = items.next_element::<Lenient<u16>>()? {
            self.push(number.or_default());
        }
        Ok(self)
    }
}
