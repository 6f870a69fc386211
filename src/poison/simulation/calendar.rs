//! The days up to the feast. Each is a way to jump there.

use super::model::Action;
use crate::poison::Feast;
use crate::text::Text;
use crate::view::{View, tag};
use crate::widgets::Button;

/// A longer wait shows only the days on which something happens.
const MOST_SHOWN: usize = 9;

pub fn calendar(text: &Text, feast: &Feast) -> View {
    let (words, setup, today) = (&text.poison, feast.setup(), feast.trial().day());
    let (deadline, last) = (setup.cellar().deadline, setup.last_day());
    let results = setup.plan().into_iter().flat_map(|plan| plan.result_days());
    let eventful: Vec<u32> = [0, today, deadline, last]
        .into_iter()
        .chain(results)
        .take(MOST_SHOWN)
        .collect();
    let chip = |day: u32| {
        tag!(
            "button",
            tag!(
                "small",
                if day == deadline {
                    words.feast
                } else {
                    words.day
                }
            ),
            " ",
            day
        )
        .class_if(day < today, "past")
        .class_if(day > deadline, "late")
        .attr("data-day", day)
        .attr("aria-current", (day == today).then_some("step"))
        .on_click(Action::GoToDay(day))
        .key(day)
    };
    let days = (0..=last).filter(|day| (last as usize) < MOST_SHOWN || eventful.contains(day));
    tag!(
        "div.calendar",
        Button::new(words.next_day, Action::GoToDay(today + 1))
            .action("next-day")
            .main()
            .enabled(today < last),
        tag!("div").named("group", words.days).all(days.map(chip)),
    )
}
