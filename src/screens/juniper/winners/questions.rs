//! The questions that the 1998 article left open, each answered by the solver, and Wigner's
//! exponents.

use itertools::Itertools;
use knobel_games::engine::link::Route;
use knobel_games::juniper::exercises::secondary_boards;
use knobel_games::juniper::winners::NEAR_MAP;
use knobel_puzzles::juniper::{Openings, ThreePrimes, factorial_exponents};
use yew::prelude::*;

use super::verdict::how_many_openings;
use crate::components::{Covered, Panel, blank};
use crate::frame::ScreenLink;
use crate::hooks::{use_link, use_text};
use crate::i18n::{power, t};

#[component]
pub fn OpenQuestions() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let secondary = secondary_boards();
    html! {
        <Panel heading={t!(text, "winners-article")}>
            <p class="soft">{ t!(text, "winners-article-intro") }</p>
            <QuestionsOnOneBoard />
            <Covered question={t!(text, "winners-which-boards")} starts_open={options.reveals()}>
                <div class="stack">
                    <p>{ t!(text, "winners-whole-answer", boards = secondary.len()) }</p>
                    <p><b>{ secondary.iter().join(", ") }</b></p>
                    <p>{ t!(text, "winners-what-it-rests-on", from = ThreePrimes::ALWAYS_FROM) }</p>
                    if options.may_leave() {
                        <ScreenLink to={Route::Proof} class="button">
                            { t!(text, "winners-play-the-proof") }
                        </ScreenLink>
                    }
                    <p class="soft">{ t!(text, "winners-lemoine") }</p>
                </div>
            </Covered>
        </Panel>
    }
}

/// It has no props, so its boards are not solved again with every tap.
#[component]
fn QuestionsOnOneBoard() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let starts_open = options.reveals();
    let with_forty = text.all_of(Openings::solved(40).winning());
    html! {
        <>
            <Covered question={t!(text, "winners-other-openings")} {starts_open}>
                <p>{ t!(text, "winners-only-these", openings = with_forty) }</p>
            </Covered>
            for (cards, openings) in [100, 1000].map(|cards| (cards, Openings::solved(cards))) {
                <Covered question={t!(text, "winners-who-wins-with", cards = cards)} {starts_open}>
                    <p>
                        { text.who_wins(cards, openings.winner()) }
                        { " " }
                        { how_many_openings(text, cards, openings.winning().count()) }
                    </p>
                </Covered>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ExponentsProps {
    pub number: u32,
}

#[component]
pub fn Exponents(&ExponentsProps { number }: &ExponentsProps) -> Html {
    let text = use_text();
    html! {
        if (2..=NEAR_MAP).contains(&number) {
            <section class="panel">
                <Covered question={t!(text, "winners-exponents", number = number)}>
                    <div class="stack">
                        <p>{ t!(text, "winners-factorial-means", number = number) }</p>
                        <ul class="numbers">
                            for (prime, exponent) in factorial_exponents(number) {
                                <li>{ power(prime, exponent) }</li>
                            }
                        </ul>
                        <p class="soft">{ t!(text, "winners-wigner") }</p>
                    </div>
                </Covered>
            </section>
        } else {
            { blank() }
        }
    }
}
