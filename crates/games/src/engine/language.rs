//! The languages that Knobel speaks.

use strum::{EnumCount, IntoStaticStr, VariantArray};

use crate::engine::named::Named;

/// Each is named like its folder in `locales`. Activity codes count them, so new ones go last.
#[derive(Clone, Copy, Debug, Default, PartialEq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    De,
    Fr,
    Es,
}

impl Language {
    /// Cache listings are read in these, so they are written in no other.
    pub const OF_LISTINGS: [Language; 2] = [Language::En, Language::De];

    pub fn own_name(self) -> &'static str {
        match self {
            Language::En => "English",
            Language::De => "Deutsch",
            Language::Fr => "Français",
            Language::Es => "Español",
        }
    }

    /// Reads `de` as well as `de-AT`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let code = tag.split(['-', '_']).next()?;
        Language::from_name(&code.to_ascii_lowercase())
    }
}
