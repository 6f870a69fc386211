//! A plan day by day: the cellar, the glasses, the tasters and the calendar.

use std::rc::Rc;

use itertools::Itertools;
use knobel_games::named::Named;
use knobel_games::poison::scene::Caption;
use knobel_games::poison::simulation::{Action, Note, Simulation};
use knobel_puzzles::poison::Glass;
use yew::prelude::*;

use super::calendar::Calendar;
use super::caption;
use crate::components::{Button, Confetti, NumberField, PoisonPanel, blank};
use crate::hooks::{PartProps, use_story, use_text};
use crate::i18n::t;

#[component]
pub fn DayByDay(PartProps { kept }: &PartProps<Simulation>) -> Html {
    let text = use_text();
    let simulation = kept.model();
    let story = use_story();
    html! {
        <>
            <Picker {kept} />
            <PoisonPanel
                shades={Rc::from(simulation.shades())}
                tasters={simulation.taster_cards()}
                {story}
                chosen={simulation.chosen_bottle()}
                on_bottle={kept.callback(Action::ChooseBottle)}
                on_taster={kept.callback(Action::TapTaster)}
            >
                <Glasses {kept} />
                <p class="caption" aria-live={simulation.is_looking_closer().then_some("polite")}>
                    { caption::write(text, simulation.caption(), story) }
                </p>
            </PoisonPanel>
            <Calendar {kept} />
            if simulation.notes.latest == Some(Note::GuessedRight) {
                <Confetti />
            }
        </>
    }
}

/// Chooses a bottle to look into, or to put the poison in.
#[component]
fn Picker(PartProps { kept }: &PartProps<Simulation>) -> Html {
    let text = use_text();
    let simulation = kept.model();
    let (feast, story) = (simulation.feast(), use_story());
    html! {
        <div class="row picker">
            <NumberField
                id="bottle"
                label={t!(text, "poison-bottle")}
                range={1..=feast.setup().cellar().bottles}
                typed={simulation.typed_bottle.clone()}
                on_type={kept.callback(Action::TypeBottle)}
            />
            <Button
                label={t!(text, "poison-put-it-here", story = story.name())}
                action="pick"
                enabled={simulation.chosen_bottle().is_some()}
                on_press={kept.sends(Action::Pick)}
            />
            <Button
                label={t!(text, "poison-hide-one")}
                action="hide"
                on_press={kept.sends(Action::Hide)}
            />
        </div>
    }
}

/// The glasses of the round that is on the table, if the plan has rounds.
#[component]
fn Glasses(PartProps { kept }: &PartProps<Simulation>) -> Html {
    let text = use_text();
    let simulation = kept.model();
    let Some(round) = simulation.round() else {
        return blank();
    };
    let guilty = simulation.guilty_glass();
    // Only the glass that the caption speaks of is outlined.
    let is_pouring = matches!(simulation.caption(), Caption::Round { .. });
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
    let is_sealed = *round.set_aside.end() == simulation.feast().setup().cellar().bottles;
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
