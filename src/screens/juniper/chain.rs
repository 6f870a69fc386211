//! `#/juniper/chain`: the co-operative form.

use std::rc::Rc;

use itertools::Itertools;
use knobel_games::engine::aid::Credit;
use knobel_games::engine::work::Working;
use knobel_games::juniper::chain::{Action, ChainModel, ChainSettings, Note, Placement};
use yew::prelude::*;

use super::fields::{ChainFields, USUAL_SIZES};
use super::trail::Trail;
use crate::components::{
    Button, CardBoard, Confetti, Figure, Glyph, Panel, PlayLayout, Presets, Status, blank,
};
use crate::frame::{Actions, FigureLayout, Frame, OtherGames, SettingsPanel};
use crate::hooks::{ModelHandle, use_link, use_model, use_text, use_work};
use crate::i18n::{Section, Text, section, t};

#[component]
pub fn ChainScreen() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let store = use_model::<ChainModel>();
    use_work(&store);
    let model = store.model();
    let (game, settings) = (model.game(), model.game().settings());

    let actions = html! {
        <Actions allowed={model.session.allowed()} on_command={store.callback(Action::Run)}>
            if options.hints {
                { search_button(&store) }
            }
        </Actions>
    };
    let extras = html! {
        <>
            <OtherGames
                allowed={model.session.allowed()}
                on_command={store.callback(Action::Run)}
            />
            { other_places(&store) }
            { chain_panel(&store) }
        </>
    };
    let settings = html! {
        <SettingsPanel<ChainSettings>
            {settings}
            summary={t!(text, "chain-summary", cards = settings.cards)}
            fields={html! { <ChainFields /> }}
            on_change={store.callback(Action::Configure)}
        >
            <Presets
                label={t!(text, "juniper-cards")}
                sizes={USUAL_SIZES}
                current={settings.cards}
                on_choose={store.callback(|cards| Action::Configure(ChainSettings { cards }))}
            />
        </SettingsPanel<ChainSettings>>
    };
    html! {
        <Frame frame_state={store.frame_state()} {help}>
            <main class="chain">
                <PlayLayout
                    edits={model.session.edits()}
                    lead={lead(&store)}
                    {actions}
                    {extras}
                    {settings}
                >
                    <CardBoard
                        faces={Rc::from(model.faces())}
                        refused={model.refused_card()}
                        on_tap={store.callback(Action::Tap)}
                    />
                    if game.is_longest() && model.session.credit() == Credit::Alone {
                        <Confetti />
                    }
                </PlayLayout>
            </main>
        </Frame>
    }
}

fn help(text: Text) -> Vec<Section> {
    vec![
        section!(text, "chain-help-rules"),
        section!(text, "chain-help-tip"),
        section!(text, "chain-help-target"),
    ]
}

fn lead(store: &ModelHandle<ChainModel>) -> Html {
    let text = store.text;
    let model = store.model();
    let game = model.game();
    let message = message(text, &model);
    let heading = if game.is_longest() {
        t!(text, "chain-reached")
    } else {
        t!(text, "chain-goal")
    };
    html! {
        <>
            <h2>
                { heading }
            </h2>
            <div class="figures">
                <Figure
                    fact="length"
                    number={game.cards().len() as u32}
                    caption={t!(text, "chain-length")}
                />
                <Figure number={model.personal_best()} caption={t!(text, "chain-your-best")} />
                <Figure number={game.target() as u32} caption={t!(text, "chain-target")} />
            </div>
            <Status
                {message}
                serial={model.notes.serial}
                is_refusal={model.refused_card().is_some()}
            />
        </>
    }
}

fn message(text: Text, model: &ChainModel) -> String {
    let game = model.game();
    match model.notes.latest {
        None => t!(text, "chain-how-to"),
        Some(Note::Added(_)) if game.is_longest() => text.credit(model.session.credit()),
        Some(Note::Added(placement)) => added(text, placement),
        Some(Note::Removed(card)) => t!(text, "chain-removed", card = card),
        Some(Note::Refused { why, .. }) => text.illegal_chain_edit(why),
        Some(Note::FitsNowhere { card, first, last }) => {
            t!(
                text,
                "chain-fits-nowhere",
                card = card,
                first = first,
                last = last
            )
        }
        Some(Note::Searching) => t!(text, "chain-searching"),
        Some(Note::Found) => t!(text, "chain-found", length = game.cards().len()),
        Some(Note::Changed(change)) => text.change_made(change),
    }
}

#[component]
pub fn ChainFigure() -> Html {
    let text = use_text();
    let store = use_model::<ChainModel>();
    let model = store.model();
    let cards = model.game().cards();
    let facts = vec![
        ("length", cards.len().to_string()),
        ("chain", cards.iter().join(",")),
    ];
    html! {
        <FigureLayout
            message={message(text, &model)}
            is_refusal={model.refused_card().is_some()}
            allowed={model.session.allowed()}
            on_command={store.callback(Action::Run)}
            {facts}
            class="chain"
        >
            <CardBoard
                faces={Rc::from(model.faces())}
                refused={model.refused_card()}
                on_tap={store.callback(Action::Tap)}
            />
        </FigureLayout>
    }
}

fn added(
    text: Text,
    Placement {
        card,
        before,
        after,
        ..
    }: Placement,
) -> String {
    match (before, after) {
        (None, None) => t!(text, "chain-added-first", card = card),
        (Some(last), None) => t!(text, "chain-added-after", card = card, last = last),
        (None, Some(first)) => t!(text, "chain-added-before", card = card, first = first),
        (Some(before), Some(after)) => {
            t!(
                text,
                "chain-added-between",
                card = card,
                before = before,
                after = after
            )
        }
    }
}

/// A tap takes the first place that fits. These are the others.
fn other_places(store: &ModelHandle<ChainModel>) -> Html {
    let text = store.text;
    let places = store.model().other_places();
    let Some(first) = places.first() else {
        return blank();
    };
    let name = |placement: &Placement| match (placement.before, placement.after) {
        (Some(before), Some(after)) => {
            t!(text, "chain-place-between", before = before, after = after)
        }
        (None, _) => t!(text, "chain-place-start"),
        (_, None) => t!(text, "chain-place-end"),
    };
    html! {
        <Panel heading={t!(text, "chain-other-places", card = first.card)}>
            <div class="chips">
                for (index, placement) in places.iter().enumerate() {
                    <Button
                        key={index}
                        label={name(placement)}
                        on_press={store.sends(Action::Shift(*placement))}
                    />
                }
            </div>
        </Panel>
    }
}

fn search_button(store: &ModelHandle<ChainModel>) -> Html {
    let text = store.text;
    let model = store.model();
    let (label, icon, action) = if model.has_work() {
        (t!(text, "stop"), Glyph::Stop, Action::Stop)
    } else {
        (t!(text, "chain-find"), Glyph::Search, Action::Search)
    };
    let on_press = store.sends(action);
    let enabled = model.has_work() || !model.game().is_longest();
    html! { <Button {label} {icon} action="find-chain" {enabled} {on_press} /> }
}

fn chain_panel(store: &ModelHandle<ChainModel>) -> Html {
    let text = store.text;
    let cards = store.model().game().cards().to_vec();
    let heading = AttrValue::from(t!(text, "chain-your-chain"));
    html! {
        <Panel heading={&heading}>
            <div data-fact="chain" data-value={cards.iter().join(",")}>
                if cards.is_empty() {
                    <p class="soft">{ t!(text, "chain-empty") }</p>
                } else {
                    <Trail label={&heading} cards={cards.clone()} />
                }
            </div>
            <small class="soft">{ t!(text, "chain-target-source") }</small>
        </Panel>
    }
}
