//! How the simulation screen is put together.

use knobel_puzzles::poison::{Method, Setup, Unworkable};

use super::backwards::backwards;
use super::compare::comparison;
use super::lead::{lead, riddle};
use super::model::{Action, Simulation, Told, Tool};
use super::stage::day_by_day;
use crate::app::Request;
use crate::poison::{DEADLINES, Feast};
use crate::screen::Shell;
use crate::text::{Text, joined};
use crate::view::{View, group, lazy, tag, when};
use crate::widgets::{
    Button, PlayLayout, actions, choices, fact, figure, hint_button, panel, settings_panel,
};

pub fn view(simulation: &Simulation, shell: &Shell) -> View {
    let (text, options, feast) = (shell.text(), shell.options, &simulation.session.game);
    let (words, setup) = (&text.plans, feast.setup());
    let found = if options.reveals() {
        feast.trial().deduced()
    } else {
        feast.trial().found()
    };
    let tool = match (simulation.tool, setup.plan()) {
        (Tool::DayByDay, _) => day_by_day(simulation, shell, found),
        (Tool::Compare, _) => lazy((setup.cellar(), feast.story, shell.language), comparison),
        (_, Err(why)) => tag!("p.caption", (words.unworkable)(why)),
        (Tool::ManyFeasts, Ok(plan)) => simulation.feasts.view(text, plan, feast.story),
        (Tool::Backwards, Ok(plan)) => backwards(simulation, text, plan),
    };
    let tools = [
        Tool::DayByDay,
        Tool::Compare,
        Tool::ManyFeasts,
        Tool::Backwards,
    ];
    let answer = match simulation.told {
        _ if options.reveals() => answer(text, feast),
        Told::Answer => answer(text, feast),
        Told::Hint => Button::new(text.common.show_answer, Action::ShowAnswer)
            .action("answer")
            .into(),
        Told::Question => View::default(),
    };
    let plans = || {
        choices(
            words.plan,
            &Method::ALL,
            words.name,
            setup.method(),
            Action::Follow,
        )
    };
    let layout = PlayLayout {
        lead: if simulation.tool == Tool::DayByDay {
            lead(simulation, shell, found)
        } else {
            riddle(text, feast)
        },
        stage: tag!(
            "div.simulation",
            when(options.hints, || choices(
                words.tools,
                &tools,
                words.tool_name,
                simulation.tool,
                Action::Use
            )
            .class("unnamed")),
            when(!options.lock, || remedy(text, setup).into()),
            tool,
        ),
        actions: actions(
            shell,
            &simulation.session,
            Some(hint_button(text.common.hint, Action::Hint)),
        ),
        extras: group!(
            // An embed has no settings.
            when(options.embed && !options.lock, plans),
            when(setup.method() != Method::Binary, || tag!(
                "p.soft",
                (words.idea)(setup.method())
            )),
            answer
        ),
        settings: settings_panel(shell, (text.poison.summary)(setup.cellar()), plans()),
    };
    tag!("main", layout.view())
}

/// One tap to the numbers that would do.
fn remedy(text: &Text, setup: &Setup) -> Option<Button> {
    let (say, key, number) = match setup.plan() {
        Err(
            Unworkable::TooFewOutcomes { tasters_needed, .. }
            | Unworkable::SetsRunOut { tasters_needed, .. },
        ) => (text.poison.take_tasters, "tasters", tasters_needed),
        Err(Unworkable::NoPouringDay { deadline_needed }) => {
            (text.poison.move_feast, "deadline", deadline_needed)
        }
        // Being late is the lesson of the rounds, so they are left to run.
        Ok(plan) if setup.cellar().is_too_late() && DEADLINES.contains(&plan.cost().days) => {
            (text.poison.move_feast, "deadline", plan.cost().days)
        }
        Ok(_) => return None,
    };
    Some(
        Button::new(say(number), Request::Set(key, number))
            .action("mend")
            .main(),
    )
}

fn answer(text: &Text, feast: &Feast) -> View {
    let (words, telling, method) = (
        &text.poison,
        text.poison.telling(feast.story),
        feast.setup().method(),
    );
    let costs = feast.setup().plan().ok().map(|plan| {
        let (cost, losses) = (plan.cost(), &plan.cost().bottles_by_losses);
        group!(
            tag!(
                "div.figures",
                figure(fact("days", cost.days, cost.days), words.days_needed),
                figure(
                    fact("drops", cost.drops, (text.common.number)(cost.drops.into())),
                    words.drops_poured
                ),
                figure(losses.len() as u32 - 1, telling.most_lost),
            ),
            tag!(
                "p.soft",
                fact("losses", joined(losses, ","), (words.losses)(losses))
            ),
        )
    });
    let idea = (method == Method::Binary).then(|| tag!("p", telling.answer));
    panel(words.the_answer, group!(idea, costs)).class("answer")
}
