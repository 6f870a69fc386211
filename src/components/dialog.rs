//! A modal dialog, which is open for as long as it is drawn.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::blank::blank;
use super::button::Button;
use super::icon::Glyph;
use crate::hooks::{use_frame_element, use_text};
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    /// The first of them scrolls.
    pub children: Html,
}

#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let (text, frame) = (use_text(), use_frame_element());
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog: HtmlDialogElement = node
            .cast()
            .expect("the node is drawn before its effects run");
        dialog.show_modal().ok();
        // Closing it gives the focus back to whatever opened it.
        move || dialog.close()
    });

    let on_close = &props.on_close;
    let dialog = html! {
        <dialog
            ref={node}
            class={props.class.clone()}
            aria-label={&props.title}
            oncancel={on_close.reform(|_| ())}
            onclose={on_close.reform(|_| ())}
        >
            <div class="dialog-head">
                <h2>{ &props.title }</h2>
                <Button
                    label={t!(text, "close")}
                    icon={Glyph::Close}
                    icon_only=true
                    on_press={on_close}
                />
            </div>
            <div class="dialog-body">{ props.children.clone() }</div>
        </dialog>
    };
    // Beside the button that opens it, it would take on the styles of whatever holds that.
    html! { <>{ blank() }{ create_portal(dialog, frame) }</> }
}

#[derive(PartialEq, Properties)]
pub struct DialogFootProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub action: Option<&'static str>,
    pub on_press: Callback<()>,
}

/// A dialog's main button, which stays in view.
#[component]
pub fn DialogFoot(
    DialogFootProps {
        label,
        action,
        on_press,
    }: &DialogFootProps,
) -> Html {
    html! {
        <div class="dialog-foot"><Button {label} action={*action} main=true {on_press} /></div>
    }
}
