//! A plan day by day: the cellar, the glasses, the tasters and the calendar.

use std::rc::Rc;

use itertools::Itertools;
use knobel_games::engine::named::Named;
use knobel_games::poison::model::{Action, Note, PoisonModel};
use knobel_games::poison::scene::Caption;
use knobel_puzzles::poison::Glass;
use yew::prelude::*;

use super::calendar::calendar;
use super::caption;
use crate::components::{Button, Confetti, NumberField, PoisonPanel, blank};
use crate::hooks::ModelHandle;
use crate::i18n::t;

pub fn day_by_day(store: &ModelHandle<PoisonModel>) -> Html {
    let text = store.text;
    let model = store.model();
    let story = store.story;
    html! {
        <>
            { picker(store) }
            <PoisonPanel
                shades={Rc::from(model.shades())}
                tasters={model.taster_cards()}
                {story}
                chosen={model.chosen_bottle()}
                on_bottle={store.callback(Action::ChooseBottle)}
                on_taster={store.callback(Action::TapTaster)}
            >
                { glasses(store) }
                <p class="caption" aria-live={model.is_looking_closer().then_some("polite")}>
                    { caption::write(text, model.caption(), story) }
                </p>
            </PoisonPanel>
            { calendar(store) }
            if model.notes.latest == Some(Note::GuessedRight) {
                <Confetti />
            }
        </>
    }
}

/// Chooses a bottle to look into, or to put the poison in.
fn picker(store: &ModelHandle<PoisonModel>) -> Html {
    let text = store.text;
    let model = store.model();
    let (feast, story) = (model.game(), store.story);
    html! {
        <div class="row picker">
            <NumberField
                id="bottle"
                label={t!(text, "poison-bottle")}
                range={1..=feast.setup().cellar().bottles}
                typed={model.typed_bottle.clone()}
                on_type={store.callback(Action::TypeBottle)}
            />
            <Button
                label={t!(text, "poison-put-it-here", story = story.name())}
                action="pick"
                enabled={model.chosen_bottle().is_some()}
                on_press={store.sends(Action::Pick)}
            />
            <Button
                label={t!(text, "poison-hide-one")}
                action="hide"
                on_press={store.sends(Action::Hide)}
            />
        </div>
    }
}

/// The glasses of the round that is on the table, if the plan has rounds.
fn glasses(store: &ModelHandle<PoisonModel>) -> Html {
    let text = store.text;
    let model = store.model();
    let Some(round) = model.round() else {
        return blank();
    };
    let guilty = model.guilty_glass();
    // Only the glass that the caption speaks of is outlined.
    let is_pouring = matches!(model.caption(), Caption::Round { .. });
    let glass = |glass: &Glass| {
        let Glass { bottles, tasters } = glass;
        let is_guilty = guilty.as_ref() == Some(glass);
        let class = classes!(
            (is_pouring && tasters.count() > 1).then_some("shared"),
            is_guilty.then_some("guilty")
        );
        html! {
            <li
                {class}
            >
                <b>{ text.span(bottles) }</b>
                { " " }
                <small>{ t!(text, "plans-glass-for", tasters = tasters.iter().join("+")) }</small>
            </li>
        }
    };
    // Only what has been set aside in every round is still unopened, and that ends the cellar.
    let is_sealed = *round.set_aside.end() == model.game().setup().cellar().bottles;
    let aside = if is_sealed {
        t!(text, "plans-sealed")
    } else {
        t!(text, "plans-set-aside")
    };
    html! {
        <ul class="glasses" aria-label={t!(text, "plans-glasses")}>
            for poured in &round.glasses {
                { glass(poured) }
            }
            <li class="aside">
                <b>{ text.span(&round.set_aside) }</b>{ " " }<small>{ aside }</small>
            </li>
        </ul>
    }
}
