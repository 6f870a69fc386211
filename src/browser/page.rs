//! The document around the app, and finding things in it.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use crate::text::Language;

pub fn set_root_attribute(name: &str, value: &str) {
    // Setting even the same value makes the browser match every style again.
    if document_element().get_attribute(name).as_deref() != Some(value) {
        document_element().set_attribute(name, value).ok();
    }
}

pub fn set_title(screen: &str) {
    let title = if screen == "Knobel" {
        screen.to_owned()
    } else {
        format!("{screen} · Knobel")
    };
    if document().title() != title {
        document().set_title(&title);
    }
}

/// The first of the user's languages that Knobel speaks.
pub fn preferred_language() -> Option<Language> {
    let navigator = window().navigator();
    let listed = navigator
        .languages()
        .to_vec()
        .into_iter()
        .filter_map(|tag| tag.as_string());
    navigator
        .language()
        .into_iter()
        .chain(listed)
        .find_map(|tag| Language::from_tag(&tag))
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn focus(selector: &str) {
    find(selector).and_then(|element| element.focus().ok());
}

/// The element with the focus, unless that is the page itself.
pub fn focused() -> Option<HtmlElement> {
    // A frame keeps its active element while the reader is elsewhere on the host page.
    let has_focus = document().has_focus().unwrap_or(false);
    document()
        .active_element()
        .filter(|element| has_focus && element.tag_name() != "BODY")
        .map(JsCast::unchecked_into)
}

/// The event's target, or its nearest ancestor, that fits the selector.
pub fn around(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

pub fn attribute_at(event: &Event, name: &str) -> Option<String> {
    around(event, &format!("[{name}]"))?.get_attribute(name)
}

pub fn number_at(event: &Event, name: &str) -> Option<u32> {
    attribute_at(event, name)?.parse().ok()
}

/// The key's name, unless it is part of one of the browser's own shortcuts.
pub fn plain_key(event: &Event) -> Option<String> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    (!(event.alt_key() || event.ctrl_key() || event.meta_key())).then(|| event.key())
}

/// Brings `child` into view by scrolling its `.scrolls` box alone. `scrollIntoView` would move the page as well.
pub fn reveal(child: &Element) {
    let Ok(Some(container)) = child.closest(".scrolls") else {
        return;
    };
    let (outer, inner) = (
        container.get_bounding_client_rect(),
        child.get_bounding_client_rect(),
    );
    if inner.top() < outer.top() || inner.bottom() > outer.bottom() {
        let to_centre =
            inner.top() - outer.top() - (outer.height() - inner.height()).max(0.0) / 2.0;
        container.scroll_by_with_x_and_y(0.0, to_centre);
    }
}
