//! Keeps the keyboard's place while buttons come and go.

use web_sys::Element;
use yew::prelude::*;

use crate::browser::page;

/// If a drawing takes the focused control away, the focus goes to the nearest heading inside the
/// returned node. The next Tab would otherwise start from the top of the page.
#[hook]
pub fn use_focus_rescue() -> NodeRef {
    let node = use_node_ref();
    let had_focus = page::is_anything_focused();
    {
        let node = node.clone();
        use_effect(move || {
            if had_focus
                && !page::is_anything_focused()
                && let Some(parent) = node.cast::<Element>()
                && let Some(heading) = page::find_in(&parent, "dialog h2")
                    .or_else(|| page::find_in(&parent, "main h2"))
            {
                heading.set_tab_index(-1);
                page::focus_without_scrolling(&heading);
            }
        });
    }
    node
}
