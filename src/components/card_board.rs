//! The cards of Juniper Green. The board shows faces and reports taps.

use std::rc::Rc;

use knobel_games::looks::{Badge, CardState, Cue, Face};
use knobel_games::named::Named;
use knobel_puzzles::juniper::Card;
use yew::prelude::*;

use crate::browser::{motion, page};
use crate::hooks::{use_grid, use_text};
use crate::i18n::{Text, t};

const CARDS_A_ROW: usize = 10;
/// Up to here a phone breaks each row in two.
const SMALL_BOARD: usize = 30;

#[derive(PartialEq, Properties)]
pub struct CardBoardProps {
    /// One for each card, from 1 upwards.
    pub faces: Rc<[Face]>,
    /// Any card can be tapped, so that a refusal can say why.
    pub on_tap: Callback<Card>,
    /// This card shakes.
    #[prop_or_default]
    pub refused: Option<Cue<Card>>,
    /// A board that scrolls brings this card into view.
    #[prop_or_default]
    pub in_question: Option<Cue<Card>>,
}

#[component]
pub fn CardBoard(props: &CardBoardProps) -> Html {
    let text = use_text();
    let count = props.faces.len();
    let grid = use_grid("data-card", count as u32, 1);

    let cells = grid.cells.clone();
    use_effect_with(props.refused, move |cue| {
        if let Some(card) = cue.and_then(|cue| cells.get(cue.subject.number())) {
            motion::shake(&card);
        }
    });
    let cells = grid.cells.clone();
    use_effect_with(props.in_question, move |cue| {
        if let Some(card) = cue.and_then(|cue| cells.get(cue.subject.number())) {
            page::scroll_into_view(&card);
        }
    });
    let (cells, on_tap) = (grid.cells.clone(), props.on_tap.clone());
    let onclick = move |event: MouseEvent| {
        if let Some(card) = cells.number_at(&event).and_then(Card::new) {
            on_tap.emit(card);
        }
    };

    let class = classes!(
        "cards",
        (count <= SMALL_BOARD).then_some("small"),
        (count > Face::MOST_IN_VIEW).then_some("long scrolls"),
    );
    html! {
        <div
            key={count}
            ref={grid.cells.node}
            {class}
            role="group"
            aria-label={t!(text, "juniper-cards")}
            {onclick}
            onkeydown={grid.onkeydown}
            onfocusin={grid.onfocusin}
        >
            for faces in props.faces.chunks(CARDS_A_ROW) {
                <CardRow faces={faces.to_vec()} {text} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CardRowProps {
    faces: Vec<Face>,
    text: Text,
}

/// A row is drawn again only if one of its cards has changed.
#[component]
fn CardRow(CardRowProps { faces, text }: &CardRowProps) -> Html {
    let group = |multiples: usize| multiples.min(Face::LAST_PRIME_GROUP).to_string();
    html! {
        <div>
            for face in faces {
                <button
                    class={face.is_marked.then_some("marked")}
                    tabindex={if face.card == Card::ONE { "0" } else { "-1" }}
                    data-card={face.card.to_string()}
                    data-state={face.state.name()}
                    data-badge={face.badge.map(Badge::name)}
                    data-player={face.player.map(|player| player.to_string())}
                    data-partner={face.partner.map(|partner| partner.to_string())}
                    data-group={face.multiples.map(group)}
                    aria-label={label(*text, face)}
                >
                    { face.card.number() }
                </button>
            }
        </div>
    }
}

/// `None` where the number says it all.
fn label(text: Text, face: &Face) -> Option<String> {
    let card = face.card;
    let has_player = face.player.is_some();
    let mut label = match (face.badge, face.state) {
        (Some(Badge::Hint), _) => Some(t!(text, "juniper-card-is-hinted", card = card)),
        (Some(Badge::Wins), _) => Some(t!(text, "juniper-card-wins", card = card)),
        (Some(Badge::Loses), _) => Some(t!(text, "coach-card-loses", card = card)),
        (_, CardState::Taken) if has_player => Some(t!(text, "juniper-card-is-taken", card = card)),
        (_, CardState::Last) if has_player => Some(t!(text, "juniper-card-is-last", card = card)),
        (_, CardState::Taken) => Some(t!(text, "chain-card-in-chain", card = card)),
        (_, CardState::Last) => Some(t!(text, "chain-card-at-end", card = card)),
        _ => face
            .is_marked
            .then(|| t!(text, "juniper-card-is-legal", card = card)),
    };
    if let Some(partner) = face.partner {
        let so_far = label.unwrap_or_else(|| card.to_string());
        label = Some(t!(
            text,
            "coach-card-has-partner",
            label = so_far,
            partner = partner
        ));
    }
    if let Some(multiples) = face.multiples {
        let so_far = label.unwrap_or_else(|| card.to_string());
        label = Some(t!(
            text,
            "coach-card-is-prime",
            label = so_far,
            multiples = multiples
        ));
    }
    label
}
