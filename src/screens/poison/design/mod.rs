//! `#/poison/design`: a plan of one's own, for a few bottles.

mod figure;
mod insights;
mod lead;
mod sips;

pub use figure::DesignFigure;
use insights::{CountingArgument, Onwards};
use knobel_games::poison::design::{Action, DesignModel, DesignSettings};
use lead::lead;
use sips::Sips;
use yew::prelude::*;

use super::fields::DesignFields;
use crate::components::{Button, Confetti, PlayLayout};
use crate::frame::{
    Actions, Frame, HintButton, OtherGames, SettingsPanel, SettingsProps, StoryPreference,
};
use crate::hooks::{use_model, use_story, use_text};
use crate::i18n::{Text, t};

#[component]
pub fn DesignScreen() -> Html {
    let store = use_model::<DesignModel>();
    let model = store.model();
    let story = use_story();
    let actions = html! {
        <Actions allowed={model.session.allowed()} on_command={store.callback(Action::Run)}>
            <HintButton on_press={store.sends(Action::Hint)} />
        </Actions>
    };
    let extras = html! {
        <>
            <OtherGames
                allowed={model.session.allowed()}
                on_command={store.callback(Action::Run)}
            />
            if model.shows_numbers() {
                <Onwards />
            }
            <CountingArgument store={&store} />
        </>
    };
    let settings = html! {
        <Settings settings={model.settings()} on_action={store.dispatcher()} />
    };
    html! {
        <Frame frame_state={store.frame_state()} help={move |text: Text| text.poison_help(story)}>
            <main class="design">
                <PlayLayout
                    edits={model.session.edits()}
                    lead={lead(&store)}
                    {actions}
                    {extras}
                    {settings}
                >
                    <Sips store={&store} />
                    if model.has_passed() {
                        <Confetti />
                    }
                </PlayLayout>
            </main>
        </Frame>
    }
}

#[component]
fn Settings(
    &SettingsProps {
        settings,
        ref on_action,
    }: &SettingsProps<DesignSettings, Action>,
) -> Html {
    let text = use_text();
    // Each has as many bottles as its tasters can tell apart.
    let presets = [2, 3, 4].map(|tasters| DesignSettings {
        bottles: 2u32.pow(tasters),
        tasters,
    });
    let summary = t!(
        text,
        "poison-summary",
        bottles = settings.bottles,
        tasters = settings.tasters
    );
    html! {
        <SettingsPanel<DesignSettings>
            {settings}
            {summary}
            fields={html! { <><DesignFields /><StoryPreference /></> }}
            on_change={on_action.reform(Action::Configure)}
        >
            <div class="presets">
                for preset in presets {
                    <Button
                        label={t!(
                            text,
                            "design-size",
                            bottles = preset.bottles,
                            tasters = preset.tasters
                        )}
                        pressed={preset == settings}
                        on_press={on_action.reform(move |()| Action::Configure(preset))}
                    />
                }
            </div>
        </SettingsPanel<DesignSettings>>
    }
}
