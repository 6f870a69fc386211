//! What a player can do in an exercise, and what comes of it.

use std::fmt;

use itertools::Itertools;
use knobel_puzzles::hanoi::{self, Move};
use knobel_puzzles::juniper::{self, Card};
use knobel_puzzles::poison::{Bottle, Cup, Pour, Taster, Tasters};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// The computer's cards are acts too.
    Card(Card),
    Disk(Move),
    /// Pours the drop, or takes it back.
    Pour(Pour),
    Drink,
    Name(Bottle),
    Taster(Taster),
    Number(u32),
    /// Puts the next bottle into the box of these tasters.
    Box(Tasters),
    /// Another try, from the other side.
    Swap,
    /// Another try. Being an act, it can be undone.
    Again,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Card(juniper::Illegal),
    Disk(hanoi::Illegal),
    /// The player already has a card of that kind.
    SecondOfAKind(Card),
    /// The rules allow the card, but the proof does not take it.
    OffThePlan(Card),
    NoChangeLeft {
        changes: u32,
    },
    PlanIsFixed,
    NotInRange {
        most: u32,
    },
    /// The exercise is over, or has no use for that act.
    NotNow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Open,
    /// The goal is out of reach until another try.
    Missed,
    Met,
}

/// What every kind of exercise can do.
pub trait Rules {
    /// What is left after a refusal is thrown away.
    fn play(&mut self, act: Act) -> Result<(), Refusal>;
    fn verdict(&self) -> Verdict;
    /// Makes ready for another try, and keeps what is worth keeping.
    fn try_again(&mut self);
    /// The solver's next act. `None` if the goal cannot be reached from here.
    fn best_act(&self) -> Option<Act>;

    /// Whether it has one answer, which nobody can forget by starting again.
    fn asks_for_answer(&self) -> bool {
        false
    }

    /// Whether the act is a wrong answer.
    fn is_miss(&self, _act: Act) -> bool {
        false
    }

    /// Whether a miss has made the board show what would have been right.
    fn shows_answer(&self) -> bool {
        false
    }

    /// Whether something that the player did is still there once another try has begun.
    fn keeps_work(&self) -> bool {
        false
    }

    /// Whether there is a first hint that says more than the screen does.
    fn has_nudge(&self) -> bool {
        true
    }
}

impl Act {
    pub fn starts_over(self) -> bool {
        matches!(self, Act::Again | Act::Swap)
    }

    pub fn ends_a_try(self) -> bool {
        self.starts_over() || matches!(self, Act::Name(_))
    }

    /// Reads an item of a link's `moves`.
    pub fn read(written: &str) -> Option<Act> {
        let after = |prefix: &str| written.strip_prefix(prefix)?.parse().ok();
        let word = match written {
            "drink" => Some(Act::Drink),
            "again" => Some(Act::Again),
            "swap" => Some(Act::Swap),
            _ => None,
        };
        word.or_else(|| Move::from_letters(written).map(Act::Disk))
            .or_else(|| Card::new(written.parse().ok()?).map(Act::Card))
            .or_else(|| Bottle::new(after("b")?).map(Act::Name))
            .or_else(|| Taster::new(after("t")?).map(Act::Taster))
            .or_else(|| after("n").map(Act::Number))
            .or_else(|| after("box").map(Tasters::worth).map(Act::Box))
            .or_else(|| read_pour(written).map(Act::Pour))
    }
}

fn read_pour(written: &str) -> Option<Pour> {
    let (bottle, taster, day) = written
        .split('_')
        .map(|number| number.parse().ok())
        .collect_tuple()?;
    let cup = Cup {
        taster: Taster::new(taster?)?,
        day: day?,
    };
    Some(Pour {
        bottle: Bottle::new(bottle?)?,
        cup,
    })
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Act::Card(card) => card.fmt(f),
            Act::Disk(step) => step.fmt(f),
            Act::Pour(Pour { bottle, cup }) => write!(f, "{bottle}_{}_{}", cup.taster, cup.day),
            Act::Drink => f.write_str("drink"),
            Act::Name(bottle) => write!(f, "b{bottle}"),
            Act::Taster(taster) => write!(f, "t{taster}"),
            Act::Number(number) => write!(f, "n{number}"),
            Act::Box(outcome) => write!(f, "box{}", outcome.sum()),
            Act::Swap => f.write_str("swap"),
            Act::Again => f.write_str("again"),
        }
    }
}
