//! The exercises that ask how a table goes on.

use std::cmp::Ordering;

use knobel_games::hanoi::legend::Span;
use knobel_games::learn::exercise::{Ask, Law, Question, Row};
use knobel_games::learn::practice::Practice;
use knobel_games::looks::Story;
use yew::prelude::*;

use super::words::{Context, Words};
use crate::components::{Bar, Table, TasterFace};
use crate::hooks::{KeptHandle, use_text};
use crate::i18n::{Text, t};

/// A row with more disks or tasters shows only their number.
const MOST_DRAWN: u32 = 6;

#[derive(PartialEq, Properties)]
pub struct GrowthTableProps {
    pub kept: KeptHandle<Practice>,
    pub question: Question,
}

#[component]
pub fn GrowthTable(GrowthTableProps { kept, question }: &GrowthTableProps) -> Html {
    let text = use_text();
    let practice = kept.model();
    let (law, rows) = (question.law, question.rows());
    let headings = match law {
        Law::Moves => vec![
            t!(text, "hanoi-disks"),
            t!(text, "learn-fewest-moves"),
            t!(text, "learn-your-best"),
        ],
        Law::Seconds => vec![
            t!(text, "hanoi-disks"),
            t!(text, "timeline-heading-how-long"),
        ],
        Law::Bottles { .. } => vec![t!(text, "poison-tasters"), t!(text, "poison-bottles")],
    };
    let guess = question.answer().map(|(guess, _)| u128::from(guess));
    // A bar as long as the right answer would give it away.
    let full = match question.ask {
        Ask::SmallestSizeFor(amount) => amount,
        Ask::AmountAt(_) => rows
            .iter()
            .filter_map(|row| row.amount.or(guess))
            .max()
            .unwrap_or(1),
    };
    let row = |&Row {
                   size,
                   amount,
                   is_current,
               }: &Row| {
        let (value, label) = match (amount, guess) {
            (Some(amount), _) if question.shows_powers() => {
                (amount, format!("{amount} = {} − 1", amount + 1))
            }
            (Some(amount), _) => (amount, amount_in_words(text, law, amount)),
            (None, Some(guess)) => (guess, format!("{guess} ?")),
            (None, None) => (0, "?".into()),
        };
        // A best in the row that is asked for could be the answer.
        let best = amount.and(practice.bests.get(size));
        html! {
            <tr key={size} class={is_current.then_some("current")}>
                <th scope="row"><b>{ size }</b>{ picture(law, size) }</th>
                <Bar {value} {full} {label} />
                if law == Law::Moves {
                    <td>{ best.map_or("–".into(), |best| best.to_string()) }</td>
                }
            </tr>
        }
    };
    html! {
        <div class="growth" data-board="">
            <Table {headings}>{ for rows.iter().map(row) }</Table>
        </div>
    }
}

fn picture(law: Law, size: u32) -> Html {
    let drawn = if size <= MOST_DRAWN { size } else { 0 };
    match law {
        Law::Bottles { .. } => html! {
            <span class="faces">
                for _ in 0..drawn {
                    <TasterFace has_fallen=false story={Story::Classic} />
                }
            </span>
        },
        Law::Moves | Law::Seconds => html! {
            <span class="pile">
                for disk in 1..=drawn {
                    <i ~style={format!("--size:{disk};background:var(--disk-{disk})")} />
                }
            </span>
        },
    }
}

fn amount_in_words(text: Text, law: Law, amount: u128) -> String {
    match law {
        Law::Seconds => text.duration(Span::of_seconds(amount)),
        Law::Moves | Law::Bottles { .. } => text.number(amount),
    }
}

impl Words for Question {
    fn news(&self, Context { text, .. }: Context) -> String {
        let Some((answer, order)) = self.answer() else {
            return match (self.ask, self.law) {
                (_, Law::Bottles { days: 3 }) => t!(text, "learn-table-days"),
                (Ask::AmountAt(_), _) => t!(text, "learn-table-predict"),
                (Ask::SmallestSizeFor(_), _) => t!(text, "learn-table-try"),
            };
        };
        match (order, self.ask) {
            (Ordering::Equal, _) => t!(text, "learn-table-right", answer = answer),
            (Ordering::Less, _) => t!(text, "learn-table-too-few", answer = answer),
            (Ordering::Greater, Ask::AmountAt(_)) => {
                t!(text, "learn-table-too-many", answer = answer)
            }
            (Ordering::Greater, Ask::SmallestSizeFor(_)) => {
                t!(text, "learn-table-fewer-will-do", answer = answer)
            }
        }
    }

    fn nudge(&self, Context { text, .. }: Context) -> String {
        match self.law {
            Law::Moves => t!(text, "learn-table-nudge-moves"),
            Law::Seconds => t!(text, "learn-table-nudge-time"),
            Law::Bottles { days } => t!(text, "learn-table-nudge-bottles", answers = days + 1),
        }
    }
}
