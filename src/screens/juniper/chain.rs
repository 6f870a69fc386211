//! `#/juniper/chain`: the co-operative form.

use std::rc::Rc;

use itertools::Itertools;
use knobel_games::aid::Credit;
use knobel_games::juniper::builder::{Action, Builder, Note, Placement};
use knobel_games::juniper::chain::ChainSettings;
use knobel_games::work::Working;
use yew::prelude::*;

use super::fields::{ChainFields, USUAL_SIZES};
use super::trail::Trail;
use crate::components::{
    Button, CardBoard, Confetti, Figure, Glyph, Panel, PlayLayout, Presets, Status, blank,
};
use crate::frame::{Actions, FigureLayout, Frame, OtherGames, SettingsPanel};
use crate::hooks::{PartProps, use_kept, use_link, use_text, use_work};
use crate::i18n::{Section, Text, section, t};

#[component]
pub fn ChainScreen() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let kept = use_kept::<Builder>();
    use_work(&kept);
    let builder = kept.model();
    let (game, settings) = (builder.game(), builder.game().settings());

    let actions = html! {
        <Actions allowed={builder.session.allowed()} on_command={kept.callback(Action::Run)}>
            if options.hints {
                <SearchButton kept={&kept} />
            }
        </Actions>
    };
    let extras = html! {
        <>
            <OtherGames
                allowed={builder.session.allowed()}
                on_command={kept.callback(Action::Run)}
            />
            <OtherPlaces kept={&kept} />
            <ChainPanel kept={&kept} />
        </>
    };
    let settings = html! {
        <SettingsPanel<ChainSettings>
            {settings}
            summary={t!(text, "chain-summary", cards = settings.cards)}
            fields={html! { <ChainFields /> }}
            on_change={kept.callback(Action::Configure)}
        >
            <Presets
                label={t!(text, "juniper-cards")}
                sizes={USUAL_SIZES}
                current={settings.cards}
                on_choose={kept.callback(|cards| Action::Configure(ChainSettings { cards }))}
            />
        </SettingsPanel<ChainSettings>>
    };
    html! {
        <Frame standing={kept.standing()} {help}>
            <main class="chain">
                <PlayLayout
                    edits={builder.session.edits()}
                    lead={html! { <Lead kept={&kept} /> }}
                    {actions}
                    {extras}
                    {settings}
                >
                    <CardBoard
                        faces={Rc::from(builder.faces())}
                        refused={builder.refused_card()}
                        on_tap={kept.callback(Action::Tap)}
                    />
                    if game.is_longest() && builder.session.credit() == Credit::Alone {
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

#[component]
fn Lead(PartProps { kept }: &PartProps<Builder>) -> Html {
    let text = use_text();
    let builder = kept.model();
    let game = builder.game();
    let message = message(text, &builder);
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
                <Figure number={builder.personal_best()} caption={t!(text, "chain-your-best")} />
                <Figure number={game.target() as u32} caption={t!(text, "chain-target")} />
            </div>
            <Status
                {message}
                serial={builder.notes.serial}
                is_refusal={builder.refused_card().is_some()}
            />
        </>
    }
}

fn message(text: Text, builder: &Builder) -> String {
    let game = builder.game();
    match builder.notes.latest {
        None => t!(text, "chain-how-to"),
        Some(Note::Added(_)) if game.is_longest() => text.credit(builder.session.credit()),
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
    let kept = use_kept::<Builder>();
    let builder = kept.model();
    let cards = builder.game().cards();
    let facts = vec![
        ("length", cards.len().to_string()),
        ("chain", cards.iter().join(",")),
    ];
    html! {
        <FigureLayout
            message={message(text, &builder)}
            is_refusal={builder.refused_card().is_some()}
            allowed={builder.session.allowed()}
            on_command={kept.callback(Action::Run)}
            {facts}
            class="chain"
        >
            <CardBoard
                faces={Rc::from(builder.faces())}
                refused={builder.refused_card()}
                on_tap={kept.callback(Action::Tap)}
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
#[component]
fn OtherPlaces(PartProps { kept }: &PartProps<Builder>) -> Html {
    let text = use_text();
    let places = kept.model().other_places();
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
                        on_press={kept.sends(Action::Shift(*placement))}
                    />
                }
            </div>
        </Panel>
    }
}

#[component]
fn SearchButton(PartProps { kept }: &PartProps<Builder>) -> Html {
    let text = use_text();
    let builder = kept.model();
    let (label, icon, action) = if builder.has_work() {
        (t!(text, "stop"), Glyph::Stop, Action::Stop)
    } else {
        (t!(text, "chain-find"), Glyph::Search, Action::Search)
    };
    let on_press = kept.sends(action);
    let enabled = builder.has_work() || !builder.game().is_longest();
    html! { <Button {label} {icon} action="find-chain" {enabled} {on_press} /> }
}

#[component]
fn ChainPanel(PartProps { kept }: &PartProps<Builder>) -> Html {
    let text = use_text();
    let cards = kept.model().game().cards().to_vec();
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
