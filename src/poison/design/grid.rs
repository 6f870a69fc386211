//! A row for each bottle and a column for each taster, highest first, so that a row reads as a binary number.

use knobel_puzzles::poison::{Bottle, Sip, Taster};

use super::{Action, Note, Workshop};
use crate::poison::tasters::face;
use crate::text::Text;
use crate::view::{View, tag, when};
use crate::widgets::{Icon, grid_of_rows};

pub fn sips(text: &Text, workshop: &Workshop, shows_numbers: bool) -> View {
    let (words, design, blueprint) = (&text.design, workshop.design(), &workshop.session.game);
    let (bottles, tasters) = *blueprint.history.setup();
    let clash = match workshop.notes.latest {
        Some(Note::Clash(one, other)) => Some([one, other]),
        _ => None,
    };
    let heading = |taster: Taster| {
        let falls = clash.is_some_and(|[bottle, _]| design.sippers(bottle).contains(taster));
        let value = shows_numbers.then(|| tag!("b", taster.value()));
        tag!(
            "th",
            face(falls, blueprint.story),
            tag!("small", (text.poison.taster_number)(taster)),
            value
        )
        .attr("scope", "col")
    };
    let cell = |bottle: Bottle, taster: Taster| {
        let (sips, place) = (
            design.sippers(bottle).contains(taster),
            bottle.number() * tasters + 1 - taster.number(),
        );
        let button = tag!(
            "button",
            if shows_numbers {
                u32::from(sips).into()
            } else {
                when(sips, || Icon::Drop.view())
            }
        )
        .attr("data-sip", place)
        .attr("tabindex", if place == 1 { "0" } else { "-1" })
        .attr("aria-label", (words.sip)(taster, bottle))
        .attr("aria-pressed", sips);
        tag!(
            "td",
            button.on_click(Action::Toggle(Sip { taster, bottle }))
        )
    };
    let row = |bottle: Bottle| {
        let number: u32 = design.sippers(bottle).iter().map(Taster::value).sum();
        let is_clashing = clash.is_some_and(|pair| pair.contains(&bottle));
        tag!(
            "tr",
            tag!("th", Icon::Bottle.view(), bottle.number()).attr("scope", "row")
        )
        .all(
            Taster::up_to(tasters)
                .rev()
                .map(|taster| cell(bottle, taster)),
        )
        .with(tag!(
            "td.outcome",
            shows_numbers.then(|| format!("= {number}")),
            is_clashing.then_some("?")
        ))
        .class_if(is_clashing, "clash")
    };
    let head = tag!("tr", tag!("th", text.poison.bottle).attr("scope", "col"))
        .all(Taster::up_to(tasters).rev().map(heading))
        .with(tag!("td"));
    let table = tag!(
        "table.sips",
        tag!("thead", head),
        tag!("tbody").all(design.bottles().map(row))
    )
    .attr("style", format!("--columns:{tasters};--rows:{bottles}"));
    grid_of_rows(table, "data-sip", bottles, tasters)
}
