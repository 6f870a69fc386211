//! `#/hanoi/cache`: solving a geocache riddle.

mod doubts;
mod questions;
mod reading;
mod result;
mod rules;
mod source;

use knobel_games::hanoi::cache::Solver;
use questions::Questions;
use reading::ListingAsRead;
use result::ResultPanel;
use rules::RulesPanel;
use source::Source;
use yew::prelude::*;

use crate::frame::Frame;
use crate::hooks::use_kept;
use crate::i18n::{Section, Text, section};

#[component]
pub fn CacheScreen() -> Html {
    let kept = use_kept::<Solver>();
    let outcome = use_memo(kept.model().draft().clone(), |draft| draft.solve());
    html! {
        <Frame standing={kept.standing()} {help}>
            <main class="columns cache">
                <div>
                    <Source kept={&kept} />
                    <RulesPanel kept={&kept} />
                    <ResultPanel kept={&kept} outcome={&outcome} />
                </div>
                <div>
                    <ListingAsRead kept={&kept} />
                    <Questions kept={&kept} outcome={&outcome} />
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
