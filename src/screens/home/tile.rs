//! One puzzle: how far its path has come, the way on, and free play.

use knobel_games::home::Home;
use knobel_games::learn::path::Path;
use knobel_games::named::Named;
use yew::prelude::*;

use crate::components::Strip;
use crate::frame::ScreenLink;
use crate::hooks::{KeptHandle, use_story, use_text};
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct TileProps {
    pub kept: KeptHandle<Home>,
    pub path: Path,
}

#[component]
pub fn Tile(&TileProps { ref kept, path }: &TileProps) -> Html {
    let (text, story) = (use_text(), use_story());
    let home = kept.model();
    let (picture, teaser) = match path {
        Path::Juniper => (
            include_str!("../../../static/pictures/juniper.svg"),
            t!(text, "juniper-teaser"),
        ),
        Path::Hanoi => (
            include_str!("../../../static/pictures/hanoi.svg"),
            t!(text, "hanoi-teaser"),
        ),
        Path::Poison => (
            include_str!("../../../static/pictures/poison.svg"),
            t!(text, "poison-teaser"),
        ),
    };
    let (results, next) = (
        home.progress().of_path(path),
        home.progress().first_open(path),
    );
    let done = results.iter().flatten().count();
    let (sentence, way_on) = match next {
        _ if done == 0 => (teaser, t!(text, "home-start")),
        Some(step) => (
            t!(text, "home-next", goal = text.step_goal(step, story)),
            t!(text, "resume"),
        ),
        None => (t!(text, "home-path-done"), t!(text, "home-again")),
    };
    let (title, free_play) = (text.title(path.route().area()), t!(text, "home-free-play"));
    html! {
        <section class={classes!("panel", "tile", path.name())}>
            { Html::from_html_unchecked(picture.into()) }
            <div>
                <h3>{ &title }</h3>
                <span
                    role="img"
                    aria-label={t!(text, "home-steps-done", done = done, steps = path.length())}
                >
                    <Strip {results} current={next.map(|step| step.number())} />
                </span>
                <p class="soft">{ sentence }</p>
            </div>
            <div class="row">
                <ScreenLink
                    to={path.route()}
                    params={home.way_into(path)}
                    class="button main"
                    label={format!("{way_on}: {title}")}
                >
                    { &way_on }
                </ScreenLink>
                <ScreenLink
                    to={path.free_play()}
                    params={home.free_play(path)}
                    class="button"
                    label={format!("{free_play}: {title}")}
                >
                    { &free_play }
                </ScreenLink>
            </div>
        </section>
    }
}
