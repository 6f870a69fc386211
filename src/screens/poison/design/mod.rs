//! `#/poison/design`: a plan of one's own, for a few bottles.

mod figure;
mod insights;
mod lead;
mod sips;

pub use figure::DesignFigure;
use insights::{CountingArgument, Onwards};
use knobel_games::poison::blueprint::DesignSettings;
use knobel_games::poison::workshop::{Action, Workshop};
use lead::Lead;
use sips::Sips;
use yew::prelude::*;

use super::fields::DesignFields;
use crate::components::{Button, Confetti, PlayLayout};
use crate::frame::{
    Actions, Frame, HintButton, OtherGames, SettingsPanel, SettingsProps, StoryPreference,
};
use crate::hooks::{use_kept, use_story, use_text};
use crate::i18n::{Text, t};

#[component]
pub fn DesignScreen() -> Html {
    let kept = use_kept::<Workshop>();
    let workshop = kept.model();
    let story = use_story();
    let actions = html! {
        <Actions allowed={workshop.session.allowed()} on_command={kept.callback(Action::Run)}>
            <HintButton on_press={kept.sends(Action::Hint)} />
        </Actions>
    };
    let extras = html! {
        <>
            <OtherGames
                allowed={workshop.session.allowed()}
                on_command={kept.callback(Action::Run)}
            />
            if workshop.shows_numbers() {
                <Onwards />
            }
            <CountingArgument kept={&kept} />
        </>
    };
    let settings = html! {
        <Settings settings={workshop.settings()} on_action={kept.dispatcher()} />
    };
    html! {
        <Frame standing={kept.standing()} help={move |text: Text| text.poison_help(story)}>
            <main class="design">
                <PlayLayout
                    edits={workshop.session.edits()}
                    lead={html! { <Lead kept={&kept} /> }}
                    {actions}
                    {extras}
                    {settings}
                >
                    <Sips kept={&kept} />
                    if workshop.has_passed() {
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
