//! `#/`: a tile for each puzzle, the class's code, and whether the app works offline.

use knobel_games::home::{Action, Home};
use knobel_games::link::Route;
use knobel_games::named::Named;
use yew::prelude::*;

use crate::browser::address;
use crate::browser::offline::{self, Readiness};
use crate::components::{Button, Covered, Fact, Form, Glyph, Icon, Prose, TextField};
use crate::frame::{Frame, NextPupil, ScreenLink};
use crate::hooks::{PartProps, use_kept, use_link, use_redraw_on, use_text};
use crate::i18n::{Text, section, t};

const JUNIPER_PICTURE: &str = include_str!("../../static/pictures/juniper.svg");
const HANOI_PICTURE: &str = include_str!("../../static/pictures/hanoi.svg");
const POISON_PICTURE: &str = include_str!("../../static/pictures/poison.svg");

#[component]
pub fn HomeScreen() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let kept = use_kept::<Home>();
    html! {
        <Frame standing={kept.standing()} help={Text::about_knobel}>
            <main>
                <h2>{ t!(text, "motto") }</h2>
                <div class="tiles">
                    <Tile
                        route={Route::Juniper}
                        teaser={t!(text, "juniper-teaser")}
                        picture={JUNIPER_PICTURE}
                    />
                    <Tile
                        route={Route::Hanoi}
                        teaser={t!(text, "hanoi-teaser")}
                        picture={HANOI_PICTURE}
                    />
                    <Tile
                        route={Route::Poison}
                        teaser={t!(text, "poison-teaser")}
                        picture={POISON_PICTURE}
                    />
                </div>
                if !options.embed {
                    <div class="tiles more">
                        <CodeEntry kept={&kept} />
                        <ForTeachers />
                        <OfflinePanel />
                    </div>
                }
            </main>
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct TileProps {
    route: Route,
    teaser: AttrValue,
    /// SVG from Knobel's own files, and never a user's text.
    picture: &'static str,
}

#[component]
fn Tile(
    &TileProps {
        route,
        ref teaser,
        picture,
    }: &TileProps,
) -> Html {
    let text = use_text();
    html! {
        <ScreenLink to={route} class={classes!("panel", "tile", route.area().name())}>
            { Html::from_html_unchecked(picture.into()) }
            <div>
                <h3>{ text.title(route.area()) }</h3>
                <p class="soft">{ teaser }</p>
                <span class="button main">{ t!(text, "play") }</span>
            </div>
        </ScreenLink>
    }
}

#[component]
fn CodeEntry(PartProps { kept }: &PartProps<Home>) -> Html {
    let text = use_text();
    let home = kept.model();
    use_effect_with(home.started.clone(), |started| match started {
        // Back must not lead out of a locked activity.
        Some(activity) if activity.options.lock => {
            address::go_for_good(&activity.link().fragment())
        }
        Some(activity) => address::go(&activity.link().fragment()),
        None => {}
    });
    let start = kept.callback(|()| Action::Start);
    html! {
        <section class="panel">
            <Form class="row code-entry" on_submit={start.clone()}>
                <TextField
                    field="code"
                    label={t!(text, "teach-got-a-code")}
                    value={home.code.clone()}
                    is_code=true
                    longest={knobel_games::teach::code::LONGEST}
                    is_invalid={home.error.is_some()}
                    on_type={kept.callback(Action::TypeCode)}
                />
                <Button
                    label={t!(text, "teach-start")}
                    action="start"
                    main=true
                    on_press={&start}
                />
            </Form>
            if let Some(error) = home.error {
                <p class="warning" role="alert">{ text.code_error(error) }</p>
            }
        </section>
    }
}

#[component]
fn ForTeachers() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let teaser = if options.hints {
        t!(text, "teach-teaser")
    } else {
        t!(text, "teach-hints-are-off")
    };
    html! {
        <section class="panel">
            <p class="soft">{ teaser }</p>
            <div class="row">
                <ScreenLink to={Route::Teach} class="button">
                    { t!(text, "teach-title") }
                </ScreenLink>
                <NextPupil />
            </div>
        </section>
    }
}

#[component]
fn OfflinePanel() -> Html {
    let text = use_text();
    use_redraw_on(offline::CHANGE_EVENT);
    let readiness = offline::readiness();
    let news = match readiness {
        Readiness::Working => t!(text, "sharing-offline-working"),
        Readiness::Ready => t!(text, "sharing-offline-ready"),
        Readiness::Insecure => t!(text, "sharing-offline-insecure"),
        Readiness::Unavailable => t!(text, "sharing-offline-unavailable"),
        Readiness::SingleFile => t!(text, "sharing-offline-single-file"),
    };
    html! {
        <section class="panel offline">
            <p role="status">
                if readiness == Readiness::Ready {
                    <b class="won">
                        <Icon glyph={Glyph::Tick} />
                        <Fact name="offline" value="true">{ news }</Fact>
                    </b>
                } else {
                    { news }
                }
            </p>
            if readiness != Readiness::SingleFile {
                <a href="knobel.html" download="knobel.html">{ t!(text, "sharing-download") }</a>
                <Covered question={t!(text, "sharing-how-to-install")}>
                    <Prose sections={vec![section!(text, "sharing-installing")]} />
                </Covered>
            }
        </section>
    }
}
