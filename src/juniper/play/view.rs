//! How the play screen is put together.

use knobel_puzzles::juniper::{Card, free_primes};

use super::lead::lead;
use super::model::{Action, Hint, Play};
use super::{coach, ladder};
use crate::juniper::Match;
use crate::juniper::board::{Badge, Board, FULL_BOARD};
use crate::juniper::settings::size_presets;
use crate::juniper::trail::Trail;
use crate::screen::Shell;
use crate::text::Text;
use crate::view::{View, group, tag, when};
use crate::widgets::{Button, PlayLayout, actions, confetti, hint_button, panel, settings_panel};

/// A longer list of legal cards would be no quicker to search than the board.
const MOST_SHORTCUTS: usize = 40;

pub fn view(play: &Play, shell: &Shell) -> View {
    let (text, current) = (shell.text(), &play.session.game);
    let (game, cards) = (current.game(), current.game().setup().cards);
    let hint_label = match play.hint {
        Hint::Unasked => text.common.hint,
        Hint::Nudge => text.coach.which_card,
        Hint::Card(_) | Hint::Reason(_) => text.coach.why,
    };
    let hint = hint_button(hint_label, Action::Hint).enabled(current.awaits_person());
    let layout = PlayLayout {
        lead: lead(text, play),
        stage: group!(
            board(play).view(shell.language),
            when(current.is_won_by_person(), confetti)
        ),
        actions: actions(shell, &play.session, Some(hint)),
        extras: group!(
            play.reason.as_ref().map(|reason| reason.view(text, game)),
            ladder::progress(shell, current),
            play.review
                .as_ref()
                .map(|review| coach::review(shell, current, review)),
            shortcuts(text, current),
            when(!shell.options.embed, || coach::tools(play, shell)),
            play.analysis
                .as_ref()
                .map(|winning| coach::analysis(text, winning)),
            when(play.shows_primes, || coach::primes(shell, game)),
            moves(play, shell),
        ),
        settings: settings_panel(
            shell,
            (text.juniper.summary)(cards, current.opponent),
            size_presets(text, cards),
        ),
    };
    tag!(
        "main",
        layout.view(),
        when(play.shows_ladder, || ladder::list(text, play))
    )
}

fn board(play: &Play) -> Board {
    let current = &play.session.game;
    let game = current.game();
    let mut board = Board::of(game, current.marks && current.awaits_person());
    if let Some(winning) = &play.analysis {
        game.legal_moves()
            .for_each(|card| board.face(card).badge = Some(Badge::Loses));
        winning
            .iter()
            .for_each(|&card| board.face(card).badge = Some(Badge::Wins));
    }
    if let Some(reason) = &play.reason {
        for (low, high) in reason.pairs(game).unwrap_or_default() {
            board.face(low).partner = Some(high);
            board.face(high).partner = Some(low);
        }
        reason
            .live_pair(game)
            .inspect(|&(_, partner)| board.face(partner).badge = Some(Badge::Hint));
    }
    if let Hint::Card(advice) | Hint::Reason(advice) = play.hint {
        board.face(advice.card()).badge = Some(Badge::Hint);
    }
    if play.shows_primes {
        free_primes(game)
            .into_iter()
            .for_each(|(prime, multiples)| board.face(prime).multiples = Some(multiples));
    }
    board
}

fn moves(play: &Play, shell: &Shell) -> View {
    let (text, chain) = (shell.text(), play.session.game.game().chain());
    let verdicts = play
        .review
        .as_ref()
        .map_or(&[][..], |review| &review.verdicts);
    let trail = Trail {
        name: text.juniper.moves_so_far,
        chain,
        has_players: true,
        verdicts,
    };
    let content = if chain.is_empty() {
        tag!("p.soft", text.juniper.no_moves_yet)
    } else {
        trail.view(shell.language)
    };
    panel(
        text.juniper.moves_so_far,
        group!(
            content,
            when(!verdicts.is_empty(), || coach::verdict_key(text))
        ),
    )
}

/// On a board that scrolls, the legal cards lie far apart, so they are gathered here as well.
fn shortcuts(text: &Text, current: &Match) -> View {
    let is_wanted = current.game().setup().cards as usize > FULL_BOARD
        && current.marks
        && current.awaits_person();
    let legal: Vec<Card> = current
        .game()
        .legal_moves()
        .take(MOST_SHORTCUTS + 1)
        .collect();
    when(is_wanted && legal.len() <= MOST_SHORTCUTS, || {
        let button = |&card: &Card| Button::new(card.to_string(), Action::Take(card)).into();
        panel(
            text.juniper.legal_cards,
            tag!("div.chips").all(legal.iter().map(button)),
        )
    })
}
