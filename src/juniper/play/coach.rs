//! The panels that teach: review, analysis and primes.

use knobel_puzzles::juniper::{Card, Game, Review, Verdict, free_primes};

use super::model::{Action, Play};
use crate::juniper::board::LAST_PRIME_GROUP;
use crate::juniper::trail::verdict_mark;
use crate::juniper::{Match, Who};
use crate::screen::Shell;
use crate::text::{Text, joined};
use crate::view::{View, group, tag, when};
use crate::widgets::{Button, Icon, fact, panel};

pub fn tools(play: &Play, shell: &Shell) -> View {
    let (words, options) = (&shell.text().coach, shell.options);
    let analysis = Button::new(words.analysis, Action::ToggleAnalysis)
        .action("analysis")
        .pressed(play.analysis.is_some());
    let new_game = Button::new(words.new_game, Action::NewGame).action("new-game");
    tag!(
        "div.row.tools",
        options.hints.then_some(analysis),
        Button::new(words.primes, Action::TogglePrimes)
            .action("primes")
            .pressed(play.shows_primes),
        options
            .may_leave()
            .then(|| Button::new(words.challenges, Action::ShowLadder(true)).action("challenges")),
        (!options.lock && play.session.game.history.pinned() > 0).then_some(new_game),
    )
}

pub fn review(shell: &Shell, current: &Match, review: &Review) -> View {
    let words = &shell.text().coach;
    let is_reachable =
        |move_number| shell.options.may_leave() || move_number > current.history.pinned();
    let loser = current.who(current.game().to_move());
    let content = match &review.turning_point {
        None => tag!("p", (words.never_had_a_win)(loser)),
        Some(point) => group!(
            tag!(
                "p",
                tag!(
                    "b",
                    fact(
                        "turning-point",
                        point.move_number(),
                        (words.turning_point)(point.move_number())
                    )
                ),
                " ",
                (words.what_would_have_won)(loser, point.taken, &point.winning),
            ),
            when(
                loser != Who::Computer && is_reachable(point.move_number()),
                || {
                    Button::new(words.retry, Action::Retry)
                        .icon(Icon::Undo)
                        .action("retry")
                        .main()
                        .into()
                }
            ),
        ),
    };
    panel(words.review, content)
}

pub fn verdict_key(text: &Text) -> View {
    let entry = |verdict| tag!("li", verdict_mark(verdict), (text.coach.verdict)(verdict));
    tag!("ul.key").all([Verdict::KeptTheWin, Verdict::GaveItAway, Verdict::HadNoWin].map(entry))
}

pub fn analysis(text: &Text, winning: &[Card]) -> View {
    let shown = if winning.is_empty() {
        text.juniper.no_winning_card.to_owned()
    } else {
        joined(winning, ", ")
    };
    let cards = tag!(
        "p",
        tag!("b", fact("winning-moves", joined(winning, ","), shown))
    );
    panel(
        text.juniper.winning_cards,
        group!(cards, tag!("p.soft", text.coach.analysis_key)),
    )
}

pub fn primes(shell: &Shell, game: &Game) -> View {
    let (words, primes) = (&shell.text().coach, free_primes(game));
    let group = |size: usize| {
        let members = primes
            .iter()
            .filter(|&&(_, multiples)| multiples.min(LAST_PRIME_GROUP) == size);
        let members: Vec<Card> = members.map(|&(prime, _)| prime).collect();
        let listed = match members[..] {
            [] => return None,
            [first, second, _, _, _, _, _, _, _, _, _, .., last] => {
                format!("{first}, {second} … {last}")
            }
            _ => joined(members, ", "),
        };
        let name = tag!("b", (words.prime_group)(size, size == LAST_PRIME_GROUP))
            .attr("data-group", size as u32);
        Some(tag!("li", name, " ", listed))
    };
    panel(
        words.primes,
        group!(
            tag!(
                "p.soft",
                if primes.is_empty() {
                    words.no_primes
                } else {
                    words.primes_key
                }
            ),
            tag!("ul.prime-groups").all((1..=LAST_PRIME_GROUP).filter_map(group)),
            when(
                game.setup().cards == 100 && game.last().is_none() && shell.options.hints,
                || tag!("p.soft", words.tibbetts)
            ),
        ),
    )
}
