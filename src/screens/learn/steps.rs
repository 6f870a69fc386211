//! The strip in the header of a path, and the list of steps that it opens.

use knobel_games::engine::aid::Aid;
use knobel_games::engine::link::Role;
use knobel_games::paths::Step;
use knobel_games::practice::{Origin, PracticeModel};
use yew::prelude::*;

use super::step_row::StepRow;
use crate::components::{Dialog, Fact, StepsDone, Strip};
use crate::frame::ScreenLink;
use crate::hooks::{ModelHandle, use_link, use_story, use_text, use_toggle};
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct StepBarProps {
    pub store: ModelHandle<PracticeModel>,
    pub step: Step,
}

#[component]
pub fn StepBar(&StepBarProps { ref store, step }: &StepBarProps) -> Html {
    let (text, story, options) = (use_text(), use_story(), use_link().options);
    let dialog = use_toggle();
    let (puzzle, path) = (step.puzzle, Step::path_of(step.puzzle));
    let (number, results) = (step.place, store.model().progress.of_path(puzzle));
    let numbers: Vec<u32> = path.iter().map(|step| step.number).collect();
    let bar = html! {
        <>
            <StepsDone results={results.clone()} {numbers}>
                <Strip results={results.clone()} current={number} />
            </StepsDone>
            <small>
                <Fact name="step" value={step.number.to_string()}>{ number }</Fact>
                { "/" }
                <Fact name="steps" value={path.len().to_string()}>{ path.len() }</Fact>
            </small>
        </>
    };
    if !options.may_leave() {
        return html! { <p class="bar-of-steps">{ bar }</p> };
    }

    let entry = |(other, &result): (Step, &Option<Aid>)| {
        let origin = Origin::Step(other);
        html! {
            <StepRow
                number={other.place}
                goal={text.step_goal(other, story)}
                {result}
                is_current={other == step}
                to={origin.route()}
                params={origin.write()}
                on_choose={&dialog.close}
            />
        }
    };
    let label = t!(text, "learn-step-of", number = number, steps = path.len());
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
                        <ol class="ladder">{ for path.iter().copied().zip(&results).map(entry) }</ol>
                        if let Some(to) = puzzle.route(Role::Proof).filter(|_| options.hints) {
                            <ScreenLink {to} class="button">
                                { t!(text, "proof-other-sizes") }
                            </ScreenLink>
                        }
                        <ScreenLink to={puzzle.free_play()} class="button">
                            { t!(text, "home-free-play") }
                        </ScreenLink>
                    </div>
                </Dialog>
            }
        </>
    }
}
