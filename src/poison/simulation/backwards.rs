//! From who fell, and when, back to the bottle.

use knobel_puzzles::poison::{Bottle, Method, Plan, Taster};

use super::model::{Action, Simulation};
use super::stage::{day_of_fall, value_of};
use crate::poison::cellar::{Shade, cellar};
use crate::poison::tasters::{TasterCard, tasters};
use crate::text::Text;
use crate::view::{View, dispatch, group, tag, when};
use crate::widgets::{fact, select};

pub fn backwards(simulation: &Simulation, text: &Text, plan: &Plan) -> View {
    let (words, feast, marked) = (&text.plans, &simulation.session.game, simulation.marked);
    let (setup, culprit) = (feast.setup(), plan.identify(&marked));
    let (days, is_binary): (Vec<u32>, _) = (
        plan.result_days().collect(),
        setup.method() == Method::Binary,
    );
    let card = |taster| TasterCard {
        taster,
        has_fallen: marked.day_of(taster).is_some(),
        sips: false,
        is_pressed: marked.day_of(taster).is_some(),
        digit: is_binary.then(|| marked.day_of(taster).is_some()),
        footnote: if is_binary {
            Some(value_of(text, taster))
        } else {
            marked.day_of(taster).map(|day| day_of_fall(text, day))
        },
    };
    let day_choice = |taster: Taster| {
        let (options, days) = (
            days.iter().map(|&day| (words.on_day)(day)).collect(),
            days.clone(),
        );
        let chosen = days
            .iter()
            .position(|&day| marked.day_of(taster) == Some(day))
            .unwrap_or(0);
        select(
            (text.poison.taster_stands)(taster),
            options,
            chosen,
            move |index| dispatch(Action::MarkFall(taster, days[index])),
        )
        .key(taster.number())
    };
    let shade = |bottle| {
        if culprit == Some(bottle) {
            Shade::Culprit
        } else {
            Shade::Cleared
        }
    };
    let verdict = match culprit {
        Some(bottle) => fact("fits", bottle, (words.only_fit)(bottle)),
        None => fact("fits", "", words.no_fit),
    };
    group!(
        tag!(
            "p.caption",
            text.poison.telling(feast.story).mark_the_fallen
        ),
        tasters(text, feast.story, setup.cellar().tasters, &card),
        when(days.len() > 1, || tag!("div.row.fall-days")
            .all(marked.tasters().iter().rev().map(day_choice))),
        tag!("p.sum.caption", verdict).attr("aria-live", "polite"),
        cellar(
            text,
            simulation.room,
            Bottle::up_to(setup.cellar().bottles).map(shade).collect(),
            None
        ),
    )
}
