//! The app itself in a frame, as an embed.

use gloo::utils::window;
use knobel_games::link::Link;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::address;
use crate::browser::frames::Report;
use crate::hooks::use_listener;

#[derive(PartialEq, Properties)]
pub struct PreviewProps {
    pub title: AttrValue,
    pub link: Link,
    /// Gets the link that play in the frame has led to.
    #[prop_or_default]
    pub on_move: Callback<String>,
}

#[component]
pub fn Preview(
    PreviewProps {
        title,
        link,
        on_move,
    }: &PreviewProps,
) -> Html {
    let frame = use_node_ref();
    let style = use_state_eq(String::new);
    let on_message = {
        let (frame, style, on_move) = (frame.clone(), style.setter(), on_move.clone());
        Callback::from(move |event: Event| {
            match frame
                .cast()
                .and_then(|frame| Report::read(event.unchecked_ref(), &frame))
            {
                Some(Report::Height(height)) => style.set(format!("height:{height}px")),
                Some(Report::Moved { link }) => on_move.emit(link),
                None => {}
            }
        })
    };
    use_listener(&window(), "message", on_message);

    // Browsers refuse to frame a page in itself unless the addresses differ before the #.
    let source = format!("{}?preview{}", address::page(), link.embedded().fragment());
    // The key gives a new link a new frame, which adds nothing to the history.
    html! {
        <iframe
            key={source.clone()}
            ref={frame}
            class="preview"
            {title}
            src={source.clone()}
            ~style={&*style}
        />
    }
}
