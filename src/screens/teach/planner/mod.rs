//! `#/teach`: choosing an activity and handing it out.

mod handout;
mod own;
mod ready;

use handout::Handout;
use knobel_games::link::Link;
use knobel_games::named::Named;
use knobel_games::teach::planner::{Action, Planner};
use own::OwnActivity;
use ready::ReadyActivities;
use yew::prelude::*;

use super::guide::on_tablets;
use crate::components::{Button, Panel};
use crate::frame::{Frame, NextPupil, Preview};
use crate::hooks::{use_kept, use_preferences, use_text};
use crate::i18n::t;

#[component]
pub fn PlannerScreen() -> Html {
    let (text, preferences) = (use_text(), use_preferences());
    let kept = use_kept::<Planner>();
    let planner = kept.model();

    let mut link = planner.activity.link();
    link.params.set("theme", preferences.theme.name());
    link.params.set(
        "lang",
        planner
            .activity
            .options
            .language
            .unwrap_or(text.language())
            .name(),
    );
    html! {
        <Frame standing={kept.standing()} help={on_tablets}>
            <main class="columns planner">
                <ReadyActivities kept={&kept} />
                <Handout activity={planner.activity.clone()} is_usable={planner.is_usable()} />
                <OwnActivity kept={&kept} />
                <div>
                    <Panel heading={t!(text, "teach-what-pupils-get")}>
                        <PupilsView {link} on_take={kept.callback(Action::TakePosition)} />
                    </Panel>
                    <NextPupil />
                </div>
            </main>
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct PupilsViewProps {
    link: Link,
    /// Gets the link that play in the preview has led to.
    on_take: Callback<String>,
}

#[component]
fn PupilsView(PupilsViewProps { link, on_take }: &PupilsViewProps) -> Html {
    let text = use_text();
    let played = use_state_eq(|| None::<String>);
    let set_played = played.setter();
    // Another activity gets a new preview, in which nobody has played.
    use_effect_with((link.clone(), played.setter()), |(_, played)| {
        played.set(None)
    });

    let position = (*played).clone().unwrap_or_default();
    html! {
        <>
            <Preview
                title={t!(text, "teach-what-pupils-get")}
                link={link.clone()}
                on_move={move |link| set_played.set(Some(link))}
            />
            <small class="soft">{ t!(text, "teach-play-to-set") }</small>
            <Button
                label={t!(text, "teach-take-position")}
                action="take-position"
                enabled={played.is_some()}
                on_press={on_take.reform(move |()| position.clone())}
            />
        </>
    }
}
