//! Something that is open or closed, such as a dialog.

use yew::prelude::*;

pub struct Toggle {
    pub is_open: bool,
    pub open: Callback<()>,
    pub close: Callback<()>,
    pub flip: Callback<()>,
}

/// It starts closed.
#[hook]
pub fn use_toggle() -> Toggle {
    use_toggle_from(false)
}

#[hook]
pub fn use_toggle_from(starts_open: bool) -> Toggle {
    let is_open = use_state(|| starts_open);
    Toggle {
        is_open: *is_open,
        open: use_callback(is_open.setter(), |(), is_open| is_open.set(true)),
        close: use_callback(is_open.setter(), |(), is_open| is_open.set(false)),
        flip: Callback::from(move |()| is_open.set(!*is_open)),
    }
}
