//! A plan day by day: the cellar, the glasses, the tasters and the calendar.

use knobel_puzzles::poison::{Bottle, Falls, Glass, Method, Poison, Round, Taster, Tasters};

use super::calendar::calendar;
use super::lead::sum_of;
use super::model::{Action, Note, Simulation, Told};
use crate::poison::Feast;
use crate::poison::cellar::{Shade, cellar};
use crate::poison::tasters::{TasterCard, tasters};
use crate::screen::Shell;
use crate::text::{Text, joined};
use crate::view::{View, group, tag, when};
use crate::widgets::{Button, NumberField, confetti};

pub fn day_by_day(simulation: &Simulation, shell: &Shell, found: Option<Bottle>) -> View {
    let (text, feast, chosen) = (
        shell.text(),
        &simulation.session.game,
        simulation.chosen_bottle(),
    );
    let (words, setup, trial) = (&text.poison, feast.setup(), feast.trial());
    let round = setup
        .plan()
        .ok()
        .and_then(|plan| plan.round(&trial.seen(), trial.day()));
    let range = 1..=setup.cellar().bottles;
    let field = NumberField {
        id: "bottle",
        label: words.bottle,
        range,
        typed: &simulation.typed_bottle,
        is_setting: false,
    };
    group!(
        tag!(
            "div.row.picker",
            field.view(text, Action::TypeBottle),
            Button::new(words.telling(feast.story).put_it_here, Action::Pick)
                .action("pick")
                .enabled(chosen.is_some()),
            Button::new(words.hide_one, Action::Hide).action("hide"),
        ),
        cellar(
            text,
            simulation.room,
            shades(simulation, found, round.as_ref()),
            chosen
        ),
        round
            .as_ref()
            .map(|round| glasses(text, round, &trial.seen(), setup.cellar().bottles)),
        tag!("p.caption", caption(simulation, shell, round.as_ref())).attr(
            "aria-live",
            (chosen.is_some() || simulation.chosen_taster.is_some()).then_some("polite")
        ),
        tasters(text, feast.story, setup.cellar().tasters, &|taster| card(
            simulation, shell, taster
        )),
        calendar(text, feast),
        when(
            simulation.notes.latest == Some(Note::Named { by_player: true }),
            confetti
        ),
    )
}

/// The bottles that fit what was seen by the end of `day`.
pub fn suspects(feast: &Feast, day: u32) -> impl Iterator<Item = Bottle> {
    let (plan, seen) = (feast.setup().plan().ok(), feast.trial().seen());
    Bottle::up_to(feast.setup().cellar().bottles)
        .filter(move |&bottle| plan.is_none_or(|plan| plan.suspects(bottle, &seen, day)))
}

/// The day on which the taster gets a drop from the bottle. Of the rounds, only those poured so far count.
fn sip_day(feast: &Feast, bottle: Bottle, taster: Taster) -> Option<u32> {
    let (setup, plan, trial) = (feast.setup(), feast.setup().plan().ok()?, feast.trial());
    let day = plan.run(bottle).falls.day_of(taster)? - setup.cellar().delay;
    let is_poured = || day <= trial.day() && plan.suspects(bottle, &trial.seen(), day);
    (setup.method() != Method::Rounds || is_poured()).then_some(day)
}

fn shades(simulation: &Simulation, found: Option<Bottle>, round: Option<&Round>) -> Vec<Shade> {
    let feast = &simulation.session.game;
    let (setup, trial) = (feast.setup(), feast.trial());
    let mut shades = vec![Shade::Cleared; setup.cellar().bottles as usize];
    let mut shade = |bottle: Bottle, shade| shades[bottle.number() as usize - 1] = shade;
    // The last suspect is the answer, so the cellar stays a day behind until it has been named.
    let day = trial
        .certain_since()
        .filter(|_| found.is_none())
        .map_or(trial.day(), |since| since - 1);
    for bottle in suspects(feast, day) {
        let is_set_aside = round.is_some_and(|round| round.set_aside.contains(&bottle.number()));
        shade(
            bottle,
            if is_set_aside {
                Shade::SetAside
            } else {
                Shade::Suspect
            },
        );
    }
    if let Some(taster) = simulation.chosen_taster {
        let sipped = Bottle::up_to(setup.cellar().bottles)
            .filter(|&bottle| sip_day(feast, bottle, taster).is_some());
        sipped.for_each(|bottle| shade(bottle, Shade::Marked));
    }
    match (found, setup.poison()) {
        (Some(bottle), _) | (_, Poison::Picked(bottle)) => shade(bottle, Shade::Culprit),
        _ => {}
    }
    shades
}

fn glasses(text: &Text, round: &Round, seen: &Falls, bottles: u32) -> View {
    let words = &text.plans;
    let glass = |Glass { bottles, tasters }: &Glass| {
        let names = joined(tasters.iter(), "+");
        tag!(
            "li",
            tag!("b", (words.bottle_range)(bottles)),
            " ",
            tag!("small", (words.glass_for)(&names))
        )
        .class_if(tasters.count() > 1, "shared")
        .class_if(
            tasters.iter().all(|taster| seen.day_of(taster).is_some()),
            "guilty",
        )
    };
    // Only what has been set aside in every round is still unopened, and that is the end of the cellar.
    let is_sealed = *round.set_aside.end() == bottles;
    let aside = tag!(
        "small",
        if is_sealed {
            words.sealed
        } else {
            words.set_aside
        }
    );
    let aside = tag!(
        "li.aside",
        tag!("b", (words.bottle_range)(&round.set_aside)),
        " ",
        aside
    );
    tag!("ul.glasses")
        .attr("aria-label", words.glasses)
        .all(round.glasses.iter().map(glass).chain([aside]))
}

fn caption(simulation: &Simulation, shell: &Shell, round: Option<&Round>) -> String {
    let (text, feast) = (shell.text(), &simulation.session.game);
    let (words, setup) = (&text.poison, feast.setup());
    let (telling, cellar, method) = (words.telling(feast.story), setup.cellar(), setup.method());
    let has_days = matches!(method, Method::Rounds | Method::Staggered);
    match (
        simulation.chosen_bottle(),
        simulation.chosen_taster,
        setup.plan(),
    ) {
        (Some(_), _, Err(why)) | (_, Some(_), Err(why)) => (text.plans.unworkable)(why),
        (Some(bottle), ..) => {
            let sips: Vec<(Taster, u32)> = Taster::up_to(cellar.tasters)
                .filter_map(|taster| Some((taster, sip_day(feast, bottle, taster)?)))
                .collect();
            if has_days && !sips.is_empty() {
                return (text.plans.bottle_sipped_on)(bottle, &sips);
            }
            let sippers: Tasters = sips.iter().map(|&(taster, _)| taster).collect();
            let sum = (method == Method::Binary && shell.options.hints && sips.len() > 1)
                .then(|| sum_of(sippers));
            (words.bottle_goes_to)(bottle, sum.as_deref(), sippers)
        }
        (_, Some(taster), _) => {
            let days: Vec<u32> = Bottle::up_to(cellar.bottles)
                .filter_map(|bottle| sip_day(feast, bottle, taster))
                .collect();
            let all = (words.taster_sips)(taster, days.len() as u32);
            let today = days
                .iter()
                .filter(|&&day| day == feast.trial().day())
                .count() as u32;
            if has_days && today > 0 {
                format!("{all} {}", (text.plans.of_them_today)(today))
            } else {
                all
            }
        }
        _ => match (round, setup.poison()) {
            (Some(round), _) => (text.plans.round)(round, (round.number - 1) * cellar.delay),
            (_, Poison::Picked(bottle)) => {
                format!("{} {}", (telling.is_in)(bottle), words.choose_something)
            }
            _ if feast.trial().has_result() => words.choose_something.to_owned(),
            _ => format!("{} {}", telling.is_hidden, words.choose_something),
        },
    }
}

fn card(simulation: &Simulation, shell: &Shell, taster: Taster) -> TasterCard {
    let (text, feast, chosen) = (
        shell.text(),
        &simulation.session.game,
        simulation.chosen_bottle(),
    );
    let (trial, method) = (feast.trial(), feast.setup().method());
    let (fall_day, sip_day) = (
        trial.seen().day_of(taster),
        chosen.and_then(|bottle| sip_day(feast, bottle, taster)),
    );
    // The values are the answer, so they wait until someone looks for it.
    let is_looking = chosen.is_some() || simulation.chosen_taster.is_some() || trial.has_result();
    let shows_value = shell.options.reveals() || simulation.told == Told::Answer || is_looking;
    let digit = if trial.has_result() {
        Some(fall_day.is_some())
    } else {
        chosen.map(|_| sip_day.is_some())
    };
    TasterCard {
        taster,
        has_fallen: fall_day.is_some(),
        sips: sip_day.is_some(),
        is_pressed: simulation.chosen_taster == Some(taster),
        digit: digit.filter(|_| method == Method::Binary),
        footnote: match method {
            Method::Binary => shows_value.then(|| value_of(text, taster)),
            _ => fall_day.map(|day| day_of_fall(text, day)),
        },
    }
}

pub fn value_of(text: &Text, taster: Taster) -> (String, String) {
    (
        taster.value().to_string(),
        (text.poison.taster_counts)(taster.value()),
    )
}

pub fn day_of_fall(text: &Text, day: u32) -> (String, String) {
    ((text.plans.on_day)(day), (text.plans.on_day)(day))
}
