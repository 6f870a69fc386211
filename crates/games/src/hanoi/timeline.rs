//! `#/hanoi/timeline`: the position after any move of any tower.

use knobel_puzzles::hanoi::{Digit, Position, digits, position_after, total_moves};

use super::TALL_TOWER;
use super::legend::Pace;
use crate::engine::game::{Board, Height, Line, Links, Shareable};
use crate::engine::link::{LinkError, Linked, Params, excerpt};
use crate::engine::model::{Model, Opened, Problem, Snapshot, Visit};

/// Up to here the slider has a stop for every move.
const MOST_STOPS: u128 = 1023;

#[derive(Clone, Debug)]
pub enum Action {
    TypeDisks(String),
    TypeMove(String),
    GoTo(u128),
    /// To this stop of the slider.
    Scrub(u32),
    SetPace(Pace),
}

/// What is wrong with the typed move number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Complaint {
    PastTheEnd,
    NotANumber,
}

pub struct TimelineModel {
    pub disks: u32,
    /// How many moves have been made.
    pub at: u128,
    pub typed_disks: String,
    pub typed_move: String,
    pub pace: Pace,
}

impl Model for TimelineModel {
    type Action = Action;

    fn open(visit: &Visit) -> Opened<Self> {
        let linked_disks = TALL_TOWER.read(&visit.params);
        let disks = *linked_disks.as_ref().unwrap_or(&TALL_TOWER.default);
        let linked_at = read_move_number(visit.params.get("at").unwrap_or("0"), total_moves(disks));
        let at = *linked_at.as_ref().unwrap_or(&0);
        Opened {
            value: TimelineModel {
                disks,
                at,
                typed_disks: disks.to_string(),
                typed_move: at.to_string(),
                pace: Pace::One,
            },
            problem: linked_disks.err().or(linked_at.err()).map(Problem::Link),
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::TypeDisks(typed) => {
                self.disks =
                    typed_number::parse_within(&typed, &TALL_TOWER.range()).unwrap_or(self.disks);
                self.typed_disks = typed;
            }
            Action::TypeMove(typed) => self.typed_move = typed,
            Action::GoTo(at) => self.typed_move = at.to_string(),
            Action::Scrub(stop) => {
                let at = (self.last_move() * u128::from(stop)).div_ceil(self.stops());
                self.typed_move = at.to_string();
            }
            Action::SetPace(pace) => self.pace = pace,
        }
        // What was typed survives a smaller tower on the way to a taller one.
        self.at = typed_number::parse_power(&self.typed_move)
            .unwrap_or(self.at)
            .min(self.last_move());
    }

    fn snapshot(&self) -> Snapshot {
        let (disks, at) = (self.disks, self.at);
        Snapshot {
            params: Moment { disks, at }.write(),
            ..Snapshot::default()
        }
    }
}

impl TimelineModel {
    pub fn position(&self) -> Position {
        position_after(self.disks, self.at).expect("`at` never passes the last move")
    }

    pub fn last_move(&self) -> u128 {
        total_moves(self.disks)
    }

    pub fn stops(&self) -> u128 {
        self.last_move().min(MOST_STOPS)
    }

    pub fn current_stop(&self) -> u128 {
        self.at * self.stops() / self.last_move()
    }

    /// The move just made belongs to the disk of the lowest 1.
    pub fn latest_move(&self) -> Option<Digit> {
        digits(self.disks, self.at)
            .filter(|digit| digit.has_moved)
            .last()
    }

    pub fn complaint(&self) -> Option<Complaint> {
        match typed_number::parse_power(&self.typed_move) {
            Some(wanted) => (wanted > self.last_move()).then_some(Complaint::PastTheEnd),
            None if self.typed_move.trim().is_empty() => None,
            None => Some(Complaint::NotANumber),
        }
    }
}

/// The timeline's link.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    disks: u32,
    at: u128,
}

impl Linked for Moment {
    const PARAMETERS: &[&str] = &["disks", "at"];

    fn read(params: &Params) -> Result<Self, LinkError> {
        let disks = TALL_TOWER.read(params)?;
        let at = read_move_number(params.get("at").unwrap_or("0"), total_moves(disks))?;
        Ok(Moment { disks, at })
    }

    fn write(&self) -> Params {
        let mut params = TALL_TOWER.always_written(self.disks);
        params.set_unless("at", self.at, 0);
        params
    }
}

impl Links for Moment {
    fn link(&self) -> Params {
        self.write()
    }

    fn at_beginning(&self) -> Params {
        Moment { at: 0, ..*self }.write()
    }
}

impl Shareable for Moment {
    fn board(&self) -> Board {
        Board {
            line: Line::Steps((total_moves(self.disks) - self.at).min(MOST_STOPS) as u32),
            pieces: self.disks,
            height: Height::fixed(200),
        }
    }

    fn at_step(&self, step: u32) -> Params {
        let at = self.at + u128::from(step);
        Moment { at, ..*self }.write()
    }
}

fn read_move_number(written: &str, most: u128) -> Result<u128, LinkError> {
    typed_number::parse_power(written)
        .filter(|&at| at <= most)
        .ok_or_else(|| LinkError::NotInRange {
            key: "at",
            value: excerpt(written),
            least: 0,
            most,
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{open, problem_with, query};

    #[test]
    fn half_way_only_the_largest_disk_is_on_goal() {
        let timeline: TimelineModel = open("hanoi/timeline?disks=64&at=2^63");
        assert_eq!(timeline.position().to_string(), "B".repeat(63) + "C");
        assert_eq!(timeline.latest_move().unwrap().disk.number(), 64);
        assert!(problem_with::<TimelineModel>("hanoi/timeline?disks=3&at=8").is_some());
    }

    #[test]
    fn a_typed_move_survives_a_smaller_tower_on_the_way_to_a_taller_one() {
        let mut timeline: TimelineModel = open("hanoi/timeline?disks=9&at=500");
        timeline.apply(Action::TypeDisks("1".into()));
        assert_eq!(
            (timeline.at, timeline.complaint()),
            (1, Some(Complaint::PastTheEnd))
        );
        timeline.apply(Action::TypeDisks("12".into()));
        assert_eq!(query(&timeline), "disks=12&at=500");
    }

    #[test]
    fn the_slider_stays_where_it_was_put() {
        let mut timeline: TimelineModel = open("hanoi/timeline?disks=100");
        for stop in [0, 1, 511, 1023] {
            timeline.apply(Action::Scrub(stop));
            assert_eq!(timeline.current_stop(), stop.into());
        }
    }
}
