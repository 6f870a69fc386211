//! A proof, the map, a step or a day's puzzle as a figure.

use knobel_games::learn::exercise::{Act, Exercise, Verdict};
use knobel_games::learn::practice::{Action, Practice};
use knobel_games::link::FigureKind;
use knobel_games::named::Named;
use yew::prelude::*;

use super::board::Board;
use super::reply::{goal, is_refusal, news};
use crate::components::{Button, Glyph};
use crate::frame::{FigureLayout, Stepper, use_stepper};
use crate::hooks::{use_kept, use_story, use_text, use_timer};
use crate::i18n::t;

#[component]
pub fn PracticeFigure() -> Html {
    let (text, story) = (use_text(), use_story());
    let Stepper { figure, step, .. } = use_stepper();
    let kept = use_kept::<Practice>();
    let practice = kept.model();
    let allowed = practice.allowed();
    // On the author's line, the author moves for the computer too.
    let is_live = figure.kind == FigureKind::Play || allowed.undo_in_game;
    use_timer(
        practice.delay().filter(|_| is_live),
        kept.sends(Action::Tick),
    );

    let message = match practice.notes.latest {
        Some(_) => news(text, story, &practice),
        None if figure.kind == FigureKind::Steps => t!(
            text,
            "figure-move-of",
            number = step,
            last = figure.last_step()
        ),
        None => goal(text, story, &practice),
    };
    let main_button = html! {
        if matches!(practice.exercise(), Exercise::Tasting(tasting) if tasting.falls().is_none()) {
            <Button
                label={t!(text, "table-drink")}
                icon={Glyph::Drop}
                icon_only=true
                action="drink"
                main=true
                on_press={kept.sends(Action::Do(Act::Drink))}
            />
        }
    };
    let state = if practice.verdict() == Verdict::Met {
        "met"
    } else {
        "open"
    };
    html! {
        <FigureLayout
            {message}
            is_refusal={is_refusal(&practice)}
            {allowed}
            on_command={kept.callback(Action::Run)}
            facts={vec![("goal", state.to_owned())]}
            {main_button}
        >
            <div class={classes!("step", practice.origin().path().name())}>
                <Board kept={&kept} />
            </div>
        </FigureLayout>
    }
}
