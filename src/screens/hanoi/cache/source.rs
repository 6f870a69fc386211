//! The place to paste a listing, what was made of it, and the tower that it is about.

use knobel_games::hanoi::cache::{Action, Draft, Solver};
use knobel_games::hanoi::listing::Refusal;
use knobel_games::session::Command;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::components::{Button, Glyph, Labelled, Switch};
use crate::frame::BringBack;
use crate::hooks::{PartProps, use_text};
use crate::i18n::t;
use crate::screens::hanoi::tall_tower::DisksField;

/// More unread lines than this are only counted.
const MOST_UNREAD_LINES: usize = 30;
const LONGEST_UNREAD_LINE: usize = 300;

#[component]
pub fn Source(PartProps { kept }: &PartProps<Solver>) -> Html {
    let text = use_text();
    let solver = kept.model();
    let draft = solver.draft();
    let allowed = solver.session.allowed();
    let is_example = *draft == Draft::example();
    let paste = |event: InputEvent| {
        Action::Paste(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    };
    let title = if draft.title.is_empty() {
        t!(text, "cache-your-riddle")
    } else {
        draft.title.clone()
    };
    html! {
        <section class="panel">
            <h2>
                { title }
            </h2>
            if is_example {
                <p class="soft">{ t!(text, "cache-example-credit") }</p>
            }
            <Labelled label={t!(text, "cache-paste-here")}>
                <textarea
                    data-field="listing"
                    rows="3"
                    spellcheck="false"
                    value={solver.pasted().to_owned()}
                    oninput={kept.callback(paste)}
                />
            </Labelled>
            <Report {kept} />
            <Tower {kept} />
            <div class="row">
                <Button
                    label={t!(text, "undo")}
                    icon={Glyph::Undo}
                    action="undo"
                    enabled={allowed.undo}
                    on_press={kept.sends(Action::Run(Command::Undo))}
                />
                <Button
                    label={t!(text, "redo")}
                    icon={Glyph::Redo}
                    action="redo"
                    enabled={allowed.redo}
                    on_press={kept.sends(Action::Run(Command::Redo))}
                />
                <BringBack {allowed} on_command={kept.callback(Action::Run)} />
                if !is_example {
                    <Button
                        label={t!(text, "cache-show-example")}
                        on_press={kept.sends(Action::ShowExample)}
                    />
                }
            </div>
        </section>
    }
}

/// What was understood, and what was not.
#[component]
fn Report(PartProps { kept }: &PartProps<Solver>) -> Html {
    let text = use_text();
    let solver = kept.model();
    let listing = match &solver.reading {
        None => return html! {},
        Some(Ok(listing)) => listing,
        Some(Err(refusal)) => {
            let why = match refusal {
                Refusal::TooLong => t!(text, "cache-refusal-too-long"),
                Refusal::TooDeep => t!(text, "cache-refusal-too-deep"),
                Refusal::NothingFound => t!(text, "cache-refusal-nothing-found"),
            };
            return html! { <div class="alert"><div role="alert">{ why }</div></div> };
        }
    };
    let questions = listing.questions.len();
    let understood = match listing.template {
        Some(_) => t!(
            text,
            "cache-understood-with-template",
            questions = questions
        ),
        None => t!(
            text,
            "cache-understood-without-template",
            questions = questions
        ),
    };
    html! {
        <>
            <p class="note" aria-live="polite">{ understood }</p>
            if !listing.unread.is_empty() {
                <div class="alert">
                    <div role="alert">
                        { t!(text, "cache-not-read", lines = listing.unread.len()) }
                        <ul>
                            for line in listing.unread.iter().take(MOST_UNREAD_LINES) {
                                <li>
                                    { line.chars().take(LONGEST_UNREAD_LINE).collect::<String>() }
                                </li>
                            }
                        </ul>
                    </div>
                </div>
            }
        </>
    }
}

/// The number of disks and the goal peg, which are asked for and never assumed.
#[component]
fn Tower(PartProps { kept }: &PartProps<Solver>) -> Html {
    let text = use_text();
    let solver = kept.model();
    let draft = solver.draft();
    html! {
        <>
            if draft.disks.is_empty() {
                <p class="warning">{ t!(text, "cache-how-many-disks") }</p>
                if let Some(disks) = solver.suggested_disks() {
                    <Button
                        label={t!(text, "cache-take-disks", disks = disks)}
                        main=true
                        on_press={kept.sends(Action::TypeDisks(disks.to_string()))}
                    />
                }
            }
            <DisksField typed={draft.disks.clone()} on_type={kept.callback(Action::TypeDisks)} />
            if solver.listing().is_some_and(|listing| listing.may_end_on_middle) {
                <p class="warning">{ t!(text, "cache-mentions-middle") }</p>
            }
            <Switch
                label={t!(text, "cache-ends-on-middle")}
                is_on={draft.ends_on_middle}
                on_toggle={kept.sends(Action::ToggleMiddle)}
            />
        </>
    }
}
