//! Copying by selection. The newer clipboard API is missing on plain HTTP and refused in frames.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDocument, HtmlTextAreaElement};

/// Says whether it worked. If it did not, the selection stays for the user to copy.
pub fn copy_text_of(element: &Element) -> bool {
    if let Some(area) = element.dyn_ref::<HtmlTextAreaElement>() {
        area.select();
    } else if let Ok(Some(selection)) = window().get_selection() {
        selection.select_all_children(element).ok();
    }
    let document: HtmlDocument = document().unchecked_into();
    document.exec_command("copy").unwrap_or(false)
}
