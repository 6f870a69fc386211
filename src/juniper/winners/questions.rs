//! The questions that the 1998 article left open, each answered by the solver, and Wigner's exponents.

use knobel_puzzles::juniper::{Card, Openings, factorial_exponents};

use super::{NEAR_MAP, Winners};
use crate::screen::Shell;
use crate::text::{Text, joined, power};
use crate::view::{View, group, tag, when};
use crate::widgets::{covered, panel};

pub fn of_one_board(text: &Text, reveals: bool) -> View {
    let words = &text.winners;
    let who_wins = |cards| {
        let openings = Openings::solved(cards);
        let counted = (words.openings)(openings.winning().count() as u32, cards / 2);
        covered(
            (words.who_wins_with)(cards),
            tag!("p", (words.winner)(openings.winner(), cards), " ", counted),
            reveals,
        )
    };
    let with_forty: Vec<Card> = Openings::solved(40).winning().collect();
    group!(
        covered(
            words.other_openings,
            tag!("p", (words.only_these)(&with_forty)),
            reveals
        ),
        who_wins(100),
        who_wins(1000)
    )
}

pub fn view(winners: &Winners, shell: &Shell, of_one_board: View) -> View {
    let (text, map) = (shell.text(), &winners.map);
    let words = &text.winners;
    let answer = tag!(
        "div.stack",
        tag!(
            "p",
            (words.secondary_so_far)(map.reached(), map.secondary())
        ),
        tag!("p", tag!("b", joined(map.secondary(), ", "))),
        tag!("p.soft", words.lemoine),
    );
    panel(
        words.article,
        group!(
            tag!("p.soft", words.article_intro),
            of_one_board,
            covered(words.which_boards, answer, shell.options.reveals())
        ),
    )
}

pub fn exponents(text: &Text, cards: u32) -> View {
    let words = &text.winners;
    when((2..=NEAR_MAP).contains(&cards), || {
        let factor = |(prime, exponent): (u32, u32)| tag!("li", power(prime, exponent));
        let factors = tag!("ul.numbers").all(factorial_exponents(cards).into_iter().map(factor));
        let content = tag!(
            "div.stack",
            tag!("p", (words.factorial_means)(cards)),
            factors,
            tag!("p.soft", words.wigner)
        );
        tag!(
            "section.panel",
            covered((words.exponents)(cards), content, false)
        )
    })
}
