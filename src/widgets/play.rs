//! The parts that every puzzle's screen is made of.

use std::any::Any;

use super::{Button, Icon};
use crate::app::Request;
use crate::screen::Shell;
use crate::session::{Command, Playable, Session};
use crate::text::Text;
use crate::view::{View, tag, when};

/// The styles arrange these beside or below each other.
pub struct PlayLayout {
    /// Whose turn it is and what just happened. Its height must not depend on the message.
    pub lead: View,
    pub stage: View,
    pub actions: View,
    pub extras: View,
    pub settings: View,
}

impl PlayLayout {
    pub fn view(self) -> View {
        let Self {
            lead,
            stage,
            actions,
            extras,
            settings,
        } = self;
        tag!(
            "div.play",
            tag!("div.panel.lead", lead),
            tag!("div.stage", stage),
            actions,
            tag!("div.side.scrolls", tag!("div.extras", extras), settings)
        )
    }
}

/// The latest thing to tell the player. It is data, so that it can be told in either language.
pub struct Notes<N> {
    pub latest: Option<N>,
    /// Makes a repeated note count as new, for screen readers and animations.
    pub serial: u32,
}

impl<N> Default for Notes<N> {
    fn default() -> Self {
        Self {
            latest: None,
            serial: 0,
        }
    }
}

impl<N> Notes<N> {
    /// `None` leaves the last note standing.
    pub fn tell(&mut self, note: Option<N>) {
        if note.is_some() {
            *self = Self {
                latest: note,
                serial: self.serial + 1,
            };
        }
    }
}

/// The screen's one live region.
pub fn status(message: String, serial: u32, is_refusal: bool) -> View {
    tag!("p.note", tag!("span", message).key(serial))
        .attr("role", "status")
        .class_if(is_refusal, "refusal")
}

pub fn hint_button(label: &'static str, action: impl Any + Clone) -> Button {
    Button::new(label, action).icon(Icon::Hint).action("hint")
}

/// Undo, redo, the screen's own help, and restart.
pub fn actions<G: Playable>(shell: &Shell, session: &Session<G>, help: Option<Button>) -> View {
    action_row(
        shell.text(),
        &|command| session.allows(command),
        help.filter(|_| shell.options.hints),
    )
}

fn action_row(text: &Text, allows: &dyn Fn(Command) -> bool, help: Option<Button>) -> View {
    let button = |command, label: &'static str, icon, action| {
        Button::new(label, Request::Run(command))
            .icon(icon)
            .action(action)
            .enabled(allows(command))
    };
    tag!(
        "div.actions",
        button(Command::Undo, text.common.undo, Icon::Undo, "undo"),
        button(Command::Redo, text.common.redo, Icon::Redo, "redo"),
        help,
        button(
            Command::Restart,
            text.common.restart,
            Icon::Restart,
            "restart"
        )
        .main(),
    )
}

pub fn settings_panel(shell: &Shell, summary: String, shortcuts: View) -> View {
    when(shell.options.may_leave(), || {
        let change =
            Button::new(shell.text().common.change, Request::ShowSettings).action("settings");
        tag!(
            "div.panel.settings",
            tag!("p.soft", summary),
            shortcuts,
            change
        )
    })
}

pub fn confetti() -> View {
    // Steps that share no factor with 100 scatter the pieces without any need for chance.
    let piece = |index: u32| {
        tag!("i").attr(
            "style",
            format!("--x:{};--wait:{}", index * 37 % 100, index * 61 % 100),
        )
    };
    tag!("div.confetti")
        .attr("aria-hidden", true)
        .all((0..36).map(piece))
}
