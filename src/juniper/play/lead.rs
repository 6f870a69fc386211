//! Whose turn it is, what to do, and what just happened.

use knobel_puzzles::juniper::{Advice, Game, Player, Step};

use super::model::{Note, Play};
use crate::juniper::Match;
use crate::text::Text;
use crate::view::{View, group, tag};
use crate::widgets::{fact, status};

/// More taken relatives than this are not listed.
const MOST_LISTED: usize = 8;

pub fn lead(text: &Text, play: &Play) -> View {
    let (words, current) = (&text.juniper, &play.session.game);
    let game = current.game();
    let (player, heading, task) = match (game.winner(), game.last()) {
        (Some(winner), last) => (
            winner,
            fact("winner", winner.number(), (words.wins)(current.who(winner))),
            last.map_or(words.no_opening.to_owned(), words.nothing_fits),
        ),
        (None, last) => (
            game.to_move(),
            (words.turn)(current.who(game.to_move())).into(),
            last.map_or_else(|| (words.opening_task)(game.setup()), words.task),
        ),
    };
    let note = play.notes.latest;
    group!(
        tag!(
            "h2",
            tag!("i.mark").attr("data-player", player.number()),
            heading
        ),
        tag!("p.task", task),
        status(
            message(text, current, note),
            play.notes.serial,
            matches!(note, Some(Note::Refused(_)))
        ),
    )
}

fn message(text: &Text, current: &Match, note: Option<Note>) -> String {
    let (words, game) = (&text.juniper, current.game());
    match (note, game.winner()) {
        (Some(Note::Refused(why)), _) => (words.illegal)(why),
        (Some(Note::NotYourTurn), _) => words.not_your_turn.to_owned(),
        (Some(Note::Nudged(nudge)), _) => (text.coach.nudge)(nudge),
        (Some(Note::Advised(advice)), _) => (words.advice)(advice),
        (Some(Note::Explained(Advice::Wins(card))), _) => (text.coach.reason_given)(card),
        (Some(Note::Explained(_)), _) => text.coach.defeat_explained.to_owned(),
        (Some(Note::Retrying), _) => text.coach.retrying.to_owned(),
        (_, Some(winner)) => format!(
            "{} {}",
            (words.wins)(current.who(winner)),
            why_it_ended(text, game)
        ),
        (Some(Note::Changed(change)), None) => {
            let last = game.last().map(words.last_card_is).unwrap_or_default();
            format!("{} {last}", (text.common.change_made)(change))
        }
        (Some(Note::Moved), None) => last_move(text, current).unwrap_or_default(),
        (None, None) => words.aim.to_owned(),
    }
}

fn last_move(text: &Text, current: &Match) -> Option<String> {
    let (&card, earlier) = current.game().chain().split_last()?;
    let took = (text.juniper.took)(current.who(Player::after(earlier.len())), card);
    Some(
        match earlier
            .last()
            .and_then(|&before| Some((before, Step::between(before, card)?)))
        {
            Some((before, step)) => {
                format!("{took} {}", (text.juniper.equation)(before, step, card))
            }
            None => took,
        },
    )
}

fn why_it_ended(text: &Text, game: &Game) -> String {
    let (words, cards) = (&text.juniper, game.setup().cards);
    let Some(last) = game.last() else {
        return (words.opening_rule)(game.setup());
    };
    let relatives: Vec<_> = last.relatives(cards).collect();
    let listed = if relatives.len() <= MOST_LISTED {
        &relatives[..]
    } else {
        &[]
    };
    if last.number() * 2 > cards && !relatives.is_empty() {
        (words.factors_are_gone)(last, listed)
    } else {
        (words.relatives_are_gone)(last, listed)
    }
}
