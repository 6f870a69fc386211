//! A button that saves the single file, or something made from it.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::files;
use crate::components::Warning;
use crate::hooks::use_text;
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct AppDownloadProps {
    pub label: AttrValue,
    pub action: &'static str,
    /// Makes it a link, for the single file itself.
    #[prop_or_default]
    pub href: Option<&'static str>,
    /// Gets the single file, and saves what it makes of it.
    pub on_app: Callback<String>,
}

#[component]
pub fn AppDownload(props: &AppDownloadProps) -> Html {
    let text = use_text();
    let has_failed = use_state_eq(|| false);
    let (on_app, set_failed) = (props.on_app.clone(), has_failed.setter());
    let onclick = move |event: MouseEvent| {
        event.prevent_default();
        let (on_app, set_failed) = (on_app.clone(), set_failed.clone());
        spawn_local(async move {
            set_failed.set(files::app().await.map(|app| on_app.emit(app)).is_none())
        });
    };
    html! {
        <>
            if let Some(href) = props.href {
                <a {href} download={href} data-action={props.action} {onclick}>{ &props.label }</a>
            } else {
                <button type="button" class="button" data-action={props.action} {onclick}>
                    { &props.label }
                </button>
            }
            <Warning message={has_failed.then(|| t!(text, "sharing-download-failed"))} />
        </>
    }
}
