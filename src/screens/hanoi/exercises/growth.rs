//! The tables of moves and of times.

use knobel_games::engine::exercise::{Ask, GoalState, Question, Row, Rules};
use knobel_games::engine::view_data::Story;
use knobel_games::hanoi::exercises::Growth;
use knobel_games::hanoi::game::BESTS;
use knobel_games::hanoi::legend::Span;
use yew::prelude::*;

use crate::i18n::{Text, t};
use crate::screens::exercise::{
    Columns, ExerciseView, PaperTask, PracticeHandle, Situation, growth_news, growth_table,
};

impl ExerciseView for Question<Growth> {
    fn board(&self, store: &PracticeHandle) -> Html {
        let text = store.text;
        let bests = store.model().bests(BESTS);
        // Once the last of the towers is predicted, the table shows the powers of two behind it.
        let shows_powers = self.ask == Ask::AmountAt(6) && self.goal_state() == GoalState::Met;
        let amount = |amount: u128| match self.law {
            Growth::Seconds => text.duration(Span::of_seconds(amount)),
            Growth::Moves if shows_powers => format!("{amount} = {} − 1", amount + 1),
            Growth::Moves => text.number(amount),
        };
        let more = |row: &Row| {
            // A best in the row that is asked for could be the answer.
            let best = row.amount.and(bests.get(row.size));
            html! {
                if self.law == Growth::Moves {
                    <td>{ best.map_or("–".into(), |best| best.to_string()) }</td>
                }
            }
        };
        let mut headings = vec![t!(text, "hanoi-disks")];
        headings.extend(match self.law {
            Growth::Moves => vec![t!(text, "learn-fewest-moves"), t!(text, "learn-your-best")],
            Growth::Seconds => vec![t!(text, "timeline-heading-how-long")],
        });
        growth_table(
            self,
            Columns {
                headings,
                picture,
                amount: &amount,
                more: &more,
            },
        )
    }

    fn on_paper(&self, _: Text, _: Story, goal: String) -> PaperTask {
        PaperTask::new(goal, html! {}, self.right_answer().unwrap_or_default())
    }

    fn news(&self, Situation { text, .. }: Situation) -> String {
        growth_news(text, self)
    }

    fn clue(&self, Situation { text, .. }: Situation) -> String {
        match self.law {
            Growth::Moves => t!(text, "learn-table-nudge-moves"),
            Growth::Seconds => t!(text, "learn-table-nudge-time"),
        }
    }
}

fn picture(disks: u32) -> Html {
    html! {
        <span class="pile">
            for disk in 1..=disks {
                <i ~style={format!("--size:{disk};background:var(--disk-{disk})")} />
            }
        </span>
    }
}
