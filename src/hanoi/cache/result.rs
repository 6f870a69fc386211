//! The template, what is wrong with the riddle, and the coordinates.

use knobel_puzzles::cache::{Coordinates, Problem, digit_sum};

use super::draft::Outcome;
use super::gpx::gpx;
use super::{Action, Flaw, Solver};
use crate::link::percent_encoded;
use crate::screen::Shell;
use crate::view::{View, group, tag, when};
use crate::widgets::{
    Button, copy_button, copyable, covered, fact, labelled, outside_link, switch, text_input,
};

pub fn result(solver: &Solver, shell: &Shell, outcome: &Outcome) -> View {
    let (text, draft) = (shell.text(), &solver.draft);
    let words = &text.cache;
    let has_long_value = outcome
        .flaws
        .iter()
        .any(|flaw| matches!(flaw, Flaw::Riddle(Problem::TwoDigits { .. })));
    let flaws = tag!("ul.flaws").all(
        outcome
            .flaws
            .iter()
            .map(|flaw| tag!("li", (words.flaw)(flaw))),
    );
    let coordinates = outcome.coordinates.filter(|_| solver.shows_answers);
    let shown = coordinates.map(|coordinates| {
        tag!(
            "p.coordinates",
            fact("coordinates", coordinates, coordinates.to_string()).attr("id", "coordinates")
        )
    });
    let label = if solver.shows_answers {
        words.cover_answers
    } else {
        words.show_answers
    };
    let toggle = Button::new(label, Action::ToggleAnswers).action("answer");
    tag!(
        "section.panel.result",
        tag!("h2", words.the_coordinates),
        labelled(
            words.template,
            text_input("template", &draft.template, Action::TypeTemplate).attr("maxlength", 1000)
        ),
        tag!("div", when(!outcome.flaws.is_empty(), || flaws), shown).attr("role", "status"),
        when(has_long_value || draft.uses_digit_sums, || switch(
            words.use_digit_sums,
            draft.uses_digit_sums,
            Action::ToggleDigitSums
        )),
        coordinates.map(|coordinates| exports(solver, shell, coordinates)),
        if solver.shows_answers {
            toggle
        } else {
            toggle.main()
        },
    )
}

fn exports(solver: &Solver, shell: &Shell, coordinates: Coordinates) -> View {
    let (words, [latitude, longitude]) = (&shell.text().cache, coordinates.decimal());
    let (sum, file) = (
        digit_sum(&coordinates.to_string()),
        gpx(&solver.draft.title, coordinates),
    );
    let verdict = solver
        .draft
        .digit_sum
        .parse()
        .ok()
        .map(|wanted| (words.listing_digit_sum)(wanted, wanted == sum));
    let download = tag!("a.button", "GPX").attr("download", "cache.gpx");
    let map = format!(
        "https://www.openstreetmap.org/?mlat={latitude}&mlon={longitude}#map=17/{latitude}/{longitude}"
    );
    group!(
        tag!(
            "p",
            fact(
                "decimal",
                format!("{latitude},{longitude}"),
                format!("{latitude}, {longitude}")
            )
        ),
        tag!(
            "p",
            fact("digit-sum", sum, (words.digit_sum)(sum)),
            " ",
            verdict
        ),
        tag!(
            "div.row",
            copy_button(shell, "coordinates"),
            download.attr(
                "href",
                format!(
                    "data:application/gpx+xml;charset=utf-8,{}",
                    percent_encoded(&file)
                )
            ),
            tag!("a.button", words.map_app).attr("href", format!("geo:{latitude},{longitude}")),
            outside_link("a.button", map).with("OpenStreetMap"),
        ),
        covered(
            words.gpx_as_text,
            copyable(shell, "gpx", "GPX", &file),
            false
        ),
    )
}
