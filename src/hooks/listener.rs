//! Events from outside a component's own elements.

use gloo::events::EventListener;
use gloo::utils::window;
use web_sys::EventTarget;
use yew::prelude::*;

use crate::browser::page;

/// A callback that stays the same, and always calls the one from the latest drawing. An effect can
/// keep it, and a child that gets it is not drawn again on its account.
#[hook]
pub fn use_latest<T: 'static>(callback: Callback<T>) -> Callback<T> {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(callback);
    use_callback((), move |value, ()| {
        // The call may redraw the component, which replaces the callback.
        let callback = latest.borrow().clone();
        callback.emit(value);
    })
}

/// Listens for as long as the component is drawn.
#[hook]
pub fn use_listener(target: &EventTarget, kind: &'static str, on_event: Callback<Event>) {
    let on_event = use_latest(on_event);
    use_effect_with(target.clone(), move |target| {
        let listener = EventListener::new(target, kind, move |event| on_event.emit(event.clone()));
        || drop(listener)
    });
}

/// Redraws the component whenever the window gets this event.
#[hook]
pub fn use_redraw_on(kind: &'static str) {
    let redraw = use_force_update();
    use_listener(
        &window(),
        kind,
        Callback::from(move |_| redraw.force_update()),
    );
}

/// Whether the media query holds.
#[hook]
pub fn use_media(query: &'static str) -> bool {
    let list = use_memo(query, |query| page::media_query(query));
    let redraw = use_force_update();
    use_effect_with(list.clone(), |list| {
        let on_change = move |_: &Event| redraw.force_update();
        let listener =
            Option::as_ref(list).map(|list| EventListener::new(list, "change", on_change));
        || drop(listener)
    });
    Option::as_ref(&list).is_some_and(|list| list.matches())
}
