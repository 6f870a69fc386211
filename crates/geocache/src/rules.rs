use knobel_puzzles::hanoi::Peg;

/// How a riddle's tower is moved and counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    from: Peg,
    to: Peg,
    pub numbers_from_largest: bool,
    pub start_is_move_one: bool,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            from: Peg::Start,
            to: Peg::Goal,
            numbers_from_largest: false,
            start_is_move_one: false,
        }
    }
}

impl Rules {
    pub fn from(self) -> Peg {
        self.from
    }

    pub fn to(self) -> Peg {
        self.to
    }

    /// If the tower was to end there, the two pegs change places.
    pub fn starting_on(self, from: Peg) -> Rules {
        let to = if from == self.to { self.from } else { self.to };
        Rules { from, to, ..self }
    }

    /// If the tower was to start there, the two pegs change places.
    pub fn ending_on(self, to: Peg) -> Rules {
        let from = if to == self.from { self.to } else { self.from };
        Rules { from, to, ..self }
    }
}
