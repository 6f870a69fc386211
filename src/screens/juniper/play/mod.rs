//! `#/juniper`: the game itself, and what teaches one to win it.

mod figure;
mod lead;
mod reason;
mod review;
mod tools;
mod who;

use knobel_games::engine::named::Named;
use knobel_games::engine::session::Command;
use knobel_games::juniper::model::{Action, Hint, JuniperModel};
use knobel_games::juniper::settings::JuniperSettings;
use lead::lead;
use reason::ReasonPanel;
use review::ReviewPanel;
use tools::{PrimesPanel, analysis_panel, tools};
use yew::prelude::*;

use super::fields::{JuniperFields, USUAL_SIZES};
use super::trail::{Trail, VerdictKey};
use crate::components::{Button, CardBoard, Confetti, Panel, PlayLayout, Presets, blank};
use crate::frame::{
    Actions, Explore, Frame, HintButton, OtherGames, PlayAgain, SettingsPanel, SettingsProps,
};
use crate::hooks::{ModelHandle, use_link, use_model, use_text, use_timer, use_toggle_from};
use crate::i18n::{Text, t};

pub use figure::JuniperFigure;

#[component]
pub fn JuniperScreen() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let store = use_model::<JuniperModel>();
    let explore = use_toggle_from(options.reveals());
    let play = store.model();
    use_timer(play.computer_delay(), store.sends(Action::ComputerMoves));

    let hint_label = match play.hint {
        Hint::Unasked => t!(text, "hint"),
        Hint::Nudge => t!(text, "coach-which-card"),
        Hint::Card(_) => t!(text, "coach-why"),
    };
    let actions = html! {
        <Actions allowed={play.session.allowed()} on_command={store.callback(Action::Run)}>
            if play.game().winner().is_some() && play.session.allowed().restart {
                <PlayAgain on_press={store.sends(Action::Run(Command::Restart))} />
            } else {
                <HintButton
                    label={hint_label}
                    main=true
                    enabled={play.current().awaits_person()}
                    on_press={store.sends(Action::Hint)}
                />
            }
        </Actions>
    };
    let extras = html! {
        <>
            <OtherGames allowed={play.session.allowed()} on_command={store.callback(Action::Run)} />
            <ReasonPanel store={&store} />
            <ReviewPanel store={&store} />
            { shortcuts(&store) }
            if !options.embed {
                <Explore is_open={explore.is_open} on_toggle={explore.flip}>
                    { tools(&store) }
                </Explore>
            }
            { analysis_panel(&store) }
            <PrimesPanel store={&store} />
            { moves(&store) }
        </>
    };
    let settings = html! {
        <Settings settings={play.current().settings()} on_action={store.dispatcher()} />
    };
    html! {
        <Frame frame_state={store.frame_state()} help={Text::juniper_help}>
            <main>
                <PlayLayout
                    edits={play.session.edits()}
                    lead={lead(&store)}
                    {actions}
                    {extras}
                    {settings}
                >
                    <CardBoard
                        faces={play.faces.clone()}
                        refused={play.refused_card()}
                        in_question={play.card_in_question()}
                        on_tap={store.callback(Action::Take)}
                    />
                    if play.current().is_won_by_person() {
                        <Confetti />
                    }
                </PlayLayout>
            </main>
        </Frame>
    }
}

fn shortcuts(store: &ModelHandle<JuniperModel>) -> Html {
    let text = store.text;
    let Some(cards) = store.model().shortcuts() else {
        return blank();
    };
    html! {
        <Panel heading={t!(text, "juniper-legal-cards")}>
            <div class="chips">
                for (place, card) in cards.into_iter().enumerate() {
                    <Button
                        key={place}
                        label={card.to_string()}
                        on_press={store.sends(Action::Take(card))}
                    />
                }
            </div>
        </Panel>
    }
}

fn moves(store: &ModelHandle<JuniperModel>) -> Html {
    let text = store.text;
    let play = store.model();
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
    }: &SettingsProps<JuniperSettings, Action>,
) -> Html {
    let text = use_text();
    let JuniperSettings {
        cards, opponent, ..
    } = settings;
    let on_choose =
        on_action.reform(move |cards| Action::Configure(JuniperSettings { cards, ..settings }));
    html! {
        <SettingsPanel<JuniperSettings>
            {settings}
            summary={t!(text, "juniper-summary", cards = cards, opponent = opponent.name())}
            fields={html! { <JuniperFields /> }}
            on_change={on_action.reform(Action::Configure)}
        >
            <Presets
                label={t!(text, "juniper-cards")}
                sizes={USUAL_SIZES}
                current={cards}
                {on_choose}
            />
        </SettingsPanel<JuniperSettings>>
    }
}
