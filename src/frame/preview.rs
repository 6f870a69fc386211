//! The app itself in a frame, as an embed.

use gloo::utils::window;
use knobel_games::engine::link::Link;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::address;
use crate::browser::frames::{self, Report};
use crate::hooks::{use_listener, use_text};
use crate::i18n::t;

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
    let on_move = on_move.clone();
    let on_report = move |report| {
        if let Report::Moved { link } = report {
            on_move.emit(link);
        }
    };
    // The key gives a new link a new frame, which adds nothing to the history.
    html! { <AppFrame key={link.to_string()} {title} link={link.clone()} {on_report} /> }
}

#[derive(PartialEq, Properties)]
pub struct FigurePreviewProps {
    pub link: Link,
    pub on_mark: Callback<u32>,
    /// Gets a data URL.
    pub on_picture: Callback<String>,
}

/// It follows its link without loading again.
#[component]
pub fn FigurePreview(props: &FigurePreviewProps) -> Html {
    let text = use_text();
    let (node, first_link) = (use_node_ref(), use_memo((), |()| props.link.clone()));
    let is_ready = use_state_eq(|| false);
    use_effect_with(
        (node.clone(), *is_ready, props.link.clone()),
        |(node, is_ready, link)| {
            if let Some(frame) = node.cast().filter(|_| *is_ready) {
                frames::show_in(&frame, &link.to_string());
            }
        },
    );
    let (on_mark, on_picture) = (props.on_mark.clone(), props.on_picture.clone());
    let on_report = move |report| match report {
        Report::Ready => is_ready.set(true),
        Report::Marked(piece) => on_mark.emit(piece),
        Report::Picture(data) => on_picture.emit(data),
        Report::Height(_) | Report::Moved { .. } => {}
    };
    let title = t!(text, "sharing-preview");
    html! { <AppFrame {node} {title} link={(*first_link).clone()} {on_report} /> }
}

#[derive(PartialEq, Properties)]
struct AppFrameProps {
    #[prop_or_default]
    node: NodeRef,
    title: AttrValue,
    link: Link,
    on_report: Callback<Report>,
}

#[component]
fn AppFrame(
    AppFrameProps {
        node: frame,
        title,
        link,
        on_report,
    }: &AppFrameProps,
) -> Html {
    let style = use_state_eq(String::new);
    let on_message = {
        let (frame, style, on_report) = (frame.clone(), style.setter(), on_report.clone());
        Callback::from(move |event: Event| {
            match frame
                .cast()
                .and_then(|frame| Report::read(event.unchecked_ref(), &frame))
            {
                Some(Report::Height(height)) => style.set(format!("height:{height}px")),
                Some(report) => on_report.emit(report),
                None => {}
            }
        })
    };
    use_listener(&window(), "message", on_message);

    // Browsers refuse to frame a page in itself unless the addresses differ before the #.
    let source = format!("{}?preview{}", address::page(), link.embedded().fragment());
    html! { <iframe ref={frame} class="preview" {title} src={source} ~style={&*style} /> }
}
