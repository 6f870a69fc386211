//! How the cache screen is put together, and the place to paste a listing.

use super::result::result;
use super::rows::questions;
use super::{Action, Draft, Solver};
use crate::hanoi::TALL_TOWERS;
use crate::screen::Shell;
use crate::text::Text;
use crate::view::{On, View, group, tag, when};
use crate::widgets::{Button, Icon, NumberField, labelled, switch, typed};

/// More unread lines than this are only counted.
const MOST_UNREAD: usize = 30;

pub fn view(solver: &Solver, shell: &Shell) -> View {
    let outcome = solver.draft.solve();
    tag!(
        "main.columns.cache",
        tag!(
            "div",
            source(solver, shell.text()),
            result(solver, shell, &outcome)
        ),
        tag!("div", questions(solver, shell.language, &outcome)),
    )
}

fn source(solver: &Solver, text: &Text) -> View {
    let (words, draft) = (&text.cache, &solver.draft);
    let is_example = *draft == Draft::example();
    let area = tag!("textarea")
        .attr("data-field", "listing")
        .attr("rows", 3)
        .attr("spellcheck", false)
        .value(&solver.pasted)
        .on_some(On::oninput, |event| typed(event).map(Action::Paste));
    let disks = NumberField {
        id: "disks",
        label: text.hanoi.disks,
        range: TALL_TOWERS,
        typed: &draft.disks,
        is_setting: true,
    };
    let suggested = solver
        .reading
        .iter()
        .flatten()
        .find_map(|listing| listing.disks)
        .filter(|disks| TALL_TOWERS.contains(disks));
    tag!(
        "section.panel",
        tag!(
            "h2",
            if draft.title.is_empty() {
                words.your_riddle.to_owned()
            } else {
                draft.title.clone()
            }
        ),
        when(is_example, || tag!("p.soft", words.example_credit)),
        labelled(words.paste_here, area),
        report(solver, text),
        when(draft.disks.is_empty(), || group!(
            tag!("p.warning", words.how_many_disks),
            suggested.map(|disks| Button::new(
                (words.take_disks)(disks),
                Action::TypeDisks(disks.to_string())
            )
            .main()),
        )),
        disks.view(text, Action::TypeDisks),
        when(
            solver
                .reading
                .iter()
                .flatten()
                .any(|listing| listing.may_end_on_middle),
            || tag!("p.warning", words.mentions_middle)
        ),
        switch(
            words.ends_on_middle,
            draft.ends_on_middle,
            Action::ToggleMiddle
        ),
        when(solver.before.is_some() || !is_example, || tag!(
            "div.row",
            solver
                .before
                .is_some()
                .then(|| Button::new(text.common.undo, Action::Undo)
                    .icon(Icon::Undo)
                    .action("undo")),
            (!is_example).then(|| Button::new(words.show_example, Action::ShowExample)),
        )),
    )
}

/// What was understood, and what was not.
fn report(solver: &Solver, text: &Text) -> View {
    let words = &text.cache;
    let alert = |content: View| tag!("div.alert", tag!("div", content).attr("role", "alert"));
    match &solver.reading {
        None => View::default(),
        Some(Err(refusal)) => alert((words.refusal)(*refusal).into()),
        Some(Ok(listing)) => {
            let line = |line: &String| tag!("li", line.chars().take(300).collect::<String>());
            let unread = tag!("ul").all(listing.unread.iter().take(MOST_UNREAD).map(line));
            group!(
                tag!(
                    "p.note",
                    (words.understood)(listing.questions.len(), listing.template.is_some())
                )
                .attr("aria-live", "polite"),
                when(!listing.unread.is_empty(), || alert(group!(
                    (words.not_read)(listing.unread.len()),
                    unread
                ))),
            )
        }
    }
}
