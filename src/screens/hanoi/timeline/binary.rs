//! How the move number, in binary, gives the position.

use itertools::Itertools;
use knobel_puzzles::hanoi::digits;
use yew::prelude::*;

use crate::components::{Covered, Panel, Table};
use crate::hooks::use_text;
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct InBinaryProps {
    pub disks: u32,
    pub at: u128,
}

#[component]
pub fn InBinary(&InBinaryProps { disks, at }: &InBinaryProps) -> Html {
    let text = use_text();
    let headings = vec![
        t!(text, "timeline-heading-disk"),
        t!(text, "timeline-heading-trip"),
        t!(text, "timeline-heading-digit"),
        t!(text, "timeline-heading-lies-on"),
    ];
    let first_move = digits(disks, 1).last().map(|smallest| {
        let peg = text.peg_name(smallest.peg());
        if disks.is_multiple_of(2) {
            t!(text, "timeline-first-move-even", disks = disks, peg = peg)
        } else {
            t!(text, "timeline-first-move-odd", disks = disks, peg = peg)
        }
    });
    html! {
        <Panel heading={t!(text, "timeline-in-binary")}>
            <p class="sum bits">
                { digits(disks, at).map(|digit| u8::from(digit.has_moved)).join("") }
            </p>
            <Covered question={t!(text, "timeline-how-to-read")}>
                <div class="stack">
                    <p>{ t!(text, "timeline-how-digits-work") }</p>
                    <Table {headings}>
                        for digit in digits(disks, at) {
                            <tr>
                                <th scope="row">{ digit.disk.number() }</th>
                                <td>
                                    { text.peg_name(digit.journey.from) }
                                    { " → " }
                                    { text.peg_name(digit.journey.to) }
                                </td>
                                <td><b>{ u8::from(digit.has_moved) }</b></td>
                                <td>{ text.peg_name(digit.peg()) }</td>
                            </tr>
                        }
                    </Table>
                </div>
            </Covered>
            <p>{ first_move }</p>
        </Panel>
    }
}
