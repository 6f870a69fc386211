//! Buttons that repeat while they are held down.

use yew::prelude::*;

use super::timer::use_timer;

const MS_UNTIL_REPEAT: u32 = 500;
const MS_BETWEEN_REPEATS: u32 = 120;
/// The click that follows letting go comes within this time.
const MS_UNTIL_CLICK: f64 = 350.0;

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Released,
    Held,
    Repeating,
}

/// The two go to a `Button`.
pub struct Repeater {
    pub on_hold: Callback<bool>,
    pub on_press: Callback<()>,
}

/// Repeats `on_press` while the button is held down, for as long as it `may_repeat`.
#[hook]
pub fn use_repeater(on_press: Callback<()>, may_repeat: bool) -> Repeater {
    let grip = use_state_eq(|| Grip::Released);
    let repeated_until = use_mut_ref(|| f64::NEG_INFINITY);
    let delay = match *grip {
        Grip::Released => None,
        Grip::Held => Some(MS_UNTIL_REPEAT),
        Grip::Repeating => Some(MS_BETWEEN_REPEATS),
    };
    let repeat = {
        let (grip, on_press) = (grip.setter(), on_press.clone());
        Callback::from(move |()| {
            on_press.emit(());
            grip.set(Grip::Repeating);
        })
    };
    use_timer(delay.filter(|_| may_repeat), repeat);

    let on_hold = {
        let repeated_until = repeated_until.clone();
        Callback::from(move |is_held| {
            if is_held {
                repeated_until.replace(f64::NEG_INFINITY);
            } else if *grip == Grip::Repeating {
                repeated_until.replace(js_sys::Date::now());
            }
            grip.set(if is_held { Grip::Held } else { Grip::Released });
        })
    };
    // Letting go sends a click, which would be one press too many.
    let on_press = Callback::from(move |()| {
        if js_sys::Date::now() - *repeated_until.borrow() > MS_UNTIL_CLICK {
            on_press.emit(());
        }
    });
    Repeater { on_hold, on_press }
}
