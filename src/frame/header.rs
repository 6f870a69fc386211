//! The title, the tabs, and the buttons that every screen has.

use knobel_games::engine::link::{Area, Link, Params, Role, Route};
use knobel_games::engine::notice::Barrier;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::corner::Corner;
use super::link::ScreenLink;
use crate::browser::{address, frames};
use crate::components::{Button, Glyph, Icon, OutsideLink, blank};
use crate::hooks::{use_link, use_text};
use crate::i18n::t;

/// The dialogs that the header opens.
pub enum Overlay {
    Help,
    Share,
    Language,
    Story,
    /// A link that the sandbox would not open.
    Address(AttrValue),
}

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub bar: Option<Html>,
    pub preference_buttons: Html,
    /// What the tabs take along.
    pub carried: Params,
    /// The position of an embedded puzzle, for the way to the whole app.
    pub embedded_params: Option<Params>,
    pub on_open: Callback<Overlay>,
}

#[component]
pub fn Header(
    HeaderProps {
        bar,
        preference_buttons,
        carried,
        embedded_params,
        on_open,
    }: &HeaderProps,
) -> Html {
    let (text, link) = (use_text(), use_link());
    let options = link.options;

    // The focus tells screen readers that the screen has changed, and scrolls to its top.
    let title = use_node_ref();
    let is_new_screen = link.arrival.serial > 0 && !options.embed && bar.is_none();
    use_effect_with(title.clone(), move |title| {
        if let Some(title) = title.cast::<HtmlElement>().filter(|_| is_new_screen) {
            title.focus().ok();
        }
    });

    html! {
        <header>
            if link.route() != Route::Home && options.may_leave() {
                <ScreenLink to={Route::Home} class="button square" label={t!(text, "all-puzzles")}>
                    <Icon glyph={Glyph::Back} />
                </ScreenLink>
            }
            <h1 ref={title} tabindex="-1">{ text.title(link.route().area()) }</h1>
            if let Some(bar) = bar {
                { bar.clone() }
            } else if link.route().role() != Role::FreePlay && options.may_leave() {
                <Tabs carried={carried.clone()} />
            }
            if !options.embed && !matches!(link.route().area(), Area::Teach | Area::Home) {
                <Corner />
            }
            if let Some(params) = embedded_params.clone().filter(|_| !options.lock) {
                <WayToTheApp {params} on_refused={on_open.reform(Overlay::Address)} />
            }
            <Button
                label={t!(text, "help")}
                icon={Glyph::Help}
                icon_only=true
                action="help"
                on_press={on_open.reform(|()| Overlay::Help)}
            />
            // The teacher's own address is not the one to hand out, and a pupil's results are not
            // to share.
            if options.may_leave() && !matches!(link.route().area(), Area::Teach | Area::Lesson) {
                <Button
                    label={t!(text, "sharing-share")}
                    icon={Glyph::Share}
                    icon_only=true
                    action="share"
                    on_press={on_open.reform(|()| Overlay::Share)}
                />
            }
            if !options.embed {
                <div class="preferences">{ preference_buttons.clone() }</div>
            }
        </header>
    }
}

#[derive(PartialEq, Properties)]
struct TabsProps {
    carried: Params,
}

#[component]
fn Tabs(TabsProps { carried }: &TabsProps) -> Html {
    let (text, link) = (use_text(), use_link());
    let area = link.route().area();
    let routes: Vec<Route> = area
        .tabs()
        .filter(|&route| {
            route.role() != Role::Proof && Barrier::before(route, link.options).is_none()
        })
        .collect();
    html! {
        if routes.len() > 1 {
            <nav class="tabs" aria-label={text.title(area)}>
                for route in routes {
                    if route == link.route() {
                        <span aria-current="page">{ text.tab_name(route) }</span>
                    } else {
                        <ScreenLink to={route} params={carried.clone()}>
                            { text.tab_name(route) }
                        </ScreenLink>
                    }
                }
            </nav>
        } else {
            { blank() }
        }
    }
}

#[derive(PartialEq, Properties)]
struct WayToTheAppProps {
    params: Params,
    /// Gets the address, where no tab may be opened.
    on_refused: Callback<AttrValue>,
}

#[component]
fn WayToTheApp(WayToTheAppProps { params, on_refused }: &WayToTheAppProps) -> Html {
    let (text, link) = (use_text(), use_link());
    let options = link.options.unembedded();
    let fragment = Link::new(link.route(), params.clone(), options).fragment();
    let href = AttrValue::from(address::page() + &fragment);
    let onclick = {
        let (href, on_refused) = (href.clone(), on_refused.clone());
        move |event: MouseEvent| {
            event.prevent_default();
            if !frames::open_tab(&href) {
                on_refused.emit(href.clone());
            }
        }
    };
    html! {
        <OutsideLink class="full-app" {href} {onclick}>
            { t!(text, "sharing-open-in-app") }
        </OutsideLink>
    }
}
