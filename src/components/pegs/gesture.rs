//! Taps, keys and drags, turned into attempted moves. Nothing here knows the browser or the rules.

use knobel_games::engine::view_data::DiskEvent;
use knobel_puzzles::hanoi::{Disk, Move, Peg, Position};

/// A press that travels further than this many pixels is a drag.
const SLOP: i32 = 8;

/// In CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// A click, a tap or a key on a peg's column.
    Tap(Peg),
    Press {
        pointer: i32,
        peg: Peg,
        disk: Disk,
        at: Point,
    },
    /// `over` is `None` off the board.
    Slide {
        pointer: i32,
        at: Point,
        over: Option<Peg>,
    },
    Release {
        pointer: i32,
    },
    /// The browser took this pointer away.
    Lose {
        pointer: i32,
    },
    /// Escape, a resize or a hidden tab.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Press {
    pointer: i32,
    peg: Peg,
    disk: Disk,
    origin: Point,
    /// Set once the press has become a drag.
    drag: Option<Drag>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub from: Peg,
    pub offset: Point,
    pub over: Option<Peg>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gesture {
    /// The peg whose top disk a tap has lifted.
    pub lifted: Option<Peg>,
    press: Option<Press>,
}

impl Gesture {
    pub fn drag(&self) -> Option<Drag> {
        self.press?.drag
    }

    /// The peg whose top disk is in the air.
    pub fn source(&self) -> Option<Peg> {
        self.drag().map(|drag| drag.from).or(self.lifted)
    }

    pub fn handle(&mut self, input: Input, position: &Position) -> Option<DiskEvent> {
        let owned_by = |pointer| self.press.filter(|press| press.pointer == pointer);
        match input {
            Input::Tap(_) if self.drag().is_some() => None,
            Input::Tap(peg) => self.tap(peg, position),
            Input::Press {
                pointer,
                peg,
                disk,
                at,
            } => {
                self.press.get_or_insert(Press {
                    pointer,
                    peg,
                    disk,
                    origin: at,
                    drag: None,
                });
                None
            }
            Input::Slide { pointer, at, over } => {
                self.slide(owned_by(pointer)?, at, over, position)
            }
            Input::Release { pointer } => {
                let press = owned_by(pointer)?;
                self.press = None;
                // A press that never became a drag is followed by its click.
                let Drag { from, over, .. } = press.drag?;
                self.lifted = None;
                Some(
                    over.filter(|&to| to != from)
                        .map_or(DiskEvent::PutBack(press.disk), |to| {
                            DiskEvent::Attempt(Move { from, to })
                        }),
                )
            }
            Input::Lose { pointer } => owned_by(pointer).and_then(|_| self.cancel(position)),
            Input::Cancel => self.cancel(position),
        }
    }

    fn tap(&mut self, peg: Peg, position: &Position) -> Option<DiskEvent> {
        self.press = None;
        match self.lifted.take() {
            Some(from) if from == peg => position.top(peg).map(DiskEvent::PutBack),
            Some(from) => Some(DiskEvent::Attempt(Move { from, to: peg })),
            None => {
                self.lifted = position.top(peg).map(|_| peg);
                Some(
                    position
                        .top(peg)
                        .map_or(DiskEvent::EmptyPeg(peg), DiskEvent::Lifted),
                )
            }
        }
    }

    fn slide(
        &mut self,
        press: Press,
        at: Point,
        over: Option<Peg>,
        position: &Position,
    ) -> Option<DiskEvent> {
        let offset = Point {
            x: at.x - press.origin.x,
            y: at.y - press.origin.y,
        };
        if press.drag.is_none() && offset.x.abs().max(offset.y.abs()) <= SLOP {
            return None;
        }
        if position.top(press.peg) != Some(press.disk) {
            self.press = None;
            return Some(DiskEvent::Covered(press.disk));
        }
        self.lifted = self.lifted.filter(|&peg| peg == press.peg);
        self.press = Some(Press {
            drag: Some(Drag {
                from: press.peg,
                offset,
                over,
            }),
            ..press
        });
        press
            .drag
            .is_none()
            .then_some(DiskEvent::Lifted(press.disk))
    }

    fn cancel(&mut self, position: &Position) -> Option<DiskEvent> {
        position
            .top(std::mem::take(self).source()?)
            .map(DiskEvent::PutBack)
    }
}

#[cfg(test)]
mod tests {
    use Peg::{Goal, Middle, Start};

    use super::*;

    fn disk(number: u32) -> Disk {
        Disk::new(number).unwrap()
    }

    fn press(pointer: i32, peg: Peg, number: u32) -> Input {
        Input::Press {
            pointer,
            peg,
            disk: disk(number),
            at: Point::default(),
        }
    }

    fn slide(pointer: i32, x: i32, over: Option<Peg>) -> Input {
        Input::Slide {
            pointer,
            at: Point { x, y: 0 },
            over,
        }
    }

    /// Disks 1 and 3 lie on Start, and disk 2 on Middle.
    fn outcomes(inputs: &[Input]) -> Vec<DiskEvent> {
        let (mut gesture, position) = (Gesture::default(), Position::from_letters("ABA").unwrap());
        inputs
            .iter()
            .filter_map(|&input| gesture.handle(input, &position))
            .collect()
    }

    const LIFTED: DiskEvent = DiskEvent::Lifted(Disk::new(1).unwrap());
    const PUT_BACK: DiskEvent = DiskEvent::PutBack(Disk::new(1).unwrap());
    const TO_GOAL: DiskEvent = DiskEvent::Attempt(Move {
        from: Start,
        to: Goal,
    });
    const RELEASE: Input = Input::Release { pointer: 1 };

    #[test]
    fn two_taps_attempt_a_move_and_the_same_peg_twice_does_not() {
        assert_eq!(
            outcomes(&[Input::Tap(Start), Input::Tap(Goal)]),
            [LIFTED, TO_GOAL]
        );
        assert_eq!(
            outcomes(&[Input::Tap(Start), Input::Tap(Start)]),
            [LIFTED, PUT_BACK]
        );
        assert_eq!(
            outcomes(&[Input::Tap(Goal), Input::Tap(Start)]),
            [DiskEvent::EmptyPeg(Goal), LIFTED]
        );
    }

    #[test]
    fn a_shaky_tap_is_still_a_tap() {
        assert_eq!(
            outcomes(&[
                press(1, Start, 1),
                slide(1, 5, Some(Start)),
                RELEASE,
                Input::Tap(Start)
            ]),
            [LIFTED]
        );
    }

    #[test]
    fn a_drop_off_the_board_puts_the_disk_back() {
        assert_eq!(
            outcomes(&[press(1, Start, 1), slide(1, 900, None), RELEASE]),
            [LIFTED, PUT_BACK]
        );
    }

    #[test]
    fn a_second_finger_does_not_steal_the_disk() {
        let second = [
            press(2, Middle, 2),
            slide(2, -90, Some(Start)),
            Input::Release { pointer: 2 },
            Input::Lose { pointer: 2 },
            Input::Tap(Middle),
        ];
        let inputs = [
            &[press(1, Start, 1), slide(1, 400, Some(Goal))],
            &second[..],
            &[RELEASE],
        ]
        .concat();
        assert_eq!(outcomes(&inputs), [LIFTED, TO_GOAL]);
    }

    #[test]
    fn a_cancelled_drag_drops_nothing() {
        for cancel in [Input::Cancel, Input::Lose { pointer: 1 }] {
            assert_eq!(
                outcomes(&[
                    press(1, Start, 1),
                    slide(1, 400, Some(Goal)),
                    cancel,
                    RELEASE
                ]),
                [LIFTED, PUT_BACK]
            );
        }
    }

    #[test]
    fn a_covered_disk_stays_and_says_so() {
        assert_eq!(
            outcomes(&[press(1, Start, 3), slide(1, 400, Some(Goal)), RELEASE]),
            [DiskEvent::Covered(disk(3))]
        );
    }
}
