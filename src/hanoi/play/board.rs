//! Three pegs and their disks. The board reports what the player tries and knows no rules.

use knobel_puzzles::Puzzle;
use knobel_puzzles::hanoi::{Disk, Move, Peg, Position};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use super::flight::{self, Spot};
use super::gesture::{Gesture, Input};
use super::hand::Touch;
use crate::browser::page;
use crate::text::Text;
use crate::view::{On, View, dispatch, tag};

/// A drop this many pixels outside the board still counts.
const DROP_MARGIN: f64 = 48.0;

pub fn board(text: &Text, position: &Position, gesture: &Gesture, hint: Option<Move>) -> View {
    let (words, spots) = (&text.hanoi, flight::spots(position, gesture));
    // A dashed disk shows where the dragged one would land, or where the hint wants one.
    let aim = gesture
        .drag()
        .and_then(|drag| {
            Some(Move {
                from: drag.from,
                to: drag.over?,
            })
        })
        .or(hint);
    let landing = aim.and_then(|step| {
        let disk = position.top(step.from)?;
        flight::spots(&position.play(step).ok()?, &Gesture::default())
            .into_iter()
            .find(|spot| spot.disk == disk)
    });
    let hinted = hint.and_then(|step| position.top(step.from));
    let column = |peg: Peg| {
        let disks = spots
            .iter()
            .filter(|spot| spot.peg == peg)
            .map(|&spot| disk(spot, hinted == Some(spot.disk)));
        let ghost = landing
            .filter(|spot| spot.peg == peg)
            .map(|spot| slot(spot, tag!("span.ghost")));
        tag!(
            "button",
            tag!("span.peg-name", (words.peg_name)(peg)),
            ghost
        )
        .class_if(
            gesture.drag().is_some_and(|drag| drag.over == Some(peg)),
            "target",
        )
        .attr("data-peg", peg.letter().to_string())
        .attr(
            "aria-label",
            (words.peg_holds)(peg, &position.disks_on(peg).collect::<Vec<_>>()),
        )
        .attr("aria-pressed", gesture.source() == Some(peg))
        .all(disks)
    };
    let pegs = tag!("div.pegs")
        .named("group", words.pegs)
        .attr(
            "style",
            format!(
                "--disks:{};--air:{}",
                position.disk_count(),
                flight::air_level(position)
            ),
        )
        .all(Peg::ALL.map(column));
    LISTENERS.iter().fold(pegs, |pegs, &(ref kind, read)| {
        pegs.on(kind.clone(), move |event| read(event).map_or((), dispatch))
    })
}

fn slot(
    Spot {
        disk,
        level,
        dragged,
        ..
    }: Spot,
    content: View,
) -> View {
    let carried = dragged
        .map(|(x, y)| format!(";transform:translate({x}px,{y}px)"))
        .unwrap_or_default();
    tag!("span.slot", content).attr(
        "style",
        format!("--size:{disk};--level:{level};--colour:var(--disk-{disk}){carried}"),
    )
}

fn disk(spot: Spot, is_hinted: bool) -> View {
    let number = spot.disk.number();
    let face = tag!("span", number)
        .attr("data-disk", number)
        .attr("data-on", spot.peg.letter().to_string());
    slot(spot, face.class_if(is_hinted, "hinted"))
        .class_if(spot.dragged.is_some(), "dragged")
        .key(number)
}

type Reader = fn(&Event) -> Option<Touch>;

const LISTENERS: [(On, Reader); 8] = [
    (On::onclick, tap),
    (On::onkeydown, key),
    (On::onpointerdown, |event| Some(Touch::Down(press(event)))),
    (On::onpointermove, slide),
    (On::onpointerup, |event| {
        Some(Touch::Input(Input::Release {
            pointer: pointer(event).pointer_id(),
        }))
    }),
    (On::onpointercancel, lose),
    (On::onlostpointercapture, lose),
    (On::oncontextmenu, |event| {
        page::around(event, "[data-disk]").and_then(|_| {
            event.prevent_default();
            None
        })
    }),
];

fn pointer(event: &Event) -> &PointerEvent {
    event.unchecked_ref()
}

fn peg_at(event: &Event) -> Option<Peg> {
    Peg::from_letter(page::attribute_at(event, "data-peg")?.chars().next()?)
}

fn tap(event: &Event) -> Option<Touch> {
    let touch = if pointer(event).detail() > 0 {
        Touch::Click
    } else {
        Touch::Input
    };
    Some(touch(Input::Tap(peg_at(event)?)))
}

fn lose(event: &Event) -> Option<Touch> {
    Some(Touch::Input(Input::Lose {
        pointer: pointer(event).pointer_id(),
    }))
}

fn press(event: &Event) -> Option<Input> {
    let event = Some(pointer(event)).filter(|event| event.button() == 0)?;
    let (peg, disk) = (
        peg_at(event)?,
        Disk::new(page::number_at(event, "data-disk")?)?,
    );
    page::around(event, "[data-disk]")?
        .set_pointer_capture(event.pointer_id())
        .ok();
    Some(Input::Press {
        pointer: event.pointer_id(),
        peg,
        disk,
        at: (event.page_x(), event.page_y()),
    })
}

fn slide(event: &Event) -> Option<Touch> {
    // Only the pointer that has captured a disk can drag it; a hovering mouse would just cause redrawing.
    let event = pointer(event);
    page::around(event, "[data-disk]")
        .filter(|disk| disk.has_pointer_capture(event.pointer_id()))?;
    let area = page::around(event, ".pegs")?.get_bounding_client_rect();
    let (x, y) = (
        f64::from(event.client_x()) - area.x(),
        f64::from(event.client_y()) - area.y(),
    );
    let is_near = |at: f64, length: f64| (-DROP_MARGIN..length + DROP_MARGIN).contains(&at);
    let over = (is_near(x, area.width()) && is_near(y, area.height()))
        .then(|| Peg::ALL[((x * 3.0 / area.width()) as usize).min(2)]);
    Some(Touch::Input(Input::Slide {
        pointer: event.pointer_id(),
        at: (event.page_x(), event.page_y()),
        over,
    }))
}

/// Arrows move between the pegs. 1, 2, 3 and A, B, C tap one.
fn key(event: &Event) -> Option<Touch> {
    let here = peg_at(event)?.index();
    let (index, taps) = match page::plain_key(event)?.to_ascii_lowercase().as_str() {
        "arrowleft" => ((here + 2) % 3, false),
        "arrowright" => ((here + 1) % 3, false),
        "1" | "a" => (0, true),
        "2" | "b" => (1, true),
        "3" | "c" => (2, true),
        _ => return None,
    };
    event.prevent_default();
    page::focus(&format!("[data-peg={}]", Peg::ALL[index].letter()));
    (taps && !event.unchecked_ref::<KeyboardEvent>().repeat())
        .then_some(Touch::Input(Input::Tap(Peg::ALL[index])))
}
