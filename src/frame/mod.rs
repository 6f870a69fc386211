//! What goes round every screen, and the controls that depend on the link's options.

mod actions;
mod alerts;
mod corner;
mod download;
mod explore;
mod figure;
mod form;
mod header;
mod help;
mod link;
mod next_pupil;
mod preferences;
mod preview;
mod settings;
mod share;
mod site;

pub use actions::{Actions, HintButton, OtherGames, PlayAgain, UndoRedo};
use alerts::{GradeAlert, ProblemAlert, UpdateOffer};
use header::{Header, Overlay};
use help::HelpDialog;
use knobel_games::engine::link::{Area, PuzzleId, Route};
use preferences::{LanguageDialog, PreferenceButtons, StoryDialog};
use share::ShareDialog;
use yew::prelude::*;

use crate::components::{Copyable, Dialog};
use crate::hooks::{FrameNode, FrameState, use_focus_rescue, use_link, use_preferences, use_text};
use crate::i18n::{Section, Text, t};

pub use corner::keep_in_corner;
pub use download::AppDownload;
pub use explore::Explore;
pub use figure::{FigureLayout, Stepper, report_mark, use_stepper};
pub use form::{
    ChoiceSetting, Edit, NumberSetting, SettingsForm, SwitchSetting, TextSetting, use_form,
};
pub use link::{ScreenLink, use_go};
pub use next_pupil::{NextPupil, has_seen_a_lesson, note_lesson_seen};
pub use preferences::{StoryChoice, StoryPreference};
pub use preview::Preview;
pub use settings::{SettingsPanel, SettingsProps};
pub use site::{SiteField, use_site};

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    pub frame_state: FrameState,
    /// What “?” shows.
    pub help: Callback<Text, Vec<Section>>,
    /// What stands in the header in place of the tabs.
    #[prop_or_default]
    pub bar: Option<Html>,
    /// The puzzle whose colours it takes, if the link's path does not say.
    #[prop_or_default]
    pub puzzle: Option<PuzzleId>,
    /// The screen's `main` element.
    pub children: Html,
}

#[component]
pub fn Frame(
    FrameProps {
        frame_state,
        help,
        bar,
        puzzle,
        children,
    }: &FrameProps,
) -> Html {
    let (text, link) = (use_text(), use_link());
    let lacks_language = use_preferences().lacks_language;
    let node = use_focus_rescue();
    let overlay = use_state(|| None);
    let on_open = use_callback(overlay.setter(), |opened, overlay| {
        overlay.set(Some(opened))
    });
    let on_close = use_callback(overlay.setter(), |(), overlay| overlay.set(None));

    let on_language = on_open.reform(|()| Overlay::Language);
    let puzzle = puzzle.or(link.route().puzzle());
    let colour = puzzle.map_or(link.route().area(), Area::Puzzle).name();
    let on_story = puzzle
        .is_some_and(PuzzleId::has_story)
        .then(|| on_open.reform(|()| Overlay::Story));
    let preference_buttons = html! { <PreferenceButtons {on_language} {on_story} /> };
    let snapshot = &frame_state.snapshot;
    let dialog = overlay.as_ref().map(|overlay| match overlay {
        Overlay::Help => html! {
            <HelpDialog
                sections={help.emit(text)}
                preference_buttons={preference_buttons.clone()}
                {on_close}
            />
        },
        Overlay::Language => html! { <LanguageDialog {on_close} /> },
        Overlay::Story => html! { <StoryDialog {on_close} /> },
        Overlay::Share => html! { <ShareDialog {snapshot} {on_close} /> },
        Overlay::Address(address) => html! {
            <Dialog title={t!(text, "sharing-open-in-app")} {on_close}>
                <Copyable field="link" label={t!(text, "sharing-link")} content={address} />
            </Dialog>
        },
    });
    let class = classes!(
        "frame",
        colour,
        bar.is_some().then_some("has-bar"),
        link.route().is_game().then_some("has-game")
    );
    html! {
        <ContextProvider<FrameNode> context={FrameNode(node.clone())}>
            <div ref={&node} {class}>
                <Header
                    bar={bar.clone()}
                    preference_buttons={preference_buttons.clone()}
                    carried={snapshot.carried.clone()}
                    embedded_params={link.options.embed.then(|| snapshot.params.clone())}
                    {on_open}
                />
                if let Some(problem) = frame_state.problem.clone() {
                    <ProblemAlert {problem} on_dismiss={&frame_state.on_dismiss} />
                }
                if lacks_language {
                    <p class="alert" role="alert">{ t!(text, "language-not-loaded") }</p>
                }
                if link.route() == Route::Lesson {
                    <GradeAlert />
                }
                if link.route() == Route::Home || snapshot.is_finished {
                    <UpdateOffer />
                }
                { children.clone() }
                if !link.options.embed {
                    <footer class="preferences">{ preference_buttons }</footer>
                }
                if let Some(dialog) = dialog {
                    { dialog }
                }
            </div>
        </ContextProvider<FrameNode>>
    }
}
