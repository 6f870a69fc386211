//! The questions, as rows to edit.

use knobel_puzzles::hanoi::{Peg, Position};

use super::draft::Outcome;
use super::{Action, MOST_ROWS, Row, RowKind, Solver};
use crate::hanoi::tower_picture;
use crate::text::Language;
use crate::view::{On, View, dispatch, group, lazy, tag, when};
use crate::widgets::{Button, Icon, labelled, select, text_box, typed};

type Answer = Option<(Option<Position>, Option<u32>)>;

pub fn questions(solver: &Solver, language: Language, outcome: &Outcome) -> View {
    let (words, rows) = (&language.text().cache, &solver.draft.rows);
    let item = |(index, row): (usize, &Row)| {
        let answer = outcome
            .answers
            .get(index)
            .filter(|_| solver.shows_answers)
            .cloned();
        tag!("li", lazy((index, row.clone(), answer, language), row_view))
    };
    tag!(
        "section.panel.questions",
        tag!("h2", words.questions),
        tag!("ol").all(rows.iter().enumerate().map(item)),
        Button::new(words.add_question, Action::AddRow)
            .icon(Icon::Plus)
            .action("add-question")
            .enabled(rows.len() < MOST_ROWS),
    )
}

fn row_view(&(index, ref row, ref answer, language): &(usize, Row, Answer, Language)) -> View {
    let text = language.text();
    let (words, name) = (
        &text.cache,
        row.letter().map_or((index + 1).to_string(), String::from),
    );
    let input = |field: usize| {
        let input = text_box(&row.typed[field])
            .attr("aria-invalid", row.question().err() == Some(field))
            .attr(
                "placeholder",
                (field == Row::TABLE).then_some("0=2, 1=1, 2=4"),
            )
            .on_some(On::oninput, move |event| {
                Some(Action::TypeInRow {
                    row: index,
                    field,
                    typed: typed(event)?,
                })
            });
        labelled(words.fields[field], input)
            .class(["letter", "move", "list", "list", "value", "value"][field])
    };
    let kinds = words.kinds.map(str::to_owned).to_vec();
    let pegs = Peg::ALL
        .map(|peg| (text.hanoi.peg_name)(peg).to_owned())
        .to_vec();
    let fields = tag!(
        "div.row",
        input(Row::LETTER),
        select(words.asks_for, kinds, row.kind as usize, move |kind| {
            dispatch(Action::SetKind(index, RowKind::ALL[kind]))
        }),
        select(words.on_peg, pegs, row.peg.index(), move |peg| dispatch(
            Action::SetPeg(index, Peg::ALL[peg])
        )),
        input(Row::MOVE),
        when(row.kind == RowKind::Count, || input(Row::TABLE)),
        when(row.kind == RowKind::Check, || group!(
            input(Row::DISKS),
            input(Row::YES),
            input(Row::NO)
        )),
    );
    let (position, value) = answer.clone().unwrap_or_default();
    let answer = tag!(
        "div.row-answer",
        position.map(|position| tower_picture(text, &position)),
        tag!(
            "b",
            name.clone(),
            " = ",
            value.map_or("?".into(), View::from)
        ),
        Button::new((words.remove_question)(&name), Action::RemoveRow(index))
            .only_icon(Icon::Close),
    );
    tag!("div.question", fields, answer).named("group", (words.question_named)(&name))
}
