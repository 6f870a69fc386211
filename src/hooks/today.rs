//! The date, for a screen that may stay open overnight.

use gloo::utils::document;
use knobel_games::daily::Date;
use yew::prelude::*;

use super::listener::use_listener;
use super::timer::use_timer;
use crate::browser::dates;

/// One long timer until midnight would miss a tablet's sleep, and a change of its time zone.
const MS_BETWEEN_LOOKS: u32 = 2000;

/// Tells `on_new_day` when the device's date is no longer the `known` one.
#[hook]
pub fn use_new_day(known: Date, on_new_day: Callback<Date>) {
    let look = Callback::from(move |()| {
        let today = dates::today();
        if today != known {
            on_new_day.emit(today);
        }
    });
    use_timer(Some(MS_BETWEEN_LOOKS), look.clone());
    use_listener(&document(), "visibilitychange", look.reform(|_| ()));
}
