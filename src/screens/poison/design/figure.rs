//! A plan of one's own as a figure.

use knobel_games::poison::workshop::{Action, Workshop};
use yew::prelude::*;

use super::lead::message;
use super::sips::Sips;
use crate::components::{Button, Glyph};
use crate::frame::FigureLayout;
use crate::hooks::{use_kept, use_story, use_text};
use crate::i18n::t;

#[component]
pub fn DesignFigure() -> Html {
    let (text, story) = (use_text(), use_story());
    let kept = use_kept::<Workshop>();
    let workshop = kept.model();
    let message = match workshop.notes.latest {
        None => t!(text, "figure-give-sips"),
        Some(_) if workshop.has_passed() => t!(text, "design-it-works"),
        Some(_) => message(text, &workshop, story),
    };
    let main_button = html! {
        <Button
            label={t!(text, "design-test")}
            icon={Glyph::Tick}
            icon_only=true
            action="test"
            main=true
            on_press={kept.sends(Action::Test)}
        />
    };
    html! {
        <FigureLayout
            {message}
            is_refusal={workshop.clash().is_some()}
            allowed={workshop.session.allowed()}
            on_command={kept.callback(Action::Run)}
            facts={vec![("confused", workshop.design().confused().to_string())]}
            {main_button}
        >
            <Sips kept={&kept} />
        </FigureLayout>
    }
}
