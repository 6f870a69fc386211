//! Primary and secondary numbers of cards: a square each to 200, a block a thousand beyond.

use knobel_puzzles::Work;
use knobel_puzzles::juniper::{Player, WinnerMap};

use super::{Action, FAR_MAP, NEAR_MAP, Winners};
use crate::browser::page;
use crate::screen::Shell;
use crate::text::{Language, Text, joined};
use crate::view::{On, View, group, lazy, tag, when};
use crate::widgets::{Button, fact, grid, panel, progress};

pub fn view(winners: &Winners, shell: &Shell) -> View {
    let (text, map) = (shell.text(), &winners.map);
    let words = &text.winners;
    let key = |player: Player| {
        tag!(
            "li",
            tag!("i.mark").attr("data-player", player.number()),
            (words.kind)(player)
        )
    };
    let cells = lazy(
        (map.secondary().to_vec(), winners.cards, shell.language),
        squares,
    );
    let cells = tag!("div.map", cells)
        .named("group", words.map)
        .on_some(On::onclick, |event| {
            page::number_at(event, "data-size").map(Action::Choose)
        });
    panel(
        words.map,
        group!(
            tag!("p.soft", words.map_intro),
            grid(cells, "data-size", NEAR_MAP),
            tag!("ul.key", key(Player::First), key(Player::Second)),
            when(map.reached() > NEAR_MAP, || blocks(text, map)),
            tag!(
                "p",
                fact(
                    "secondary",
                    joined(map.secondary(), ","),
                    (words.secondary_so_far)(map.reached(), map.secondary())
                )
            ),
            controls(text, map),
        ),
    )
}

fn controls(text: &Text, map: &WinnerMap) -> View {
    if map.is_done() {
        when(map.reached() < FAR_MAP, || {
            Button::new((text.winners.go_on_to)(FAR_MAP), Action::ExtendMap)
                .action("extend-map")
                .into()
        })
    } else {
        progress(text, map.reached() * 100 / FAR_MAP, Action::StopMap)
    }
}

fn squares((secondary, chosen, language): &(Vec<u32>, u32, Language)) -> View {
    let square = |cards: u32| {
        let winner = if secondary.contains(&cards) {
            Player::Second
        } else {
            Player::First
        };
        tag!("button", cards)
            .attr("data-size", cards)
            .attr("data-player", winner.number())
            .attr("tabindex", if cards == 1 { "0" } else { "-1" })
            .attr(
                "aria-label",
                (language.text().winners.map_cell)(cards, winner),
            )
            .attr("aria-current", (cards == *chosen).then_some(true))
    };
    View::default().all((1..=NEAR_MAP).map(square))
}

fn blocks(text: &Text, map: &WinnerMap) -> View {
    let block = |thousand: u32| {
        let (from, to) = (
            (thousand * 1000).max(NEAR_MAP) + 1,
            (thousand * 1000 + 1000).min(map.reached()),
        );
        let secondary = map
            .secondary()
            .iter()
            .filter(|cards| (from..=to).contains(cards))
            .count() as u32;
        tag!("li", (text.winners.beyond)(from, to, secondary))
            .attr("data-player", if secondary == 0 { 1 } else { 2 })
    };
    tag!("ul.blocks").all((0..map.reached().div_ceil(1000)).map(block))
}
