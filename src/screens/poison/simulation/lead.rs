//! The story and the question, then the guess, then the result.

use itertools::Itertools;
use knobel_games::named::Named;
use knobel_games::poison::news::News;
use knobel_games::poison::settings::FeastSettings;
use knobel_games::poison::simulation::{Action, Simulation, Tool};
use knobel_puzzles::poison::{Bottle, Method, Tasters};
use yew::prelude::*;

use super::news;
use crate::browser::page;
use crate::components::{Button, Fact, Form, NumberField, Status};
use crate::hooks::{PartProps, use_link, use_story, use_text};
use crate::i18n::{Text, sum_of_values, t};

#[component]
pub fn Lead(PartProps { kept }: &PartProps<Simulation>) -> Html {
    let (text, options) = (use_text(), use_link().options);
    let simulation = kept.model();
    let FeastSettings { cellar, method } = simulation.feast().settings();
    let story = use_story();
    let question = t!(text, "poison-question", story = story.name());
    let riddle = text.kings_riddle(story, cellar);
    // The other tools have nothing to do with today.
    if simulation.tool != Tool::DayByDay {
        return html! {
            <><h2>{ question }</h2><p class="layers">{ riddle }</p><StudyStatus {kept} /></>
        };
    }

    let (trial, found) = (simulation.feast().trial(), simulation.found());
    let fallen = trial.seen().tasters();
    let has_news = trial.day() >= cellar.delay;
    let shows_working =
        trial.has_result() && ((method == Method::Binary && options.hints) || fallen.count() == 0);
    let news = simulation.news();
    let mut message = news::tell(text, news, story, cellar);
    if let News::GuessedRight(_) = news {
        message = [message, text.credit(simulation.session.credit())].join(" ");
    }
    html! {
        <>
            <h2>
                if let Some(bottle) = found {
                    <Fact name="found" value={bottle.to_string()}>
                        { t!(text, "poison-it-was", bottle = bottle) }
                    </Fact>
                } else if trial.has_result() {
                    { t!(text, "poison-which-was-it") }
                } else {
                    { question }
                }
            </h2>
            <div class="layers">
                // The story keeps its room while it is covered, so that nothing shifts.
                <p class={has_news.then_some("covered")}>{ riddle }</p>
                <div>
                    <p>
                        <Fact name="fallen" value={fallen.iter().join(",")}>
                            { has_news.then(|| text.tasters_fell(story, fallen)) }
                        </Fact>
                    </p>
                    if let Some(bottle) = found.filter(|_| shows_working) {
                        <p class="sum">{ working(text, fallen, bottle) }</p>
                    }
                    if trial.has_result() && found.is_none() {
                        <Guess {kept} />
                    }
                </div>
            </div>
            <Status
                {message}
                serial={simulation.notes.serial}
                is_refusal={simulation.is_bad(news)}
            />
        </>
    }
}

/// The reply in the tools that have no day.
#[component]
fn StudyStatus(PartProps { kept }: &PartProps<Simulation>) -> Html {
    let text = use_text();
    let simulation = kept.model();
    let message = match (simulation.tool, simulation.bottle_that_fits()) {
        (Tool::Backwards, Some(bottle)) => t!(text, "plans-only-fit", bottle = bottle),
        (Tool::Backwards, None) => t!(text, "plans-no-fit"),
        _ => t!(
            text,
            "plans-idea",
            plan = simulation.feast().setup().method().name()
        ),
    };
    html! { <Status {message} serial={simulation.session.edits()} is_refusal=false /> }
}

fn working(text: Text, fallen: Tasters, bottle: Bottle) -> String {
    match fallen.count() {
        0 => t!(text, "poison-only-untasted", bottle = bottle),
        1 => text.who_sips(bottle, fallen),
        _ => format!("{} = {bottle}", sum_of_values(fallen)),
    }
}

#[component]
pub fn Guess(PartProps { kept }: &PartProps<Simulation>) -> Html {
    let (text, options) = (use_text(), use_link().options);
    let simulation = kept.model();
    let form = use_node_ref();
    use_effect_with(form.clone(), |form| {
        form.cast().as_ref().map_or((), page::scroll_back_to)
    });
    html! {
        <Form class="row guess" node={form} on_submit={kept.sends(Action::Guess)}>
            <NumberField
                id="guess"
                label={t!(text, "poison-your-answer")}
                range={1..=simulation.feast().setup().cellar().bottles}
                typed={simulation.guess.clone()}
                on_type={kept.callback(Action::TypeGuess)}
            />
            <Button
                label={t!(text, "check")}
                action="check"
                main=true
                on_press={kept.sends(Action::Guess)}
            />
            if options.hints {
                <Button
                    label={t!(text, "poison-show-me")}
                    action="give-up"
                    on_press={kept.sends(Action::GiveUp)}
                />
            }
        </Form>
    }
}
