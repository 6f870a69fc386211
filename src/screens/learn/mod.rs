//! The paths, the proofs, the daily puzzle and lessons: one sentence, one board, and one thing to
//! do.

mod board;
mod buttons;
mod calendar;
mod figure;
mod handover;
mod lesson;
mod reply;
mod step_row;
mod steps;

use board::board;
use buttons::Buttons;
use calendar::DayBar;
use knobel_games::engine::exercise::GoalState;
use knobel_games::practice::{Action, Origin, PracticeModel};
use lesson::LessonBar;
use reply::{goal, reply};
use steps::StepBar;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::catalogue::{exercise_view, view_of};
use crate::components::Fact;
use crate::frame::{Frame, use_go};
use crate::hooks::{use_link, use_model, use_new_day, use_story, use_text, use_timer};

pub use figure::PracticeFigure;
pub use handover::HandoverScreen;

#[component]
pub fn PracticeScreen() -> Html {
    let (text, story, go) = (use_text(), use_story(), use_go());
    let store = use_model::<PracticeModel>();
    let practice = store.model();
    use_timer(practice.delay(), store.sends(Action::Tick));
    use_new_day(practice.today(), store.callback(Action::NewDay));
    let (origin, is_met) = (practice.origin(), practice.goal_state() == GoalState::Met);

    let goal = goal(text, story, &practice);
    let bar = match origin.clone() {
        Origin::Step(step) => html! { <StepBar store={&store} {step} /> },
        Origin::Daily(daily) => html! { <DayBar store={&store} {daily} /> },
        Origin::Proof(_) => exercise_view(practice.exercise()).size_bar(text, go),
        Origin::Lesson(lesson_step) => html! { <LessonBar store={&store} {lesson_step} /> },
    };
    // The focus tells screen readers the goal of a new step.
    let (heading, link) = (use_node_ref(), use_link());
    let is_new = link.arrival.serial > 0 && !link.options.embed;
    use_effect_with(heading.clone(), move |heading| {
        if let Some(heading) = heading.cast::<HtmlElement>().filter(|_| is_new) {
            heading.focus().ok();
        }
    });
    let puzzle = origin.puzzle();
    let help = move |text| (view_of(puzzle).help)(text, story);
    html! {
        <Frame frame_state={store.frame_state()} {help} {bar} {puzzle}>
            <main class="step">
                <h2 ref={heading} tabindex="-1" dir="auto">
                    <Fact name="goal" value={if is_met { "met" } else { "open" }}>{ goal }</Fact>
                </h2>
                { board(&store) }
                <div class="panel foot">
                    { reply(&store) }
                    <Buttons store={&store} />
                </div>
            </main>
        </Frame>
    }
}
