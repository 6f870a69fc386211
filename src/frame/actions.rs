//! The buttons that every game has.

use knobel_games::session::{Allowed, Command};
use yew::prelude::*;

use crate::components::{Button, Glyph};
use crate::hooks::{use_link, use_repeater, use_text};
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct ActionsProps {
    pub allowed: Allowed,
    pub on_command: Callback<Command>,
    /// The screen's own help, which stands before Restart.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Actions(
    ActionsProps {
        allowed,
        on_command,
        children,
    }: &ActionsProps,
) -> Html {
    let text = use_text();
    // Holding Undo stops at the start of the game, rather than run on into earlier ones.
    let undo = use_repeater(on_command.reform(|()| Command::Undo), allowed.undo_in_game);
    let redo = use_repeater(on_command.reform(|()| Command::Redo), allowed.redo);
    html! {
        <div class="actions">
            <Button
                label={t!(text, "undo")}
                icon={Glyph::Undo}
                action="undo"
                enabled={allowed.undo}
                on_press={undo.on_press}
                on_hold={undo.on_hold}
            />
            <Button
                label={t!(text, "redo")}
                icon={Glyph::Redo}
                action="redo"
                enabled={allowed.redo}
                on_press={redo.on_press}
                on_hold={redo.on_hold}
            />
            { children.clone() }
            <Button
                label={t!(text, "restart")}
                icon={Glyph::Restart}
                action="restart"
                main=true
                enabled={allowed.restart}
                on_press={on_command.reform(|()| Command::Restart)}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct HintButtonProps {
    /// It is “Hint” unless the screen has a better one.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or(true)]
    pub enabled: bool,
    pub on_press: Callback<()>,
}

/// It is left out where the link switches hints off.
#[component]
pub fn HintButton(
    HintButtonProps {
        label,
        enabled,
        on_press,
    }: &HintButtonProps,
) -> Html {
    let (text, options) = (use_text(), use_link().options);
    let label = label.clone().unwrap_or_else(|| t!(text, "hint").into());
    html! {
        if options.hints {
            <Button {label} icon={Glyph::Hint} action="hint" enabled={*enabled} {on_press} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct BringBackProps {
    pub allowed: Allowed,
    pub on_command: Callback<Command>,
}

/// It shows while a link or another tab has taken the place of a saved game.
#[component]
pub fn BringBack(
    BringBackProps {
        allowed,
        on_command,
    }: &BringBackProps,
) -> Html {
    let text = use_text();
    html! {
        if allowed.bring_back {
            <Button
                label={t!(text, "bring-back")}
                icon={Glyph::Undo}
                action="bring-back"
                on_press={on_command.reform(|()| Command::BringBack)}
            />
        }
    }
}
