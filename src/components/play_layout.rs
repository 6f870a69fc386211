//! The parts that every puzzle's screen is made of. The styles put them beside or below each other.
//!
//! The answer is where the finger is. On a phone the styles pin the reply and the buttons to the
//! foot of the window, and a board that was changed from further down comes back into view.

use yew::prelude::*;

use crate::browser::{events, page};

#[derive(PartialEq, Properties)]
pub struct PlayLayoutProps {
    /// The task and what just happened. Its height must not depend on the message.
    pub lead: Html,
    pub actions: Html,
    pub extras: Html,
    pub settings: Html,
    /// Counts the player's changes to the board.
    pub edits: u32,
    /// The board.
    pub children: Html,
}

#[component]
pub fn PlayLayout(props: &PlayLayoutProps) -> Html {
    let stage = use_node_ref();
    let was_tapped_beside_the_board = use_mut_ref(|| false);
    {
        let (stage, is_wanted) = (stage.clone(), was_tapped_beside_the_board.clone());
        use_effect_with(props.edits, move |_| {
            if let Some(stage) = stage.cast().filter(|_| is_wanted.take()) {
                page::scroll_back_to(&stage);
            }
        });
    }
    let onclick = move |event: MouseEvent| {
        was_tapped_beside_the_board.replace(events::closest(&event, ".stage").is_none());
    };
    html! {
        <div class="play" {onclick}>
            <div class="panel lead">{ props.lead.clone() }</div>
            <div ref={stage} class="stage">{ props.children.clone() }</div>
            { props.actions.clone() }
            <div class="side scrolls">
                <div class="extras">{ props.extras.clone() }</div>
                { props.settings.clone() }
            </div>
        </div>
    }
}
