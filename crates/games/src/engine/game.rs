//! What sharing, figures, activities and the history guard ask of a game. Each answer is its link.

use super::link::Params;
use super::session::Playable;

/// The points of a game's history. A game without one is the same at all of them.
pub trait Links {
    fn link(&self) -> Params;

    /// With this many moves played and pinned, or all that there are.
    fn pinned_after(&self, _moves: usize) -> Params {
        self.link()
    }

    fn unpinned(&self) -> Params {
        self.link()
    }

    /// Without anything that a player has done since the pinned start.
    fn as_handed_out(&self) -> Params {
        self.link()
    }

    /// Restart then returns to this position.
    fn pinned_here(&self) -> Params {
        self.pinned_after(usize::MAX)
    }

    fn at_beginning(&self) -> Params {
        self.pinned_after(0)
    }
}

impl<G: Playable> Links for G {
    fn link(&self) -> Params {
        self.write()
    }

    fn pinned_after(&self, moves: usize) -> Params {
        self.starting_after(moves).write()
    }

    fn unpinned(&self) -> Params {
        let mut game = self.clone();
        if let Some(history) = game.history_mut() {
            history.unpin();
        }
        game.write()
    }

    fn as_handed_out(&self) -> Params {
        self.pinned_after(self.place().pinned)
    }
}

pub trait Shareable: Links {
    fn board(&self) -> Board;

    /// For a figure that goes through [`Board::line`].
    fn at_step(&self, step: u32) -> Params {
        self.pinned_after(step as usize)
    }

    /// For a figure in which nothing moves.
    fn as_still(&self) -> Params {
        self.pinned_here()
    }

    /// What a teacher's code holds of it.
    fn as_activity(&self) -> Params {
        self.unpinned()
    }

    /// As [`Self::as_activity`], with whatever chance has decided in the teacher's play.
    fn as_played(&self) -> Params {
        self.as_activity()
    }

    /// What an activity opens for a pupil.
    fn for_pupils(&self, _has_hints: bool) -> Params {
        self.pinned_here()
    }

    /// How many a class needs to play it on a table.
    fn number_cards(&self) -> u32 {
        self.board().pieces
    }

    /// Whether the pupil cannot reach the goal from here.
    fn is_lost(&self) -> bool {
        false
    }
}

/// What a figure needs to know before it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub line: Line,
    /// How many cards, disks or bottles there are to mark.
    pub pieces: u32,
    pub height: Height,
}

/// What a figure of steps goes through.
#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    /// Moves that are short enough to stand in a row under the board.
    Shown(Vec<String>),
    Steps(u32),
}

impl Line {
    pub fn last_step(&self) -> u32 {
        match self {
            Line::Shown(moves) => moves.len() as u32,
            Line::Steps(last) => *last,
        }
    }
}

/// How tall a board is: rows of cards, which shrink with the column, and fixed pixels.
///
/// `static/site/embed.js` works out the same before the app has come, and a browser test compares
/// the two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Height {
    pub rows: u32,
    pub pixels: u32,
}

impl Height {
    pub fn fixed(pixels: u32) -> Height {
        Height { rows: 0, pixels }
    }
}
