//! A grid of numbered things is one tab stop: arrows move, and typing a number jumps to it.

use std::cell::RefCell;

use web_sys::{Element, Event};

use crate::browser::page;
use crate::view::{On, View};

/// Digits that follow each other within this time form one number.
const TYPING_PAUSE_MS: f64 = 1000.0;

#[derive(Clone, Copy)]
pub struct Grid {
    pub count: u32,
    pub columns: u32,
    /// How many cells one typed number stands for.
    pub stride: u32,
}

#[derive(Default)]
struct GridKeys {
    typed: u32,
    typed_at: f64,
}

thread_local! {
    static KEYS: RefCell<GridKeys> = RefCell::default();
}

/// The number to go to, if the key is one of the grid's.
pub fn grid_target(event: &Event, current: u32, grid: Grid) -> Option<u32> {
    let key = page::plain_key(event)?;
    KEYS.with_borrow_mut(|keys| keys.target(&key, event.time_stamp(), current, grid))
        .inspect(|_| event.prevent_default())
}

/// Gives keys to a box of `count` cells that carry their number in the attribute `hook`.
///
/// The first cell is drawn as the tab stop. From there the stop follows the focus, with no redrawing.
pub fn grid(cells: View, hook: &'static str, count: u32) -> View {
    grid_of_rows(cells, hook, count, 1)
}

/// As [`grid`], where a typed number names a row of `stride` cells.
pub fn grid_of_rows(cells: View, hook: &'static str, rows: u32, stride: u32) -> View {
    let count = rows * stride;
    let move_focus = move |event: &Event| {
        let cell = page::around(event, &format!("[{hook}]"))?;
        let target = grid_target(
            event,
            page::number_at(event, hook)?,
            Grid {
                count,
                columns: columns(&cell)?,
                stride,
            },
        )?;
        Some(format!("[{hook}=\"{target}\"]"))
    };
    let move_stop = move |event: &Event| {
        let cell = page::around(event, &format!("[{hook}]"))?;
        page::find(&format!("[{hook}][tabindex=\"0\"]"))?.set_tab_index(-1);
        cell.set_attribute("tabindex", "0").ok()
    };
    cells
        .key(count)
        .on(On::onkeydown, move |event| {
            move_focus(event).map_or((), |cell| page::focus(&cell))
        })
        .on(On::onfocusin, move |event| {
            move_stop(event).unwrap_or_default()
        })
}

/// The styles decide how many cells make a row.
fn columns(cell: &Element) -> Option<u32> {
    let style = gloo::utils::window().get_computed_style(cell).ok()??;
    style
        .get_property_value("--columns")
        .ok()?
        .trim()
        .parse()
        .ok()
}

impl GridKeys {
    fn target(
        &mut self,
        key: &str,
        now: f64,
        current: u32,
        Grid {
            count,
            columns,
            stride,
        }: Grid,
    ) -> Option<u32> {
        let before = if now - self.typed_at < TYPING_PAUSE_MS {
            self.typed
        } else {
            0
        };
        self.typed = 0;
        let target = match key {
            "ArrowLeft" => current - 1,
            "ArrowRight" => current + 1,
            "ArrowUp" => current.saturating_sub(columns),
            "ArrowDown" => current + columns,
            "Home" => 1,
            "End" => count,
            _ => {
                let digit: u32 = key.parse().ok()?;
                self.typed = Some(before * 10 + digit)
                    .filter(|&number| number * stride <= count)
                    .unwrap_or(digit);
                self.typed_at = now;
                (self.typed * stride + 1).saturating_sub(stride)
            }
        };
        Some(if (1..=count).contains(&target) {
            target
        } else {
            current
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(keys: &[(&str, f64)]) -> u32 {
        let mut state = GridKeys::default();
        let grid = Grid {
            count: 45,
            columns: 10,
            stride: 1,
        };
        keys.iter().fold(1, |current, &(key, at)| {
            state.target(key, at, current, grid).unwrap_or(current)
        })
    }

    #[test]
    fn arrows_stop_at_the_edges() {
        assert_eq!(
            after(&[
                ("ArrowUp", 0.0),
                ("ArrowLeft", 0.0),
                ("ArrowDown", 0.0),
                ("ArrowRight", 0.0)
            ]),
            12
        );
        assert_eq!(
            after(&[("End", 0.0), ("ArrowDown", 0.0), ("ArrowRight", 0.0)]),
            45
        );
    }

    #[test]
    fn digits_form_a_number_until_a_pause_another_key_or_the_end_of_the_grid() {
        assert_eq!(after(&[("2", 0.0), ("2", 300.0)]), 22);
        assert_eq!(after(&[("2", 0.0), ("3", 2000.0)]), 3);
        assert_eq!(after(&[("2", 0.0), ("Enter", 100.0), ("4", 200.0)]), 4);
        assert_eq!(after(&[("4", 0.0), ("6", 100.0)]), 6);
    }
}
