//! The address bar. Writes replace the history entry, so that Back leaves the screen.
//!
//! Safari throws after 100 writes in 30 seconds. So a burst goes through at once, and after that the
//! address follows at a steady pace. While it lags, the tab's storage tells a reload where it should be.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsValue;

use super::storage::Store;

const BURST: f64 = 50.0;
/// With the burst, at most 90 writes in any 30 seconds.
const MS_PER_WRITE: f64 = 750.0;
const LAG: &str = "address";

#[derive(Default)]
struct Writer {
    /// Writes not yet paid off, as of `last_write`.
    debt: f64,
    last_write: f64,
    /// What the address showed, and what it should show.
    waiting: Option<(String, String)>,
    timer: Option<Timeout>,
}

thread_local! {
    static WRITER: RefCell<Writer> = RefCell::default();
}

fn shown() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's own address, up to its query or fragment.
pub fn page() -> String {
    window()
        .location()
        .href()
        .unwrap_or_default()
        .split(['?', '#'])
        .next()
        .unwrap_or_default()
        .to_owned()
}

/// Goes to another screen. With `replaces`, Back does not return to this one.
pub fn go(fragment: &str, replaces: bool) {
    flush();
    let location = window().location();
    if replaces {
        location.replace(fragment)
    } else {
        location.set_hash(fragment)
    }
    .ok();
}

/// The fragment, with its `#`.
pub fn read() -> String {
    let shown = shown();
    let lag = Store::Tab.read(LAG).unwrap_or_default();
    match lag.split_once('\n') {
        Some((stale, meant)) if stale == shown => meant.to_owned(),
        _ => shown,
    }
}

pub fn write(fragment: String) {
    WRITER.with_borrow_mut(|writer| {
        let now = js_sys::Date::now();
        let debt = (writer.debt - (now - writer.last_write).abs() / MS_PER_WRITE).max(0.0);
        if fragment == shown() || (debt + 1.0 <= BURST && writer.replace(&fragment, debt, now)) {
            writer.waiting = None;
            Store::Tab.remove(LAG);
        } else {
            Store::Tab.write(LAG, &format!("{}\n{fragment}", shown()));
            writer.waiting = Some((shown(), fragment));
            writer.timer = Some(Timeout::new(MS_PER_WRITE as u32, || {
                take_waiting().map_or((), write)
            }));
        }
    });
}

/// Writes what is waiting, budget or not: the page or the screen is about to go.
pub fn flush() {
    if let Some(fragment) = take_waiting() {
        WRITER.with_borrow_mut(|writer| writer.replace(&fragment, writer.debt, writer.last_write));
    }
}

/// Nothing, if the user has gone to another address meanwhile.
fn take_waiting() -> Option<String> {
    let (stale, meant) = WRITER.with_borrow_mut(|writer| writer.waiting.take())?;
    (stale == shown()).then_some(meant)
}

impl Writer {
    fn replace(&mut self, fragment: &str, debt: f64, now: f64) -> bool {
        (self.debt, self.last_write) = (debt + 1.0, now);
        window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(fragment)))
            .is_ok()
    }
}
