//! The tasks on the bottles.

use itertools::Itertools;
use knobel_games::engine::view_data::Story;
use knobel_games::poison::worksheet::{Example, PoisonSheet};
use knobel_puzzles::poison::{Cellar, Taster};
use yew::prelude::*;

use crate::components::Fact;
use crate::i18n::{Text, t};
use crate::screens::paper::{Task, Tasks, table_row};

pub fn tasks(text: Text, sheet: &PoisonSheet, story: Story) -> Tasks {
    let cellar = sheet.settings.cellar;
    let mut tasks = vec![
        make_a_plan(text, sheet),
        how_many_tasters(text, cellar),
        who_sips(text, sheet.to_pour),
        which_was_it(text, sheet.to_find, story),
    ];
    tasks.extend(try_the_plan(text, sheet));
    Tasks {
        rules: text.kings_riddle(story, cellar),
        tasks,
    }
}

fn make_a_plan(text: Text, sheet: &PoisonSheet) -> Task {
    let bottles = sheet.few.bottles;
    let table = |mark: &str| {
        let cells = |taster| {
            let sips = |bottle: usize| {
                sheet
                    .small_plan
                    .as_ref()
                    .is_some_and(|plan| plan[bottle].contains(taster))
            };
            (0..bottles as usize)
                .map(|bottle| if sips(bottle) { mark } else { "" }.to_owned())
                .collect_vec()
        };
        let numbers = (1..=bottles).map(|bottle| bottle.to_string()).collect_vec();
        html! {
            <table>
                <tbody>
                    { table_row(t!(text, "poison-bottle"), numbers) }
                    for taster in Taster::up_to(sheet.few.tasters) {
                        { table_row(t!(text, "poison-taster-stands", taster = taster), cells(taster)) }
                    }
                </tbody>
            </table>
        }
    };
    Task {
        question: t!(
            text,
            "sheets-make-a-plan",
            bottles = bottles,
            tasters = sheet.few.tasters
        ),
        blank: table(""),
        answer: match sheet.small_plan {
            Some(_) => html! { <>{ table("×") }<p>{ t!(text, "sheets-any-plan") }</p></> },
            None => t!(text, "sheets-no-plan", patterns = 1u32 << sheet.few.tasters).into(),
        },
    }
}

fn how_many_tasters(text: Text, cellar: Cellar) -> Task {
    Task::on_one_line(
        t!(text, "sheets-how-many-tasters", bottles = cellar.bottles),
        html! {
            <Fact name="tasters" value={cellar.tasters_needed().to_string()}>
                { text.counting_hint(cellar) }
            </Fact>
        },
    )
}

fn who_sips(text: Text, Example { bottle, tasters }: Example) -> Task {
    let answer = match tasters.count() {
        0 | 1 => text.who_sips(bottle, tasters),
        _ => text.who_sips_and_why(bottle, tasters),
    };
    Task::on_one_line(
        t!(text, "sheets-who-sips", bottle = bottle),
        html! { <Fact name="fallen" value={tasters.iter().join(",")}>{ answer }</Fact> },
    )
}

fn which_was_it(text: Text, Example { bottle, tasters }: Example, story: Story) -> Task {
    Task::on_one_line(
        [
            text.tasters_fell(story, tasters),
            t!(text, "poison-which-was-it"),
        ]
        .join(" "),
        html! {
            <Fact name="found" value={bottle.to_string()}>
                { text.poison_is_in(story, bottle) }
            </Fact>
        },
    )
}

fn try_the_plan(text: Text, sheet: &PoisonSheet) -> Option<Task> {
    let answer = match sheet.cost.as_ref()? {
        Ok(cost) => html! {
            <Fact name="drops" value={cost.drops.to_string()}>
                { t!(text, "sheets-plan-costs", days = cost.days, drops = cost.drops) }
            </Fact>
        },
        Err(why) => text.unworkable(*why).into(),
    };
    let plan_name = text.plan_name(sheet.settings.method);
    Some(Task::on_one_line(
        t!(text, "sheets-try-the-plan", plan_name = plan_name),
        answer,
    ))
}
