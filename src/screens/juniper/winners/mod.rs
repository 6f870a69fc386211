//! `#/juniper/winners`: who wins with how many cards.

mod board_size;
mod map;
mod questions;
mod verdict;

use board_size::BoardSize;
use knobel_games::juniper::winners::Winners;
use map::WinnerMap;
use questions::{Exponents, OpenQuestions};
use yew::prelude::*;

use crate::components::Prose;
use crate::frame::Frame;
use crate::hooks::{use_kept, use_text, use_work};
use crate::i18n::{Text, section};

#[component]
pub fn WinnersScreen() -> Html {
    let text = use_text();
    let kept = use_kept::<Winners>();
    use_work(&kept);
    let why = vec![
        section!(text, "winners-why-one-can-win"),
        section!(text, "winners-why-computer-knows"),
    ];
    html! {
        <Frame standing={kept.standing()} help={Text::juniper_help}>
            <main class="columns">
                <div>
                    <BoardSize kept={&kept} />
                    if kept.model().is_asked {
                        <WinnerMap kept={&kept} />
                    }
                </div>
                <div>
                    <Prose sections={why} class="panel" />
                    <OpenQuestions />
                    <Exponents number={kept.model().cards} />
                </div>
            </main>
        </Frame>
    }
}
