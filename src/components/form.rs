//! Fields that Enter submits.

use yew::prelude::*;

use crate::browser::events;

#[derive(PartialEq, Properties)]
pub struct FormProps {
    pub class: Classes,
    /// Enter in one of the fields calls it.
    pub on_submit: Option<Callback<()>>,
    #[prop_or_default]
    pub node: NodeRef,
    pub children: Html,
}

/// It is no `form` element, because those never submit in a sandboxed frame.
#[component]
pub fn Form(props: &FormProps) -> Html {
    let onkeydown = props.on_submit.clone().map(|on_submit| {
        Callback::from(move |event: KeyboardEvent| {
            let is_enter = events::plain_key(&event).as_deref() == Some("Enter");
            if is_enter && events::closest(&event, "input").is_some() {
                // The same key press would otherwise press the button that gets the focus next.
                event.prevent_default();
                on_submit.emit(());
            }
        })
    });
    html! {
        <div ref={&props.node} class={props.class.clone()} {onkeydown}>
            { props.children.clone() }
        </div>
    }
}
