//! The `key=value` pairs of a link, a saved game or a form.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{LinkError, excerpt};
use crate::engine::named::Named;

/// Knobel writes no value that needs escaping.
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

    /// The last of several wins, so that people can append to a link. An empty value counts as
    /// absent.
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

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_any(&self, keys: &[&str]) -> bool {
        self.0.iter().any(|(name, _)| keys.contains(&name.as_str()))
    }

    pub fn agrees_on(&self, keys: &[&str], other: &Params) -> bool {
        keys.iter().all(|key| self.get(key) == other.get(key))
    }

    pub fn has_empty_value(&self) -> bool {
        self.0.iter().any(|(_, value)| value.trim().is_empty())
    }

    pub fn number<N>(
        &self,
        key: &'static str,
        range: RangeInclusive<N>,
    ) -> Result<Option<N>, LinkError>
    where
        N: Copy + PartialOrd + TryFrom<u128> + Into<u128>,
    {
        let Some(value) = self.get(key) else {
            return Ok(None);
        };
        let refusal = || LinkError::NotInRange {
            key,
            value: excerpt(value),
            least: (*range.start()).into(),
            most: (*range.end()).into(),
        };
        typed_number::parse_within(value, &range)
            .map(Some)
            .ok_or_else(refusal)
    }

    pub fn choice<T: Named>(&self, key: &'static str) -> Result<Option<T>, LinkError> {
        let Some(value) = self.get(key) else {
            return Ok(None);
        };
        let refusal = || LinkError::NotAChoice {
            key,
            value: excerpt(value),
            choices: T::all().map(T::name).join(", "),
        };
        T::from_name(value).map(Some).ok_or_else(refusal)
    }

    pub fn list(&self, key: &str) -> impl Iterator<Item = &str> {
        Self::items(self.get(key).unwrap_or_default())
    }

    pub fn items(list: &str) -> impl Iterator<Item = &str> {
        list.split([',', ';', ' ', '+'])
            .filter(|item| !item.is_empty())
    }

    pub fn set(&mut self, key: &str, value: impl Display) {
        self.0.retain(|(name, _)| name != key);
        self.0.push((key.to_owned(), value.to_string()));
    }

    /// Defaults are left out, to keep links short.
    pub fn set_unless<T: Display + PartialEq>(&mut self, key: &str, value: T, default: T) {
        if value != default {
            self.set(key, value);
        }
    }

    pub fn set_list(&mut self, key: &str, items: impl IntoIterator<Item: Display>) {
        self.set_unless(key, items.into_iter().join(",").as_str(), "");
    }

    pub fn with(mut self, key: &str, value: impl Display) -> Params {
        self.set(key, value);
        self
    }

    pub fn without(mut self, keys: &[&str]) -> Params {
        self.0.retain(|(name, _)| !keys.contains(&name.as_str()));
        self
    }

    pub fn keys(&self) -> Vec<&str> {
        self.0.iter().map(|(key, _)| key.as_str()).collect()
    }

    pub fn followed_by(mut self, more: Params) -> Params {
        self.0.extend(more.0);
        self
    }

    /// Those of these keys whose values are plain letters, digits and underscores.
    pub fn only(&self, keys: &[&str]) -> Params {
        let is_plain = |value: &str| {
            value
                .bytes()
                .all(|sign| sign.is_ascii_alphanumeric() || sign == b'_')
        };
        Params(
            self.0
                .iter()
                .filter(|(name, value)| keys.contains(&name.as_str()) && is_plain(value))
                .cloned()
                .collect(),
        )
    }

    /// Those whose keys start with `prefix`, without it.
    pub fn with_prefix(&self, prefix: &str) -> Params {
        let stripped = |(key, value): &(String, String)| {
            Some((key.strip_prefix(prefix)?.into(), value.clone()))
        };
        Params(self.0.iter().filter_map(stripped).collect())
    }

    /// Keys that are not listed come last.
    pub fn in_order(mut self, keys: &[&str]) -> Params {
        let place = |name: &str| {
            keys.iter()
                .position(|&key| key == name)
                .unwrap_or(keys.len())
        };
        self.0.sort_by_key(|(name, _)| place(name));
        self
    }
}

impl Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .map(|(key, value)| format!("{key}={value}"))
            .format("&")
            .fmt(f)
    }
}
