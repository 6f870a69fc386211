use knobel_puzzles::hanoi::{Digit, Peg, Position, digits, position_after, total_moves};

use super::legend::legend;
use super::{Action, Timeline};
use crate::hanoi::{TALL_TOWERS, tower_picture};
use crate::screen::Shell;
use crate::text::{Text, joined};
use crate::typed_number;
use crate::view::{On, View, group, send, tag, when};
use crate::widgets::{
    Button, Icon, NumberField, covered, fact, labelled, panel, presets, table, text_input, typed,
};

pub fn view(timeline: &Timeline, shell: &Shell) -> View {
    let (text, &Timeline { disks, at, .. }) = (shell.text(), timeline);
    let position = position_after(disks, at).unwrap_or_else(|| Position::tower(disks));
    let field = NumberField {
        id: "disks",
        label: text.hanoi.disks,
        range: TALL_TOWERS,
        typed: &timeline.typed_disks,
        is_setting: true,
    };
    let sizes = presets(text.hanoi.disks, &[3, 5, 10, 64], disks, &|size| {
        send(Action::TypeDisks(size.to_string()))
    });
    let stage = tag!(
        "div.stage.still",
        tower_picture(text, &position),
        pegs(text, &position)
    );
    tag!(
        "main.columns",
        tag!(
            "div",
            controls(text, timeline),
            stage
                .attr("data-fact", "position")
                .attr("data-value", position.to_string())
        ),
        tag!(
            "div",
            when(!shell.options.lock, || tag!(
                "div.panel.with-presets",
                field.view(text, Action::TypeDisks),
                sizes
            )),
            binary(text, disks, at),
            when(!shell.options.embed, || legend(text, timeline)),
        ),
    )
}

fn pegs(text: &Text, position: &Position) -> View {
    let column = |peg: Peg| {
        let disks: Vec<u32> = position.disks_on(peg).map(|disk| disk.number()).collect();
        let totals = (text.timeline.count_and_sum)(disks.len() as u32, disks.iter().sum());
        tag!(
            "div",
            tag!("b", (text.hanoi.peg_name)(peg)),
            tag!("p", totals),
            tag!("small", joined(disks, ", "))
        )
    };
    tag!("div.peg-totals").all(Peg::ALL.map(column))
}

fn controls(text: &Text, timeline: &Timeline) -> View {
    let (words, at, last) = (&text.timeline, timeline.at, total_moves(timeline.disks));
    let complaint = match typed_number::parse_power(&timeline.typed_move) {
        Some(wanted) => (wanted > last).then(|| (words.past_the_end)(last)),
        None if timeline.typed_move.trim().is_empty() => None,
        None => Some((words.move_wanted)(last)),
    };
    // The move just made belongs to the disk of the lowest 1.
    let latest = digits(timeline.disks, at)
        .filter(|digit| digit.has_moved)
        .last();
    let news = latest.map_or(words.before_the_first.to_owned(), |digit| {
        (text.hanoi.moved)(digit.disk, digit.journey)
    });
    let step = |label: &'static str, icon, to: u128| {
        Button::new(label, Action::GoTo(to))
            .only_icon(icon)
            .enabled(to <= last && to != at)
    };
    let slider = tag!("input")
        .attr("type", "range")
        .attr("max", timeline.stops() as u32)
        .attr("aria-label", words.scrub)
        .attr("aria-valuetext", (text.common.number)(at))
        .attr("data-field", "scrub")
        .value(&(at * timeline.stops() / last).to_string())
        .on_some(On::oninput, |event| {
            typed(event)?.parse().ok().map(Action::Scrub)
        });
    let input = text_input("at", &timeline.typed_move, Action::TypeMove)
        .attr("aria-invalid", complaint.is_some());
    tag!(
        "section.panel",
        tag!(
            "h2",
            (words.after_move)(at),
            " ",
            tag!(
                "small.soft",
                fact("total-moves", last, (words.of_total)(last))
            )
        ),
        slider,
        tag!(
            "div.row.transport",
            labelled(words.move_number, input),
            step(words.steps[0], Icon::First, 0),
            step(words.steps[1], Icon::Back, at.wrapping_sub(1)).action("previous-move"),
            step(words.steps[2], Icon::Next, at + 1).action("next-move"),
            step(words.steps[3], Icon::Step, last),
        ),
        tag!("p.note")
            .class_if(complaint.is_some(), "refusal")
            .with(complaint.unwrap_or(news))
            .attr("role", "status"),
    )
}

fn binary(text: &Text, disks: u32, at: u128) -> View {
    let (words, peg_name) = (&text.timeline, text.hanoi.peg_name);
    let row = |digit: Digit| {
        tag!(
            "tr",
            tag!("th", digit.disk.number()).attr("scope", "row"),
            tag!(
                "td",
                peg_name(digit.journey.from),
                " → ",
                peg_name(digit.journey.to)
            ),
            tag!("td", tag!("b", u32::from(digit.has_moved))),
            tag!("td", peg_name(digit.peg())),
        )
    };
    let bits: String = digits(disks, at)
        .map(|digit| if digit.has_moved { '1' } else { '0' })
        .collect();
    let how = tag!(
        "div.stack",
        tag!("p", words.how_digits_work),
        table(&words.digit_headings, digits(disks, at).map(row))
    );
    let first_move = digits(disks, 1)
        .last()
        .map(|digit| tag!("p", (words.first_move)(disks, digit.peg())));
    panel(
        words.in_binary,
        group!(
            tag!("p.sum.bits", bits),
            covered(words.how_to_read, how, false),
            first_move
        ),
    )
}
