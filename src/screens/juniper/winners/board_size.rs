//! The answer for one number of cards.

use knobel_games::engine::link::Route;
use knobel_games::juniper::winners::{Action, Answer, CARDS, WinnersModel};
use knobel_puzzles::juniper::Player;
use yew::prelude::*;

use super::verdict::how_many_openings;
use crate::components::{Button, Fact, Glyph, Icon, NumberField, Presets, ProgressBar, blank};
use crate::frame::ScreenLink;
use crate::hooks::ModelHandle;
use crate::i18n::{Text, t};

const USUAL_SIZES: &[u32] = &[40, 100, 1000];

pub fn board_size(store: &ModelHandle<WinnersModel>) -> Html {
    let (text, options) = (store.text, store.options);
    let winners = store.model();
    let cards = winners.cards;
    let (news, more) = match &winners.answer {
        _ if !winners.is_asked => (
            html! { t!(text, "winners-guess-first", cards = cards) },
            html! {
                <Button
                    label={t!(text, "show-answer")}
                    action="answer"
                    main=true
                    on_press={store.sends(Action::Choose(cards))}
                />
            },
        ),
        Answer::Working(openings) => (
            html! { t!(text, "winners-working", cards = cards) },
            html! {
                <ProgressBar
                    percent={openings.percent_done()}
                    on_stop={store.sends(Action::Cancel)}
                />
            },
        ),
        Answer::Stopped => (
            html! { t!(text, "winners-stopped") },
            html! {
                <Button label={t!(text, "resume")} on_press={store.sends(Action::Choose(cards))} />
            },
        ),
        Answer::Known(winning) => (verdict(text, cards, winning.len()), openings(store)),
    };
    html! {
        <section class="panel">
            <h2>{ t!(text, "winners-question") }</h2>
            if !options.lock {
                { size_picker(store) }
            }
            <p class="note pinned" role="status"><span>{ news }</span></p>
            { more }
            if let Some(params) = winners.game_to_play().filter(|_| options.may_leave()) {
                <ScreenLink to={Route::Juniper} {params} class="button main">
                    <Icon glyph={Glyph::Play} />
                    { t!(text, "winners-play-it", cards = cards) }
                </ScreenLink>
            }
        </section>
    }
}

fn verdict(text: Text, cards: u32, winning: usize) -> Html {
    let winner = if winning > 0 {
        Player::First
    } else {
        Player::Second
    };
    html! {
        <>
            <b>
                <Fact name="winner" value={winner.to_string()}>
                    { text.who_wins(cards, winner) }
                </Fact>
            </b>
            { " " }
            <Fact name="winning-openings-count" value={winning.to_string()}>
                { how_many_openings(text, cards, winning) }
            </Fact>
        </>
    }
}

fn size_picker(store: &ModelHandle<WinnersModel>) -> Html {
    let text = store.text;
    let winners = store.model();
    let label = AttrValue::from(t!(text, "juniper-cards"));
    html! {
        <div class="with-presets wide">
            <NumberField
                id="cards"
                label={&label}
                range={CARDS.range()}
                typed={winners.typed.clone()}
                is_setting=true
                on_type={store.callback(Action::Type)}
            />
            <Presets
                label={&label}
                sizes={USUAL_SIZES}
                current={winners.cards}
                on_choose={store.callback(Action::Choose)}
            />
            <Button
                label={text.number(CARDS.most)}
                class="preset"
                pressed={winners.cards == CARDS.most}
                on_press={store.sends(Action::Choose(CARDS.most))}
            />
        </div>
    }
}

/// The winning openings, a page at a time.
fn openings(store: &ModelHandle<WinnersModel>) -> Html {
    let text = store.text;
    let winners = store.model();
    let (page, pages) = (winners.page, winners.pages());
    html! {
        <>
            if pages > 0 {
                <ul class="numbers" aria-label={t!(text, "winners-winning-openings")}>
                    for card in winners.openings_on_page() {
                        <li>{ card.number() }</li>
                    }
                </ul>
            } else {
                { blank() }
            }
            if pages > 1 {
                <div class="row">
                    <Button
                        label={t!(text, "previous-page")}
                        icon={Glyph::Back}
                        icon_only=true
                        enabled={page > 0}
                        on_press={store.sends(Action::TurnTo(page.saturating_sub(1)))}
                    />
                    <Button
                        label={t!(text, "next-page")}
                        icon={Glyph::Next}
                        icon_only=true
                        enabled={page + 1 < pages}
                        on_press={store.sends(Action::TurnTo(page + 1))}
                    />
                    <span class="soft" aria-live="polite">
                        { t!(text, "page", page = page + 1, pages = pages) }
                    </span>
                    <Button
                        label={t!(text, "last-page")}
                        enabled={page + 1 < pages}
                        on_press={store.sends(Action::TurnTo(pages - 1))}
                    />
                </div>
            }
        </>
    }
}
