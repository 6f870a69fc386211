//! Three pegs and their disks. The board reports what the player tries, by tap, drag or key.

mod disk;
mod flight;
mod gesture;
mod hand;

use std::rc::Rc;

use disk::{DiskPiece, Ghost};
use flight::{Flight, Spot};
use gesture::Gesture;
use hand::use_hand;
use knobel_games::engine::view_data::{Cue, DiskEvent};
use knobel_puzzles::hanoi::{Disk, Move, Peg, Position};
use yew::prelude::*;

use crate::hooks::{use_latest, use_text};
use crate::i18n::t;

const FLIGHT_MS: u32 = 260;

#[derive(PartialEq, Properties)]
pub struct PegsProps {
    pub position: Position,
    /// A dragged disk shows where it would land only for these.
    pub legal_moves: Vec<Move>,
    pub on_handle: Callback<DiskEvent>,
    #[prop_or_default]
    pub hint: Option<Move>,
    /// This disk shakes.
    #[prop_or_default]
    pub refused: Option<Cue<Disk>>,
    /// While the disks move by themselves: the milliseconds from one move to the next.
    #[prop_or_default]
    pub pace: Option<u32>,
    /// The smallest disk is drawn as a block of this many.
    #[prop_or(1)]
    pub bundle: u32,
}

#[component]
pub fn Pegs(props: &PegsProps) -> Html {
    let text = use_text();
    let position = &props.position;
    let hand = use_hand(position, &props.on_handle);
    let (on_press, on_drag) = (use_latest(hand.press()), use_latest(hand.drag()));
    let gesture = hand.gesture;
    let labels = use_memo(
        (position.unbundled(props.bundle), text),
        |(position, text)| Peg::ALL.map(|peg| AttrValue::from(text.peg_holds(peg, position))),
    );
    let air_level = flight::air_level(position);

    let spots: Rc<[Spot]> = flight::spots(position, &gesture).into();
    let spots_before = use_mut_ref(|| spots.clone()).replace(spots.clone());
    let flight_ms = props.pace.map_or(FLIGHT_MS, |ms| ms * 4 / 5);
    let piece = |spot: Spot| {
        // The disks of another tower appear in their places.
        let from = spots_before.iter().find(|before| before.disk == spot.disk);
        let from = from.filter(|_| spots_before.len() == spots.len());
        let is_hinted = props
            .hint
            .is_some_and(|step| position.top(step.from) == Some(spot.disk));
        html! {
            <DiskPiece
                key={spot.disk.number()}
                {spot}
                flight={from.and_then(|&from| Flight::between(from, spot, air_level, flight_ms))}
                {is_hinted}
                bundle={props.bundle}
                refused={props.refused.filter(|cue| cue.subject == spot.disk)}
                on_press={&on_press}
                on_drag={&on_drag}
            />
        }
    };
    let landing = landing(props, &gesture);
    let column = |peg: Peg| {
        let is_target = gesture.drag().is_some_and(|drag| drag.over == Some(peg));
        html! {
            <button
                ref={hand.peg_node(peg)}
                class={is_target.then_some("target")}
                data-peg={peg.letter().to_string()}
                aria-label={&labels[peg.index()]}
                aria-pressed={(gesture.source() == Some(peg)).to_string()}
                onclick={hand.tap(peg)}
                onkeydown={hand.key(peg)}
            >
                <span class="peg-name">{ text.peg_name(peg) }</span>
                if let Some(spot) = landing.filter(|spot| spot.peg == peg) {
                    <Ghost {spot} />
                }
                for &spot in spots.iter().filter(|spot| spot.peg == peg) {
                    { piece(spot) }
                }
            </button>
        }
    };
    html! {
        <div
            ref={hand.board_node()}
            class="pegs"
            role="group"
            data-board=""
            aria-label={t!(text, "hanoi-pegs")}
            ~style={format!("--disks:{};--air:{air_level}", position.disk_count())}
            onpointerdown={hand.touch()}
            onpointerup={hand.release()}
            onpointercancel={hand.lose()}
            onlostpointercapture={hand.lose()}
        >
            { for Peg::ALL.map(column) }
        </div>
    }
}

/// Where the dragged disk would land, or where the hint wants one.
fn landing(props: &PegsProps, gesture: &Gesture) -> Option<Spot> {
    let dragged = gesture.drag().and_then(|drag| {
        Some(Move {
            from: drag.from,
            to: drag.over?,
        })
    });
    let step = dragged
        .or(props.hint)
        .filter(|step| props.legal_moves.contains(step))?;
    Some(Spot {
        disk: props.position.top(step.from)?,
        peg: step.to,
        level: props.position.disks_on(step.to).count() as i32,
        dragged: None,
    })
}
