use knobel_puzzles::Puzzle;
use knobel_puzzles::juniper::chain::{Chain, Edit, published_best};

use super::model::{Action, Builder, Note};
use crate::juniper::board::{Board, State};
use crate::juniper::settings::size_presets;
use crate::juniper::trail::Trail;
use crate::screen::Shell;
use crate::text::{Text, joined};
use crate::view::{View, group, tag, when};
use crate::widgets::{
    Button, Icon, PlayLayout, actions, confetti, fact, figure, panel, settings_panel, status,
};

pub fn view(builder: &Builder, shell: &Shell) -> View {
    let (text, game) = (shell.text(), &builder.session.game);
    let (words, cards) = (&text.chain, game.cards());
    let search = if builder.is_searching() {
        Button::new(text.common.stop, Action::Stop).icon(Icon::Stop)
    } else {
        Button::new(words.find, Action::Search)
            .icon(Icon::Search)
            .enabled(!game.is_longest())
    };
    let trail = Trail {
        name: words.your_chain,
        chain: cards,
        has_players: false,
        verdicts: &[],
    };
    let trail = if cards.is_empty() {
        tag!("p.soft", words.empty)
    } else {
        trail.view(shell.language)
    };
    let trail = tag!("div", trail)
        .attr("data-fact", "chain")
        .attr("data-value", joined(cards, ","));
    let layout = PlayLayout {
        lead: lead(text, builder),
        stage: group!(
            board(game.history.position(), game.board()).view(shell.language),
            when(game.is_longest() && game.given == 0, confetti)
        ),
        actions: actions(shell, &builder.session, None),
        extras: group!(
            other_places(text, builder),
            shell.options.hints.then(|| search.action("find-chain")),
            panel(
                words.your_chain,
                group!(trail, tag!("small.soft", words.target_source))
            ),
        ),
        settings: settings_panel(
            shell,
            (words.summary)(game.board()),
            size_presets(text, game.board()),
        ),
    };
    tag!("main.chain", layout.view())
}

fn board(chain: &Chain, cards: u32) -> Board {
    let mut board = Board::new(cards, &|card| chain.places_for(card).next().is_some(), true);
    for (place, &card) in chain.cards().iter().enumerate() {
        let is_end = place == 0 || place + 1 == chain.cards().len();
        board.face(card).state = if is_end {
            State::Last(None)
        } else {
            State::Taken(None)
        };
    }
    board
}

fn lead(text: &Text, builder: &Builder) -> View {
    let (words, game) = (&text.chain, &builder.session.game);
    let (cards, length) = (game.cards(), game.cards().len() as u32);
    let message = match builder.notes.latest {
        None => words.how_to.to_owned(),
        Some(Note::Added { card, place }) => {
            let chain = game.history.position();
            (words.added)(card, [chain.around(place)[0], chain.around(place + 1)[1]])
        }
        Some(Note::Removed(card)) => (words.removed)(card),
        Some(Note::Refused(why)) => (words.illegal)(why),
        Some(Note::FitsNowhere {
            card,
            ends: [first, last],
        }) => (words.fits_nowhere)(card, first, last),
        Some(Note::Searching) => words.searching.to_owned(),
        Some(Note::Found) => (words.found)(cards.len()),
        Some(Note::Changed(change)) => (text.common.change_made)(change).to_owned(),
    };
    group!(
        tag!(
            "h2",
            if game.is_longest() {
                words.reached
            } else {
                words.goal
            }
        ),
        tag!(
            "div.figures",
            figure(fact("length", length, length), words.length),
            figure(
                builder.bests.get(game.board()).unwrap_or(0),
                words.your_best
            ),
            figure(published_best(game.board()) as u32, words.target),
        ),
        status(
            message,
            builder.notes.serial,
            matches!(
                builder.notes.latest,
                Some(Note::Refused(_) | Note::FitsNowhere { .. })
            )
        ),
    )
}

/// A tap takes the first place that fits. These are the others.
fn other_places(text: &Text, builder: &Builder) -> Option<View> {
    let Note::Added { card, place: taken } = builder.notes.latest? else {
        return None;
    };
    let before = builder
        .session
        .game
        .history
        .position()
        .play(Edit::Remove(card))
        .ok()?;
    let button = |place| {
        Button::new(
            (text.chain.place)(before.around(place)),
            Action::Shift { card, place },
        )
        .into()
    };
    let buttons: Vec<View> = before
        .places_for(card)
        .filter(|&place| place != taken)
        .map(button)
        .collect();
    (!buttons.is_empty()).then(|| {
        panel(
            (text.chain.other_places)(card),
            tag!("div.chips").all(buttons),
        )
    })
}
