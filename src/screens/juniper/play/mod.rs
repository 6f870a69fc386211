//! `#/juniper`: the game itself, and what teaches one to win it.

mod figure;
mod lead;
mod reason;
mod review;
mod tools;
mod who;

use std::rc::Rc;

use knobel_games::juniper::play::{Action, Hint, Play};
use knobel_games::juniper::settings::MatchSettings;
use knobel_games::named::Named;

pub use figure::PlayFigure;
use knobel_games::session::Command;
use lead::Lead;
use reason::ReasonPanel;
use review::ReviewPanel;
use tools::{AnalysisPanel, PrimesPanel, Tools};
use yew::prelude::*;

use super::fields::{MatchFields, USUAL_SIZES};
use super::trail::{Trail, VerdictKey};
use crate::components::{Button, CardBoard, Confetti, Panel, PlayLayout, Presets, blank};
use crate::frame::{
    Actions, Explore, Frame, HintButton, OtherGames, PlayAgain, SettingsPanel, SettingsProps,
};
use crate::hooks::{PartProps, use_kept, use_link, use_text, use_timer, use_toggle_from};
use crate::i18n::{Text, t};

#[component]
pub fn PlayScreen() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let kept = use_kept::<Play>();
    let explore = use_toggle_from(options.reveals());
    let play = kept.model();
    use_timer(play.computer_delay(), kept.sends(Action::ComputerMoves));

    let hint_label = match play.hint {
        Hint::Unasked => t!(text, "hint"),
        Hint::Nudge => t!(text, "coach-which-card"),
        Hint::Card(_) => t!(text, "coach-why"),
    };
    let actions = html! {
        <Actions allowed={play.session.allowed()} on_command={kept.callback(Action::Run)}>
            if play.game().winner().is_some() && play.session.allowed().restart {
                <PlayAgain on_press={kept.sends(Action::Run(Command::Restart))} />
            } else {
                <HintButton
                    label={hint_label}
                    main=true
                    enabled={play.current().awaits_person()}
                    on_press={kept.sends(Action::Hint)}
                />
            }
        </Actions>
    };
    let extras = html! {
        <>
            <OtherGames allowed={play.session.allowed()} on_command={kept.callback(Action::Run)} />
            <ReasonPanel kept={&kept} />
            <ReviewPanel kept={&kept} />
            <Shortcuts kept={&kept} />
            if !options.embed {
                <Explore is_open={explore.is_open} on_toggle={explore.flip}>
                    <Tools kept={&kept} />
                </Explore>
            }
            <AnalysisPanel kept={&kept} />
            <PrimesPanel kept={&kept} />
            <Moves kept={&kept} />
        </>
    };
    let settings = html! {
        <Settings settings={play.current().settings()} on_action={kept.dispatcher()} />
    };
    html! {
        <Frame standing={kept.standing()} help={Text::juniper_help}>
            <main>
                <PlayLayout
                    edits={play.session.edits()}
                    lead={html! { <Lead kept={&kept} /> }}
                    {actions}
                    {extras}
                    {settings}
                >
                    <CardBoard
                        faces={Rc::from(play.faces())}
                        refused={play.refused_card()}
                        in_question={play.card_in_question()}
                        on_tap={kept.callback(Action::Take)}
                    />
                    if play.current().is_won_by_person() {
                        <Confetti />
                    }
                </PlayLayout>
            </main>
        </Frame>
    }
}

#[component]
fn Shortcuts(PartProps { kept }: &PartProps<Play>) -> Html {
    let text = use_text();
    let Some(cards) = kept.model().shortcuts() else {
        return blank();
    };
    html! {
        <Panel heading={t!(text, "juniper-legal-cards")}>
            <div class="chips">
                for (place, card) in cards.into_iter().enumerate() {
                    <Button
                        key={place}
                        label={card.to_string()}
                        on_press={kept.sends(Action::Take(card))}
                    />
                }
            </div>
        </Panel>
    }
}

#[component]
fn Moves(PartProps { kept }: &PartProps<Play>) -> Html {
    let text = use_text();
    let play = kept.model();
    let cards = play.game().chain().to_vec();
    let verdicts = play
        .review
        .as_ref()
        .map(|review| review.verdicts.clone())
        .unwrap_or_default();
    let heading = AttrValue::from(t!(text, "juniper-moves-so-far"));
    html! {
        <Panel heading={&heading}>
            if cards.is_empty() {
                <p class="soft">{ t!(text, "juniper-no-moves-yet") }</p>
            } else {
                <Trail label={&heading} {cards} is_game=true {verdicts} />
            }
            if play.review.is_some() {
                <VerdictKey />
            }
        </Panel>
    }
}

#[component]
fn Settings(
    &SettingsProps {
        settings,
        ref on_action,
    }: &SettingsProps<MatchSettings, Action>,
) -> Html {
    let text = use_text();
    let MatchSettings {
        cards, opponent, ..
    } = settings;
    let on_choose =
        on_action.reform(move |cards| Action::Configure(MatchSettings { cards, ..settings }));
    html! {
        <SettingsPanel<MatchSettings>
            {settings}
            summary={t!(text, "juniper-summary", cards = cards, opponent = opponent.name())}
            fields={html! { <MatchFields /> }}
            on_change={on_action.reform(Action::Configure)}
        >
            <Presets
                label={t!(text, "juniper-cards")}
                sizes={USUAL_SIZES}
                current={cards}
                {on_choose}
            />
        </SettingsPanel<MatchSettings>>
    }
}
