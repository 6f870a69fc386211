//! The number of disks, on the screens that work positions out rather than play them.

use knobel_games::hanoi::TALL_TOWER;
use yew::prelude::*;

use crate::components::NumberField;
use crate::hooks::use_text;
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct DisksFieldProps {
    pub typed: AttrValue,
    pub on_type: Callback<String>,
}

#[component]
pub fn DisksField(DisksFieldProps { typed, on_type }: &DisksFieldProps) -> Html {
    let text = use_text();
    html! {
        <NumberField
            id={TALL_TOWER.key}
            label={t!(text, "hanoi-disks")}
            range={TALL_TOWER.range()}
            is_setting=true
            {typed}
            {on_type}
        />
    }
}
