//! The game as a figure.

use std::rc::Rc;

use itertools::Itertools;
use knobel_games::juniper::faces::Faces;
use knobel_games::juniper::play::{Action, Note, Play};
use knobel_games::juniper::revealed::{show_pairing, verdict_on_reader};
use knobel_games::link::FigureKind;
use knobel_puzzles::juniper::{Verdict, winning_moves};
use yew::prelude::*;

use super::lead::wins;
use crate::components::CardBoard;
use crate::frame::FigureLayout;
use crate::hooks::{use_kept, use_link, use_text, use_timer};
use crate::i18n::{Text, t};

#[component]
pub fn PlayFigure() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let kept = use_kept::<Play>();
    let play = kept.model();
    use_timer(play.computer_delay(), kept.sends(Action::ComputerMoves));
    let (current, game) = (play.current(), play.game());

    let mut faces = Faces::of_game(game, current.settings().marks && current.awaits_person());
    let mut facts = Vec::from_iter(game.winner().map(|winner| ("winner", winner.to_string())));
    if options.reveals() {
        facts.push(("winning-moves", winning_moves(game).iter().join(",")));
        // A reader who is to play would have nothing left to find.
        if options.figure != Some(FigureKind::Play) {
            show_pairing(&mut faces, game);
        }
    }
    html! {
        <FigureLayout
            message={caption(text, &play, options.reveals())}
            is_refusal={play.refused_card().is_some()}
            allowed={play.session.allowed()}
            on_command={kept.callback(Action::Run)}
            {facts}
        >
            <CardBoard
                faces={Rc::from(faces.0)}
                refused={play.refused_card()}
                in_question={play.card_in_question()}
                on_tap={kept.callback(Action::Take)}
            />
        </FigureLayout>
    }
}

fn caption(text: Text, play: &Play, reveals: bool) -> String {
    let (current, game) = (play.current(), play.game());
    let verdict = verdict_on_reader(current).filter(|_| reveals);
    match (play.notes.latest, game.winner(), verdict, game.last()) {
        (Some(Note::Refused { why, .. }), ..) => text.illegal_card(why),
        (_, _, Some((card, Verdict::GaveItAway)), _) => {
            t!(text, "figure-gives-it-away", card = card)
        }
        (_, Some(winner), ..) => wins(text, current, winner),
        (_, _, Some((card, Verdict::KeptTheWin)), _) => {
            t!(text, "figure-keeps-the-win", card = card)
        }
        (_, _, Some((_, Verdict::HadNoWin)), _) => t!(text, "figure-had-no-win"),
        _ if current.awaits_computer() => t!(text, "juniper-turn", who = "computer", player = 0u32),
        (.., Some(last)) => t!(text, "juniper-task", last = last),
        (.., None) => text.opening_task(game.setup()),
    }
}
