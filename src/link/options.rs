use super::params::{Choices, name_of};
use super::{LinkError, Params};
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    Light,
    Dark,
}

const THEMES: &Choices<Theme> = &[("light", Theme::Light), ("dark", Theme::Dark)];

impl Theme {
    pub fn name(self) -> &'static str {
        name_of(THEMES, &self)
    }
}

/// The parameters that every screen takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub reveal: bool,
    pub hints: bool,
    pub lock: bool,
    pub embed: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self::read(&Params::default()).0
    }
}

impl Options {
    /// A bad option is reported and skipped: a misspelt theme should not cost anyone the game in the link.
    pub fn read(params: &Params) -> (Options, Option<LinkError>) {
        let mut error = None;
        let languages: Vec<_> = Language::all()
            .map(|language| (language.code(), language))
            .collect();
        let regional = params.get("lang").and_then(Language::from_tag);
        let options = Options {
            language: regional.or_else(|| or_note(params.choice("lang", &languages), &mut error)),
            theme: or_note(params.choice("theme", THEMES), &mut error),
            reveal: or_note(params.switch("reveal", false), &mut error),
            hints: !or_note(params.switch("hints", true).map(|hints| !hints), &mut error),
            lock: or_note(params.switch("lock", false), &mut error),
            embed: or_note(params.switch("embed", false), &mut error),
        };
        (options, error)
    }

    /// Whether answers show without a tap.
    pub fn reveals(self) -> bool {
        self.reveal && self.hints
    }

    /// Whether there is a way to other screens, and saved games resume.
    pub fn may_leave(self) -> bool {
        !self.lock && !self.embed
    }

    pub fn appended_to(self, mut params: Params) -> Params {
        params.set_unless("lang", self.language.map_or("", Language::code), "");
        params.set_unless("theme", self.theme.map_or("", Theme::name), "");
        params.set_switch("reveal", self.reveal, false);
        params.set_switch("hints", self.hints, true);
        params.set_switch("lock", self.lock, false);
        params.set_switch("embed", self.embed, false);
        params
    }
}

fn or_note<T: Default>(read: Result<T, LinkError>, first_error: &mut Option<LinkError>) -> T {
    read.unwrap_or_else(|error| {
        first_error.get_or_insert(error);
        T::default()
    })
}
