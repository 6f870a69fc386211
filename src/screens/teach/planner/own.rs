//! The form for a position of the teacher's own, and the class's options.

use knobel_games::language::Language;
use knobel_games::link::{Options, Route};
use knobel_games::looks::Story;
use knobel_games::named::Named;
use knobel_games::teach::activity::Activity;
use knobel_games::teach::planner::{Action, Planner};
use yew::prelude::*;

use crate::components::{Button, Choices, Glyph, Warning, offers};
use crate::frame::{Edit, SettingsForm, StoryChoice, SwitchSetting, TextSetting, use_form};
use crate::hooks::{KeptHandle, PartProps, use_text};
use crate::i18n::{Text, t};
use crate::screens::hanoi::TowerFields;
use crate::screens::juniper::{ChainFields, MatchFields};
use crate::screens::poison::{DesignFields, FeastFields};

#[derive(PartialEq, Properties)]
pub struct OwnPositionProps {
    pub kept: KeptHandle<Planner>,
    pub on_edit: Callback<Edit>,
}

#[component]
pub fn OwnPosition(OwnPositionProps { kept, on_edit }: &OwnPositionProps) -> Html {
    let text = use_text();
    let planner = kept.model();
    let name = |route: Route| match route.area().tabs().next() {
        Some(main) if main == route => text.title(route.area()),
        _ => text.tab_name(route),
    };
    let error = planner.error.as_ref().map(|error| text.link_error(error));
    let warning = error.or_else(|| {
        planner
            .activity
            .is_lost()
            .then(|| t!(text, "teach-position-is-lost"))
    });
    html! {
        <>
            <Choices<Route>
                label={t!(text, "teach-puzzle")}
                offers={offers(Activity::SCREENS, name)}
                chosen={planner.route}
                on_choose={kept.callback(Action::Choose)}
            />
            <SettingsForm draft={planner.draft.clone()} {on_edit}>
                { puzzle_fields(text, planner.route) }
                <Warning message={warning} />
            </SettingsForm>
        </>
    }
}

/// A button for each goal that the position can have.
#[component]
pub fn AddToLesson(PartProps { kept }: &PartProps<Planner>) -> Html {
    let text = use_text();
    let planner = kept.model();
    let button = |label: String, action, is_strict| {
        let on_press = kept.sends(Action::AddPosition { is_strict });
        html! {
            <Button
                {label}
                icon={Glyph::Plus}
                {action}
                enabled={planner.is_position_usable()}
                {on_press}
            />
        }
    };
    html! {
        <>
            <div class="row">
                { button(t!(text, "teach-add-position"), "add-position", false) }
                if planner.route == Route::Hanoi {
                    { button(t!(text, "teach-add-for-fewest-moves"), "add-for-fewest-moves", true) }
                }
            </div>
            <Warning
                message={planner.unfit.map(|unfit| t!(text, "teach-unfit", unfit = unfit.name()))}
            />
        </>
    }
}

/// The screen's own settings, and where it starts.
fn puzzle_fields(text: Text, route: Route) -> Html {
    let moves = |example: &'static str| {
        html! { <TextSetting parameter="moves" label={t!(text, "teach-start-moves")} {example} /> }
    };
    match route {
        Route::Chain => html! { <><ChainFields />{ moves("22,11") }</> },
        Route::Hanoi => html! {
            <>
                <TowerFields />
                <TextSetting
                    parameter="start"
                    label={t!(text, "teach-start-position")}
                    example="CBAAA"
                />
                { moves("AC,AB") }
            </>
        },
        Route::Poison => html! {
            <>
                <FeastFields />
                <TextSetting
                    parameter="poisoned"
                    label={t!(text, "teach-which-bottle")}
                    example="420"
                />
            </>
        },
        Route::Design => html! {
            <>
                <DesignFields />
                <TextSetting
                    parameter="sips"
                    label={t!(text, "teach-start-sips")}
                    example="1,3_2,3"
                />
            </>
        },
        _ => html! { <><MatchFields />{ moves("22,11") }</> },
    }
}

#[component]
fn StoryField() -> Html {
    let form = use_form();
    let chosen = Options::read(&form.draft).0.story.unwrap_or(Story::Classic);
    html! { <StoryChoice {chosen} on_choose={form.setter("story").reform(Story::name)} /> }
}

#[component]
pub fn ClassFields() -> Html {
    let (text, form) = (use_text(), use_form());
    let languages = [None].into_iter().chain(Language::all().map(Some));
    let language_name = |language: Option<Language>| match language {
        Some(language) => Text::of(language).language_name(),
        None => t!(text, "teach-as-the-tablet"),
    };
    let switch = |parameter, label: String| {
        let (on_label, off_label) = (t!(text, "teach-on"), t!(text, "teach-off"));
        html! { <SwitchSetting {parameter} {label} {on_label} {off_label} /> }
    };
    let on_choose = form
        .setter("lang")
        .reform(|language: Option<Language>| language.map_or("", Language::name));
    html! {
        <>
            <Choices<Option<Language>>
                label={t!(text, "teach-language")}
                offers={offers(languages, language_name)}
                chosen={Options::read(&form.draft).0.language}
                {on_choose}
            />
            <StoryField />
            { switch(Options::HINTS, t!(text, "teach-hints")) }
            { switch(Options::LOCK, t!(text, "teach-lock")) }
        </>
    }
}
