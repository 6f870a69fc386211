//! News that screen readers read out.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct StatusProps {
    pub message: AttrValue,
    /// With a new one, even the same message is read out and animated again.
    pub serial: u32,
    pub is_refusal: bool,
}

/// The reply to the last tap. A screen has one.
#[component]
pub fn Status(
    StatusProps {
        message,
        serial,
        is_refusal,
    }: &StatusProps,
) -> Html {
    html! {
        <p class={classes!("note", is_refusal.then_some("refusal"))} role="status">
            <span key={*serial}>{ message }</span>
        </p>
    }
}

#[derive(PartialEq, Properties)]
pub struct WarningProps {
    pub message: Option<String>,
}

/// It is drawn even when it is empty, since screen readers miss a live region that has only just
/// appeared.
#[component]
pub fn Warning(WarningProps { message }: &WarningProps) -> Html {
    html! { <p class="warning" aria-live="polite">{ message.clone() }</p> }
}
