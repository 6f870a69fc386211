//! The theme, the language and the story of the bottles.

use knobel_games::engine::language::Language;
use knobel_games::engine::link::{PuzzleId, Theme};
use knobel_games::engine::named::Named;
use knobel_games::engine::preferences::Preference;
use knobel_games::engine::view_data::Story;
use yew::prelude::*;

use crate::components::{Button, Choices, Dialog, DialogFoot, Glyph, offers};
use crate::hooks::{use_preferences, use_text};
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct PreferenceButtonsProps {
    pub on_language: Callback<()>,
    /// Only the bottles have a story.
    pub on_story: Option<Callback<()>>,
}

/// The styles show these in the header where there is room, and at the foot of a phone.
#[component]
pub fn PreferenceButtons(
    PreferenceButtonsProps {
        on_language,
        on_story,
    }: &PreferenceButtonsProps,
) -> Html {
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
            if let Some(on_press) = on_story {
                <Button
                    label={t!(text, "poison-story-label")}
                    icon={Glyph::Book}
                    icon_only=true
                    action="story"
                    {on_press}
                />
            }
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
pub struct ChoiceDialogProps {
    pub on_close: Callback<()>,
}

#[component]
pub fn LanguageDialog(ChoiceDialogProps { on_close }: &ChoiceDialogProps) -> Html {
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
                        { language.own_name().to_owned() }
                    </button>
                }
            </div>
        </Dialog>
    }
}

#[component]
pub fn StoryDialog(ChoiceDialogProps { on_close }: &ChoiceDialogProps) -> Html {
    let text = use_text();
    html! {
        <Dialog title={text.puzzle_title(PuzzleId::Poison)} {on_close}>
            <div><StoryPreference /></div>
            <DialogFoot label={t!(text, "apply")} on_press={on_close} />
        </Dialog>
    }
}

/// The story belongs to the device and to no game, so it changes at once.
#[component]
pub fn StoryPreference() -> Html {
    let preferences = use_preferences();
    let on_choose = preferences.on_choose.reform(Preference::Story);
    html! { <StoryChoice chosen={preferences.story} {on_choose} /> }
}

#[derive(PartialEq, Properties)]
pub struct StoryChoiceProps {
    pub chosen: Story,
    pub on_choose: Callback<Story>,
}

#[component]
pub fn StoryChoice(StoryChoiceProps { chosen, on_choose }: &StoryChoiceProps) -> Html {
    let text = use_text();
    let offers = offers(Story::all(), |story| {
        t!(text, "poison-story-name", story = story.name())
    });
    html! {
        <Choices<Story>
            label={t!(text, "poison-story-label")}
            {offers}
            chosen={*chosen}
            {on_choose}
        />
    }
}
