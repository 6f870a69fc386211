//! Messages to the page round an embedded puzzle, and from a preview inside the app.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlIFrameElement, MessageEvent};

#[wasm_bindgen]
extern "C" {
    /// Posts a `move`, a `finish` or a `mark`. `static/scripts/frames.js` is the other side.
    #[wasm_bindgen(js_namespace = knobelFrames, js_name = tell)]
    pub fn tell_host(kind: &str, link: &str);

    /// Shows another link in a frame, without loading it again.
    #[wasm_bindgen(js_namespace = knobelFrames, js_name = showIn)]
    pub fn show_in(frame: &HtmlIFrameElement, link: &str);

    /// False in a sandbox that allows no new tabs.
    #[wasm_bindgen(js_namespace = knobelFrames, js_name = open)]
    pub fn open_tab(address: &str) -> bool;
}

/// What an embedded puzzle tells the page round it.
pub enum Report {
    Height(f64),
    Moved {
        link: String,
    },
    /// The app has started, and can be shown other links.
    Ready,
    Marked(u32),
    /// As a data URL.
    Picture(String),
}

impl Report {
    /// `None` unless the message comes from this frame.
    pub fn read(message: &MessageEvent, frame: &HtmlIFrameElement) -> Option<Report> {
        if !Object::is(&message.source()?.into(), &frame.content_window()?.into()) {
            return None;
        }
        let field = |name: &str| Reflect::get(&message.data(), &name.into()).ok();
        match field("type")?.as_string()?.as_str() {
            "height" => Some(Report::Height(field("height")?.as_f64()?)),
            "move" => Some(Report::Moved {
                link: field("link")?.as_string()?,
            }),
            "ready" => Some(Report::Ready),
            "mark" => Some(Report::Marked(field("link")?.as_string()?.parse().ok()?)),
            "picture" => Some(Report::Picture(field("data")?.as_string()?)),
            _ => None,
        }
    }
}
