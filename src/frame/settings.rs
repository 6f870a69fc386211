//! A game's settings: a summary with shortcuts, and a dialog for the rest.

use knobel_games::engine::link::Settings;
use yew::prelude::*;

use super::form::{Edit, SettingsForm};
use crate::browser::page;
use crate::components::{Button, Dialog, DialogFoot, blank};
use crate::hooks::{use_link, use_text, use_toggle};
use crate::i18n::t;

/// The props of a screen's settings. They hold no model, so a move does not draw them again.
#[derive(Properties)]
pub struct SettingsProps<S: Settings, A: 'static> {
    pub settings: S,
    pub on_action: Callback<A>,
}

impl<S: Settings, A> PartialEq for SettingsProps<S, A> {
    fn eq(&self, other: &Self) -> bool {
        self.settings == other.settings && self.on_action == other.on_action
    }
}

#[derive(PartialEq, Properties)]
pub struct SettingsPanelProps<S: Settings> {
    pub settings: S,
    pub summary: AttrValue,
    /// For the dialog's [`SettingsForm`].
    pub fields: Html,
    pub on_change: Callback<S>,
    /// The shortcuts.
    #[prop_or_default]
    pub children: Html,
}

/// It is left out of a locked or embedded puzzle.
#[component]
pub fn SettingsPanel<S: Settings>(props: &SettingsPanelProps<S>) -> Html {
    let (text, options) = (use_text(), use_link().options);
    let dialog = use_toggle();
    html! {
        if options.may_leave() {
            <div class="panel settings">
                <p class="soft">{ &props.summary }</p>
                { props.children.clone() }
                <Button label={t!(text, "change")} action="settings" on_press={&dialog.open} />
            </div>
            if dialog.is_open {
                <SettingsDialog<S>
                    settings={props.settings}
                    on_change={&props.on_change}
                    on_close={&dialog.close}
                >
                    { props.fields.clone() }
                </SettingsDialog<S>>
            }
        } else {
            { blank() }
        }
    }
}

#[derive(PartialEq, Properties)]
struct SettingsDialogProps<S: Settings> {
    settings: S,
    on_change: Callback<S>,
    on_close: Callback<()>,
    children: Html,
}

/// The settings take effect together, and only once all of them are usable.
#[component]
fn SettingsDialog<S: Settings>(props: &SettingsDialogProps<S>) -> Html {
    let text = use_text();
    let form = use_node_ref();
    let draft = use_state(|| props.settings.write());
    let on_edit = {
        let draft = draft.clone();
        move |Edit { key, value }| draft.set((*draft).clone().with(key, value))
    };
    let apply = {
        let (form, draft, before) = (form.clone(), draft.clone(), props.settings);
        let (on_change, on_close) = (props.on_change.clone(), props.on_close.clone());
        Callback::from(move |()| match S::from_form(&draft) {
            Some(settings) => {
                on_close.emit(());
                if settings != before {
                    on_change.emit(settings);
                }
            }
            None => focus_first_mistake(&form),
        })
    };
    html! {
        <Dialog title={t!(text, "settings")} on_close={&props.on_close}>
            <SettingsForm node={form} draft={(*draft).clone()} {on_edit} on_submit={apply.clone()}>
                { props.children.clone() }
            </SettingsForm>
            <DialogFoot label={t!(text, "apply")} on_press={&apply} />
        </Dialog>
    }
}

fn focus_first_mistake(form: &NodeRef) {
    if let Some(field) = form
        .cast()
        .and_then(|form| page::find_in(&form, "[aria-invalid=true]"))
    {
        field.focus().ok();
    }
}
