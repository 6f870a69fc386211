//! The buttons under the board, and the field for an answer.

use knobel_games::learn::exercise::{Act, Exercise, Verdict};
use knobel_games::learn::origin::Origin;
use knobel_games::learn::practice::{Action, Practice};
use knobel_games::link::{Params, Route};
use knobel_games::session::Command;
use yew::prelude::*;

use super::calendar::ResultButton;
use crate::components::{Button, Form, Glyph, NumberField, blank};
use crate::frame::{HintButton, UndoRedo, use_go};
use crate::hooks::{KeptHandle, PartProps, use_latest, use_link, use_text};
use crate::i18n::t;

#[component]
pub fn Buttons(PartProps { kept }: &PartProps<Practice>) -> Html {
    let text = use_text();
    let practice = kept.model();
    let allowed = practice.allowed();
    let on_command = use_latest(kept.callback(Action::Run));
    let restart = use_latest(kept.sends(Action::Run(Command::Restart)));
    let solved_day = match practice.origin() {
        Origin::Daily(daily) if practice.result_of(daily).is_some() => Some(daily),
        _ => None,
    };
    html! {
        <div class="step-buttons">
            <UndoRedo {allowed} {on_command} icon_only=true />
            <Button
                label={t!(text, "restart")}
                icon={Glyph::Restart}
                icon_only=true
                action="restart"
                enabled={allowed.restart}
                on_press={restart}
            />
            if let Some(daily) = solved_day {
                <ResultButton {kept} {daily} />
            } else {
                <HintButton
                    enabled={practice.may_ask_for_hint()}
                    on_press={kept.sends(Action::Hint)}
                />
            }
            <MainButton {kept} />
        </div>
    }
}

/// It always leads onwards.
#[component]
fn MainButton(PartProps { kept }: &PartProps<Practice>) -> Html {
    let (text, options, go) = (use_text(), use_link().options, use_go());
    let practice = kept.model();
    let (origin, verdict) = (practice.origin(), practice.verdict());
    let go_to = |route: Route, params: Params| go.reform(move |()| (route, params.clone()));

    let (label, action, on_press) = match (verdict, practice.exercise(), origin.next()) {
        (Verdict::Missed, ..) => (
            t!(text, "learn-try-again"),
            "try-again",
            kept.sends(Action::Do(Act::Again)),
        ),
        _ if practice.has_next_page() => (
            t!(text, "proof-go-on"),
            "go-on",
            kept.sends(Action::TurnPage),
        ),
        (Verdict::Open, exercise, _) if exercise.pages() > 0 => {
            (t!(text, "proof-go-on"), "go-on", Callback::noop())
        }
        (_, Exercise::Tasting(tasting), _) if tasting.falls().is_none() => (
            t!(text, "table-drink"),
            "drink",
            kept.sends(Action::Do(Act::Drink)),
        ),
        (.., Some(next @ (Origin::Step(_) | Origin::Lesson(_)))) => (
            t!(text, "learn-next-step"),
            "next-step",
            go_to(next.route(), practice.way_to(&next)),
        ),
        (.., Some(next)) => (
            t!(text, "daily-another"),
            "another",
            go_to(next.route(), next.write()),
        ),
        (.., None) if practice.report.is_some() => (
            t!(text, "lesson-my-card"),
            "next-step",
            kept.sends(Action::ShowCard(true)),
        ),
        (.., None) if options.may_leave() => (
            t!(text, "daily-title"),
            "next-step",
            go_to(Route::Daily, Params::default()),
        ),
        (.., None) => return blank(),
    };
    let enabled = verdict != Verdict::Open || action == "drink";
    html! { <Button {label} {action} main=true {enabled} {on_press} /> }
}

#[derive(PartialEq, Properties)]
pub struct AnswerFormProps {
    pub kept: KeptHandle<Practice>,
    pub most: u32,
}

#[component]
pub fn AnswerForm(AnswerFormProps { kept, most }: &AnswerFormProps) -> Html {
    let text = use_text();
    let practice = kept.model();
    let is_open = practice.verdict() == Verdict::Open;
    html! {
        <Form class="row answer-form" on_submit={is_open.then(|| kept.sends(Action::Check))}>
            <NumberField
                id="answer"
                label={t!(text, "poison-your-answer")}
                range={1..=*most}
                typed={practice.typed.clone()}
                on_type={kept.callback(Action::Type)}
            />
            <Button
                label={t!(text, "check")}
                action="check"
                main={is_open}
                enabled={is_open}
                on_press={kept.sends(Action::Check)}
            />
        </Form>
    }
}
