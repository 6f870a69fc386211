//! The days up to the feast. Each is a way to jump there.

use knobel_games::poison::model::{Action, PoisonModel};
use yew::prelude::*;

use crate::components::Button;
use crate::hooks::ModelHandle;
use crate::i18n::t;

pub fn calendar(store: &ModelHandle<PoisonModel>) -> Html {
    let text = store.text;
    let model = store.model();
    let (setup, today) = (model.game().setup(), model.game().trial().day());
    let is_asking = model.game().trial().has_result() && model.found().is_none();
    let is_over = model.found().is_some() && today == setup.last_day();
    let deadline = setup.cellar().deadline;
    let name = |day| {
        if day == deadline {
            t!(text, "poison-feast")
        } else {
            t!(text, "poison-day")
        }
    };
    html! {
        <div class="calendar">
            <Button
                label={t!(text, "poison-next-day")}
                action="next-day"
                class={classes!((!is_over).then_some("docked"))}
                main={!is_asking && !is_over}
                enabled={today < setup.last_day()}
                on_press={store.sends(Action::GoToDay(today + 1))}
            />
            if is_over {
                <Button
                    label={t!(text, "play-again")}
                    action="play-again"
                    class="docked"
                    main=true
                    on_press={store.sends(Action::Hide)}
                />
            }
            <div role="group" aria-label={t!(text, "poison-days")}>
                for day in model.calendar_days() {
                    <button
                        key={day}
                        class={classes!(
                            (day < today).then_some("past"),
                            (day > deadline).then_some("late")
                        )}
                        data-day={day.to_string()}
                        aria-current={(day == today).then_some("step")}
                        onclick={store.callback(move |_| Action::GoToDay(day))}
                    >
                        <small>{ name(day) }</small>{ " " }{ day }
                    </button>
                }
            </div>
        </div>
    }
}
