//! The paths, the proofs, the daily puzzle and lessons: one sentence, one board, and one thing to
//! do.

mod board;
mod bottles;
mod buttons;
mod calendar;
mod cards;
mod figure;
mod handover;
mod lesson;
mod proofs;
mod reply;
mod rung;
mod steps;
mod table;
mod tower;
mod words;

use board::Board;
use buttons::Buttons;
use calendar::DayBar;
pub use figure::PracticeFigure;
pub use handover::HandoverScreen;
use knobel_games::learn::exercise::Verdict;
use knobel_games::learn::origin::Origin;
use knobel_games::learn::path::Path;
use knobel_games::learn::practice::{Action, Practice};
use knobel_games::named::Named;
use lesson::LessonBar;
use proofs::SizeBar;
use reply::{Reply, goal};
use steps::StepBar;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::components::Fact;
use crate::frame::Frame;
use crate::hooks::{use_kept, use_link, use_new_day, use_story, use_text, use_timer};
use crate::i18n::{Text, section};

#[component]
pub fn PracticeScreen() -> Html {
    let (text, story) = (use_text(), use_story());
    let kept = use_kept::<Practice>();
    let practice = kept.model();
    use_timer(practice.delay(), kept.sends(Action::Tick));
    use_new_day(practice.today(), kept.callback(Action::NewDay));
    let (origin, is_met) = (practice.origin(), practice.verdict() == Verdict::Met);

    let goal = goal(text, story, &practice);
    let bar = match origin.clone() {
        Origin::Step(step) => html! { <StepBar kept={&kept} {step} /> },
        Origin::Daily(daily) => html! { <DayBar kept={&kept} {daily} /> },
        Origin::Proof(proof) => html! { <SizeBar {proof} /> },
        Origin::Lesson(seat) => html! { <LessonBar kept={&kept} {seat} /> },
    };
    // The focus tells screen readers the goal of a new step.
    let (heading, link) = (use_node_ref(), use_link());
    let is_new = link.arrival.serial > 0 && !link.options.embed;
    use_effect_with(heading.clone(), move |heading| {
        if let Some(heading) = heading.cast::<HtmlElement>().filter(|_| is_new) {
            heading.focus().ok();
        }
    });
    let path = origin.path();
    let help = move |text: Text| match path {
        Path::Juniper => text.juniper_help(),
        Path::Hanoi => [
            text.hanoi_help(),
            vec![section!(text, "hanoi-help-keyboard")],
        ]
        .concat(),
        Path::Poison => [vec![section!(text, "table-help")], text.poison_help(story)].concat(),
    };
    html! {
        <Frame standing={kept.standing()} {help} {bar} colour={path.name()}>
            <main class="step">
                <h2 ref={heading} tabindex="-1" dir="auto">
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
