//! Text to take elsewhere. It is always on show, so that it can be selected where the clipboard is
//! denied.

use gloo::utils::document;
use yew::prelude::*;

use super::button::Button;
use super::icon::Glyph;
use super::text_field::Labelled;
use crate::browser::clipboard;
use crate::hooks::{use_listener, use_text};
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct CopyButtonProps {
    /// The element whose text it copies.
    pub source: NodeRef,
    /// That text. The news of a copy stands only for as long as it stays the same.
    pub content: AttrValue,
}

#[derive(PartialEq)]
struct Attempt {
    content: AttrValue,
    has_worked: bool,
}

#[component]
pub fn CopyButton(CopyButtonProps { source, content }: &CopyButtonProps) -> Html {
    let text = use_text();
    let attempt = use_state(|| None);
    // Whatever is copied next, here or elsewhere, makes the news untrue.
    let forget = use_callback(attempt.setter(), |_, attempt| attempt.set(None));
    use_listener(&document(), "copy", forget);
    let on_press = {
        let (source, content, attempt) = (source.clone(), content.clone(), attempt.clone());
        Callback::from(move |()| {
            let has_worked = source
                .cast()
                .is_some_and(|source| clipboard::copy_text_of(&source));
            attempt.set(Some(Attempt {
                content: content.clone(),
                has_worked,
            }));
        })
    };
    let latest = attempt
        .as_ref()
        .filter(|attempt| attempt.content == *content);
    let news = latest.map(|attempt| {
        if attempt.has_worked {
            t!(text, "copied")
        } else {
            t!(text, "copy-by-hand")
        }
    });
    html! {
        <>
            <Button label={t!(text, "copy")} icon={Glyph::Copy} action="copy" {on_press} />
            <small class="copied" aria-live="polite">{ news }</small>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct CopyableProps {
    /// The public `data-field` hook.
    pub field: &'static str,
    pub label: AttrValue,
    pub content: AttrValue,
}

#[component]
pub fn Copyable(
    CopyableProps {
        field,
        label,
        content,
    }: &CopyableProps,
) -> Html {
    let area = use_node_ref();
    html! {
        <div class="copyable">
            <Labelled {label}>
                <textarea
                    ref={&area}
                    id={*field}
                    data-field={*field}
                    readonly=true
                    rows="2"
                    value={content}
                />
            </Labelled>
            <CopyButton source={area} {content} />
        </div>
    }
}
