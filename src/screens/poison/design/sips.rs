//! A row for each bottle and a column for each taster. The highest comes first, so that a row reads
//! as a binary number.

use knobel_games::poison::blueprint::DesignSettings;
use knobel_games::poison::workshop::{Action, Workshop};
use knobel_puzzles::poison::{Bottle, Sip, Taster};
use yew::prelude::*;

use crate::components::{Glyph, Icon, TasterFace};
use crate::hooks::{KeptHandle, PartProps, use_grid, use_marks, use_story, use_text};
use crate::i18n::t;

#[component]
pub fn Sips(PartProps { kept }: &PartProps<Workshop>) -> Html {
    let text = use_text();
    let workshop = kept.model();
    let DesignSettings { bottles, tasters } = workshop.settings();
    let story = use_story();
    let grid = use_grid("data-sip", bottles * tasters, tasters);
    let fallen = workshop
        .clash()
        .map(|[bottle, _]| workshop.design().sippers(bottle))
        .unwrap_or_default();
    html! {
        <table
            key={format!("{bottles}×{tasters}")}
            ref={grid.cells.node}
            class="sips"
            data-board=""
            ~style={format!("--columns:{tasters};--rows:{bottles}")}
            onkeydown={grid.onkeydown}
            onfocusin={grid.onfocusin}
        >
            <thead>
                <tr>
                    <th scope="col">{ t!(text, "poison-bottle") }</th>
                    for taster in Taster::up_to(tasters).rev() {
                        <th scope="col">
                            <TasterFace has_fallen={fallen.contains(taster)} {story} />
                            <small>{ t!(text, "poison-taster-number", taster = taster) }</small>
                            if workshop.shows_numbers() {
                                <b>{ taster.value() }</b>
                            }
                        </th>
                    }
                    <td />
                </tr>
            </thead>
            <tbody>
                for bottle in Bottle::up_to(bottles) {
                    <BottleRow {kept} {bottle} />
                }
            </tbody>
        </table>
    }
}

#[derive(PartialEq, Properties)]
struct BottleRowProps {
    kept: KeptHandle<Workshop>,
    bottle: Bottle,
}

#[component]
fn BottleRow(&BottleRowProps { ref kept, bottle }: &BottleRowProps) -> Html {
    let (text, marks) = (use_text(), use_marks());
    let workshop = kept.model();
    let tasters = workshop.settings().tasters;
    let sippers = workshop.design().sippers(bottle);
    let is_clashing = workshop.clash().is_some_and(|pair| pair.contains(&bottle));
    let shows_numbers = workshop.shows_numbers();
    let cell = |taster: Taster| {
        let place = bottle.number() * tasters + 1 - taster.number();
        let sips = sippers.contains(taster);
        html! {
            <td>
                <button
                    data-sip={place.to_string()}
                    tabindex={if place == 1 { "0" } else { "-1" }}
                    aria-label={t!(text, "design-sip", bottle = bottle, taster = taster)}
                    aria-pressed={sips.to_string()}
                    onclick={kept.callback(move |_| Action::Toggle(Sip { taster, bottle }))}
                >
                    if shows_numbers {
                        { u8::from(sips) }
                    } else if sips {
                        <Icon glyph={Glyph::Drop} />
                    }
                </button>
            </td>
        }
    };
    html! {
        <tr
            class={is_clashing.then_some("clash")}
            data-row={bottle.to_string()}
            data-marked={marks.on(bottle.number())}
        >
            <th scope="row"><Icon glyph={Glyph::Bottle} />{ bottle.number() }</th>
            { for Taster::up_to(tasters).rev().map(cell) }
            <td class="outcome">
                if shows_numbers {
                    { format!("= {}", sippers.sum()) }
                } else if is_clashing {
                    { "?" }
                }
            </td>
        </tr>
    }
}
