//! `#/hanoi`: the tower to play with.

mod lead;
mod settings;
mod solver;

use knobel_games::engine::session::Command;
use knobel_games::hanoi::model::{Action, HanoiModel};
use knobel_games::hanoi::proof::walk_of;
use lead::lead;
use settings::Settings;
use solver::solver_controls;
use yew::prelude::*;

use crate::components::{Button, Confetti, Glyph, Pegs, PlayLayout};
use crate::frame::{Actions, Explore, Frame, HintButton, OtherGames, PlayAgain};
use crate::hooks::{use_link, use_model, use_text, use_timer, use_toggle_from};
use crate::i18n::{Section, Text, section, t};

pub use settings::HanoiFields;

#[component]
pub fn HanoiScreen() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let store = use_model::<HanoiModel>();
    let explore = use_toggle_from(options.reveals());
    let play = store.model();
    use_timer(play.solver_delay(), store.sends(Action::Tick));
    let position = play.tower().position();
    let is_solved = position.is_solved();

    let actions = html! {
        <Actions allowed={play.session.allowed()} on_command={store.callback(Action::Run)}>
            if let Some(next) = play.next_tower() {
                <Button
                    label={t!(text, "hanoi-one-more-disk")}
                    icon={Glyph::Plus}
                    action="play-again"
                    main=true
                    on_press={store.sends(Action::Configure(next))}
                />
            } else if is_solved && play.session.allowed().restart {
                <PlayAgain on_press={store.sends(Action::Run(Command::Restart))} />
            } else {
                <HintButton main=true enabled={!is_solved} on_press={store.sends(Action::Hint)} />
            }
        </Actions>
    };
    let solver = html! {
        if !is_solved && options.hints {
            { solver_controls(&store) }
        }
    };
    let extras = html! {
        <>
            <OtherGames allowed={play.session.allowed()} on_command={store.callback(Action::Run)} />
            if !options.embed {
                <Explore
                    is_open={explore.is_open}
                    on_toggle={explore.flip}
                    for_proof={walk_of(play.tower())}
                >
                    { solver }
                </Explore>
            } else {
                { solver }
            }
        </>
    };
    let settings = html! {
        <Settings settings={play.tower().settings()} on_action={store.dispatcher()} />
    };
    html! {
        <Frame frame_state={store.frame_state()} {help}>
            <main>
                <PlayLayout
                    edits={play.session.edits()}
                    lead={lead(&store)}
                    {actions}
                    {extras}
                    {settings}
                >
                    <Pegs
                        position={position.clone()}
                        legal_moves={position.legal_moves()}
                        hint={play.hinted_move()}
                        refused={play.refused_disk()}
                        pace={play.solver_delay()}
                        on_handle={store.callback(Action::Handle)}
                    />
                    if is_solved {
                        <Confetti />
                    }
                </PlayLayout>
            </main>
        </Frame>
    }
}

pub fn help(text: Text) -> Vec<Section> {
    let mut sections = text.hanoi_help();
    sections.push(section!(text, "hanoi-help-keyboard"));
    sections
}
