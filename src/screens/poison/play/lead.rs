//! The story and the question, then the guess, then the result.

use itertools::Itertools;
use knobel_games::engine::named::Named;
use knobel_games::poison::model::{Action, PoisonModel, Tool};
use knobel_games::poison::news::News;
use knobel_games::poison::settings::PoisonSettings;
use knobel_puzzles::poison::{Bottle, Method, Tasters};
use yew::prelude::*;

use super::news;
use crate::browser::page;
use crate::components::{Button, Fact, Form, NumberField, Status};
use crate::hooks::{ModelHandle, PartProps, use_link, use_text};
use crate::i18n::{Text, sum_of_values, t};

pub fn lead(store: &ModelHandle<PoisonModel>) -> Html {
    let (text, options) = (store.text, store.options);
    let model = store.model();
    let PoisonSettings { cellar, method } = model.game().settings();
    let story = store.story;
    let question = t!(text, "poison-question", story = story.name());
    let riddle = text.kings_riddle(story, cellar);
    // The other tools have nothing to do with today.
    if model.tool != Tool::DayByDay {
        return html! {
            <><h2>{ question }</h2><p class="layers">{ riddle }</p>{ study_status(store) }</>
        };
    }

    let (trial, found) = (model.game().trial(), model.found());
    let fallen = trial.seen().tasters();
    let has_news = trial.day() >= cellar.delay;
    let shows_working =
        trial.has_result() && ((method == Method::Binary && options.hints) || fallen.count() == 0);
    let news = model.news();
    let mut message = news::tell(text, news, story, cellar);
    if let News::GuessedRight(_) = news {
        message = [message, text.credit(model.session.credit())].join(" ");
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
                        <Guess {store} />
                    }
                </div>
            </div>
            <Status
                {message}
                serial={model.notes.serial}
                is_refusal={model.is_bad(news)}
            />
        </>
    }
}

/// The reply in the tools that have no day.
fn study_status(store: &ModelHandle<PoisonModel>) -> Html {
    let text = store.text;
    let model = store.model();
    let message = match (model.tool, model.bottle_that_fits()) {
        (Tool::Backwards, Some(bottle)) => t!(text, "plans-only-fit", bottle = bottle),
        (Tool::Backwards, None) => t!(text, "plans-no-fit"),
        _ => t!(
            text,
            "plans-idea",
            plan = model.game().setup().method().name()
        ),
    };
    html! { <Status {message} serial={model.session.edits()} is_refusal=false /> }
}

fn working(text: Text, fallen: Tasters, bottle: Bottle) -> String {
    match fallen.count() {
        0 => t!(text, "poison-only-untasted", bottle = bottle),
        1 => text.who_sips(bottle, fallen),
        _ => format!("{} = {bottle}", sum_of_values(fallen)),
    }
}

#[component]
pub fn Guess(PartProps { store }: &PartProps<PoisonModel>) -> Html {
    let (text, options) = (use_text(), use_link().options);
    let model = store.model();
    let form = use_node_ref();
    use_effect_with(form.clone(), |form| {
        form.cast().as_ref().map_or((), page::scroll_back_to)
    });
    html! {
        <Form class="row guess" node={form} on_submit={store.sends(Action::Guess)}>
            <NumberField
                id="guess"
                label={t!(text, "poison-your-answer")}
                range={1..=model.game().setup().cellar().bottles}
                typed={model.guess.clone()}
                on_type={store.callback(Action::TypeGuess)}
            />
            <Button
                label={t!(text, "check")}
                action="check"
                main=true
                on_press={store.sends(Action::Guess)}
            />
            if options.hints {
                <Button
                    label={t!(text, "poison-show-me")}
                    action="give-up"
                    on_press={store.sends(Action::GiveUp)}
                />
            }
        </Form>
    }
}
