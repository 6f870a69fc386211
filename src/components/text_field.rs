//! Fields to type in.

use web_sys::HtmlInputElement;
use yew::prelude::*;

/// What the `input` element that sent the event holds.
pub fn typed_in(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

#[derive(PartialEq, Properties)]
pub struct LabelledProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    /// The control.
    pub children: Html,
}

#[component]
pub fn Labelled(props: &LabelledProps) -> Html {
    html! {
        <label class={classes!("field", props.class.clone())}>
            <span>{ &props.label }</span>
            { props.children.clone() }
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_type: Callback<String>,
    /// The public `data-field` hook.
    #[prop_or_default]
    pub field: Option<&'static str>,
    #[prop_or_default]
    pub example: Option<AttrValue>,

    #[prop_or_default]
    pub is_invalid: Option<bool>,
    /// A tablet then offers capitals, and corrects nothing.
    #[prop_or_default]
    pub is_code: bool,
    #[prop_or_default]
    pub class: Classes,
}

/// One line that the browser neither remembers nor sends to a spelling service. It cuts nothing
/// short, so that whoever reads it can refuse what is too long.
#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    html! {
        <Labelled label={&props.label} class={props.class.clone()}>
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                spellcheck="false"
                autocapitalize={props.is_code.then_some("characters")}
                autocorrect={props.is_code.then_some("off")}
                placeholder={props.example.clone()}
                data-field={props.field}
                aria-invalid={props.is_invalid.map(|is_invalid| is_invalid.to_string())}
                value={&props.value}
                oninput={props.on_type.reform(typed_in)}
            />
        </Labelled>
    }
}
