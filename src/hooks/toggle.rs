//! Something that is open or closed, such as a dialog.

use yew::prelude::*;

pub struct Toggle {
    pub is_open: bool,
    pub open: Callback<()>,
    pub close: Callback<()>,
}

/// It starts closed.
#[hook]
pub fn use_toggle() -> Toggle {
    let is_open = use_state(|| false);
    Toggle {
        is_open: *is_open,
        open: use_callback(is_open.setter(), |(), is_open| is_open.set(true)),
        close: use_callback(is_open.setter(), |(), is_open| is_open.set(false)),
    }
}
