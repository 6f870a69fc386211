//! One puzzle: how far its path has come, the way on, and free play.

use knobel_games::engine::link::PuzzleId;
use knobel_games::engine::named::Named;
use knobel_games::home::HomeModel;
use yew::prelude::*;

use crate::components::Strip;
use crate::frame::ScreenLink;
use crate::hooks::ModelHandle;
use crate::i18n::t;
use crate::screens::catalogue::view_of;

pub fn tile(store: &ModelHandle<HomeModel>, puzzle: PuzzleId) -> Html {
    let (text, story) = (store.text, store.story);
    let home = store.model();
    let teaser = t!(text, "puzzle-teaser", puzzle = puzzle.name());
    let (results, next) = (
        home.progress().of_path(puzzle),
        home.progress().first_open(puzzle),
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
    let (title, free_play) = (text.puzzle_title(puzzle), t!(text, "home-free-play"));
    html! {
        <section class={classes!("panel", "tile", puzzle.name())}>
            { Html::from_html_unchecked(view_of(puzzle).picture.into()) }
            <div>
                <h3>{ &title }</h3>
                <span
                    role="img"
                    aria-label={t!(text, "home-steps-done", done = done, steps = results.len())}
                >
                    <Strip {results} current={next.map(|step| step.place)} />
                </span>
                <p class="soft">{ sentence }</p>
            </div>
            <div class="row">
                <ScreenLink
                    to={puzzle.path()}
                    params={home.way_into(puzzle)}
                    class="button main"
                    label={format!("{way_on}: {title}")}
                >
                    { &way_on }
                </ScreenLink>
                <ScreenLink
                    to={puzzle.free_play()}
                    params={home.free_play(puzzle)}
                    class="button"
                    label={format!("{free_play}: {title}")}
                >
                    { &free_play }
                </ScreenLink>
            </div>
        </section>
    }
}
