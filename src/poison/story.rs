//! The two tellings, and how the chosen one follows from screen to screen.

use crate::link::poison::STORIES;
use crate::link::{Params, name_of};
use crate::text::{Section, Text};
use crate::widgets::Field;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Story {
    Classic,
    Potion,
}

impl Story {
    pub fn field(text: &Text) -> Field {
        Field::choice(
            "story",
            text.poison.story,
            STORIES,
            Story::Classic,
            text.poison.story_name,
        )
    }

    pub fn help(self, text: &'static Text) -> Vec<&'static Section> {
        vec![&text.poison.telling(self).rules, &text.poison.history]
    }

    /// For a tab's link. `story` itself would start a new game there.
    pub fn carried(self) -> Params {
        Params::default().with("telling", name_of(STORIES, &self))
    }

    pub fn take_over(&mut self, params: &Params) {
        *self = params
            .choice("telling", STORIES)
            .ok()
            .flatten()
            .unwrap_or(*self);
    }
}
