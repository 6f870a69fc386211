use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

/// Selects an element's text and copies it. If that is denied, the selection stays for the user to copy.
///
/// The newer clipboard API is missing on plain HTTP and refused in frames.
pub fn copy(id: &str) -> bool {
    let Some(element) = document().get_element_by_id(id) else {
        return false;
    };
    match element.dyn_ref::<HtmlTextAreaElement>() {
        Some(area) => area.select(),
        None => window()
            .get_selection()
            .ok()
            .flatten()
            .and_then(|selection| selection.select_all_children(&element).ok())
            .unwrap_or_default(),
    }
    document()
        .unchecked_into::<HtmlDocument>()
        .exec_command("copy")
        .unwrap_or(false)
}
