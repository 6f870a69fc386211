//! The three proofs. Each is played first, and then explained a page at a time.

mod bound;
mod map;
mod primes;

pub use bound::BoxesBoard;
use knobel_games::learn::proof::{CARDS, Proof};
use knobel_games::link::{Route, Settings};
pub use map::MapBoard;
pub use primes::{SettledBoard, TrapBoard};
use yew::prelude::*;

use crate::frame::{NumberSetting, SettingsPanel, use_go};
use crate::hooks::use_text;
use crate::i18n::t;
use crate::screens::poison::DesignFields;

const USUAL_CARDS: &[u32] = &[118, 200, 1000];

#[derive(PartialEq, Properties)]
pub struct SizeBarProps {
    pub proof: Proof,
}

/// The proof's size, and the way to change it.
#[component]
pub fn SizeBar(&SizeBarProps { proof }: &SizeBarProps) -> Html {
    let (text, go) = (use_text(), use_go());
    let (summary, fields) = match proof {
        Proof::Primes { cards } => (
            t!(text, "chain-summary", cards = cards),
            html! {
                <div class="wide">
                    <NumberSetting
                        parameter={CARDS}
                        label={t!(text, "juniper-cards")}
                        usual={USUAL_CARDS}
                    />
                </div>
            },
        ),
        // The map has buttons of its own for that.
        Proof::Map { .. } => {
            return html! { <p class="bar-title">{ text.tab_name(Route::Map) }</p> };
        }
        Proof::Bound { bottles, .. } => (
            t!(text, "bound-summary", bottles = bottles),
            html! { <DesignFields /> },
        ),
    };
    let on_change = go.reform(|proof: Proof| (proof.route(), proof.write()));
    html! { <SettingsPanel<Proof> settings={proof.sizes()} {summary} {fields} {on_change} /> }
}
