//! The ready lessons.

use knobel_games::learn::lesson::{Lesson, Ready};
use knobel_games::link::Options;
use knobel_games::named::Named;
use knobel_games::teach::planner::{Action, Desk, Planner};
use yew::prelude::*;

use crate::hooks::{PartProps, use_text};
use crate::i18n::t;

#[component]
pub fn ReadyLessons(PartProps { kept }: &PartProps<Planner>) -> Html {
    let text = use_text();
    let planner = kept.model();
    let lesson = Lesson {
        tasks: planner.tasks.clone(),
        options: Options::default(),
    };
    let chosen = lesson.as_ready().filter(|_| planner.desk == Desk::Lesson);
    html! {
        <section class="panel">
            <h2>{ t!(text, "teach-ready-lessons") }</h2>
            <div class="ready">
                for ready in Ready::all() {
                    <button
                        class={classes!("button", ready.steps()[0][0].path().name())}
                        data-lesson={ready.name()}
                        aria-pressed={(chosen == Some(ready)).to_string()}
                        onclick={kept.callback(move |_| Action::TakeReady(ready))}
                    >
                        <b>{ t!(text, "lesson-name", lesson = ready.name()) }</b>
                        { " " }
                        <small>{ t!(text, "lesson-age", age = ready.age()) }</small>
                    </button>
                }
            </div>
            // The aims keep their room, so that the form does not jump under the finger that
            // changes it.
            <div class="layers">
                for ready in Ready::all() {
                    <p class={(chosen != Some(ready)).then_some("covered")}>
                        { t!(text, "lesson-aim", lesson = ready.name()) }
                    </p>
                }
            </div>
        </section>
    }
}
