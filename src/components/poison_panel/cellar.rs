//! All bottles in one picture. A few patterned paths draw 10,000 of them as quickly as ten.

use std::rc::Rc;

use knobel_games::engine::named::Named;
use knobel_games::engine::view_data::Shade;
use knobel_puzzles::poison::Bottle;
use web_sys::Element;
use yew::prelude::*;

use super::shelves::{Corner, Shelves};
use crate::hooks::{GridKeys, GridShape, Size, use_size, use_text};
use crate::i18n::t;

/// Narrower bottles have no room for their number.
const NUMBERED_WIDTH: u32 = 34;
/// Narrower bottles have no room for a neck.
const SHAPED_WIDTH: u32 = 9;
const BOTTLE_SHAPE: &str = "M4 1h2v4q2.6 1 2.6 4v8.5q0 1.3-1 1.3H2.4q-1 0-1-1.3V9Q1.4 6 4 5z";
const PLAIN_SHAPE: &str = "M1 2h8v16H1z";

#[derive(PartialEq, Properties)]
pub struct CellarProps {
    pub shades: Rc<[Shade]>,
    pub chosen: Option<Bottle>,
    pub on_choose: Callback<Bottle>,
}

#[component]
pub fn Cellar(
    CellarProps {
        shades,
        chosen,
        on_choose,
    }: &CellarProps,
) -> Html {
    let text = use_text();
    let (node, picture) = (use_node_ref(), use_node_ref());
    let room = use_size(&node).unwrap_or(Size {
        width: 0,
        height: 0,
    });
    let shelves = Shelves::fitted(shades.len() as u32, room);
    let current = chosen.map_or(1, Bottle::number);

    let onclick = {
        let (picture, on_choose) = (picture.clone(), on_choose.clone());
        move |event: MouseEvent| {
            if let Some(bottle) = picture
                .cast()
                .and_then(|picture| bottle_at(&event, &picture, shelves))
            {
                on_choose.emit(bottle);
            }
        }
    };
    let (keys, on_choose) = (use_mut_ref(GridKeys::default), on_choose.clone());
    let onkeydown = move |event: KeyboardEvent| {
        let shape = GridShape {
            count: shelves.bottles,
            columns: shelves.columns,
            stride: 1,
        };
        let target = keys.borrow_mut().follow(&event, current, shape);
        if let Some(bottle) = target.and_then(Bottle::new) {
            on_choose.emit(bottle);
        }
    };

    html! {
        <div
            ref={node}
            class="cellar" data-board=""
            role="slider"
            tabindex="0"
            aria-label={t!(text, "poison-cellar")}
            aria-valuemin="1"
            aria-valuemax={shelves.bottles.to_string()}
            aria-valuenow={current.to_string()}
            aria-valuetext={t!(text, "poison-bottle-named", bottle = current)}
            {onkeydown}
        >
            <svg
                ref={picture}
                width={shelves.size().width.to_string()}
                height={shelves.size().height.to_string()}
                aria-hidden="true"
                {onclick}
            >
                <Bottles {shelves} shades={shades.clone()} />
                if let Some(index) = shades.iter().position(|&shade| shade == Shade::Culprit) {
                    { ring(shelves, index as u32 + 1, Some("culprit-ring")) }
                }
                if let Some(bottle) = chosen {
                    { ring(shelves, bottle.number(), None) }
                }
            </svg>
        </div>
    }
}

fn bottle_at(event: &MouseEvent, picture: &Element, shelves: Shelves) -> Option<Bottle> {
    let area = picture.get_bounding_client_rect();
    let x = f64::from(event.client_x()) - area.x();
    let y = f64::from(event.client_y()) - area.y();
    Bottle::new(shelves.number_at(x as u32, y as u32)?)
}

fn ring(shelves: Shelves, number: u32, class: Option<&'static str>) -> Html {
    let Corner { x, y } = shelves.corner(number);
    html! {
        <rect
            {class}
            x={x.to_string()}
            y={y.to_string()}
            width={(shelves.cell.width + 4).to_string()}
            height={(shelves.cell.height + 4).to_string()}
            transform="translate(-2 -2)"
            rx="5"
        />
    }
}

#[derive(PartialEq, Properties)]
struct BottlesProps {
    shelves: Shelves,
    shades: Rc<[Shade]>,
}

#[component]
fn Bottles(BottlesProps { shelves, shades }: &BottlesProps) -> Html {
    let Size { width, height } = shelves.cell;
    let shape = if width >= SHAPED_WIDTH {
        BOTTLE_SHAPE
    } else {
        PLAIN_SHAPE
    };
    let number = |(number, shade): (u32, &Shade)| {
        let Corner { x, y } = shelves.corner(number);
        html! {
            <text
                class={matches!(shade, Shade::Marked | Shade::Culprit).then_some("on-dark")}
                x={(x + width / 2).to_string()}
                y={(y + height * 3 / 4).to_string()}
            >
                { number }
            </text>
        }
    };
    html! {
        <>
            <g>
                for shade in Shade::all() {
                    <g>
                        <pattern
                            id={format!("bottle-{}", shade.name())}
                            width={width.to_string()}
                            height={height.to_string()}
                            patternUnits="userSpaceOnUse"
                            viewBox="0 0 10 20"
                            preserveAspectRatio="none"
                        >
                            <path class={shade.name()} d={shape} />
                        </pattern>
                        <path
                            data-shade={shade.name()}
                            d={shades.contains(&shade).then(|| shelves.outline(shades, shade))}
                            fill={format!("url(#bottle-{})", shade.name())}
                        />
                    </g>
                }
            </g>
            if width >= NUMBERED_WIDTH {
                <g font-size={(width * 3 / 8).to_string()}>
                    { for (1..).zip(shades.iter()).map(number) }
                </g>
            }
        </>
    }
}
