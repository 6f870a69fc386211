//! The address bar. Writes replace the history entry, so that Back leaves the screen.
//!
//! Safari throws after 100 writes in 30 seconds. So a burst goes through at once, and after that
//! the address follows at a steady pace. While it lags, the tab's storage tells a reload where it
//! should be.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use knobel_games::engine::device::{NoStorage, Storage};
use knobel_games::engine::records;
use knobel_games::history_guard::{self, Stamp};
use wasm_bindgen::JsValue;

use super::page;
use super::storage::Store;

const BURST: f64 = 50.0;
/// With the burst, this makes at most 90 writes in any 30 seconds.
const MS_PER_WRITE: f64 = 750.0;
const LAG_ENTRY: &str = "address";

#[derive(Default)]
struct Writer {
    /// Writes not yet paid off, as of `last_write`.
    debt: f64,
    last_write: f64,
    stamp: Stamp,
    lag: Option<Lag>,
    timer: Option<Timeout>,
}

struct Lag {
    shown: String,
    meant: String,
}

thread_local! {
    static WRITER: RefCell<Writer> = RefCell::default();
}

/// The page's own address, up to its query or fragment.
pub fn page() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Goes to another screen.
pub fn go(fragment: &str) {
    flush();
    window().location().set_hash(fragment).ok();
}

/// Goes to another screen, from which Back does not return to this one.
pub fn go_for_good(fragment: &str) {
    flush();
    window().location().replace(fragment).ok();
}

/// The fragment to show, with its `#`, and whether its moves are the player's own. Where Back or
/// Forward may not lead, the address is changed.
pub fn arrive() -> (String, bool) {
    let pupil = records::pupil(&Store::Device);
    let (fragment, stamp) = history_guard::destination(tab(), read(), shown_stamp(), pupil);
    history_guard::note(tab(), &fragment, stamp);
    WRITER.with_borrow_mut(|writer| {
        writer.stamp = stamp;
        // Safari counts a frame's writes against its host's limit.
        if !page::is_framed() {
            writer
                .replace(if fragment.is_empty() { "#/" } else { &fragment })
                .ok();
        }
    });
    (fragment, stamp.is_own)
}

/// A frame's tab storage is its host's.
fn tab() -> &'static dyn Storage {
    if page::is_framed() {
        &NoStorage
    } else {
        &Store::Tab
    }
}

pub fn read() -> String {
    let shown = shown();
    let lag = Store::Tab.read(LAG_ENTRY).unwrap_or_default();
    match lag.split_once('\n') {
        Some((stale, meant)) if stale == shown => meant.to_owned(),
        _ => shown,
    }
}

pub fn write(fragment: String, is_own: bool) {
    WRITER.with_borrow_mut(|writer| {
        writer.stamp.is_own = is_own;
        history_guard::note(tab(), &fragment, writer.stamp);
        let is_shown = fragment == shown() && shown_stamp() == Some(writer.stamp);
        if is_shown || (writer.has_budget() && writer.replace(&fragment).is_ok()) {
            writer.lag = None;
            Store::Tab.remove(LAG_ENTRY);
            return;
        }
        Store::Tab
            .write(LAG_ENTRY, &format!("{}\n{fragment}", shown()))
            .ok();
        writer.lag = Some(Lag {
            shown: shown(),
            meant: fragment,
        });
        writer.timer = Some(Timeout::new(MS_PER_WRITE as u32, move || {
            if let Some(fragment) = take_waiting() {
                write(fragment, is_own);
            }
        }));
    });
}

/// Whether another tab has cleared the device since this one opened its screen.
pub fn is_earlier_pupils() -> bool {
    WRITER.with_borrow(|writer| writer.stamp.pupil < records::pupil(&Store::Device))
}

/// Makes the entry on show the present pupil's.
pub fn restamp() {
    WRITER.with_borrow_mut(|writer| {
        writer.stamp.pupil = records::pupil(&Store::Device);
        writer.replace(&shown()).ok()
    });
}

/// Writes what is waiting, budget or not, because the page or the screen is about to go.
pub fn flush() {
    if let Some(fragment) = take_waiting() {
        WRITER.with_borrow_mut(|writer| writer.replace(&fragment).ok());
    }
}

fn shown() -> String {
    window().location().hash().unwrap_or_default()
}

fn shown_stamp() -> Option<Stamp> {
    Stamp::read(&window().history().ok()?.state().ok()?.as_string()?)
}

/// Nothing, if the user has gone to another address meanwhile.
fn take_waiting() -> Option<String> {
    let lag = WRITER.with_borrow_mut(|writer| writer.lag.take())?;
    (lag.shown == shown()).then_some(lag.meant)
}

impl Writer {
    fn present_debt(&self) -> f64 {
        let paid_off = (js_sys::Date::now() - self.last_write).abs() / MS_PER_WRITE;
        (self.debt - paid_off).max(0.0)
    }

    fn has_budget(&self) -> bool {
        self.present_debt() + 1.0 <= BURST
    }

    fn replace(&mut self, fragment: &str) -> Result<(), JsValue> {
        self.debt = self.present_debt() + 1.0;
        self.last_write = js_sys::Date::now();
        window()
            .history()?
            .replace_state_with_url(&self.stamp.write().into(), "", Some(fragment))
    }
}
