use std::fmt::Debug;

/// A position that can be set up and played on. A value that exists is a legal position.
pub trait Puzzle: Sized + Clone + PartialEq + Debug {
    type Setup: Clone + PartialEq + Debug;
    type Move: Copy + PartialEq + Debug;
    /// A refusal, with the numbers that explain it.
    type Illegal;

    fn start(setup: &Self::Setup) -> Self;
    fn play(&self, step: Self::Move) -> Result<Self, Self::Illegal>;
}

/// A game as its setup and moves. Undo, redo, links and saved games are all views of this.
#[derive(Clone, Debug, PartialEq)]
pub struct History<P: Puzzle> {
    setup: P::Setup,
    /// Includes the moves that were undone and can be redone.
    moves: Vec<P::Move>,
    cursor: usize,
    pinned: usize,
    position: P,
}

/// Where a history stands, counted in moves from its start.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub pinned: usize,
    pub played: usize,
    /// With those that redo would bring back.
    pub recorded: usize,
}

/// The first move of a list that the rules refuse.
#[derive(Clone, Debug, PartialEq)]
pub struct Rejected<Illegal> {
    /// Counted from 1.
    pub move_number: usize,
    pub why: Illegal,
}

impl<P: Puzzle> History<P> {
    pub fn new(setup: P::Setup) -> Self {
        Self {
            position: P::start(&setup),
            setup,
            moves: Vec::new(),

            cursor: 0,
            pinned: 0,
        }
    }

    pub fn replay(setup: P::Setup, moves: &[P::Move]) -> Result<Self, Rejected<P::Illegal>> {
        let mut history = Self::new(setup);
        for (index, &step) in moves.iter().enumerate() {
            history.play(step).map_err(|why| Rejected {
                move_number: index + 1,
                why,
            })?;
        }
        Ok(history)
    }

    /// Makes the first `count` moves part of the starting position.
    pub fn pin(mut self, count: usize) -> Self {
        self.pinned = count.min(self.cursor);
        self
    }

    pub fn setup(&self) -> &P::Setup {
        &self.setup
    }

    pub fn position(&self) -> &P {
        &self.position
    }

    /// The moves that lead to the current position, pinned ones included.
    pub fn played(&self) -> &[P::Move] {
        &self.moves[..self.cursor]
    }

    /// The moves that redo would bring back.
    pub fn undone(&self) -> &[P::Move] {
        &self.moves[self.cursor..]
    }

    pub fn pinned(&self) -> usize {
        self.pinned
    }

    pub fn place(&self) -> Place {
        Place {
            pinned: self.pinned,
            played: self.cursor,
            recorded: self.moves.len(),
        }
    }

    /// Plays a move and forgets the undone ones. A refused move changes nothing.
    pub fn play(&mut self, step: P::Move) -> Result<(), P::Illegal> {
        self.position = self.position.play(step)?;
        self.moves.truncate(self.cursor);
        self.moves.push(step);
        self.cursor += 1;
        Ok(())
    }

    /// The position after the first `count` moves.
    pub fn position_after(&self, count: usize) -> P {
        // Every recorded move was legal when it was played, so none is skipped.
        let steps = self.moves.iter().take(count);
        steps.fold(P::start(&self.setup), |position, &step| {
            position.play(step).unwrap_or(position)
        })
    }

    /// The start, and the position after each recorded move.
    pub fn positions(&self) -> impl Iterator<Item = P> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(P::start(&self.setup)), move |position| {
            position.play(*moves.next()?).ok()
        })
    }

    /// Undoes or redoes until `count` moves are played, as far as the pin and the record allow.
    pub fn seek(&mut self, count: usize) {
        let count = count.clamp(self.pinned, self.moves.len());
        if count != self.cursor {
            self.cursor = count;
            self.position = self.position_after(count);
        }
    }

    /// Back at the pinned position, with everything after it forgotten.
    pub fn restarted(&self) -> Self {
        let mut restarted = self.clone();
        restarted.seek(self.pinned);
        restarted.moves.truncate(self.pinned);
        restarted
    }
}
