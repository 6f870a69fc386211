//! The number of disks, and the scrambled start.

use knobel_games::hanoi::game::{DISKS, HanoiSettings};
use knobel_games::hanoi::model::Action;
use yew::prelude::*;

use crate::components::{Button, Glyph, Presets};
use crate::frame::{NumberSetting, SettingsPanel, SettingsProps};
use crate::hooks::use_text;
use crate::i18n::t;

const USUAL_SIZES: &[u32] = &[3, 4, 5, 6, 7];
/// The panel has room for fewer than the dialog.
const SHORTCUTS: &[u32] = &[3, 4, 5];

#[component]
pub fn Settings(
    &SettingsProps {
        settings,
        ref on_action,
    }: &SettingsProps<HanoiSettings, Action>,
) -> Html {
    let text = use_text();
    html! {
        <SettingsPanel<HanoiSettings>
            {settings}
            summary={t!(text, "hanoi-summary", disks = settings.disks)}
            fields={html! { <HanoiFields /> }}
            on_change={on_action.reform(Action::Configure)}
        >
            <Presets
                label={t!(text, "hanoi-disks")}
                sizes={SHORTCUTS}
                current={settings.disks}
                on_choose={on_action.reform(|disks| Action::Configure(HanoiSettings { disks }))}
            />
            <Button
                label={t!(text, "hanoi-scramble")}
                icon={Glyph::Shuffle}
                icon_only=true
                action="scramble"
                on_press={on_action.reform(|()| Action::Scramble)}
            />
        </SettingsPanel<HanoiSettings>>
    }
}

#[component]
pub fn HanoiFields() -> Html {
    let text = use_text();
    html! {
        <NumberSetting parameter={DISKS} label={t!(text, "hanoi-disks")} usual={USUAL_SIZES} />
    }
}
