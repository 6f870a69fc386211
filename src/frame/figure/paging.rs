//! Going through a figure's steps by key and by swipe.

use gloo::utils::window;
use knobel_games::engine::link::FigureKind;
use yew::prelude::*;

use super::Stepper;
use crate::browser::events;
use crate::hooks::use_listener;

/// A swipe is at least this many pixels long.
const SWIPE: i32 = 40;

pub struct Paging {
    pub on_press: Callback<PointerEvent>,
    pub on_release: Callback<PointerEvent>,
}

#[hook]
pub fn use_paging(stepper: &Stepper) -> Paging {
    let Stepper {
        figure,
        step,
        go_to,
    } = stepper.clone();
    let last = figure.last_step();
    let turn_to = go_to.filter_reform(move |next: u32| {
        (figure.kind == FigureKind::Steps && next <= last && next != step).then_some(next)
    });
    let (back, forward) = (step.saturating_sub(1), step + 1);

    let on_key = {
        let turn_to = turn_to.clone();
        Callback::from(move |event: Event| {
            let next = match events::plain_key(&event).as_deref() {
                // On the board, the arrows go from piece to piece.
                _ if events::closest(&event, ".figure-board").is_some() => return,
                Some("ArrowLeft") => back,
                Some("ArrowRight") => forward,
                Some("Home") => 0,
                Some("End") => last,
                _ => return,
            };
            turn_to.emit(next);
        })
    };
    use_listener(&window(), "keydown", on_key);

    let start = use_mut_ref(|| None);
    let on_press = {
        let start = start.clone();
        Callback::from(move |event: PointerEvent| {
            let is_a_drag = events::closest(&event, "[data-disk], [data-bottle]").is_some();
            let is_a_swipe = event.pointer_type() != "mouse" && !is_a_drag;
            start.replace(is_a_swipe.then(|| (event.client_x(), event.client_y())));
        })
    };
    let on_release = Callback::from(move |event: PointerEvent| {
        let Some((x, y)) = start.take() else { return };
        let (across, down) = (event.client_x() - x, event.client_y() - y);
        if across.abs() >= SWIPE.max(down.abs()) {
            turn_to.emit(if across < 0 { forward } else { back });
        }
    });
    Paging {
        on_press,
        on_release,
    }
}
