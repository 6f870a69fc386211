//! The parts that every puzzle's screen is made of. The styles put them beside or below each other.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PlayLayoutProps {
    /// The task and what just happened. Its height must not depend on the message.
    pub lead: Html,
    pub actions: Html,
    pub extras: Html,
    pub settings: Html,
    /// The board.
    pub children: Html,
}

#[component]
pub fn PlayLayout(props: &PlayLayoutProps) -> Html {
    html! {
        <div class="play">
            <div class="panel lead">{ props.lead.clone() }</div>
            <div class="stage">{ props.children.clone() }</div>
            { props.actions.clone() }
            <div class="side scrolls">
                <div class="extras">{ props.extras.clone() }</div>
                { props.settings.clone() }
            </div>
        </div>
    }
}
