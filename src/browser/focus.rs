//! Keeps the keyboard's place while dialogs and buttons come and go.

use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlDialogElement, HtmlElement};

use super::page;

#[derive(Default)]
pub struct FocusKeeper {
    had_focus: bool,
    /// What had the focus before the open dialog took it.
    opener: Option<HtmlElement>,
}

impl FocusKeeper {
    pub fn before_draw(&mut self) {
        self.had_focus |= page::focused().is_some();
    }

    /// A dialog is open for as long as it is drawn.
    pub fn after_draw(&mut self) {
        if let Some(dialog) = page::find("dialog:not([open])") {
            self.opener = self.opener.take().or_else(page::focused);
            dialog
                .unchecked_ref::<HtmlDialogElement>()
                .show_modal()
                .ok();
        } else if self.opener.is_some() && page::find("dialog").is_none() {
            self.opener.take().inspect(focus_in_place);
        }
        // The focused control is gone. Without this, the next Tab would start from the top.
        if std::mem::take(&mut self.had_focus) && page::focused().is_none() {
            page::find("dialog h2")
                .or_else(|| page::find("main h2"))
                .inspect(|heading| {
                    heading.set_tab_index(-1);
                    focus_in_place(heading);
                });
        }
    }
}

fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok();
}
