//! The table of tasters and bottles.

use knobel_games::engine::exercise::Question;
use knobel_games::engine::view_data::Story;
use knobel_games::poison::exercises::Outcomes;
use yew::prelude::*;

use crate::components::TasterFace;
use crate::i18n::{Text, t};
use crate::screens::exercise::{
    Columns, ExerciseView, PaperTask, PracticeHandle, Situation, growth_news, growth_table,
};

impl ExerciseView for Question<Outcomes> {
    fn board(&self, store: &PracticeHandle) -> Html {
        let text = store.text;
        let columns = Columns {
            headings: vec![t!(text, "poison-tasters"), t!(text, "poison-bottles")],
            picture,
            amount: &|bottles| text.number(bottles),
            more: &|_| html! {},
        };
        growth_table(self, columns)
    }

    fn on_paper(&self, _: Text, _: Story, goal: String) -> PaperTask {
        PaperTask::new(goal, html! {}, self.right_answer().unwrap_or_default())
    }

    fn news(&self, Situation { text, .. }: Situation) -> String {
        match self.answer() {
            None if self.law.days == 3 => t!(text, "learn-table-days"),
            _ => growth_news(text, self),
        }
    }

    fn clue(&self, Situation { text, .. }: Situation) -> String {
        t!(
            text,
            "learn-table-nudge-bottles",
            answers = self.law.days + 1
        )
    }
}

fn picture(tasters: u32) -> Html {
    html! {
        <span class="faces">
            for _ in 0..tasters {
                <TasterFace has_fallen=false story={Story::Classic} />
            }
        </span>
    }
}
