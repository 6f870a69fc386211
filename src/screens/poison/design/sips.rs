//! A row for each bottle and a column for each taster. The highest comes first, so that a row reads
//! as a binary number.

use knobel_games::poison::design::{Action, DesignModel, DesignSettings};
use knobel_puzzles::poison::{Bottle, Pour, Taster, Tasters};
use yew::prelude::*;

use crate::components::{Glyph, Icon, TasterFace};
use crate::hooks::{PartProps, use_grid, use_marks, use_story, use_text};
use crate::i18n::t;

#[component]
pub fn Sips(PartProps { store }: &PartProps<DesignModel>) -> Html {
    let text = use_text();
    let model = store.model();
    let DesignSettings { bottles, tasters } = model.settings();
    let story = use_story();
    let grid = use_grid("data-sip", bottles * tasters, tasters);
    let shows_numbers = model.shows_numbers();
    let fallen = model
        .clash()
        .map(|[bottle, _]| model.design().sippers(bottle))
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
                            if shows_numbers {
                                <b>{ taster.value() }</b>
                            }
                        </th>
                    }
                    <td />
                </tr>
            </thead>
            <tbody>
                for bottle in Bottle::up_to(bottles) {
                    <BottleRow
                        {bottle}
                        {tasters}
                        sippers={model.design().sippers(bottle)}
                        is_clashing={model.clash().is_some_and(|pair| pair.contains(&bottle))}
                        {shows_numbers}
                        on_action={store.dispatcher()}
                    />
                }
            </tbody>
        </table>
    }
}

#[derive(PartialEq, Properties)]
struct BottleRowProps {
    bottle: Bottle,
    tasters: u32,
    sippers: Tasters,
    is_clashing: bool,
    shows_numbers: bool,
    on_action: Callback<Action>,
}

#[component]
fn BottleRow(
    &BottleRowProps {
        bottle,
        tasters,
        sippers,
        is_clashing,
        shows_numbers,
        ref on_action,
    }: &BottleRowProps,
) -> Html {
    let (text, marks) = (use_text(), use_marks());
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
                    onclick={on_action.reform(move |_| Action::Toggle(Pour::at_once(bottle, taster)))}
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
