use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::LinkError;
use super::error::excerpt;
use crate::typed_number;

/// The names of a choice in links, each with its value.
pub type Choices<T> = [(&'static str, T)];

pub const SWITCH: &Choices<bool> = &[("on", true), ("off", false)];

/// The `key=value` pairs of a link or a saved game. Knobel writes no value that needs escaping.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Params(Vec<(String, String)>);

impl Params {
    pub fn parse(query: &str) -> Params {
        let pairs = query
            .split(['&', '?', '#'])
            .filter_map(|pair| pair.split_once('='));
        let tidy = |(key, value): (&str, &str)| {
            (
                key.trim_start_matches("amp;").trim().into(),
                value.trim().into(),
            )
        };
        Params(pairs.map(tidy).collect())
    }

    /// The last of several wins, so that people can append to a link. An empty value counts as absent.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.as_typed(key)
            .map(str::trim)
            .filter(|value| !value.is_empty())
    }

    /// As a form holds it, empty or not.
    pub fn as_typed(&self, key: &str) -> Option<&str> {
        self.0
            .iter()
            .rfind(|(name, _)| name == key)
            .map(|(_, value)| value.as_str())
    }

    pub fn has_any(&self, keys: &[&str]) -> bool {
        self.0.iter().any(|(name, _)| keys.contains(&name.as_str()))
    }

    pub fn number<N>(
        &self,
        key: &'static str,
        range: RangeInclusive<N>,
    ) -> Result<Option<N>, LinkError>
    where
        N: Copy + PartialOrd + TryFrom<u128> + Into<u128>,
    {
        let (least, most) = ((*range.start()).into(), (*range.end()).into());
        let refuse = |value| LinkError::NotInRange {
            key,
            value: excerpt(value),
            least,
            most,
        };
        self.get(key)
            .map(|value| typed_number::parse_within(value, &range).ok_or_else(|| refuse(value)))
            .transpose()
    }

    pub fn choice<T: Copy>(
        &self,
        key: &'static str,
        choices: &Choices<T>,
    ) -> Result<Option<T>, LinkError> {
        let Some(value) = self.get(key) else {
            return Ok(None);
        };
        let names = || {
            choices
                .iter()
                .map(|&(name, _)| name)
                .collect::<Vec<_>>()
                .join(", ")
        };
        match choices.iter().find(|&&(name, _)| name == value) {
            Some(&(_, choice)) => Ok(Some(choice)),
            None => Err(LinkError::NotAChoice {
                key,
                value: excerpt(value),
                choices: names(),
            }),
        }
    }

    pub fn switch(&self, key: &'static str, default: bool) -> Result<bool, LinkError> {
        Ok(self.choice(key, SWITCH)?.unwrap_or(default))
    }

    pub fn list(&self, key: &str) -> impl Iterator<Item = &str> {
        Self::items(self.get(key).unwrap_or_default())
    }

    pub fn items(list: &str) -> impl Iterator<Item = &str> {
        list.split([',', ';', ' ', '+'])
            .filter(|item| !item.is_empty())
    }

    pub fn set(&mut self, key: &str, value: impl Display) {
        self.put(key, value.to_string());
    }

    fn put(&mut self, key: &str, value: String) {
        self.0.retain(|(name, _)| name != key);
        self.0.push((key.to_owned(), value));
    }

    pub fn with(mut self, key: &str, value: impl Display) -> Params {
        self.set(key, value);
        self
    }

    pub fn without(mut self, keys: &[&str]) -> Params {
        self.0.retain(|(name, _)| !keys.contains(&name.as_str()));
        self
    }

    /// Defaults are left out, to keep links short.
    pub fn set_unless<T: Display + PartialEq>(&mut self, key: &str, value: T, default: T) {
        if value != default {
            self.set(key, value);
        }
    }

    pub fn set_choice<T: PartialEq>(
        &mut self,
        key: &str,
        choices: &Choices<T>,
        value: T,
        default: T,
    ) {
        self.set_unless(key, name_of(choices, &value), name_of(choices, &default));
    }

    pub fn set_switch(&mut self, key: &str, value: bool, default: bool) {
        self.set_choice(key, SWITCH, value, default);
    }

    pub fn set_list<T: Display>(&mut self, key: &str, items: &[T]) {
        self.set_unless(key, crate::text::joined(items, ",").as_str(), "");
    }
}

pub fn name_of<T: PartialEq>(choices: &Choices<T>, value: &T) -> &'static str {
    choices
        .iter()
        .find(|(_, choice)| choice == value)
        .map_or("", |&(name, _)| name)
}

impl Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (key, value)) in self.0.iter().enumerate() {
            write!(f, "{}{key}={value}", if index > 0 { "&" } else { "" })?;
        }
        Ok(())
    }
}
