//! The strip in the header of a path, and the list of steps that it opens.

use knobel_games::aid::Aid;
use knobel_games::learn::origin::Origin;
use knobel_games::learn::path::Step;
use knobel_games::learn::practice::Practice;
use yew::prelude::*;

use super::rung::Rung;
use crate::components::{Dialog, Fact, StepsDone, Strip};
use crate::frame::ScreenLink;
use crate::hooks::{KeptHandle, use_link, use_story, use_text, use_toggle};
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct StepBarProps {
    pub kept: KeptHandle<Practice>,
    pub step: Step,
}

#[component]
pub fn StepBar(&StepBarProps { ref kept, step }: &StepBarProps) -> Html {
    let (text, story, options) = (use_text(), use_story(), use_link().options);
    let dialog = use_toggle();
    let path = step.path();
    let (number, results) = (step.number(), kept.model().progress.of_path(path));
    let bar = html! {
        <>
            <StepsDone results={results.clone()}>
                <Strip results={results.clone()} current={number} />
            </StepsDone>
            <small>
                <Fact name="step" value={number.to_string()}>{ number }</Fact>
                { "/" }
                <Fact name="steps" value={path.length().to_string()}>{ path.length() }</Fact>
            </small>
        </>
    };
    if !options.may_leave() {
        return html! { <p class="bar-of-steps">{ bar }</p> };
    }

    let entry = |(other, &result): (Step, &Option<Aid>)| {
        let origin = Origin::Step(other);
        html! {
            <Rung
                number={other.number()}
                goal={text.step_goal(other, story)}
                {result}
                is_current={other == step}
                to={origin.route()}
                params={origin.write()}
                on_choose={&dialog.close}
            />
        }
    };
    let label = t!(
        text,
        "learn-step-of",
        number = number,
        steps = path.length()
    );
    html! {
        <>
            <button
                class="bar-of-steps"
                data-action="steps"
                aria-label={label}
                onclick={dialog.open.reform(|_| ())}
            >
                { bar }
            </button>
            if dialog.is_open {
                <Dialog title={t!(text, "learn-all-steps")} on_close={&dialog.close}>
                    <div class="prose">
                        <ol class="ladder">{ for path.steps().zip(&results).map(entry) }</ol>
                        if options.hints {
                            <ScreenLink to={path.proof().1.route()} class="button">
                                { t!(text, "proof-other-sizes") }
                            </ScreenLink>
                        }
                        <ScreenLink to={path.free_play()} class="button">
                            { t!(text, "home-free-play") }
                        </ScreenLink>
                    </div>
                </Dialog>
            }
        </>
    }
}
