//! The screen's one live region.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct StatusProps {
    pub message: AttrValue,
    /// With a new one, even the same message is read out and animated again.
    pub serial: u32,
    pub is_refusal: bool,
}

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
