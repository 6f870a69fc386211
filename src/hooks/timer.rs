//! Something that happens again and again.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::listener::use_latest;

/// Ticks after each `delay` in milliseconds, for as long as there is one. Redrawing with the same
/// delay does not put the next tick off.
#[hook]
pub fn use_timer(delay: Option<u32>, on_tick: Callback<()>) {
    let on_tick = use_latest(on_tick);
    use_effect_with(delay, |&delay| {
        let pending = Rc::new(Cell::new(None));
        if let Some(ms) = delay {
            schedule(Rc::downgrade(&pending), ms, on_tick);
        }
        || drop(pending)
    });
}

/// Unlike an interval, this waits from the end of a tick, so that slow ticks leave time for taps.
fn schedule(pending: Weak<Cell<Option<Timeout>>>, ms: u32, on_tick: Callback<()>) {
    let Some(slot) = pending.upgrade() else {
        return;
    };
    slot.set(Some(Timeout::new(ms, move || {
        on_tick.emit(());
        schedule(pending, ms, on_tick);
    })));
}
