//! The ready activities, with the teacher's notes on the chosen one.

use knobel_games::named::Named;
use knobel_games::teach::activity::Ready;
use knobel_games::teach::planner::{Action, Planner};
use yew::prelude::*;

use crate::hooks::{PartProps, use_text};
use crate::i18n::t;

#[component]
pub fn ReadyActivities(PartProps { kept }: &PartProps<Planner>) -> Html {
    let text = use_text();
    let planner = kept.model();
    let chosen = planner.activity.as_ready();
    // The notes keep their room, so that the form does not jump under the finger that changes it.
    let note_class = chosen.is_none().then_some("covered");
    html! {
        <section class="panel">
            <h2>{ t!(text, "teach-ready-activities") }</h2>
            <div class="ready">
                for ready in Ready::all() {
                    <button
                        class={classes!("button", ready.link().route.area().name())}
                        aria-pressed={(chosen == Some(ready)).to_string()}
                        onclick={kept.callback(move |_| Action::TakeReady(ready))}
                    >
                        <b>{ t!(text, "teach-activity-name", activity = ready.name()) }</b>
                        { " " }
                        <small>{ t!(text, "teach-activity-ages", activity = ready.name()) }</small>
                    </button>
                }
            </div>
            if let Some(ready) = planner.last_ready {
                <p class={note_class}>
                    <b>{ t!(text, "teach-goal") }</b>
                    { " " }
                    { t!(text, "teach-activity-goal", activity = ready.name()) }
                </p>
                <p class={note_class}>
                    <b>{ t!(text, "teach-ask-the-class") }</b>
                    { " " }
                    { t!(text, "teach-activity-question", activity = ready.name()) }
                </p>
            }
        </section>
    }
}
