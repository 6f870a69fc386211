//! What an attempt owes to others. It belongs to the attempt as a whole, and to none of its moves.

use crate::engine::aid::Credit;
use crate::engine::link::{LinkError, Params, Switch, excerpt};

pub const HELPED: &str = "helped";
const BORROWED: &str = "borrowed";
/// Links and records of format 1 may name the help in these too.
const HINTED: Switch = Switch {
    key: "hinted",
    default: false,
};
const SEARCHED: &str = "given";

/// When a hint, the solver, a review or an answer was shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    #[default]
    Never,
    /// In a try that is over. It counts again if the player goes back into that.
    Earlier,
    Now,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Help {
    pub shown: Shown,
    /// How many of the first moves came in somebody else's link.
    pub borrowed: usize,
}

impl Shown {
    pub fn read(params: &Params) -> Result<Shown, LinkError> {
        let mut shown = if HINTED.read(params)? {
            Shown::Now
        } else {
            Shown::Never
        };
        let is_move = |written: &str| written.parse::<usize>().is_ok_and(|number| number > 0);
        for item in params.list(HELPED) {
            shown = shown.max(match item {
                "off" => Shown::Never,
                "earlier" => Shown::Earlier,
                // Format 1 lists the moves that had help, as in `1-3,7`.
                _ if item == "on" || item.splitn(2, '-').all(is_move) => Shown::Now,
                _ => {
                    return Err(LinkError::NotAChoice {
                        key: HELPED,
                        value: excerpt(item),
                        choices: "on, off".into(),
                    });
                }
            });
        }
        Ok(shown)
    }

    pub fn write(self, params: &mut Params) {
        match self {
            Shown::Never => {}
            Shown::Earlier => params.set(HELPED, "earlier"),
            Shown::Now => params.set(HELPED, "on"),
        }
    }
}

impl Help {
    pub const KEYS: &[&str] = &[HELPED, HINTED.key, BORROWED];

    /// For a goal that starts after this many moves.
    pub fn credit_from(self, start: usize) -> Credit {
        match self.shown {
            Shown::Now => Credit::Helped,
            _ if self.borrowed > start => Credit::Borrowed,
            _ => Credit::Alone,
        }
    }

    /// Help with a friend's game says nothing about the player's own on the same board.
    pub fn spreads(self) -> bool {
        self.shown != Shown::Never && self.borrowed == 0
    }

    /// A mark that cannot be read was still a mark.
    pub fn read_record(params: &Params) -> Help {
        let was_searched = params.get(SEARCHED).is_some_and(|edits| edits != "0");
        Help {
            shown: Shown::read(params)
                .ok()
                .filter(|_| !was_searched)
                .unwrap_or(Shown::Now),
            borrowed: params
                .get(BORROWED)
                .and_then(|count| count.parse().ok())
                .unwrap_or(0),
        }
    }

    /// A link has no `borrowed`, since all its moves are so to whoever else opens it.
    pub fn write_record(self, params: &mut Params) {
        self.shown.write(params);
        params.set_unless(BORROWED, self.borrowed, 0);
    }
}
