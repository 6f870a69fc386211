//! What the player is doing with the disks, between the browser's events and the gesture.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use knobel_puzzles::hanoi::{Peg, Position};
use web_sys::Event;

use super::flight::{self, Spot};
use super::gesture::{Drag, Gesture, Input, Outcome};
use crate::browser::page;
use crate::view::{Effect, after_draw, dispatch};

/// A lift, a drop, or the spring back.
const SHORT_HOP_MS: u32 = 160;

#[derive(Clone, Copy)]
pub enum Touch {
    Input(Input),
    /// A tap that came from a pointer rather than a key.
    Click(Input),
    /// A pointer went down, on a disk or not.
    Down(Option<Input>),
}

#[derive(Default)]
pub struct Hand {
    pub gesture: Gesture,
    /// A mouse sends a click after a drag, and that is no tap.
    swallows_click: bool,
    drawn: Vec<Spot>,
    interruptions: Vec<EventListener>,
}

impl Hand {
    pub fn handle(&mut self, touch: Touch, position: &Position) -> Option<Outcome> {
        let input = match touch {
            Touch::Input(input) => input,
            Touch::Click(input) => {
                Some(input).filter(|_| !std::mem::take(&mut self.swallows_click))?
            }
            Touch::Down(input) => {
                self.swallows_click = self.gesture.drag().is_some();
                input?
            }
        };
        let outcome = self.gesture.handle(input, position)?;
        self.swallows_click |= matches!(input, Input::Slide { .. });
        Some(outcome)
    }

    pub fn in_the_air(&self) -> (Option<Peg>, Option<Drag>) {
        (self.gesture.lifted, self.gesture.drag())
    }

    /// Animates the difference between the last drawing and the next one.
    pub fn animate(&mut self, position: &Position, flight_ms: u32) {
        if self.interruptions.is_empty() {
            self.interruptions = interruptions();
        }
        let before = std::mem::replace(&mut self.drawn, flight::spots(position, &self.gesture));
        let pairs = before
            .iter()
            .zip(&self.drawn)
            .filter(|_| before.len() == self.drawn.len());
        for (&from, &to) in pairs.filter(|(from, to)| from != to && to.dragged.is_none()) {
            let way = flight::way(from, to, flight::air_level(position));
            let ms = if way.len() > 2 {
                flight_ms
            } else {
                SHORT_HOP_MS
            };
            after_draw(
                Effect::Carry(way, ms),
                &format!("[data-disk=\"{}\"]", to.disk),
            );
        }
    }
}

/// Escape, a resize and a hidden tab all put the disk back.
fn interruptions() -> Vec<EventListener> {
    let cancel: fn(&Event) = |event| {
        if event.type_() != "keydown" || page::plain_key(event).as_deref() == Some("Escape") {
            dispatch(Touch::Input(Input::Cancel));
        }
    };
    vec![
        EventListener::new(&window(), "keydown", cancel),
        EventListener::new(&window(), "resize", cancel),
        EventListener::new(&document(), "visibilitychange", cancel),
    ]
}
