//! The bar of `figure=steps`: back, the author's line, forward.

use knobel_games::engine::game::Line;
use yew::prelude::*;

use super::{Stepper, use_stepper};
use crate::components::{Button, Glyph};
use crate::hooks::use_text;
use crate::i18n::t;

/// A longer line shows only this many cards, round the current one.
const MOST_CARDS_SHOWN: usize = 11;

#[derive(PartialEq, Properties)]
pub struct StepsBarProps {
    /// Whether the reader has made a move of their own.
    pub has_strayed: bool,
    pub is_refusal: bool,
    /// The status.
    pub children: Html,
}

#[component]
pub fn StepsBar(
    &StepsBarProps {
        has_strayed,
        is_refusal,
        ref children,
    }: &StepsBarProps,
) -> Html {
    let text = use_text();
    let Stepper {
        figure,
        step,
        go_to,
    } = use_stepper();
    let (label, icon, back) = match has_strayed {
        true => (t!(text, "figure-return"), Glyph::Undo, Some(step)),
        false => (t!(text, "figure-back"), Glyph::Back, step.checked_sub(1)),
    };
    let cards = match &figure.board.line {
        Line::Shown(cards) if !has_strayed && !is_refusal && !cards.is_empty() => Some(cards),
        _ => None,
    };
    let first = cards.map_or(0, |cards| {
        let latest = cards.len().saturating_sub(MOST_CARDS_SHOWN);
        (step as usize)
            .saturating_sub(MOST_CARDS_SHOWN / 2)
            .min(latest)
    });
    let card = |(place, card): (u32, &String)| {
        let class = classes!(
            (place > step).then_some("soft"),
            (place == step).then_some("current")
        );
        html! { <b {class}>{ card }</b> }
    };
    html! {
        <div class={classes!("figure-bar", cards.is_some().then_some("shows-line"))}>
            <Button
                {label}
                {icon}
                icon_only=true
                main={has_strayed}
                action="step-back"
                enabled={back.is_some()}
                on_press={go_to.reform(move |()| back.unwrap_or(0))}
            />
            { children.clone() }
            if let Some(cards) = cards {
                <p class="figure-line" aria-hidden="true">
                    { for (1..).zip(cards).skip(first).take(MOST_CARDS_SHOWN).map(card) }
                </p>
            }
            <Button
                label={t!(text, "figure-forward")}
                icon={Glyph::Next}
                icon_only=true
                action="step-forward"
                enabled={step < figure.last_step()}
                on_press={go_to.reform(move |()| step + 1)}
            />
        </div>
    }
}
