//! The keys of a grid of numbered things: arrows move, and typing a number jumps to it.

use web_sys::KeyboardEvent;

use crate::browser::events;

/// Digits that follow each other within this time form one number.
const TYPING_PAUSE_MS: f64 = 1000.0;

#[derive(Clone, Copy)]
pub struct GridShape {
    pub count: u32,
    pub columns: u32,
    /// How many cells one typed number stands for.
    pub stride: u32,
}

#[derive(Default)]
pub struct GridKeys {
    typed: u32,
    typed_at: f64,
}

impl GridKeys {
    /// The cell to go to, if the key is one of the grid's. The page then does not scroll for it.
    pub fn follow(&mut self, event: &KeyboardEvent, current: u32, shape: GridShape) -> Option<u32> {
        let target = self.target(
            &events::plain_key(event)?,
            event.time_stamp(),
            current,
            shape,
        )?;
        event.prevent_default();
        Some(target)
    }

    fn target(&mut self, key: &str, now: f64, current: u32, shape: GridShape) -> Option<u32> {
        let GridShape {
            count,
            columns,
            stride,
        } = shape;
        let typed_before = if now - self.typed_at < TYPING_PAUSE_MS {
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
                let longer = typed_before * 10 + digit;
                self.typed = if longer * stride <= count {
                    longer
                } else {
                    digit
                };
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
        let shape = GridShape {
            count: 45,
            columns: 10,
            stride: 1,
        };
        keys.iter().fold(1, |current, &(key, at)| {
            state.target(key, at, current, shape).unwrap_or(current)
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
