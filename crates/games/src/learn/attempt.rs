//! An exercise being played, in links and on the device.

use knobel_puzzles::{History, Place, Random, Rejected};

use super::daily::Date;
use super::exercise::{Act, Exercise, Refusal};
use super::origin::Origin;
use crate::link::{LinkError, Linked, Params, Route, read_history, write_history};
use crate::named::Named;
use crate::session::Playable;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub origin: Origin,
    pub history: History<Exercise>,
}

impl Attempt {
    pub fn new(origin: Origin) -> Attempt {
        Attempt {
            history: History::new(origin.exercise()),
            origin,
        }
    }

    /// Replays the link's `moves`.
    pub fn replay(origin: Origin, params: &Params) -> Result<Attempt, LinkError> {
        let refused = |rejected: Rejected<Refusal>| LinkError::NotInExercise {
            move_number: rejected.move_number,
        };
        Ok(Attempt {
            history: read_history(params, origin.exercise(), Act::read, refused)?,
            origin,
        })
    }

    pub fn exercise(&self) -> &Exercise {
        self.history.position()
    }
}

impl Linked for Attempt {
    const PARAMETERS: &[&str] = &["step", "date", "extra", "moves"];

    /// A link's path says which screen it is for. A record says so in `screen`.
    fn read(params: &Params) -> Result<Self, LinkError> {
        let route = params.choice::<Route>("screen")?.unwrap_or(Route::Daily);
        let usual = Origin::usual(route, Date::default(), |path| path.step(1));
        Attempt::replay(Origin::read(params, &usual)?, params)
    }

    fn write(&self) -> Params {
        let mut params = self.origin.write();
        write_history(&mut params, &self.history, Act::to_string);
        params
    }
}

impl Playable for Attempt {
    const PUZZLE: &[&str] = &[
        "code", "card", "step", "date", "extra", "cards", "disks", "start", "bottles", "tasters",
        "sips",
    ];

    fn place(&self) -> Place {
        self.history.place()
    }

    fn seek(&mut self, moves: usize) {
        self.history.seek(moves);
    }

    fn restarted(&self, _: &mut Random) -> Self {
        Attempt {
            origin: self.origin.clone(),
            history: self.history.restarted(),
        }
    }

    fn rests_after(&self, moves: usize) -> bool {
        !self.history.position_after(moves).awaits_computer()
    }

    fn write_record(&self) -> Params {
        self.write().with("screen", self.origin.route().name())
    }
}
