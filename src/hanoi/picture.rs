//! A still picture of a position, for any number of disks.

use knobel_puzzles::hanoi::{Peg, Position};

use crate::text::Text;
use crate::view::{View, group, tag};

const COLUMN: u32 = 1000;
/// Taller towers have no room for numbers.
const MOST_NUMBERED: u32 = 12;

pub fn tower_picture(text: &Text, position: &Position) -> View {
    let disks = position.disk_count();
    let thickness = (1400 / disks).min(230);
    let floor = thickness * disks.max(3) + 90;
    let block = |class, x: u32, top: u32, width: u32, height: u32| {
        let block = tag!("rect")
            .class(class)
            .attr("x", x - width / 2)
            .attr("y", top);
        block
            .attr("width", width)
            .attr("height", height)
            .attr("rx", height.min(width) / 2)
    };
    let column = |peg: Peg| {
        let x = peg.index() as u32 * COLUMN + COLUMN / 2;
        let disk = |(level, number): (u32, u32)| {
            let top = floor - level * thickness;
            let shape = block(
                "disk",
                x,
                top,
                240 + 730 * number / disks,
                thickness * 19 / 20,
            );
            let label = tag!("text", number)
                .attr("x", x)
                .attr("y", top + thickness * 3 / 4);
            tag!(
                "g",
                shape.attr(
                    "style",
                    format!("fill:var(--disk-{})", (number - 1) % 10 + 1)
                ),
                (disks <= MOST_NUMBERED).then_some(label)
            )
        };
        tag!("g", block("peg", x, 0, 50, floor + 30)).all(
            (1..)
                .zip(position.disks_on(peg).map(|disk| disk.number()))
                .map(disk),
        )
    };
    let described = Peg::ALL
        .map(|peg| (text.hanoi.peg_holds)(peg, &position.disks_on(peg).collect::<Vec<_>>()));
    tag!(
        "svg.tower",
        group!(
            View::default().all(Peg::ALL.map(column)),
            block("floor", COLUMN * 3 / 2, floor, COLUMN * 3, 60)
        )
    )
    .attr("viewBox", format!("0 0 3000 {}", floor + 60))
    .attr("font-size", thickness * 3 / 4)
    .named("img", described.join("; "))
}
