//! A grid of numbered buttons as one tab stop.
//!
//! Cell 1 is drawn as the stop, and from there the stop follows the focus without any redrawing.
//! So a grid whose size changes needs a new key.

use gloo::utils::window;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::grid_keys::{GridKeys, GridShape};
use crate::browser::{events, page};

/// The three go on the grid's own element.
pub struct GridHandle {
    pub cells: Cells,
    pub onkeydown: Callback<KeyboardEvent>,
    pub onfocusin: Callback<FocusEvent>,
}

#[derive(Clone)]
pub struct Cells {
    pub node: NodeRef,
    /// The attribute in which each cell carries its number.
    attribute: &'static str,
}

/// Where `stride` is more than 1, a typed number names a row of that many cells.
#[hook]
pub fn use_grid(attribute: &'static str, count: u32, stride: u32) -> GridHandle {
    let cells = Cells {
        node: use_node_ref(),
        attribute,
    };
    let keys = use_mut_ref(GridKeys::default);

    let onkeydown = {
        let cells = cells.clone();
        Callback::from(move |event: KeyboardEvent| {
            let (Some(current), Some(columns)) =
                (cells.number_at(&event), cells.columns_at(&event))
            else {
                return;
            };
            let target = keys.borrow_mut().follow(
                &event,
                current,
                GridShape {
                    count,
                    columns,
                    stride,
                },
            );
            if let Some(cell) = target.and_then(|target| cells.get(target)) {
                cell.focus().ok();
            }
        })
    };
    let onfocusin = {
        let cells = cells.clone();
        Callback::from(move |event: FocusEvent| {
            if let (Some(cell), Some(stop)) = (cells.at(&event), cells.tab_stop()) {
                stop.set_tab_index(-1);
                cell.set_attribute("tabindex", "0").ok();
            }
        })
    };
    GridHandle {
        cells,
        onkeydown,
        onfocusin,
    }
}

impl Cells {
    pub fn get(&self, number: u32) -> Option<HtmlElement> {
        page::find_in(
            &self.node.cast()?,
            &format!("[{}=\"{number}\"]", self.attribute),
        )
    }

    /// One listener on the grid serves all its cells through this.
    pub fn number_at(&self, event: &Event) -> Option<u32> {
        self.at(event)?.get_attribute(self.attribute)?.parse().ok()
    }

    fn at(&self, event: &Event) -> Option<Element> {
        events::closest(event, &format!("[{}]", self.attribute))
    }

    fn tab_stop(&self) -> Option<HtmlElement> {
        page::find_in(
            &self.node.cast()?,
            &format!("[{}][tabindex=\"0\"]", self.attribute),
        )
    }

    /// The styles decide how many cells make a row.
    fn columns_at(&self, event: &Event) -> Option<u32> {
        let style = window().get_computed_style(&self.at(event)?).ok()??;
        style
            .get_property_value("--columns")
            .ok()?
            .trim()
            .parse()
            .ok()
    }
}
