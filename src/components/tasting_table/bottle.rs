//! One bottle on the shelf.

use knobel_games::engine::view_data::Cue;
use knobel_puzzles::poison::Bottle;
use yew::prelude::*;

use crate::browser::motion;
use crate::hooks::use_marks;

const OUTLINE: &str =
    "M15 1h10v24c9 4 14 11 14 20v49a6 6 0 01-6 6H7a6 6 0 01-6-6V45c0-9 5-16 14-20z";

/// A bottle's drops have its colour. There are as many colours as for the disks.
pub fn colour_of(bottle: Bottle) -> String {
    format!("--colour:var(--disk-{})", (bottle.number() - 1) % 10 + 1)
}

/// How far a pointer has carried a bottle from its place, in pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Carried {
    pub x: i32,
    pub y: i32,
    pub is_over_a_cup: bool,
}

#[derive(PartialEq, Properties)]
pub struct BottlePieceProps {
    pub bottle: Bottle,
    /// The part that moves.
    pub node: NodeRef,
    pub label: AttrValue,
    /// `None` while bottles are named rather than lifted.
    pub is_lifted: Option<bool>,
    pub is_dimmed: bool,
    pub is_culprit: bool,
    pub is_hinted: bool,
    pub carried: Option<Carried>,
    pub refused: Option<Cue<Bottle>>,
    pub on_tap: Callback<MouseEvent>,
    pub on_press: Callback<PointerEvent>,
}

#[component]
pub fn BottlePiece(props: &BottlePieceProps) -> Html {
    let (node, marks) = (props.node.clone(), use_marks());
    use_effect_with(props.refused, move |refused| {
        if let (Some(element), Some(_)) = (node.cast(), refused) {
            motion::shake(&element);
        }
    });
    let class = classes!(
        props.is_dimmed.then_some("dimmed"),
        props.is_culprit.then_some("culprit"),
        props.is_hinted.then_some("hinted"),
        props.carried.map(|_| "carried"),
        props
            .carried
            .is_some_and(|carried| carried.is_over_a_cup)
            .then_some("tilted"),
    );
    let shift = props
        .carried
        .map(|Carried { x, y, .. }| format!("transform:translate({x}px,{y}px)"));
    html! {
        <button
            {class}
            data-bottle={props.bottle.to_string()}
            data-marked={marks.on(props.bottle.number())}
            aria-label={&props.label}
            aria-pressed={props.is_lifted.map(|is_lifted| is_lifted.to_string())}
            ~style={colour_of(props.bottle)}
            onclick={&props.on_tap}
            onpointerdown={&props.on_press}
            oncontextmenu={|event: MouseEvent| event.prevent_default()}
        >
            <span ref={&props.node} ~style={shift.unwrap_or_default()}>
                <svg viewBox="0 0 40 100" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
                    <path d={OUTLINE} />
                    <rect x="5" y="54" width="30" height="32" rx="6" />
                    <text x="20" y="79">{ props.bottle.number() }</text>
                </svg>
            </span>
        </button>
    }
}
