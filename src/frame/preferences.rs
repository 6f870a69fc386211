//! The theme and the language.

use knobel_games::language::Language;
use knobel_games::link::Theme;
use knobel_games::named::Named;
use knobel_games::preferences::Preference;
use yew::prelude::*;

use crate::components::{Button, Dialog, Glyph};
use crate::hooks::{use_preferences, use_text};
use crate::i18n::{Text, t};

#[derive(PartialEq, Properties)]
pub struct PreferenceButtonsProps {
    pub on_language: Callback<()>,
}

/// The styles show these in the header where there is room, and at the foot of a phone.
#[component]
pub fn PreferenceButtons(PreferenceButtonsProps { on_language }: &PreferenceButtonsProps) -> Html {
    let (text, preferences) = (use_text(), use_preferences());
    let (theme, label, icon) = match preferences.theme {
        Theme::Light => (Theme::Dark, t!(text, "dark-theme"), Glyph::Moon),
        Theme::Dark => (Theme::Light, t!(text, "light-theme"), Glyph::Sun),
    };
    let on_press = preferences
        .on_choose
        .reform(move |()| Preference::Theme(theme));
    html! {
        <>
            <Button {label} {icon} icon_only=true {on_press} />
            <Button
                label={t!(text, "teach-language")}
                icon={Glyph::Globe}
                icon_only=true
                action="language"
                on_press={on_language}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct LanguageDialogProps {
    pub on_close: Callback<()>,
}

#[component]
pub fn LanguageDialog(LanguageDialogProps { on_close }: &LanguageDialogProps) -> Html {
    let (text, preferences) = (use_text(), use_preferences());
    let choose = |language| {
        let (on_choose, on_close) = (preferences.on_choose.clone(), on_close.clone());
        move |_| {
            on_close.emit(());
            on_choose.emit(Preference::Language(language));
        }
    };
    html! {
        <Dialog title={t!(text, "teach-language")} {on_close}>
            <div class="stack">
                for language in Language::all() {
                    <button
                        class="button"
                        lang={language.name()}
                        aria-pressed={(language == text.language()).to_string()}
                        onclick={choose(language)}
                    >
                        { Text::of(language).language_name() }
                    </button>
                }
            </div>
        </Dialog>
    }
}
