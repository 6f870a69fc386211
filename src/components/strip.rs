//! How far a path has come: a bar for each step.

use knobel_games::engine::named::Named;
use knobel_games::engine::view_data::Aid;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct StripProps {
    /// `None` for a step that is not done.
    pub results: Vec<Option<Aid>>,
    /// The step that is outlined, counted from 1.
    pub current: Option<u32>,
}

/// The words beside it say the same, so screen readers pass it by.
#[component]
pub fn Strip(StripProps { results, current }: &StripProps) -> Html {
    let bar = |(number, result): (u32, &Option<Aid>)| {
        let outline = (*current == Some(number)).then_some("current");
        html! { <i class={classes!(result.map(Aid::name), outline)} /> }
    };
    html! { <span class="strip" aria-hidden="true">{ for (1..).zip(results).map(bar) }</span> }
}
