//! Every word that a user reads comes from `locales/<language>/knobel.ftl`, through [`t!`].
//!
//! A screen words its own notes. What several screens say is a method of [`Text`], in the files
//! beside this one.

mod argument;
mod catalogue;
mod hanoi;
mod juniper;
mod learn;
mod names;
mod numbers;
mod poison;
mod problems;
#[cfg(test)]
mod tests;

pub use argument::{Argument, plural_of};
use fluent_bundle::FluentValue;
use i18n_embed::fluent::FluentLanguageLoader;
use knobel_games::language::Language;
pub use numbers::{falling_runs, power};
pub use poison::sum_of_values;

/// The texts of one language.
#[derive(Clone, Copy, PartialEq)]
pub struct Text(Language);

impl Text {
    pub fn of(language: Language) -> Text {
        Text(language)
    }

    pub fn language(self) -> Language {
        self.0
    }

    pub fn loader(self) -> &'static FluentLanguageLoader {
        catalogue::loader(self.0)
    }

    /// What [`t!`] calls. One function for all messages keeps the wasm small.
    pub fn message(self, id: &str, arguments: &[(&str, FluentValue)]) -> String {
        self.loader()
            .get_args_concrete(id, arguments.iter().cloned().collect())
    }
}

/// A heading and its prose.
#[derive(Clone, PartialEq)]
pub struct Section {
    pub heading: String,
    /// A blank line separates the paragraphs.
    pub prose: String,
}

/// `t!(text, "juniper-task", last = card)`. A wrong id or argument name does not compile.
macro_rules! t {
    ($text:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        // This is never called. It has `fl!` check the names.
        let _ = |text: $crate::i18n::Text| i18n_embed_fl::fl!(text.loader(), $id $(, $name = 0)*);
        $text.message($id, &[$((stringify!($name), $crate::i18n::Argument::for_fluent($value))),*])
    }};
}

/// As [`t!`], for a message that is a heading with its prose in `.text`.
macro_rules! section {
    ($text:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Section {
            heading: i18n_embed_fl::fl!($text.loader(), $id),
            prose: i18n_embed_fl::fl!(
                $text.loader(), $id, "text" $(, $name = $crate::i18n::Argument::for_fluent($value))*
            ),
        }
    };
}

pub(crate) use {section, t};
