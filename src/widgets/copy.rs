//! Text to take elsewhere. It is always on show, so that it can be selected where the clipboard is denied.

use yew::Callback;

use super::{Button, Icon, labelled};
use crate::app::Request;
use crate::browser::clipboard;
use crate::screen::Shell;
use crate::view::{View, dispatch, group, tag};

/// Copies the text of the element with this id.
pub fn copy_button(shell: &Shell, id: &'static str) -> View {
    let words = &shell.text().common;
    // At once, in the click: Safari allows no copying later.
    let copy = Callback::from(move |()| dispatch(Request::Copied(id, clipboard::copy(id))));
    let news = shell
        .copied
        .filter(|&(copied, _)| copied == id)
        .map(|(_, worked)| {
            if worked {
                words.copied
            } else {
                words.copy_by_hand
            }
        });
    group!(
        Button::calling(words.copy, copy)
            .icon(Icon::Copy)
            .action("copy"),
        tag!("small.copied", news).attr("aria-live", "polite")
    )
}

pub fn copyable(shell: &Shell, id: &'static str, label: &'static str, text: &str) -> View {
    let area = tag!("textarea")
        .attr("id", id)
        .attr("data-field", id)
        .attr("readonly", "")
        .attr("rows", 2)
        .value(text);
    tag!(
        "div.copyable",
        labelled(label, area),
        copy_button(shell, id)
    )
}
