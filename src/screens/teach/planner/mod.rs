//! `#/teach`: choosing a lesson, or making one, and handing it out.

mod handout;
mod own;
mod ready;
mod steps;

use handout::HandingOut;
use knobel_games::learn::lesson::Lesson;
use knobel_games::link::Link;
use knobel_games::named::Named;
use knobel_games::teach::handout::Handout;
use knobel_games::teach::planner::{Action, Desk, Planner};
use own::{AddToLesson, ClassFields, OwnPosition};
use ready::ReadyLessons;
use steps::Steps;
use yew::prelude::*;

use super::guide::on_tablets;
use crate::components::{Button, Choices, Panel, offers};
use crate::frame::{Edit, Frame, NextPupil, Preview, SettingsForm};
use crate::hooks::{use_kept, use_preferences, use_text};
use crate::i18n::t;

#[component]
pub fn PlannerScreen() -> Html {
    let (text, preferences) = (use_text(), use_preferences());
    let kept = use_kept::<Planner>();
    let planner = kept.model();
    let handout = planner.handout();
    let is_usable = handout.is_some();
    let handout = handout.unwrap_or_else(|| match planner.desk {
        Desk::Lesson => Handout::Lesson(Lesson::default()),
        Desk::Position => Handout::Activity(planner.activity.clone()),
    });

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
    let desks = offers(Desk::all(), |desk| {
        t!(text, "teach-desk", desk = desk.name())
    });
    let on_edit = kept.callback(|Edit { key, value }| Action::Edit { key, value });
    html! {
        <Frame standing={kept.standing()} help={on_tablets}>
            <main class="columns planner">
                <ReadyLessons kept={&kept} />
                <HandingOut {handout} {is_usable} />
                <Panel heading={t!(text, "teach-your-own")}>
                    <Choices<Desk>
                        label={t!(text, "teach-work-on")}
                        offers={desks}
                        chosen={planner.desk}
                        on_choose={kept.callback(Action::Show)}
                    />
                    if planner.desk == Desk::Lesson {
                        <Steps kept={&kept} />
                    } else {
                        <OwnPosition kept={&kept} on_edit={&on_edit} />
                        <AddToLesson kept={&kept} />
                    }
                </Panel>
                <div>
                    if planner.desk == Desk::Position {
                        <Panel heading={t!(text, "teach-what-pupils-get")}>
                            <PupilsView {link} on_take={kept.callback(Action::TakePosition)} />
                        </Panel>
                    }
                    <Panel heading={t!(text, "teach-for-the-class")}>
                        <SettingsForm draft={planner.draft.clone()} {on_edit}>
                            <ClassFields />
                        </SettingsForm>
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
