//! `#/hanoi/cache`: solving a geocache riddle.

mod doubts;
mod questions;
mod reading;
mod result;
mod rules;
mod source;

use knobel_games::hanoi::cache::CacheModel;
use questions::Questions;
use reading::listing_as_read;
use result::ResultPanel;
use rules::rules_panel;
use source::source;
use yew::prelude::*;

use crate::frame::Frame;
use crate::hooks::use_model;
use crate::i18n::{Section, Text, section};

#[component]
pub fn CacheScreen() -> Html {
    let store = use_model::<CacheModel>();
    let outcome = use_memo(store.model().draft().clone(), |draft| draft.solve());
    html! {
        <Frame frame_state={store.frame_state()} {help}>
            <main class="columns cache">
                <div>
                    { source(&store) }
                    { rules_panel(&store) }
                    <ResultPanel store={&store} outcome={&outcome} />
                </div>
                <div>
                    { listing_as_read(&store) }
                    <Questions store={&store} outcome={&outcome} />
                </div>
            </main>
        </Frame>
    }
}

fn help(text: Text) -> Vec<Section> {
    let mut sections = text.riddle_help();
    sections.push(section!(text, "cache-help-pasting"));
    sections
}
