//! The paths, the proofs and the daily puzzle: one sentence, one board, and one thing to do.

mod bottles;
mod buttons;
mod calendar;
mod cards;
mod proofs;
mod reply;
mod steps;
mod table;
mod tower;
mod words;

use bottles::{CellarBoard, TastingBoard};
use buttons::{AnswerForm, Buttons};
use calendar::DayBar;
use cards::{CardsBoard, PairsBoard};
use knobel_games::learn::exercise::{Exercise, Verdict};
use knobel_games::learn::origin::Origin;
use knobel_games::learn::path::Path;
use knobel_games::learn::practice::{Action, Practice};
use knobel_games::named::Named;
use proofs::{BoxesBoard, MapBoard, SettledBoard, SizeBar, TrapBoard};
use reply::{Reply, goal};
use steps::StepBar;
use table::GrowthTable;
use tower::TowerBoard;
use yew::prelude::*;

use crate::components::{Confetti, Fact};
use crate::frame::Frame;
use crate::hooks::{use_kept, use_story, use_text, use_timer};
use crate::i18n::{Text, section};

#[component]
pub fn PracticeScreen() -> Html {
    let (text, story) = (use_text(), use_story());
    let kept = use_kept::<Practice>();
    let practice = kept.model();
    use_timer(practice.delay(), kept.sends(Action::Tick));
    let (origin, is_met) = (practice.origin(), practice.verdict() == Verdict::Met);

    let goal = goal(text, story, &practice);
    let bar = match origin {
        Origin::Step(step) => html! { <StepBar kept={&kept} {step} /> },
        Origin::Daily(daily) => html! { <DayBar kept={&kept} {daily} /> },
        Origin::Proof(proof) => html! { <SizeBar {proof} /> },
    };
    let board = match practice.exercise().clone() {
        Exercise::Fits(fits) => html! { <CardsBoard kept={&kept} faces={fits.faces()} /> },
        Exercise::Duel(duel) => html! { <CardsBoard kept={&kept} faces={duel.faces()} /> },
        Exercise::Pairs(pairs) => html! { <PairsBoard kept={&kept} {pairs} /> },
        Exercise::Tower(tower) => html! { <TowerBoard kept={&kept} {tower} /> },
        Exercise::Tasting(tasting) => html! { <TastingBoard kept={&kept} {tasting} /> },
        Exercise::KingsCellar(cellar) => html! { <CellarBoard kept={&kept} {cellar} /> },
        Exercise::Trap(trap) => html! { <TrapBoard kept={&kept} {trap} /> },
        Exercise::Settled(settled) => html! { <SettledBoard {settled} /> },
        Exercise::Walk(walk) => html! { <MapBoard kept={&kept} {walk} /> },
        Exercise::Boxes(boxes) => html! { <BoxesBoard kept={&kept} {boxes} /> },
        Exercise::Question(question) => html! { <GrowthTable kept={&kept} {question} /> },
    };
    let help = move |text: Text| match origin.path() {
        Path::Juniper => text.juniper_help(),
        Path::Hanoi => [
            text.hanoi_help(),
            vec![section!(text, "hanoi-help-keyboard")],
        ]
        .concat(),
        Path::Poison => [vec![section!(text, "table-help")], text.poison_help(story)].concat(),
    };
    html! {
        <Frame standing={kept.standing()} {help} {bar} colour={origin.path().name()}>
            <main class="step">
                <h2>
                    <Fact name="goal" value={if is_met { "met" } else { "open" }}>{ goal }</Fact>
                </h2>
                <div class="arena">
                    { board }
                    if let Some(most) = practice.exercise().largest_answer() {
                        <AnswerForm kept={&kept} {most} />
                    }
                    if is_met && practice.exercise().pages() == 0 {
                        <Confetti />
                    }
                </div>
                <div class="panel foot">
                    <Reply kept={&kept} />
                    <Buttons kept={&kept} />
                </div>
            </main>
        </Frame>
    }
}
