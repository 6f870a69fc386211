//! The number of disks, and the scrambled start.

use knobel_games::hanoi::play::{Action, Play};
use knobel_games::hanoi::tower::{DISKS, TowerSettings};
use yew::prelude::*;

use crate::components::{Button, Glyph, Presets};
use crate::frame::{NumberSetting, SettingsPanel};
use crate::hooks::{PartProps, use_text};
use crate::i18n::t;

const USUAL_SIZES: &[u32] = &[3, 4, 5, 6, 7];
/// The panel has room for fewer than the dialog.
const SHORTCUTS: &[u32] = &[3, 4, 5];

#[component]
pub fn Settings(PartProps { kept }: &PartProps<Play>) -> Html {
    let text = use_text();
    let settings = kept.model().tower().settings();
    html! {
        <SettingsPanel<TowerSettings>
            {settings}
            summary={t!(text, "hanoi-summary", disks = settings.disks)}
            fields={html! { <TowerFields /> }}
            on_change={kept.callback(Action::Configure)}
        >
            <Presets
                label={t!(text, "hanoi-disks")}
                sizes={SHORTCUTS}
                current={settings.disks}
                on_choose={kept.callback(|disks| Action::Configure(TowerSettings { disks }))}
            />
            <Button
                label={t!(text, "hanoi-scramble")}
                icon={Glyph::Shuffle}
                icon_only=true
                action="scramble"
                on_press={kept.sends(Action::Scramble)}
            />
        </SettingsPanel<TowerSettings>>
    }
}

#[component]
pub fn TowerFields() -> Html {
    let text = use_text();
    html! {
        <NumberSetting parameter={DISKS} label={t!(text, "hanoi-disks")} usual={USUAL_SIZES} />
    }
}
