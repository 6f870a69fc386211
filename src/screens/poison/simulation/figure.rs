//! The cellar and the tasters as a figure.

use std::rc::Rc;

use itertools::Itertools;
use knobel_games::link::FigureKind;
use knobel_games::looks::Shade;
use knobel_games::poison::simulation::{Action, Note, Simulation};
use knobel_puzzles::poison::Bottle;
use yew::prelude::*;

use super::lead::Guess;
use super::{caption, news};
use crate::components::{Button, Glyph, PoisonPanel};
use crate::frame::{FigureLayout, report_mark, use_stepper};
use crate::hooks::{use_kept, use_story, use_text};
use crate::i18n::t;

#[component]
pub fn SimulationFigure() -> Html {
    let (text, story, figure) = (use_text(), use_story(), use_stepper().figure);
    let kept = use_kept::<Simulation>();
    let simulation = kept.model();
    let (setup, trial, found) = (
        simulation.feast().setup(),
        simulation.feast().trial(),
        simulation.found(),
    );

    let mut shades = simulation.shades();
    for &mark in &figure.marks {
        shades[mark as usize - 1] = Shade::Marked;
    }
    let mut facts = vec![("fallen", trial.seen().tasters().iter().join(","))];
    facts.extend(found.map(|bottle| ("found", bottle.to_string())));
    let is_asking = figure.kind == FigureKind::Play && trial.has_result() && found.is_none();
    let is_refusal = matches!(simulation.notes.latest, Some(Note::Refused(_)));
    let message = match (simulation.is_looking_closer() && !is_refusal, found) {
        (true, _) => caption::write(text, simulation.caption(), story),
        (_, Some(bottle)) => t!(text, "poison-it-was", bottle = bottle),
        _ => news::tell(text, simulation.news(), story, setup.cellar()),
    };
    let on_bottle = match figure.is_editing {
        true => Callback::from(|bottle: Bottle| report_mark(bottle.number())),
        false => kept.callback(Action::ChooseBottle),
    };
    let first_mark = figure.marks.first().copied().and_then(Bottle::new);
    let main_button = html! {
        <Button
            label={t!(text, "poison-next-day")}
            icon={Glyph::Next}
            icon_only=true
            action="next-day"
            main={!trial.has_result()}
            enabled={trial.day() < setup.last_day()}
            on_press={kept.sends(Action::GoToDay(trial.day() + 1))}
        />
    };
    html! {
        <FigureLayout
            {message}
            {is_refusal}
            allowed={simulation.session.allowed()}
            on_command={kept.callback(Action::Run)}
            {facts}
            {main_button}
        >
            <div class="simulation">
                <PoisonPanel
                    shades={Rc::from(shades)}
                    tasters={simulation.taster_cards()}
                    {story}
                    chosen={simulation.chosen_bottle().or(first_mark)}
                    {on_bottle}
                    on_taster={kept.callback(Action::TapTaster)}
                >
                    if is_asking {
                        <Guess kept={&kept} />
                    }
                </PoisonPanel>
            </div>
        </FigureLayout>
    }
}
