use knobel_puzzles::juniper::chain::MOST_CARDS;
use knobel_puzzles::juniper::{Level, Opening, Player};

use super::CARDS;
use crate::app::Request;
use crate::link::juniper::{OPENINGS, OPPONENTS, SEATS};
use crate::link::{Params, SWITCH};
use crate::text::Text;
use crate::view::{View, send};
use crate::widgets::{Field, presets};

const USUAL_SIZES: &[u32] = &[20, 40, 100];

pub fn size_presets(text: &Text, cards: u32) -> View {
    presets(text.juniper.cards, USUAL_SIZES, cards, &|size| {
        send(Request::Set("cards", size))
    })
}

pub fn chain_settings(text: &Text) -> Vec<Field> {
    vec![Field::Number {
        key: "cards",
        label: text.juniper.cards,
        range: 2..=MOST_CARDS,
        default: 100,
        usual: USUAL_SIZES,
    }]
}

pub fn play_settings(text: &Text, draft: &Params) -> Vec<Field> {
    let (words, usual_opponent) = (&text.juniper, Some(Level::Clever));
    let opponent = draft
        .choice("opponent", OPPONENTS)
        .ok()
        .flatten()
        .unwrap_or(usual_opponent);
    let seat_name = |seat| {
        if seat == Player::First {
            words.you
        } else {
            words.computer
        }
    };
    let mut fields = vec![
        Field::Number {
            key: "cards",
            label: words.cards,
            range: CARDS,
            default: 100,
            usual: USUAL_SIZES,
        },
        Field::choice(
            "opponent",
            words.opponent,
            OPPONENTS,
            usual_opponent,
            words.opponent_name,
        ),
        Field::Remark((words.opponent_manner)(opponent)),
        Field::choice(
            "opening",
            words.first_card,
            OPENINGS,
            Opening::Even,
            words.opening_name,
        ),
        Field::choice("marks", words.marks, SWITCH, true, |marks| {
            if marks {
                words.marks_on
            } else {
                words.marks_off
            }
        }),
    ];
    if opponent.is_some() {
        fields.insert(
            3,
            Field::choice("first", words.who_starts, SEATS, Player::First, seat_name),
        );
    }
    fields
}
