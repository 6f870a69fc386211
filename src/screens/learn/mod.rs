//! The paths, the proofs and the daily puzzle: one sentence, one board, and one thing to do.

mod board;
mod bottles;
mod buttons;
mod calendar;
mod cards;
mod figure;
mod proofs;
mod reply;
mod steps;
mod table;
mod tower;
mod words;

use board::Board;
use buttons::Buttons;
use calendar::DayBar;
pub use figure::PracticeFigure;
use knobel_games::learn::exercise::Verdict;
use knobel_games::learn::origin::Origin;
use knobel_games::learn::path::Path;
use knobel_games::learn::practice::{Action, Practice};
use knobel_games::named::Named;
use proofs::SizeBar;
use reply::{Reply, goal};
use steps::StepBar;
use yew::prelude::*;

use crate::components::Fact;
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
                <Board kept={&kept} />
                <div class="panel foot">
                    <Reply kept={&kept} />
                    <Buttons kept={&kept} />
                </div>
            </main>
        </Frame>
    }
}
