//! The parameters that every screen takes.

use strum::{IntoStaticStr, VariantArray};

use super::{LinkError, Params, Switch};
use crate::engine::language::Language;
use crate::engine::named::Named;
use crate::engine::view_data::Story;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FigureKind {
    Still,
    Steps,
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub story: Option<Story>,
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub reveal: bool,
    pub hints: bool,
    pub lock: bool,
    pub embed: bool,
    /// A figure is always embedded.
    pub figure: Option<FigureKind>,
}

impl Default for Options {
    fn default() -> Self {
        Self::read(&Params::default()).0
    }
}

impl Options {
    pub const KEYS: &[&str] = &[
        "story", "lang", "theme", "reveal", "hints", "lock", "embed", "figure",
    ];
    pub const HINTS: Switch = Switch {
        key: "hints",
        default: true,
    };
    pub const LOCK: Switch = Switch {
        key: "lock",
        default: false,
    };
    pub const REVEAL: Switch = Switch {
        key: "reveal",
        default: false,
    };
    const EMBED: Switch = Switch {
        key: "embed",
        default: false,
    };

    /// A bad option is skipped, since a misspelt theme should not cost anyone the game in the link.
    /// The first such error comes back too.
    pub fn read(params: &Params) -> (Options, Option<LinkError>) {
        let mut errors = FirstError(None);
        let regional = params.get("lang").and_then(Language::from_tag);
        let language = regional.or_else(|| errors.or(params.choice("lang"), None));
        // The element passes on its page's language, which Knobel may not speak.
        let language = language.or(params.get("page-lang").and_then(Language::from_tag));
        let figure = errors.or(params.choice("figure"), None);
        let story = errors.or(params.choice("story"), None);
        let theme = errors.or(params.choice("theme"), None);
        let mut switch = |switch: Switch| errors.or(switch.read(params), switch.default);
        let options = Options {
            story,
            language,
            theme,
            reveal: switch(Self::REVEAL),
            hints: switch(Self::HINTS),
            lock: switch(Self::LOCK),
            embed: switch(Self::EMBED) || figure.is_some(),
            figure,
        };
        (options, errors.0)
    }

    /// Whether answers show without a tap.
    pub fn reveals(self) -> bool {
        self.reveal && self.hints
    }

    /// Whether there is a way to other screens, and saved games resume.
    pub fn may_leave(self) -> bool {
        !self.lock && !self.embed
    }

    /// For the way from an embedded puzzle to the whole app.
    pub fn unembedded(self) -> Options {
        Options {
            embed: false,
            figure: None,
            ..self
        }
    }

    pub fn appended_to(self, mut params: Params) -> Params {
        params.set_unless("story", self.story.map_or("", Story::name), "");
        params.set_unless("lang", self.language.map_or("", Language::name), "");
        params.set_unless("theme", self.theme.map_or("", Theme::name), "");
        Self::REVEAL.write(&mut params, self.reveal);
        Self::HINTS.write(&mut params, self.hints);
        Self::LOCK.write(&mut params, self.lock);
        Self::EMBED.write(&mut params, self.embed);
        params
    }
}

struct FirstError(Option<LinkError>);

impl FirstError {
    fn or<T>(&mut self, read: Result<T, LinkError>, default: T) -> T {
        read.unwrap_or_else(|error| {
            self.0.get_or_insert(error);
            default
        })
    }
}
