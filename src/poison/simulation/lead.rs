//! The story and the question, then the guess, then the result.

use knobel_puzzles::poison::{Bottle, Cellar, Method, Plan, Poison, Taster, Tasters, Unworkable};

use super::model::{Action, Note, Simulation};
use super::stage::suspects;
use crate::poison::Feast;
use crate::screen::Shell;
use crate::text::{Text, joined};
use crate::view::{View, group, send, tag, when};
use crate::widgets::{Button, NumberField, fact, on_enter, status};

/// `256 + 128 + 32 + 4`.
pub fn sum_of(tasters: Tasters) -> String {
    joined(tasters.iter().rev().map(Taster::value), " + ")
}

/// Why the plan cannot work, or comes too late.
pub fn shortfall(text: &Text, cellar: Cellar, plan: Result<&Plan, Unworkable>) -> Option<String> {
    match plan.map(|plan| plan.cost().days) {
        Ok(days) => {
            (days > cellar.deadline).then(|| (text.poison.too_little_time)(days, cellar.deadline))
        }
        Err(why) => Some((text.plans.unworkable)(why)),
    }
}

pub fn lead(simulation: &Simulation, shell: &Shell, found: Option<Bottle>) -> View {
    let (text, feast) = (shell.text(), &simulation.session.game);
    let (words, trial, cellar) = (&text.poison, feast.trial(), feast.setup().cellar());
    let (telling, fallen) = (words.telling(feast.story), trial.seen().tasters());
    let heading = match found {
        Some(bottle) => fact("found", bottle, (words.it_was)(bottle)),
        None if trial.has_result() => words.which_was_it.into(),
        None => telling.question.into(),
    };
    let has_news = trial.day() >= cellar.delay;
    let shows_sum = feast.setup().method() == Method::Binary && shell.options.hints;
    let news = tag!(
        "div",
        tag!(
            "p",
            fact(
                "fallen",
                joined(fallen.iter(), ","),
                has_news.then(|| (telling.fell)(fallen))
            )
        ),
        found
            .filter(|_| shows_sum || fallen.count() == 0)
            .map(|bottle| tag!("p.sum", working(text, fallen, bottle))),
        when(trial.has_result() && found.is_none(), || guess(
            simulation, shell
        )),
    );
    let (message, is_refusal) = message(text, simulation, found);
    // The story keeps its room while it is covered, so that nothing shifts.
    let story = tag!("p", (telling.story)(cellar)).class_if(has_news, "covered");
    group!(
        tag!("h2", heading),
        tag!("div.layers", story, news),
        status(message, simulation.notes.serial, is_refusal)
    )
}

/// Beside the tools that have nothing to do with today.
pub fn riddle(text: &Text, feast: &Feast) -> View {
    let telling = text.poison.telling(feast.story);
    group!(
        tag!("h2", telling.question),
        tag!("p.layers", (telling.story)(feast.setup().cellar()))
    )
}

fn guess(simulation: &Simulation, shell: &Shell) -> View {
    let (text, range) = (
        shell.text(),
        1..=simulation.session.game.setup().cellar().bottles,
    );
    let field = NumberField {
        id: "guess",
        label: text.poison.your_answer,
        range,
        typed: &simulation.guess,
        is_setting: false,
    };
    let row = tag!(
        "div.row.guess",
        field.view(text, Action::TypeGuess),
        Button::new(text.common.check, Action::Guess)
            .main()
            .action("check"),
        shell
            .options
            .hints
            .then(|| Button::new(text.poison.show_me, Action::GiveUp).action("give-up")),
    );
    on_enter(row, send(Action::Guess))
}

fn working(text: &Text, fallen: Tasters, bottle: Bottle) -> String {
    match fallen.count() {
        0 => (text.poison.only_untasted)(bottle),
        1 => (text.poison.bottle_goes_to)(bottle, None, fallen),
        _ => format!("{} = {bottle}", sum_of(fallen)),
    }
}

/// What to say, and whether it is bad news.
fn message(text: &Text, simulation: &Simulation, found: Option<Bottle>) -> (String, bool) {
    let (words, feast) = (&text.poison, &simulation.session.game);
    let (trial, setup, telling) = (feast.trial(), feast.setup(), words.telling(feast.story));
    let is_binary = setup.method() == Method::Binary;
    let news = match (
        simulation.notes.latest,
        shortfall(text, setup.cellar(), setup.plan()),
    ) {
        (Some(Note::Refused(why)), _) => return ((words.illegal)(why, telling), true),
        (Some(Note::Hint), _) if trial.has_result() && found.is_none() => if is_binary {
            words.adding_hint
        } else {
            text.plans.finding_hint
        }
        .to_owned(),
        (Some(Note::Hint), _) if is_binary => (words.hint)(setup.cellar()),
        (_, Some(shortfall)) if trial.day() == 0 => return (shortfall, true),
        (Some(Note::Hint | Note::NewPlan), _) => (text.plans.idea)(setup.method()).to_owned(),
        (Some(Note::Named { by_player }), _) => {
            let result = found.map(telling.is_in).unwrap_or_default();
            if by_player {
                format!("{} {result}", words.right)
            } else {
                result
            }
        }
        (Some(Note::Placed), _) => match setup.poison() {
            Poison::Picked(bottle) => format!("{} {}", (telling.is_in)(bottle), words.first_day),
            Poison::Hidden { .. } => format!("{} {}", telling.is_hidden, words.first_day),
        },
        (Some(Note::Changed(change)), _) => {
            format!(
                "{} {}",
                (text.common.change_made)(change),
                today(text, feast, found)
            )
        }
        (Some(Note::NewDay) | None, _) => {
            return (
                today(text, feast, found),
                trial.day() == setup.cellar().deadline && !trial.has_result(),
            );
        }
    };
    (news, false)
}

fn today(text: &Text, feast: &Feast, found: Option<Bottle>) -> String {
    let (words, trial, cellar, day) = (
        &text.poison,
        feast.trial(),
        feast.setup().cellar(),
        feast.trial().day(),
    );
    let Some(plan) = feast.setup().plan().ok().filter(|_| day > 0) else {
        return words.first_day.to_owned();
    };
    let is_open = trial.certain_since().is_none_or(|since| since == day);
    let (seen, mut news) = (trial.seen(), Vec::new());
    if is_open && plan.result_days().any(|result_day| result_day == day) || seen.on(day).count() > 0
    {
        news.push((words.telling(feast.story).fell)(seen.on(day)));
        if !trial.has_result() {
            news.push((text.plans.suspects_left)(
                suspects(feast, day).count() as u32
            ));
        }
    }
    if !trial.has_result()
        && plan
            .result_days()
            .any(|result_day| result_day == day + cellar.delay)
    {
        let drops =
            Bottle::up_to(cellar.bottles).map(|bottle| plan.sippers(bottle, &seen, day).count());
        news.push((text.plans.poured_today)(drops.sum()));
    }
    if day == cellar.deadline {
        news.push(if found.is_some() {
            (words.feast_is_safe)(cellar.bottles - 1)
        } else {
            words.feast_is_today.to_owned()
        });
    }
    if news.is_empty() {
        (words.quiet_day)(day)
    } else {
        format!("{} {}", (words.it_is_day)(day), news.join(" "))
    }
}
