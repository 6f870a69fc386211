//! A button that saves the single file, or something made from it.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::files::{self, File};
use crate::components::{Button, Warning};
use crate::hooks::use_text;
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct AppDownloadProps {
    pub label: AttrValue,
    pub action: &'static str,
    /// Makes it a link, for the single file itself.
    #[prop_or_default]
    pub href: Option<&'static str>,
    /// Makes what is to be saved from the single file.
    pub on_app: Callback<String, File>,
}

#[derive(PartialEq)]
enum Trouble {
    NotFetched,
    /// Making it took so long that the browser no longer connects it with the tap.
    NeedsTap(Rc<File>),
}

async fn save(file: Rc<File>) -> Option<Trouble> {
    (!file.save().await).then_some(Trouble::NeedsTap(file))
}

#[component]
pub fn AppDownload(props: &AppDownloadProps) -> Html {
    let text = use_text();
    let trouble = use_state(|| None);
    let (on_app, set_trouble) = (props.on_app.clone(), trouble.setter());
    let onclick = move |event: MouseEvent| {
        event.prevent_default();
        let (on_app, set_trouble) = (on_app.clone(), set_trouble.clone());
        spawn_local(async move {
            set_trouble.set(match files::app().await {
                Some(app) => save(on_app.emit(app).into()).await,
                None => Some(Trouble::NotFetched),
            });
        });
    };
    let save_again = |file: &Rc<File>| {
        let (file, set_trouble) = (file.clone(), trouble.setter());
        move |()| {
            let (file, set_trouble) = (file.clone(), set_trouble.clone());
            spawn_local(async move { set_trouble.set(save(file).await) });
        }
    };
    let has_failed = *trouble == Some(Trouble::NotFetched);
    html! {
        <>
            if let Some(href) = props.href {
                <a {href} download={href} data-action={props.action} {onclick}>{ &props.label }</a>
            } else {
                <button type="button" class="button" data-action={props.action} {onclick}>
                    { &props.label }
                </button>
            }
            if let Some(Trouble::NeedsTap(file)) = &*trouble {
                <Button
                    label={t!(text, "sharing-save-file")}
                    action="save"
                    main=true
                    on_press={save_again(file)}
                />
            }
            <Warning message={has_failed.then(|| t!(text, "sharing-download-failed"))} />
        </>
    }
}
