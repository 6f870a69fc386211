//! What Knobel must ask before it names a place, each with the taps that settle it.

use knobel_games::engine::named::Named;
use knobel_games::hanoi::cache::{Action, CacheModel, RowEdit};
use knobel_geocache::Problem;
use knobel_geocache::draft::{Doubt, DoubtKind, Field, Flaw, Outcome, Row, RowKind, Settlement};
use knobel_geocache::listing::formula_for;
use yew::prelude::*;

use crate::components::{Button, blank};
use crate::hooks::ModelHandle;
use crate::i18n::{Text, t};

struct Ask {
    words: String,
    question: String,
    /// Each button's label and what it does.
    replies: Vec<(String, Action)>,
}

pub fn doubts(store: &ModelHandle<CacheModel>, outcome: &Outcome) -> Html {
    let text = store.text;
    let solver = store.model();
    let draft = solver.draft();
    let rows = draft
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| !row.doubt.is_empty());
    let asks: Vec<Ask> = (rows.map(|(index, row)| about_row(text, index, row)))
        .chain(
            outcome
                .doubts
                .iter()
                .map(|doubt| about_listing(text, doubt, &draft.template)),
        )
        .chain(
            outcome
                .flaws
                .iter()
                .filter_map(|flaw| about_formula(text, flaw)),
        )
        .collect();
    html! {
        if !asks.is_empty() {
            <div class="doubts" role="alert">
                for Ask { words, question, replies } in asks {
                    <div class="doubt">
                        <p><mark>{ words }</mark></p>
                        <p>{ question }</p>
                        <div class="row">
                            for (label, action) in replies {
                                <Button {label} action="settle" on_press={store.sends(action)} />
                            }
                        </div>
                    </div>
                }
            </div>
        } else {
            { blank() }
        }
    }
}

fn about_row(text: Text, index: usize, row: &Row) -> Ask {
    let letter = row.letter().unwrap_or('?');
    let edit = (
        t!(text, "cache-write-formula", letter = letter),
        Action::OpenFormula(index),
    );
    if row.kind == RowKind::Formula {
        let remove = (t!(text, "cache-no-question"), Action::RemoveRow(index));
        let question = t!(text, "cache-row-not-read", letter = letter);
        return Ask {
            words: row.doubt.clone(),
            question,
            replies: vec![edit, remove],
        };
    }
    // An offer would replace a digit sum that the row already has.
    let offered = formula_for(letter, &row.doubt)
        .filter(|_| row[Field::Formula].is_empty())
        .map(|formula| {
            let label = t!(text, "cache-take-reading", reading = &formula);
            (
                label,
                Action::EditRow(index, RowEdit::Type(Field::Formula, formula)),
            )
        });
    Ask {
        words: row.doubt.clone(),
        question: t!(text, "cache-row-in-doubt", letter = letter),
        replies: vec![
            offered.unwrap_or(edit),
            (
                t!(text, "cache-changes-nothing"),
                Action::Settle(Settlement::AcceptRow(index)),
            ),
        ],
    }
}

fn about_listing(text: Text, doubt: &Doubt, template: &str) -> Ask {
    let replies = match doubt.kind {
        DoubtKind::OtherFormula => [template, &doubt.words]
            .map(|formula| {
                (
                    formula.to_owned(),
                    Action::Settle(Settlement::ChooseFinal(formula.into())),
                )
            })
            .into(),
        _ => vec![(
            t!(text, "cache-riddle-is-right"),
            Action::Settle(Settlement::Dismiss(doubt.clone())),
        )],
    };
    Ask {
        words: doubt.words.clone(),
        question: t!(text, "cache-doubt", doubt = doubt.kind.name()),
        replies,
    }
}

fn about_formula(text: Text, flaw: &Flaw) -> Option<Ask> {
    let Flaw::Riddle(problem @ (Problem::SideBySide(ambiguity) | Problem::FewDecimals(ambiguity))) =
        flaw
    else {
        return None;
    };
    let reply = |reading: &String| {
        let label = t!(text, "cache-take-reading", reading = reading);
        (
            label,
            Action::Settle(Settlement::Rewrite(ambiguity.clone(), reading.clone())),
        )
    };
    Some(Ask {
        words: ambiguity.written.clone(),
        question: text.riddle_problem(problem),
        replies: ambiguity.readings.iter().map(reply).collect(),
    })
}
