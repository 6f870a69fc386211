//! Scrolling news into view.

use web_sys::Element;
use yew::prelude::*;

use crate::browser::page;

/// Brings the returned node into view within its scrolling box, whenever `occasion` is a new one.
#[hook]
pub fn use_scroll_into_view<T: PartialEq + 'static>(occasion: Option<T>) -> NodeRef {
    let node = use_node_ref();
    {
        let node = node.clone();
        use_effect_with(occasion, move |occasion| {
            if let (Some(_), Some(element)) = (occasion, node.cast::<Element>()) {
                page::scroll_into_view(&element);
            }
        });
    }
    node
}
