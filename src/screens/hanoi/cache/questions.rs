//! The questions, as rows to edit.

use std::rc::Rc;

use knobel_games::engine::named::Named;
use knobel_games::hanoi::cache::{Action, CacheModel, RowEdit};
use knobel_geocache::Rules;
use knobel_geocache::draft::{Answer, Field, MOST_ROWS, Outcome, PegName, Row, RowKind};
use yew::prelude::*;

use crate::browser::page;
use crate::components::{Button, Glyph, Select, TextField, TowerPicture, offers};
use crate::hooks::{ModelHandle, use_text};
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct QuestionsProps {
    pub store: ModelHandle<CacheModel>,
    pub outcome: Rc<Outcome>,
}

#[component]
pub fn Questions(QuestionsProps { store, outcome }: &QuestionsProps) -> Html {
    let text = use_text();
    let solver = store.model();
    let list = use_node_ref();
    let formula = solver.open_formula.map_or(0, |index| index + 1);
    use_focus_in(&list, solver.rows_added, "li:last-child select".into());
    use_focus_in(
        &list,
        solver.formulas_opened,
        format!("li:nth-child({formula}) .formula input"),
    );
    let answer = |index: usize| {
        outcome
            .answers
            .get(index)
            .filter(|_| solver.reveals())
            .cloned()
    };
    html! {
        <section class="panel questions">
            <h2>{ t!(text, "cache-questions") }</h2>
            <ol ref={list}>
                for (index, row) in solver.draft().rows.iter().enumerate() {
                    <li key={index}>
                        <Question
                            {index}
                            is_open={solver.open_formula == Some(index)}
                            row={row.clone()}
                            answer={answer(index).unwrap_or_default()}
                            values={outcome.values.clone()}
                            on_action={store.dispatcher()}
                        />
                    </li>
                }
            </ol>
            <Button
                label={t!(text, "cache-add-question")}
                icon={Glyph::Plus}
                action="add-question"
                enabled={solver.draft().rows.len() < MOST_ROWS}
                on_press={store.sends(Action::AddRow)}
            />
        </section>
    }
}

/// Moves the focus whenever `count` goes up.
#[hook]
fn use_focus_in(list: &NodeRef, count: u32, selector: String) {
    let list = list.clone();
    use_effect_with(count, move |&count| {
        let list = list.cast().filter(|_| count > 0);
        if let Some(field) = list.and_then(|list| page::find_in(&list, &selector)) {
            field.focus().ok();
        }
    });
}

#[derive(PartialEq, Properties)]
struct QuestionProps {
    is_open: bool,
    index: usize,
    row: Row,
    answer: Answer,
    /// What each disk counts, from the smallest.
    values: Vec<u32>,
    on_action: Callback<Action>,
}

#[component]
fn Question(
    &QuestionProps {
        index,
        is_open,
        ref row,
        ref answer,
        ref values,
        ref on_action,
    }: &QuestionProps,
) -> Html {
    let text = use_text();
    let name = row.letter().map_or((index + 1).to_string(), String::from);
    let is_in_doubt = !row.doubt.is_empty();
    let has_formula =
        is_open || is_in_doubt || row.kind == RowKind::Formula || !row[Field::Formula].is_empty();
    let on_edit = on_action.reform(move |edit| Action::EditRow(index, edit));
    let input = |field: Field| {
        let class = match field {
            Field::Letter => "letter",
            Field::Move => "move",
            Field::Table | Field::Disks => "list",
            Field::Yes | Field::No => "value",
            Field::Formula => "list formula",
        };
        let example = match field {
            Field::Table => Some("0=2, 1=1, 2=4".into()),
            Field::Formula if row.kind != RowKind::Formula => Some(format!("{name}*2")),
            _ => None,
        };
        let is_invalid = row.question(Rules::default()).err() == Some(field)
            || (field == Field::Formula && is_in_doubt);
        html! {
            <TextField
                {class}
                label={t!(text, "cache-field", field = field.name())}
                {example}
                value={row[field].clone()}
                {is_invalid}
                on_type={on_edit.reform(move |typed| RowEdit::Type(field, typed))}
            />
        }
    };
    let kinds = offers(RowKind::all(), |kind| {
        t!(text, "cache-kind", kind = kind.name())
    });
    let result = format!(
        "{name} = {}",
        answer.value.map_or("?".into(), |value| value.to_string())
    );
    html! {
        <div
            class="question"
            role="group"
            aria-label={t!(text, "cache-question-named", name = &name)}
        >
            <div class="row">
                { input(Field::Letter) }
                <Select<RowKind>
                    label={t!(text, "cache-asks-for")}
                    offers={kinds}
                    chosen={row.kind}
                    on_choose={on_edit.reform(RowEdit::SetKind)}
                />
                if row.kind != RowKind::Formula {
                    <Select<PegName>
                        label={t!(text, "cache-on-peg")}
                        offers={offers(PegName::all(), |peg| t!(text, "cache-peg", peg_name = peg.name()))}
                        chosen={row.peg}
                        on_choose={on_edit.reform(RowEdit::SetPeg)}
                    />
                }
                for &field in row.kind.own_fields() {
                    { input(field) }
                }
                if has_formula {
                    { input(Field::Formula) }
                }
            </div>
            <div class="row-answer">
                if let Some(position) = answer.position.clone() {
                    <TowerPicture {position} labels={values.clone()} />
                }
                <b>
                    { result }
                </b>
                if !has_formula {
                    <Button
                        label={t!(text, "cache-write-formula", letter = &name)}
                        icon={Glyph::Formula}
                        icon_only=true
                        on_press={on_action.reform(move |()| Action::OpenFormula(index))}
                    />
                }
                <Button
                    label={t!(text, "cache-remove-question", name = &name)}
                    icon={Glyph::Close}
                    icon_only=true
                    once=true
                    on_press={on_action.reform(move |()| Action::RemoveRow(index))}
                />
            </div>
        </div>
    }
}
