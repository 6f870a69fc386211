//! A code to be typed on another tablet.

use itertools::Itertools;
use yew::prelude::*;

use super::figures::Fact;

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    pub code: AttrValue,
    /// The public `data-fact` hook.
    #[prop_or("code")]
    pub fact: &'static str,
}

/// It comes in groups, which the reader ignores.
#[component]
pub fn Code(CodeProps { code, fact }: &CodeProps) -> Html {
    let size = if code.len() == 6 { 3 } else { 4 };
    let grouped = code
        .as_bytes()
        .chunks(size)
        .map(String::from_utf8_lossy)
        .join(" ");
    html! {
        <p translate="no" class={classes!("code", (code.len() > 12).then_some("long"))}>
            <Fact name={*fact} value={code}>{ grouped }</Fact>
        </p>
    }
}
