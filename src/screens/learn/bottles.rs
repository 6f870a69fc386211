//! The exercises with bottles.

use std::rc::Rc;

use itertools::Itertools;
use knobel_games::learn::exercise::{
    Act, CellarTask, Freedom, KingsCellar, Rules, Slip, Tasting, Verdict,
};
use knobel_games::learn::practice::{Action, Note, Practice};
use knobel_games::looks::{Serving, Story};
use knobel_games::named::Named;
use knobel_puzzles::poison::{Bottle, Falls, Pouring, Taster, Tasters};
use yew::prelude::*;

use super::words::{Context, Words};
use crate::components::{Fact, PoisonPanel, TastingTable};
use crate::hooks::{KeptHandle, use_story, use_text};
use crate::i18n::{Text, sum_of_values, t};

#[derive(PartialEq, Properties)]
pub struct TastingBoardProps {
    pub kept: KeptHandle<Practice>,
    pub tasting: Tasting,
}

#[component]
pub fn TastingBoard(TastingBoardProps { kept, tasting }: &TastingBoardProps) -> Html {
    let (text, story) = (use_text(), use_story());
    let practice = kept.model();
    let (day, falls) = practice.day_and_falls().unzip();
    let (hinted_bottle, hinted_pour) = match practice.hinted_act() {
        Some(Act::Pour(pour)) => (Some(pour.bottle), Some(pour)),
        Some(Act::Name(bottle)) => (Some(bottle), None),
        _ => (None, None),
    };
    let refused = match practice.notes.latest {
        Some(Note::Refused(Act::Pour(pour), _)) => Some(practice.notes.cue(pour.bottle)),
        _ => None,
    };
    let fallen = falls.unwrap_or_default().tasters().iter().join(",");
    html! {
        <>
            <p class="tally">
                if let Some(bottle) = tasting.named.filter(|_| tasting.verdict() == Verdict::Met) {
                    <Fact name="found" value={bottle.to_string()}>
                        { t!(text, "poison-it-was", bottle = bottle) }
                    </Fact>
                } else if let Some(day) = day {
                    <Fact name="fallen" value={fallen}>{ t!(text, "table-day", day = day) }</Fact>
                } else if let Some(changes) = tasting.changes_left() {
                    { t!(text, "table-changes-left", changes = changes) }
                }
            </p>
            <TastingTable
                plan={tasting.plan.clone()}
                {story}
                {falls}
                shows_values={tasting.shows_values}
                spotlight={tasting.named.into_iter().chain(tasting.culprit()).collect_vec()}
                culprit={tasting.culprit()}
                {hinted_bottle}
                {hinted_pour}
                {refused}
                on_serve={kept.callback(Action::Serve)}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct CellarBoardProps {
    pub kept: KeptHandle<Practice>,
    pub cellar: KingsCellar,
}

#[component]
pub fn CellarBoard(CellarBoardProps { kept, cellar }: &CellarBoardProps) -> Html {
    let story = use_story();
    let bottle = cellar.bottle;
    let caption = match (cellar.task, cellar.verdict()) {
        (CellarTask::Name, Verdict::Met) => html! {
            <Fact name="found" value={bottle.to_string()}>{ addition(cellar.sippers()) }</Fact>
        },
        (CellarTask::Name, _) => html! {
            <Fact name="fallen" value={cellar.sippers().iter().join(",")}>{ "?" }</Fact>
        },
        (CellarTask::Pour, _) => html! { addition(cellar.chosen) },
    };
    html! {
        <div class="simulation">
            <PoisonPanel
                shades={Rc::from(cellar.shades())}
                tasters={cellar.taster_cards()}
                {story}
                chosen={cellar.bottle_in_question()}
                on_bottle={kept.callback(|bottle: Bottle| Action::Type(bottle.to_string()))}
                on_taster={kept.callback(|taster| Action::Do(Act::Taster(taster)))}
            >
                <p class="caption sum">{ caption }</p>
            </PoisonPanel>
        </div>
    }
}

/// `256 + 4 = 260`.
fn addition(tasters: Tasters) -> String {
    let sum = tasters.sum();
    match tasters.count() {
        0 | 1 => sum.to_string(),
        _ => format!("{} = {sum}", sum_of_values(tasters)),
    }
}

fn why_not(text: Text, story: Story, bottle: Bottle, slip: Slip) -> String {
    let story = story.name();
    match slip {
        Slip::Twin(twin) => t!(text, "table-twins", named = bottle, twin = twin),
        Slip::Taster {
            taster, seen: None, ..
        } => t!(
            text,
            "poison-sipped-but-stands",
            story = story,
            bottle = bottle,
            taster = taster
        ),
        Slip::Taster {
            taster,
            expected: None,
            ..
        } => t!(
            text,
            "poison-fell-without-sip",
            story = story,
            bottle = bottle,
            taster = taster
        ),
        Slip::Taster {
            taster,
            expected: Some(day),
            ..
        } => t!(
            text,
            "poison-illegal-other-day",
            bottle = bottle,
            taster = taster,
            day = day
        ),
    }
}

/// Where tasters have values, their numbers would be added up by mistake.
fn worth_of_the_fallen(text: Text, fallen: Tasters) -> String {
    t!(
        text,
        "table-coloured-tasters",
        values = text.all_of(fallen.iter().rev().map(Taster::value))
    )
}

fn not_its_tasters(text: Text, named: Bottle) -> String {
    t!(
        text,
        "table-other-tasters",
        bottle = named,
        sum = sum_of_values(Tasters::worth(named.number()))
    )
}

fn who_fell(text: Text, story: Story, plan: &Pouring, falls: Falls) -> String {
    let fallen = falls.tasters();
    let days = fallen.iter().filter_map(|taster| {
        Some(t!(
            text,
            "plans-sip",
            taster = taster,
            day = falls.day_of(taster)?
        ))
    });
    if plan.days() > 1 && fallen.count() > 0 {
        t!(text, "table-worked-on", tasters = text.all_of(days))
    } else {
        text.tasters_fell(story, fallen)
    }
}

impl Words for Tasting {
    fn news(
        &self,
        Context {
            text,
            story,
            note,
            is_waiting,
        }: Context,
    ) -> String {
        let plan = &self.plan;
        match (self.named, self.falls(), note) {
            (Some(named), ..) => match self.slip() {
                Some(_) if self.shows_values => not_its_tasters(text, named),
                Some(slip) => why_not(text, story, named, slip),
                None => text.poison_is_in(story, named),
            },
            _ if is_waiting => t!(text, "table-waiting"),
            (_, Some(falls), _) if self.shows_values => [
                worth_of_the_fallen(text, falls.tasters()),
                t!(text, "table-name-it"),
            ]
            .join(" "),
            (_, Some(falls), _) => [
                who_fell(text, story, plan, falls),
                t!(text, "table-name-it"),
            ]
            .join(" "),
            (.., Some(Note::Served(Serving::Lifted(bottle)))) if self.freedom != Freedom::Fixed => {
                t!(text, "table-lifted", bottle = bottle)
            }
            (.., Some(Note::Served(Serving::EmptyHanded))) if self.freedom != Freedom::Fixed => {
                t!(text, "table-empty-handed")
            }
            (.., Some(Note::Did(Act::Pour(pour)))) => {
                let cup = text.cup_name(pour.cup, plan.days());
                if plan.holds(pour) {
                    t!(text, "table-poured", bottle = pour.bottle, cup = cup)
                } else {
                    t!(text, "table-taken-out", bottle = pour.bottle, cup = cup)
                }
            }
            _ => {
                let setting = match plan.days() {
                    1 if plan.tasters() == 1 => t!(
                        text,
                        "table-story",
                        story = story.name(),
                        delay = Pouring::DELAY
                    ),
                    1 => text.poison_is_hidden(story),
                    _ => t!(text, "table-two-days", delay = Pouring::DELAY),
                };
                let task = match self.freedom {
                    Freedom::Any => t!(text, "table-how-to"),
                    Freedom::Changes(_) => t!(text, "table-how-to-mend"),
                    Freedom::Fixed => t!(text, "table-plan-is-fixed"),
                };
                [setting, task].join(" ")
            }
        }
    }

    fn nudge(&self, Context { text, .. }: Context) -> String {
        match (self.falls(), self.plan.clash()) {
            (Some(_), _) => t!(text, "table-nudge-name"),
            (None, Some((one, other))) => t!(text, "table-nudge-twins", one = one, other = other),
            (None, None) => t!(text, "learn-hint-drink"),
        }
    }

    fn hint(&self, Context { text, .. }: Context, act: Act) -> Option<String> {
        let Act::Pour(pour) = act else {
            return None;
        };
        let cup = text.cup_name(pour.cup, self.plan.days());
        Some(if self.plan.holds(pour) {
            t!(text, "table-hint-take-out", bottle = pour.bottle, cup = cup)
        } else {
            t!(text, "table-hint-pour", bottle = pour.bottle, cup = cup)
        })
    }
}

impl Words for KingsCellar {
    fn news(&self, Context { text, story, .. }: Context) -> String {
        let (bottle, sum) = (self.bottle, self.chosen.sum());
        match (self.task, self.verdict(), self.named) {
            (CellarTask::Pour, Verdict::Met, _) => t!(
                text,
                "poison-bottle-is-sum",
                bottle = bottle,
                sum = sum_of_values(self.chosen)
            ),
            (CellarTask::Pour, ..) if sum == 0 => t!(text, "learn-cellar-start", bottle = bottle),
            (CellarTask::Pour, ..) if sum < bottle.number() => t!(
                text,
                "learn-cellar-too-little",
                sum = sum,
                missing = bottle.number() - sum
            ),
            (CellarTask::Pour, ..) => t!(text, "learn-cellar-too-much", sum = sum, bottle = bottle),
            (CellarTask::Name, Verdict::Met, _) => text.poison_is_in(story, bottle),
            (CellarTask::Name, _, Some(named)) => not_its_tasters(text, named),
            (CellarTask::Name, ..) => [
                worth_of_the_fallen(text, self.sippers()),
                t!(text, "poison-which-was-it"),
            ]
            .join(" "),
        }
    }

    fn nudge(&self, Context { text, .. }: Context) -> String {
        match self.task {
            CellarTask::Pour => t!(text, "learn-cellar-nudge-pour"),
            CellarTask::Name => t!(text, "learn-cellar-nudge-name"),
        }
    }
}
