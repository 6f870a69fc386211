//! Bottles on a shelf, and the tasters with their cups. It reports pours by tap, drag or key.

mod bottle;
mod hand;
mod place;

use bottle::BottlePiece;
pub use bottle::colour_of;
use hand::use_hand;
use knobel_games::engine::view_data::{BottleEvent, Cue, Story};
use knobel_puzzles::poison::{Bottle, Falls, Pour, Pouring, Taster};
use place::Place;
use yew::prelude::*;

use crate::hooks::use_text;
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct TastingTableProps {
    pub plan: Pouring,
    pub story: Story,
    /// Once the tasters have drunk: who has fallen so far. A tap then names a bottle.
    pub falls: Option<Falls>,
    /// Whether each taster shows a value.
    pub shows_values: bool,
    /// These bottles and their drops stand out.
    pub spotlight: Vec<Bottle>,
    pub culprit: Option<Bottle>,
    pub hinted_bottle: Option<Bottle>,
    pub hinted_pour: Option<Pour>,
    /// This bottle shakes.
    pub refused: Option<Cue<Bottle>>,
    pub on_serve: Callback<BottleEvent>,
}

#[component]
pub fn TastingTable(props: &TastingTableProps) -> Html {
    let text = use_text();
    let plan = &props.plan;
    let hand = use_hand(plan, props.falls.is_some(), &props.on_serve);
    let lit: Vec<Bottle> = hand
        .bottle()
        .into_iter()
        .chain(props.spotlight.iter().copied())
        .collect();
    let is_dimmed = |bottle| !lit.is_empty() && !lit.contains(&bottle);

    let bottle = |bottle: Bottle| {
        let cups = plan.cups().filter(|&cup| plan.holds(Pour { bottle, cup }));
        let names: Vec<String> = cups.map(|cup| text.cup_name(cup, plan.days())).collect();
        let label = t!(
            text,
            "table-bottle",
            bottle = bottle,
            count = names.len(),
            cups = text.all_of(&names)
        );
        html! {
            <BottlePiece
                {bottle}
                node={hand.bottle_node(bottle)}
                {label}
                is_lifted={props.falls.is_none().then(|| hand.bottle() == Some(bottle))}
                is_dimmed={!props.spotlight.is_empty() && is_dimmed(bottle)}
                is_culprit={props.culprit == Some(bottle)}
                is_hinted={props.hinted_bottle == Some(bottle)}
                carried={hand.carried(bottle)}
                refused={props.refused.filter(|cue| cue.subject == bottle)}
                on_tap={hand.tap_bottle(bottle)}
                on_press={hand.press(bottle)}
            />
        }
    };
    let stream = |pour: Pour| {
        let along = |index: u32, count: u32| (f64::from(index) + 0.5) * 100.0 / f64::from(count);
        let from = along(pour.bottle.number() - 1, plan.bottle_count());
        let to = along(
            (pour.cup.taster.number() - 1) * plan.days() + pour.cup.day,
            plan.tasters() * plan.days(),
        );
        html! {
            <path
                class={is_dimmed(pour.bottle).then_some("dimmed")}
                d={format!("M{from} 0C{from} 55 {to} 45 {to} 100")}
                ~style={colour_of(pour.bottle)}
            />
        }
    };
    let (bottles, cups) = (plan.bottle_count(), plan.cups().count());
    // A cup holds its drops in this many columns and rows.
    let across = if bottles > 4 { 3 } else { 2 };
    let deep = bottles.div_ceil(across).max(2);
    html! {
        <div
            class="tasting"
            role="group"
            aria-label={t!(text, "table-name")}
            data-board=""
            ~style={format!("--bottles:{bottles};--cups:{cups};--across:{across};--deep:{deep}")}
            onpointermove={hand.drag()}
            onpointerup={hand.release()}
            onpointercancel={hand.lose()}
            onkeydown={hand.key()}
        >
            <div class="shelf">{ for plan.bottles().map(bottle) }</div>
            <svg
                class="streams"
                viewBox="0 0 100 100"
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                { for plan.pours().filter(|&pour| plan.holds(pour)).map(stream) }
            </svg>
            <div ref={hand.cups_node()} class="places">
                for taster in Taster::up_to(plan.tasters()) {
                    <Place
                        {taster}
                        plan={plan.clone()}
                        story={props.story}
                        fall_day={props.falls.and_then(|falls| falls.day_of(taster))}
                        shows_value={props.shows_values}
                        lit={lit.clone()}
                        target={hand.target().or(props.hinted_pour.map(|pour| pour.cup))}
                        on_tap={hand.tap_cup()}
                    />
                }
            </div>
        </div>
    }
}
