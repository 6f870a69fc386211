//! All bottles in one picture. A few patterned paths draw 10,000 of them as quickly as ten.

use knobel_puzzles::poison::Bottle;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};

use super::shelves::Shelves;
use crate::browser::page;
use crate::text::Text;
use crate::view::{On, View, group, lazy, tag, when};
use crate::widgets::{Grid, grid_target};

/// Narrower bottles have no room for their number.
const NUMBERED_WIDTH: u32 = 34;
/// Narrower bottles have no room for a neck.
const SHAPED_WIDTH: u32 = 9;

/// The message that a tap or a key on a bottle sends.
pub struct Chosen(pub Bottle);

#[derive(Clone, Copy, PartialEq)]
pub enum Shade {
    Suspect,
    /// A suspect that is in no glass.
    SetAside,
    Cleared,
    Marked,
    /// The picked or the found bottle.
    Culprit,
}

const SHADES: [(Shade, &str); 5] = [
    (Shade::Suspect, "suspect"),
    (Shade::SetAside, "set-aside"),
    (Shade::Cleared, "cleared"),
    (Shade::Marked, "marked"),
    (Shade::Culprit, "culprit"),
];

/// The room that the cellar has on the page, once it is drawn.
pub fn measure() -> Option<(u32, u32)> {
    page::find(".cellar")
        .map(|cellar| (cellar.client_width() as u32, cellar.client_height() as u32))
}

/// `shades` has one entry a bottle.
pub fn cellar(text: &Text, room: (u32, u32), shades: Vec<Shade>, chosen: Option<Bottle>) -> View {
    let shelves = Shelves::fitted(shades.len() as u32, room);
    let current = chosen.map_or(1, Bottle::number);
    let tap = move |event: &Event| {
        let (area, event) = (
            page::around(event, "svg")?.get_bounding_client_rect(),
            event.unchecked_ref::<MouseEvent>(),
        );
        let (x, y) = (
            f64::from(event.client_x()) - area.x(),
            f64::from(event.client_y()) - area.y(),
        );
        Bottle::new(shelves.number_at((x as u32, y as u32))?).map(Chosen)
    };
    let grid = Grid {
        count: shelves.bottles,
        columns: shelves.columns,
        stride: 1,
    };
    let culprit = shades.iter().position(|&shade| shade == Shade::Culprit);
    let picture = tag!(
        "svg",
        lazy((shelves, shades), bottles),
        culprit.map(|index| ring(shelves, index as u32 + 1).class("culprit-ring")),
        chosen.map(|bottle| ring(shelves, bottle.number())),
    );
    let (width, height) = shelves.size();
    tag!(
        "div.cellar",
        picture
            .attr("width", width)
            .attr("height", height)
            .attr("aria-hidden", true)
            .on_some(On::onclick, tap)
    )
    .named("slider", text.poison.cellar)
    .attr("tabindex", "0")
    .attr("aria-valuemin", 1)
    .attr("aria-valuemax", shelves.bottles)
    .attr("aria-valuenow", current)
    .attr(
        "aria-valuetext",
        Bottle::new(current).map(text.poison.bottle_named),
    )
    .on_some(On::onkeydown, move |event| {
        Bottle::new(grid_target(event, current, grid)?).map(Chosen)
    })
}

fn bottles((shelves, shades): &(Shelves, Vec<Shade>)) -> View {
    let (width, height) = shelves.cell;
    let shape = if width >= SHAPED_WIDTH {
        "M4 1h2v4q2.6 1 2.6 4v8.5q0 1.3-1 1.3H2.4q-1 0-1-1.3V9Q1.4 6 4 5z"
    } else {
        "M1 2h8v16H1z"
    };
    let mut is_used = [false; SHADES.len()];
    shades
        .iter()
        .for_each(|&shade| is_used[shade as usize] = true);
    let layer = |(shade, name): (Shade, &'static str)| {
        let pattern = tag!("pattern", tag!("path").class(name).attr("d", shape))
            .attr("id", format!("bottle-{name}"))
            .attr("width", width)
            .attr("height", height)
            .attr("patternUnits", "userSpaceOnUse")
            .attr("viewBox", "0 0 10 20")
            .attr("preserveAspectRatio", "none");
        let outline = is_used[shade as usize].then(|| shelves.outline(shades, shade));
        tag!(
            "g",
            pattern,
            tag!("path")
                .attr("data-shade", name)
                .attr("d", outline)
                .attr("fill", format!("url(#bottle-{name})"))
        )
    };
    let label = |(number, shade): (u32, &Shade)| {
        let (x, y) = shelves.corner(number);
        let is_dark = matches!(shade, Shade::Marked | Shade::Culprit);
        tag!("text", number)
            .class_if(is_dark, "on-dark")
            .attr("x", x + width / 2)
            .attr("y", y + height * 3 / 4)
    };
    group!(
        tag!("g").all(SHADES.map(layer)),
        when(width >= NUMBERED_WIDTH, || tag!("g")
            .attr("font-size", width * 3 / 8)
            .all((1..).zip(shades).map(label))),
    )
}

fn ring(shelves: Shelves, number: u32) -> View {
    let ((x, y), (width, height)) = (shelves.corner(number), shelves.cell);
    let ring = tag!("rect")
        .attr("x", x)
        .attr("y", y)
        .attr("width", width + 4)
        .attr("height", height + 4);
    ring.attr("transform", "translate(-2 -2)").attr("rx", 5)
}
