//! The “?” dialog, which is also a teacher's way out of a locked activity.

use yew::prelude::*;

use crate::browser::{address, platform};
use crate::components::{Button, Covered, Dialog, Form, Prose, TextField};
use crate::hooks::{use_link, use_text};
use crate::i18n::{Section, t};

#[derive(PartialEq, Properties)]
pub struct HelpDialogProps {
    pub sections: Vec<Section>,
    pub on_close: Callback<()>,
    /// A step on a phone has no other room for them.
    pub preference_buttons: Html,
}

#[component]
pub fn HelpDialog(
    HelpDialogProps {
        sections,
        on_close,
        preference_buttons,
    }: &HelpDialogProps,
) -> Html {
    let (text, options) = (use_text(), use_link().options);
    html! {
        <Dialog title={t!(text, "help")} {on_close}>
            <Prose sections={sections.clone()} scrolls=true>
                if !options.embed {
                    <div class="preferences">{ preference_buttons.clone() }</div>
                }
                if options.lock && !options.embed && platform::lesson().is_none() {
                    <Unlock />
                }
            </Prose>
        </Dialog>
    }
}

/// It lies behind two taps and a typed word, so that nobody gets here by accident.
#[component]
fn Unlock() -> Html {
    let text = use_text();
    let typed = use_state(String::new);
    let word = t!(text, "teach-unlock-word");
    let is_meant = typed.trim().eq_ignore_ascii_case(&word);
    let unlock = Callback::from(|()| address::go_for_good("#/"));
    let set_typed = typed.setter();
    html! {
        <Covered question={t!(text, "teach-title")}>
            <Form class="row code-entry" on_submit={is_meant.then(|| unlock.clone())}>
                <TextField
                    field="unlock"
                    label={t!(text, "teach-type-to-unlock", word = word)}
                    value={(*typed).clone()}
                    on_type={move |typed| set_typed.set(typed)}
                />
                <Button
                    label={t!(text, "teach-unlock")}
                    action="unlock"
                    enabled={is_meant}
                    on_press={&unlock}
                />
            </Form>
        </Covered>
    }
}
