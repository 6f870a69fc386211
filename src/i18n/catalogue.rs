//! The Fluent files of the languages that have been loaded.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use itertools::Itertools;
use knobel_games::engine::language::Language;
use knobel_games::engine::named::Named;

use crate::browser::texts;

thread_local! {
    /// They stay until the page closes.
    static LOADED: RefCell<Vec<Text>> = RefCell::default();
}

/// The texts of one language.
#[derive(Clone, Copy)]
pub struct Text {
    language: Language,
    bundle: &'static FluentBundle<FluentResource>,
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}

impl Text {
    /// `None` until [`Text::load`] has fetched it, unless the page holds it.
    pub fn of(language: Language) -> Option<Text> {
        let loaded = LOADED.with_borrow(|loaded| {
            loaded
                .iter()
                .copied()
                .find(|text| text.language == language)
        });
        loaded.or_else(|| Text::parse(language, texts::inline(language.name())?))
    }

    pub async fn load(language: Language) -> Option<Text> {
        Text::parse(language, texts::fetch(language.name()).await?)
    }

    pub fn language(self) -> Language {
        self.language
    }

    /// What [`super::t!`] calls. One function for all messages keeps the wasm small.
    pub fn message(
        self,
        id: &str,
        attribute: Option<&str>,
        arguments: &[(&str, FluentValue)],
    ) -> String {
        formatted(self.bundle, id, attribute, arguments).unwrap_or_else(|| id.to_owned())
    }

    /// `None` for what is no file of Knobel's, such as a school's login page.
    fn parse(language: Language, source: String) -> Option<Text> {
        let mut bundle = FluentBundle::new(vec![language.name().parse().ok()?]);
        bundle
            .add_resource(FluentResource::try_new(source).ok()?)
            .ok()?;
        // The marks that isolate arguments would end up in copied text.
        bundle.set_use_isolating(false);
        let separator = formatted(&bundle, "thousands-separator", None, &[])?;
        bundle
            .add_function("NUMBER", move |arguments, _| match arguments {
                [FluentValue::Number(number)] => grouped(&number.as_string(), &separator).into(),
                [FluentValue::String(digits)] => grouped(digits, &separator).into(),
                _ => FluentValue::Error,
            })
            .ok()?;
        let bundle = Box::leak(Box::new(bundle));
        let text = Text { language, bundle };
        LOADED.with_borrow_mut(|loaded| loaded.push(text));
        Some(text)
    }

    #[cfg(test)]
    pub fn from_disk(language: Language) -> Text {
        Text::parse(
            language,
            std::fs::read_to_string(format!("locales/{}/knobel.ftl", language.name())).unwrap(),
        )
        .unwrap()
    }
}

fn formatted(
    bundle: &FluentBundle<FluentResource>,
    id: &str,
    attribute: Option<&str>,
    arguments: &[(&str, FluentValue)],
) -> Option<String> {
    let message = bundle.get_message(id)?;
    let pattern = match attribute {
        Some(attribute) => message.get_attribute(attribute)?.value(),
        None => message.value()?,
    };
    let arguments: FluentArgs = arguments.iter().cloned().collect();
    Some(
        bundle
            .format_pattern(pattern, Some(&arguments), &mut Vec::new())
            .into_owned(),
    )
}

/// Sets the thousands apart, from five digits on.
fn grouped(digits: &str, separator: &str) -> String {
    let size = if digits.len() > 4 { 3 } else { 4 };
    digits
        .as_bytes()
        .rchunks(size)
        .rev()
        .map(String::from_utf8_lossy)
        .join(separator)
}
