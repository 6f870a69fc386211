//! The tools beside the board, and the panels that they open.

use itertools::Itertools;
use knobel_games::engine::view_data::Face;
use knobel_games::juniper::model::{Action, JuniperModel};
use knobel_games::juniper::primes::{PrimeGroup, prime_groups};
use yew::prelude::*;

use crate::components::{Button, Fact, Panel, blank};
use crate::hooks::{ModelHandle, PartProps, use_link, use_scroll_into_view, use_text};
use crate::i18n::t;

/// A longer group of primes shows only its ends.
const MOST_LISTED_PRIMES: usize = 11;

pub fn tools(store: &ModelHandle<JuniperModel>) -> Html {
    let (text, options) = (store.text, store.options);
    let play = store.model();
    html! {
        <div class="row tools">
            if options.hints {
                <Button
                    label={t!(text, "coach-analysis")}
                    action="analysis"
                    pressed={play.analysis.is_some()}
                    on_press={store.sends(Action::ToggleAnalysis)}
                />
            }
            <Button
                label={t!(text, "coach-primes")}
                action="primes"
                pressed={play.shows_primes}
                on_press={store.sends(Action::TogglePrimes)}
            />
        </div>
    }
}

pub fn analysis_panel(store: &ModelHandle<JuniperModel>) -> Html {
    let text = store.text;
    let play = store.model();
    let Some(winning) = &play.analysis else {
        return blank();
    };
    let shown = if winning.is_empty() {
        t!(text, "juniper-no-winning-card")
    } else {
        winning.iter().join(", ")
    };
    html! {
        <Panel heading={t!(text, "juniper-winning-cards")}>
            <p>
                <b><Fact name="winning-moves" value={winning.iter().join(",")}>{ shown }</Fact></b>
            </p>
            <p class="soft">{ t!(text, "coach-analysis-key") }</p>
        </Panel>
    }
}

#[component]
pub fn PrimesPanel(PartProps { store }: &PartProps<JuniperModel>) -> Html {
    let (text, options) = (use_text(), use_link().options);
    let play = store.model();
    let list = use_scroll_into_view(play.shows_primes.then_some(()));
    if !play.shows_primes {
        return blank();
    }

    let entry = |PrimeGroup { multiples, primes }: &PrimeGroup| {
        let name = match *multiples {
            Face::LAST_PRIME_GROUP => t!(text, "coach-prime-group-or-more", multiples = *multiples),
            _ => t!(text, "coach-prime-group", multiples = *multiples),
        };
        let listed = match &primes[..] {
            [first, second, .., last] if primes.len() > MOST_LISTED_PRIMES => {
                format!("{first}, {second} … {last}")
            }
            _ => primes.iter().join(", "),
        };
        html! { <li><b data-group={multiples.to_string()}>{ name }</b>{ " " }{ listed }</li> }
    };
    let groups = prime_groups(play.game());
    let key = if groups.is_empty() {
        t!(text, "coach-no-primes")
    } else {
        t!(text, "coach-primes-key")
    };
    let is_classic_opening = play.game().setup().cards == 100 && play.game().last().is_none();
    html! {
        <Panel heading={t!(text, "coach-primes")}>
            <p class="soft">{ key }</p>
            <ul ref={list} class="prime-groups">{ for groups.iter().map(entry) }</ul>
            if is_classic_opening && options.hints {
                <p class="soft">{ t!(text, "coach-tibbetts") }</p>
            }
        </Panel>
    }
}
