//! Primary and secondary numbers of cards: a square for each small one, and blocks beyond.

use itertools::Itertools;
use knobel_games::juniper::winners::{Action, Block, FAR_MAP, NEAR_MAP, WinnersModel};
use knobel_puzzles::Work;
use knobel_puzzles::juniper::Player;
use yew::prelude::*;

use super::verdict::secondary_so_far;
use crate::components::{Button, Fact, Panel, ProgressBar};
use crate::hooks::{PartProps, use_grid, use_text};
use crate::i18n::t;

#[component]
pub fn WinnerMap(PartProps { store }: &PartProps<WinnersModel>) -> Html {
    let text = use_text();
    let on_choose = use_callback(store.dispatcher(), |cards, dispatch| {
        dispatch.emit(Action::Choose(cards))
    });
    let winners = store.model();
    let (map, blocks) = (&winners.map, winners.blocks());
    let block = |Block { cards, secondary }: &Block| {
        let winner = if *secondary == 0 {
            Player::First
        } else {
            Player::Second
        };
        let tally = t!(
            text,
            "winners-beyond",
            from = *cards.start(),
            to = *cards.end(),
            secondary = *secondary
        );
        html! {
            <li data-player={winner.to_string()}>
                { tally }
            </li>
        }
    };
    html! {
        <Panel heading={t!(text, "winners-map")}>
            <p class="soft">{ t!(text, "winners-map-intro") }</p>
            <Squares secondary={map.secondary().to_vec()} chosen={winners.cards} {on_choose} />
            <ul class="key">
                for player in [Player::First, Player::Second] {
                    <li>
                        <i class="mark" data-player={player.to_string()} />
                        { t!(text, "winners-kind", player = player) }
                    </li>
                }
            </ul>
            if !blocks.is_empty() {
                <ul class="blocks">{ for blocks.iter().map(block) }</ul>
            }
            <p>
                <Fact name="secondary" value={map.secondary().iter().join(",")}>
                    { secondary_so_far(text, map) }
                </Fact>
            </p>
            if !map.is_done() {
                <ProgressBar
                    percent={map.reached() * 100 / FAR_MAP}
                    on_stop={store.sends(Action::StopMap)}
                />
            } else if map.reached() < FAR_MAP {
                <Button
                    label={t!(text, "winners-go-on-to", cards = FAR_MAP)}
                    action="extend-map"
                    on_press={store.sends(Action::ExtendMap)}
                />
            }
        </Panel>
    }
}

#[derive(PartialEq, Properties)]
struct SquaresProps {
    secondary: Vec<u32>,
    chosen: u32,
    on_choose: Callback<u32>,
}

#[component]
fn Squares(
    SquaresProps {
        secondary,
        chosen,
        on_choose,
    }: &SquaresProps,
) -> Html {
    let text = use_text();
    let grid = use_grid("data-size", NEAR_MAP, 1);
    let square = |cards: u32| {
        let winner = if secondary.contains(&cards) {
            Player::Second
        } else {
            Player::First
        };
        html! {
            <button
                data-size={cards.to_string()}
                data-player={winner.to_string()}
                tabindex={if cards == 1 { "0" } else { "-1" }}
                aria-label={t!(text, "winners-map-cell", cards = cards, player = winner)}
                aria-current={(cards == *chosen).then_some("true")}
                onclick={on_choose.reform(move |_| cards)}
            >
                { cards }
            </button>
        }
    };
    html! {
        <div
            ref={grid.cells.node}
            class="map"
            role="group"
            aria-label={t!(text, "winners-map")}
            onkeydown={grid.onkeydown}
            onfocusin={grid.onfocusin}
        >
            { for (1..=NEAR_MAP).map(square) }
        </div>
    }
}
