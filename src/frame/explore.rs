//! The one control behind which a free game keeps its tools and its puzzle's other screens.

use knobel_games::engine::link::{Params, Role, Route};
use knobel_games::engine::notice::Barrier;
use yew::prelude::*;

use super::link::ScreenLink;
use crate::components::{Glyph, Icon};
use crate::hooks::{use_link, use_text};
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct ExploreProps {
    pub is_open: bool,
    pub on_toggle: Callback<()>,
    /// What the way to the puzzle's proof takes along.
    #[prop_or_default]
    pub for_proof: Params,
    pub children: Html,
}

#[component]
pub fn Explore(
    ExploreProps {
        is_open,
        on_toggle,
        for_proof,
        children,
    }: &ExploreProps,
) -> Html {
    let (text, link) = (use_text(), use_link());
    let is_offered =
        |&route: &Route| route != link.route() && Barrier::before(route, link.options).is_none();
    let way_to = |route: Route| {
        let params = if route.role() == Role::Proof {
            for_proof.clone()
        } else {
            Params::default()
        };
        html! {
            <ScreenLink to={route} {params} class="button">{ text.tab_name(route) }</ScreenLink>
        }
    };
    html! {
        <>
            <button
                type="button"
                class="button explore"
                data-action="explore"
                aria-expanded={is_open.to_string()}
                onclick={on_toggle.reform(|_| ())}
            >
                <Icon glyph={Glyph::Next} />{ t!(text, "explore") }
            </button>
            if *is_open {
                { children.clone() }
                if link.options.may_leave() {
                    <nav class="row tools" aria-label={t!(text, "explore")}>
                        { for link.route().area().tabs().filter(is_offered).map(way_to) }
                    </nav>
                }
            }
        </>
    }
}
