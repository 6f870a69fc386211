//! A tower being played, in links and on the device.

use knobel_puzzles::hanoi::{Move, Position, fewest_moves};
use knobel_puzzles::{History, Place, Random};

use crate::link::{
    LinkError, Linked, Number, Params, Settings, excerpt, read_history, write_history,
};
use crate::session::Playable;

pub const DISKS: Number = Number {
    key: "disks",
    least: 1,
    most: 10,
    default: 5,
};
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TowerSettings {
    pub disks: u32,
}

impl Settings for TowerSettings {
    fn read(params: &Params) -> Result<Self, LinkError> {
        Ok(Self {
            disks: DISKS.read(params)?,
        })
    }

    fn write(&self) -> Params {
        DISKS.always_written(self.disks)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tower {
    pub history: History<Position>,
}

impl Tower {
    pub fn settings(&self) -> TowerSettings {
        TowerSettings {
            disks: self.position().disk_count(),
        }
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    pub fn moves_made(&self) -> u128 {
        self.history.played().len() as u128
    }

    pub fn is_scrambled(&self) -> bool {
        *self.history.setup() != Position::tower(self.position().disk_count())
    }

    /// Whether the player has to move the whole tower, from the first move on.
    pub fn starts_from_scratch(&self) -> bool {
        !self.is_scrambled() && self.history.pinned() == 0
    }

    /// The best that the player could do. Pinned moves count as they are, since nobody can change
    /// them.
    pub fn fewest_possible(&self) -> u128 {
        let pinned = self.history.pinned();
        pinned as u128 + fewest_moves(&self.history.position_after(pinned))
    }
}

/// The position in `start`, or else a whole tower.
pub(crate) fn read_start(params: &Params, disks: Number) -> Result<Position, LinkError> {
    let Some(letters) = params.get("start") else {
        return Ok(Position::tower(disks.read(params)?));
    };
    Position::from_letters(letters)
        .filter(|position| disks.range().contains(&position.disk_count()))
        .ok_or_else(|| LinkError::NotAPosition {
            value: excerpt(letters),
            most_disks: disks.most,
        })
}

impl Linked for Tower {
    const PARAMETERS: &[&str] = &["disks", "start", "moves", "from"];

    fn read(params: &Params) -> Result<Self, LinkError> {
        let start = read_start(params, DISKS)?;
        Ok(Tower {
            history: read_history(params, start, Move::from_letters, LinkError::HanoiMove)?,
        })
    }

    fn write(&self) -> Params {
        let mut params = self.settings().write();
        if self.is_scrambled() {
            params.set("start", self.history.setup());
        }
        write_history(&mut params, &self.history, Move::to_string);
        params
    }
}

impl Playable for Tower {
    const PUZZLE: &[&str] = &["disks", "start", "from"];

    fn place(&self) -> Place {
        self.history.place()
    }

    fn seek(&mut self, moves: usize) {
        self.history.seek(moves);
    }

    fn restarted(&self, _: &mut Random) -> Self {
        Tower {
            history: self.history.restarted(),
        }
    }

    fn emptied(&self) -> Option<Self> {
        Some(Tower {
            history: History::new(self.history.setup().clone()),
        })
    }
}
