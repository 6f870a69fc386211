//! The tower as a figure: to be played, or at any move of its shortest solution.

use knobel_games::hanoi::play::{Action, Note, Play};
use knobel_games::hanoi::timeline::Timeline;
use knobel_games::hanoi::tower::Tower;
use knobel_games::link::FigureKind;
use knobel_games::looks::Handling;
use knobel_puzzles::hanoi::fewest_moves;
use yew::prelude::*;

use crate::components::{Pegs, TowerPicture};
use crate::frame::{FigureLayout, Stepper, use_stepper};
use crate::hooks::{use_kept, use_link, use_text};
use crate::i18n::{Text, plural_of, t};

#[component]
pub fn PlayFigure() -> Html {
    let (text, options, stepper) = (use_text(), use_link().options, use_stepper());
    let kept = use_kept::<Play>();
    let play = kept.model();
    let (tower, position) = (play.tower(), play.tower().position());

    let mut facts = vec![("moves-made", tower.moves_made().to_string())];
    facts.extend(position.is_solved().then(|| ("solved", true.to_string())));
    facts.extend(
        options
            .reveals()
            .then(|| ("moves-left", fewest_moves(position).to_string())),
    );
    let refusal = match play.notes.latest {
        Some(Note::Refused(why)) => Some(text.illegal_disk_move(why)),
        Some(Note::Handled(handling @ (Handling::Covered(_) | Handling::EmptyPeg(_)))) => {
            Some(text.disk_handled(handling))
        }
        _ => None,
    };
    html! {
        <FigureLayout
            is_refusal={refusal.is_some()}
            message={refusal.unwrap_or_else(|| caption(text, tower, &stepper, options.reveals()))}
            allowed={play.session.allowed()}
            on_command={kept.callback(Action::Run)}
            {facts}
        >
            <Pegs
                position={position.clone()}
                legal_moves={position.legal_moves()}
                refused={play.refused_disk()}
                on_handle={kept.callback(Action::Handle)}
            />
        </FigureLayout>
    }
}

fn caption(
    text: Text,
    tower: &Tower,
    Stepper { figure, step, .. }: &Stepper,
    reveals: bool,
) -> String {
    let (history, moves) = (&tower.history, tower.moves_made());
    let left = fewest_moves(tower.position());
    let has_moved = history.played().len() > history.pinned();
    let was_a_detour = || left >= fewest_moves(&history.position_after(history.played().len() - 1));
    match figure.kind {
        FigureKind::Steps if !has_moved => t!(
            text,
            "figure-move-of",
            number = *step,
            last = figure.last_step()
        ),
        _ if left == 0 => t!(
            text,
            "hanoi-done-in",
            moves = moves,
            count = plural_of(moves)
        ),
        _ if !has_moved => t!(text, "figure-move-the-tower"),
        _ if reveals && was_a_detour() => t!(text, "figure-detour", left = left),
        _ if reveals => t!(text, "figure-shortest-way", left = left),
        _ => t!(
            text,
            "hanoi-now-at",
            moves = moves,
            count = plural_of(moves)
        ),
    }
}

#[component]
pub fn TimelineFigure() -> Html {
    let text = use_text();
    let kept = use_kept::<Timeline>();
    let timeline = kept.model();
    let position = timeline.position();
    let facts = vec![
        ("position", position.to_string()),
        ("total-moves", timeline.last_move().to_string()),
    ];
    html! {
        <FigureLayout message={t!(text, "timeline-after-move", move_number = timeline.at)} {facts}>
            <TowerPicture {position} />
        </FigureLayout>
    }
}
