//! The cards of Juniper Green. The board shows faces and reports taps.

use std::rc::Rc;

use knobel_games::engine::view_data::{Cue, Face};
use knobel_puzzles::juniper::Card;
use yew::prelude::*;

use super::card_button::card_button;
use crate::browser::{motion, page};
use crate::hooks::{use_grid, use_marks, use_text};
use crate::i18n::{Text, t};

const CARDS_A_ROW: usize = 10;
/// Up to here a phone or a wide tablet breaks each row in two.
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
            data-board=""
            aria-label={t!(text, "juniper-cards")}
            ~style={format!("--rows:{}", count.div_ceil(CARDS_A_ROW))}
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
    let marks = use_marks();
    html! {
        <div>
            for face in faces {
                { card_button(*text, face, &marks, face.card == Card::ONE) }
            }
        </div>
    }
}
