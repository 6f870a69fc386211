//! Loads the Fluent files, which are compiled into the app.

use std::sync::OnceLock;

use fluent_bundle::FluentValue;
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use itertools::Itertools;
use knobel_games::language::Language;
use knobel_games::named::Named;
use rust_embed::RustEmbed;
use strum::EnumCount;

#[derive(RustEmbed)]
#[folder = "locales"]
pub struct Locales;

/// Each language has a loader of its own, since `select_languages` has no effect on attributes.
pub fn loader(language: Language) -> &'static FluentLanguageLoader {
    static LOADERS: [OnceLock<FluentLanguageLoader>; Language::COUNT] =
        [const { OnceLock::new() }; Language::COUNT];
    LOADERS[language as usize].get_or_init(|| load(language))
}

fn load(language: Language) -> FluentLanguageLoader {
    let tag = language
        .name()
        .parse()
        .expect("a language is named by its tag");
    let loader = fluent_language_loader!();
    loader
        .load_languages(&Locales, &[tag])
        .expect("a test loads every language");
    // The marks that isolate arguments would end up in copied text.
    loader.set_use_isolating(false);

    let separator = i18n_embed_fl::fl!(loader, "thousands-separator");
    loader.with_bundles_mut(|bundle| {
        let separator = separator.clone();
        bundle
            .add_function("NUMBER", move |arguments, _| match arguments {
                [FluentValue::Number(number)] => grouped(&number.as_string(), &separator).into(),
                [FluentValue::String(digits)] => grouped(digits, &separator).into(),
                _ => FluentValue::Error,
            })
            .expect("Fluent has no NUMBER of its own");
    });
    loader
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
