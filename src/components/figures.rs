//! Results on show.

use yew::prelude::*;

use super::button::Button;
use super::icon::Glyph;
use crate::hooks::use_text;
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct FactProps {
    pub name: &'static str,
    /// The plain form, which is the same in every language.
    pub value: AttrValue,
    pub children: Html,
}

/// A visible result with its public `data-fact` hook.
#[component]
pub fn Fact(props: &FactProps) -> Html {
    html! {
        <span data-fact={props.name} data-value={&props.value}>{ props.children.clone() }</span>
    }
}

#[derive(PartialEq, Properties)]
pub struct FigureProps {
    pub number: u32,
    pub caption: AttrValue,
    /// The name of its `data-fact` hook.
    #[prop_or_default]
    pub fact: Option<&'static str>,
}

/// A large number over its caption.
#[component]
pub fn Figure(
    FigureProps {
        number,
        caption,
        fact,
    }: &FigureProps,
) -> Html {
    let shown = use_text().number(*number);
    html! {
        <p class="figure">
            <b>
                if let Some(name) = *fact {
                    <Fact {name} value={number.to_string()}>{ shown }</Fact>
                } else {
                    { shown }
                }
            </b>
            { " " }
            <small>{ caption }</small>
        </p>
    }
}

#[derive(PartialEq, Properties)]
pub struct ProgressBarProps {
    pub percent: u32,
    pub on_stop: Callback<()>,
}

/// How far long work has come, and the way to stop it.
#[component]
pub fn ProgressBar(ProgressBarProps { percent, on_stop }: &ProgressBarProps) -> Html {
    let text = use_text();
    html! {
        <div class="row">
            <progress max="100" value={percent.to_string()} aria-label={t!(text, "progress")} />
            <Button label={t!(text, "stop")} icon={Glyph::Stop} action="stop" on_press={on_stop} />
        </div>
    }
}
