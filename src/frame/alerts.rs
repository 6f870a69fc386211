//! The bars between the header and the screen.

use knobel_games::engine::model::Problem;
use yew::prelude::*;

use crate::browser::platform::{self, Grade};
use crate::browser::{address, offline};
use crate::components::{Button, Glyph, blank};
use crate::hooks::{use_link, use_redraw_on, use_text};
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct ProblemAlertProps {
    pub problem: Problem,
    pub on_dismiss: Callback<()>,
}

#[component]
pub fn ProblemAlert(
    ProblemAlertProps {
        problem,
        on_dismiss,
    }: &ProblemAlertProps,
) -> Html {
    let (text, link) = (use_text(), use_link());
    html! {
        <div class={classes!("alert", (*problem == Problem::NotSaved).then_some("floating"))}>
            <p role="alert">{ text.problem(problem, link.route()) }</p>
            <Button
                label={t!(text, "close")}
                icon={Glyph::Close}
                icon_only=true
                on_press={on_dismiss}
            />
        </div>
    }
}

/// Tells the pupil of a packaged lesson when the platform is not getting the results.
#[component]
pub fn GradeAlert() -> Html {
    let text = use_text();
    use_redraw_on(platform::CHANGE_EVENT);
    let warning = match platform::grade() {
        Some(Grade::Waiting) => t!(text, "lesson-grade-waiting"),
        Some(Grade::NotKept) => t!(text, "lesson-grade-not-kept"),
        Some(Grade::Kept) | None => return blank(),
    };
    html! { <div class="alert grade"><p role="alert">{ warning }</p></div> }
}

/// The frame draws it only between games.
#[component]
pub fn UpdateOffer() -> Html {
    let text = use_text();
    use_redraw_on(offline::CHANGE_EVENT);
    let on_press = |()| {
        address::flush();
        offline::update();
    };
    html! {
        if offline::has_update() {
            <aside class="alert update">
                <p>{ t!(text, "sharing-update-is-ready") }</p>
                <Button label={t!(text, "sharing-update")} action="update" main=true {on_press} />
            </aside>
        } else {
            { blank() }
        }
    }
}
