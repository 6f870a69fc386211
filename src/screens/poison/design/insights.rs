//! What a plan teaches: binary numbers if it works, and the counting argument if none can.

use knobel_games::engine::link::{Route, Settings};

use knobel_games::poison::design::DesignSettings;
use knobel_games::poison::design::{Action, Counting, DesignModel};
use knobel_games::poison::settings::PoisonSettings;
use knobel_puzzles::poison::{Cellar, Method, Taster};
use yew::prelude::*;

use crate::components::{Button, Panel, TasterFace, blank};
use crate::frame::ScreenLink;
use crate::hooks::{PartProps, use_link, use_scroll_into_view, use_story, use_text};
use crate::i18n::t;

#[component]
pub fn Onwards() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let kings_cellar = PoisonSettings {
        cellar: Cellar::CLASSIC,
        method: Method::Binary,
    };
    html! {
        <Panel heading={t!(text, "design-patterns-are-numbers")}>
            <p>{ t!(text, "design-numbers-explained") }</p>
            if options.may_leave() {
                <ScreenLink to={Route::Poison} params={kings_cellar.write()} class="button main">
                    { t!(text, "design-on-to-1000") }
                </ScreenLink>
            }
        </Panel>
    }
}

#[component]
pub fn CountingArgument(PartProps { store }: &PartProps<DesignModel>) -> Html {
    let (text, options) = (use_text(), use_link().options);
    let model = store.model();
    let was_asked_for = model.counting() == Counting::Shown && !options.reveal;
    let list = use_scroll_into_view(was_asked_for.then_some(()));
    let DesignSettings { bottles, tasters } = model.settings();
    let story = use_story();
    let outcomes = model.design().sets_of_tasters();
    match model.counting() {
        Counting::Withheld => blank(),
        Counting::Offered => html! {
            <Button
                label={t!(text, "design-can-it-work")}
                action="answer"
                on_press={store.sends(Action::Explain)}
            />
        },
        Counting::Shown => html! {
            <Panel heading={t!(text, "design-it-cannot-work")}>
                <p>
                    { t!(
                        text,
                        "design-counting",
                        tasters = tasters,
                        outcomes = outcomes.len(),
                        bottles = bottles
                    ) }
                </p>
                <ol ref={list} class="outcomes">
                    for fallen in outcomes {
                        <li>
                            <span role="img" aria-label={text.tasters_fell(story, fallen)}>
                                for taster in Taster::up_to(tasters).rev() {
                                    <TasterFace has_fallen={fallen.contains(taster)} {story} />
                                }
                            </span>
                        </li>
                    }
                </ol>
            </Panel>
        },
    }
}
