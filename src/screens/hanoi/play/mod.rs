//! `#/hanoi`: the tower to play with, and what it teaches.

mod bests;
mod graph;
mod lead;
mod settings;
mod solver;
mod trick;

use bests::Bests;
use graph::Graph;
use knobel_games::hanoi::play::{Action, Lesson, Play};
use knobel_games::named::Named;
use lead::Lead;
use settings::Settings;
pub use settings::TowerFields;
use solver::SolverControls;
use trick::Trick;
use yew::prelude::*;

use crate::components::{Button, Choices, Confetti, Glyph, Pegs, PlayLayout, offers};
use crate::frame::{Actions, BringBack, Frame, HintButton};
use crate::hooks::{PartProps, use_kept, use_link, use_text, use_timer};
use crate::i18n::{Section, Text, section, t};

#[component]
pub fn PlayScreen() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let kept = use_kept::<Play>();
    let play = kept.model();
    use_timer(play.solver_delay(), kept.sends(Action::Tick));
    let position = play.tower().position();
    let is_solved = position.is_solved();

    let actions = html! {
        <Actions allowed={play.session.allowed()} on_command={kept.callback(Action::Run)}>
            <HintButton enabled={!is_solved} on_press={kept.sends(Action::Hint)} />
        </Actions>
    };
    let extras = html! {
        <>
            <BringBack allowed={play.session.allowed()} on_command={kept.callback(Action::Run)} />
            if !is_solved && options.hints {
                <SolverControls kept={&kept} />
            }
            if !options.embed {
                <Lessons kept={&kept} />
            }
        </>
    };
    html! {
        <Frame standing={kept.standing()} {help}>
            <main>
                <PlayLayout
                    edits={play.session.edits()}
                    lead={html! { <Lead kept={&kept} /> }}
                    {actions}
                    {extras}
                    settings={html! { <Settings kept={&kept} /> }}
                >
                    <Pegs
                        position={position.clone()}
                        legal_moves={play.legal_moves()}
                        hint={play.hinted_move()}
                        refused={play.refused_disk()}
                        pace={play.solver_delay()}
                        on_handle={kept.callback(Action::Handle)}
                    />
                    if is_solved {
                        <Confetti />
                    }
                    if let Some(next) = play.next_tower() {
                        <Button
                            label={t!(text, "hanoi-one-more-disk")}
                            icon={Glyph::Plus}
                            class="offer"
                            main=true
                            on_press={kept.sends(Action::Configure(next))}
                        />
                    }
                </PlayLayout>
            </main>
        </Frame>
    }
}

fn help(text: Text) -> Vec<Section> {
    let mut sections = text.hanoi_help();
    sections.push(section!(text, "hanoi-help-keyboard"));
    sections
}

#[component]
fn Lessons(PartProps { kept }: &PartProps<Play>) -> Html {
    let text = use_text();
    let play = kept.model();
    let lesson = match play.lesson {
        Lesson::Graph => html! { <Graph {kept} /> },
        Lesson::Bests => html! { <Bests {kept} /> },
        Lesson::Trick => html! { <Trick {kept} /> },
    };
    let lessons = offers(play.lessons(), |lesson| {
        t!(text, "lessons-name", lesson = lesson.name())
    });
    html! {
        <div class={classes!("panel", "lessons", (play.lesson == Lesson::Graph).then_some("fits"))}>
            <Choices<Lesson>
                label={t!(text, "lessons-heading")}
                class="unnamed"
                offers={lessons}
                chosen={play.lesson}
                on_choose={kept.callback(Action::Study)}
            />
            { lesson }
        </div>
    }
}
