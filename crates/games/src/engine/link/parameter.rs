//! A parameter is described once. Reading it, writing it and its field in a form follow from that.

use std::ops::RangeInclusive;

use super::{LinkError, Params};
use crate::engine::named::Named;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub key: &'static str,
    pub least: u32,
    pub most: u32,
    pub default: u32,
}

impl Number {
    pub fn range(self) -> RangeInclusive<u32> {
        self.least..=self.most
    }

    pub fn read(self, params: &Params) -> Result<u32, LinkError> {
        Ok(params
            .number(self.key, self.range())?
            .unwrap_or(self.default))
    }

    pub fn write(self, params: &mut Params, value: u32) {
        params.set_unless(self.key, value, self.default);
    }

    /// A board's size is written even as the default, so that the link opens a new game of that
    /// size.
    pub fn always_written(self, value: u32) -> Params {
        Params::default().with(self.key, value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice<T> {
    pub key: &'static str,
    pub default: T,
}

impl<T: Named> Choice<T> {
    pub fn read(self, params: &Params) -> Result<T, LinkError> {
        Ok(params.choice(self.key)?.unwrap_or(self.default))
    }

    pub fn write(self, params: &mut Params, value: T) {
        params.set_unless(self.key, value.name(), self.default.name());
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Switch {
    pub key: &'static str,
    pub default: bool,
}

impl Switch {
    pub fn name(is_on: bool) -> &'static str {
        if is_on { "on" } else { "off" }
    }

    pub fn read(self, params: &Params) -> Result<bool, LinkError> {
        match params.get(self.key) {
            None => Ok(self.default),
            Some("on") => Ok(true),
            Some("off") => Ok(false),
            Some(value) => Err(LinkError::NotAChoice {
                key: self.key,
                value: super::excerpt(value),
                choices: "on, off".into(),
            }),
        }
    }

    pub fn write(self, params: &mut Params, is_on: bool) {
        params.set_unless(self.key, Self::name(is_on), Self::name(self.default));
    }
}
