//! The answer for one number of cards.

use knobel_puzzles::juniper::{Card, Player};

use super::{Action, Answer, CARDS, Winners};
use crate::link::{Params, Route};
use crate::screen::Shell;
use crate::text::Text;
use crate::view::{View, group, send, tag, when};
use crate::widgets::{Button, Icon, NumberField, fact, link, presets, progress};

const MILLION: u32 = *CARDS.end();
const PAGE: usize = 60;

pub fn view(winners: &Winners, shell: &Shell) -> View {
    let (text, cards) = (shell.text(), winners.cards);
    let words = &text.winners;
    let field = NumberField {
        id: "cards",
        label: text.juniper.cards,
        range: CARDS,
        typed: &winners.typed,
        is_setting: true,
    };
    let sizes = presets(text.juniper.cards, &[40, 100, 1000], cards, &|size| {
        send(Action::Choose(size))
    });
    let (verdict, more) = match &winners.answer {
        Answer::Working(work) => (
            (words.working)(cards).into(),
            progress(text, work.percent_done(), Action::Cancel),
        ),
        Answer::Stopped => (
            words.stopped.into(),
            Button::new(text.common.resume, Action::Choose(cards)).into(),
        ),
        Answer::Known(winning) => (
            verdict(text, cards, winning),
            openings(text, winning, winners.page),
        ),
    };
    let play = when(
        crate::juniper::CARDS.contains(&cards) && shell.options.may_leave(),
        || {
            let game = Params::default()
                .with("cards", cards)
                .with("opponent", "perfect");
            let is_secondary =
                matches!(&winners.answer, Answer::Known(winning) if winning.is_empty());
            let game = if is_secondary {
                game.with("first", "computer")
            } else {
                game
            };
            link("a.button.main", shell.href_with(Route::Juniper, game))
                .with(Icon::Play.view())
                .with((words.play_it)(cards))
        },
    );
    tag!(
        "section.panel",
        tag!("h2", words.question),
        when(!shell.options.lock, || tag!(
            "div.with-presets.wide",
            field.view(text, Action::Type),
            sizes,
            Button::new(
                (text.common.number)(MILLION.into()),
                Action::Choose(MILLION)
            )
            .pressed(cards == MILLION)
            .class("preset")
        )),
        tag!("p.note", tag!("span", verdict)).attr("role", "status"),
        more,
        play,
    )
}

fn verdict(text: &Text, cards: u32, winning: &[Card]) -> View {
    let (words, count) = (&text.winners, winning.len() as u32);
    let winner = if count > 0 {
        Player::First
    } else {
        Player::Second
    };
    group!(
        tag!(
            "b",
            fact("winner", winner.number(), (words.winner)(winner, cards))
        ),
        " ",
        fact(
            "winning-openings-count",
            count,
            (words.openings)(count, cards / 2)
        ),
    )
}

fn openings(text: &Text, winning: &[Card], page: usize) -> View {
    let (words, pages) = (&text.common, winning.len().div_ceil(PAGE));
    let shown = winning
        .iter()
        .skip(page * PAGE)
        .take(PAGE)
        .map(|card| tag!("li", card.number()));
    let turn = |label: &'static str, icon, to: usize| {
        Button::new(label, Action::TurnTo(to))
            .only_icon(icon)
            .enabled(to < pages)
    };
    group!(
        when(pages > 0, || tag!("ul.numbers")
            .attr("aria-label", text.winners.winning_openings)
            .all(shown)),
        when(pages > 1, || tag!(
            "div.row",
            turn(words.previous_page, Icon::Back, page.wrapping_sub(1)),
            turn(words.next_page, Icon::Next, page + 1),
            tag!("span.soft", (words.page)(page as u32 + 1, pages as u32))
                .attr("aria-live", "polite"),
            Button::new(words.last_page, Action::TurnTo(pages - 1)).enabled(page + 1 < pages),
        )),
    )
}
