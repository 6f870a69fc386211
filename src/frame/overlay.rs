//! The dialogs that belong to no one screen.

use super::Frame;
use crate::app::Request;
use crate::link::Params;
use crate::screen::Page;
use crate::share;
use crate::text::Text;
use crate::view::{View, dispatch, group, send, tag, when};
use crate::widgets::{
    Button, copyable, covered, dialog, form, labelled, on_enter, prose, text_input,
};

#[derive(Clone)]
pub enum Overlay {
    /// Holds what has been typed to unlock the tablet.
    Help(String),
    /// Holds the draft.
    Settings(Params),
    /// From this position, or from the beginning.
    Share {
        from_here: bool,
    },
    /// A link that the sandbox would not open.
    Address(String),
    NextPupil,
    Cleared,
}

impl Overlay {
    pub(super) fn view(&self, frame: &Frame, page: &Page) -> View {
        let (shell, text) = (frame.shell, frame.shell.text());
        let with_button =
            |content: View, button: Button| group!(content, tag!("div.dialog-foot", button.main()));
        let (title, body) = match self {
            Overlay::Help(typed) => {
                let help = prose(page.help.iter().copied()).attr("tabindex", "0");
                (
                    text.common.help,
                    help.with(when(shell.options.lock && !shell.options.embed, || {
                        way_out(text, typed)
                    })),
                )
            }
            Overlay::Settings(draft) => {
                let fields = form(text, &frame.route.settings(text, draft), draft, |edit| {
                    dispatch(Request::EditSettings(edit))
                });
                let apply = Button::new(text.common.apply, Request::ApplySettings);
                (
                    text.common.settings,
                    with_button(on_enter(fields, send(Request::ApplySettings)), apply),
                )
            }
            Overlay::Share { from_here } => (
                text.sharing.share,
                share::view(shell, frame.route, frame.state, *from_here),
            ),
            Overlay::Address(address) => (
                text.sharing.open_in_app,
                copyable(shell, "link", text.sharing.link, address),
            ),
            Overlay::NextPupil => {
                let clear = Button::new(text.teach.clear, Request::ClearDevice).action("clear");
                (
                    text.teach.next_pupil,
                    with_button(tag!("p", text.teach.what_is_cleared), clear),
                )
            }
            Overlay::Cleared => {
                let news = tag!("p", tag!("span", text.teach.cleared).attr("role", "status"));
                (
                    text.teach.next_pupil,
                    with_button(news, Button::new(text.common.apply, Request::CloseOverlay)),
                )
            }
        };
        dialog(text, title, send(Request::CloseOverlay), body)
    }
}

/// Behind two taps and a typed word, so that nobody gets here by accident.
fn way_out(text: &Text, typed: &str) -> View {
    let words = &text.teach;
    let is_meant = typed.trim().eq_ignore_ascii_case(words.unlock_word);
    let input = text_input("unlock", typed, |typed| Request::Show(Overlay::Help(typed)));
    let row = tag!(
        "div.row.code-entry",
        labelled((words.type_to_unlock)(words.unlock_word), input),
        Button::new(words.unlock, Request::Unlock)
            .action("unlock")
            .enabled(is_meant),
    );
    covered(
        words.title,
        if is_meant {
            on_enter(row, send(Request::Unlock))
        } else {
            row
        },
        false,
    )
}
