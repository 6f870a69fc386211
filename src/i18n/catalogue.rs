//! Loads the Fluent files, which are compiled into the app.

use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use i18n_embed::unic_langid::LanguageIdentifier;
use itertools::Itertools;
use knobel_games::language::Language;
use knobel_games::named::Named;
use rust_embed::RustEmbed;

#[derive(RustEmbed)]
#[folder = "locales"]
pub struct Locales;

pub fn loader(language: Language) -> &'static FluentLanguageLoader {
    static LOADERS: LazyLock<Vec<FluentLanguageLoader>> = LazyLock::new(load);
    &LOADERS[language as usize]
}

fn load() -> Vec<FluentLanguageLoader> {
    let tags: Vec<LanguageIdentifier> = Language::all()
        .map(|language| {
            language
                .name()
                .parse()
                .expect("a language is named by its tag")
        })
        .collect();
    let all = fluent_language_loader!();
    all.load_languages(&Locales, &tags)
        .expect("a test loads every language");
    // The marks that isolate arguments would end up in copied text.
    all.set_use_isolating(false);
    let loaders: Vec<_> = tags
        .iter()
        .map(|tag| all.select_languages(&[tag]))
        .collect();

    let separators: Vec<String> = loaders
        .iter()
        .map(|loader| i18n_embed_fl::fl!(loader, "thousands-separator"))
        .collect();
    all.with_bundles_mut(|bundle| {
        let place = tags.iter().position(|tag| bundle.locales.contains(tag));
        let separator = separators[place.unwrap_or(0)].clone();
        bundle
            .add_function("NUMBER", move |arguments, _| match arguments {
                [FluentValue::Number(number)] => grouped(&number.as_string(), &separator).into(),
                [FluentValue::String(digits)] => grouped(digits, &separator).into(),
                _ => FluentValue::Error,
            })
            .expect("Fluent has no NUMBER of its own");
    });
    loaders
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
