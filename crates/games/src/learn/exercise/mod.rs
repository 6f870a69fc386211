//! A board with a goal that the rules can check.

mod act;
mod boxes;
mod duel;
mod fits;
mod kings_cellar;
mod pairs;
mod question;
mod tasting;
mod tower;
mod trap;
mod walk;

pub use act::{Act, Refusal, Rules, Verdict};
pub use boxes::Boxes;
pub use duel::Duel;
pub use fits::Fits;
pub use kings_cellar::{CellarTask, KingsCellar};
use knobel_puzzles::Puzzle;
use knobel_puzzles::Random;
use knobel_puzzles::juniper::Card;
pub use pairs::Pairs;
pub use question::{Ask, Law, Question, Row};
pub use tasting::{Freedom, Slip, Tasting};
pub use tower::{TowerGoal, TowerTask};
pub use trap::{Settled, Trap, secondary_boards};
pub use walk::Walk;

#[derive(Clone, Debug, PartialEq)]
pub enum Exercise {
    Fits(Fits),
    Duel(Duel),
    Pairs(Pairs),
    Tower(TowerTask),
    Tasting(Tasting),
    KingsCellar(KingsCellar),
    Question(Question),
    Trap(Trap),
    Settled(Settled),
    Walk(Walk),
    Boxes(Boxes),
}

impl Exercise {
    pub fn verdict(&self) -> Verdict {
        self.rules().verdict()
    }

    pub fn best_act(&self) -> Option<Act> {
        self.rules().best_act()
    }

    /// The game against the computer, where one is under way.
    pub fn duel(&self) -> Option<&Duel> {
        match self {
            Exercise::Duel(duel) => Some(duel),
            Exercise::Pairs(pairs) => pairs.duel.as_ref(),
            _ => None,
        }
    }

    pub fn awaits_computer(&self) -> bool {
        match self {
            Exercise::Trap(trap) => trap.awaits_computer(),
            _ => self.duel().is_some_and(Duel::awaits_computer),
        }
    }

    pub fn computer_card(&self, random: &mut Random) -> Option<Card> {
        match self {
            Exercise::Trap(trap) => trap.computer_card(random),
            _ => self.duel()?.computer_card(random),
        }
    }

    /// How many pages of explanation follow once the goal is met.
    pub fn pages(&self) -> u32 {
        match self {
            Exercise::Trap(_) | Exercise::Settled(_) => 6,
            Exercise::Walk(_) => 4,
            Exercise::Boxes(_) => 2,
            _ => 0,
        }
    }

    /// The largest number that may be typed, if the exercise asks for one.
    pub fn largest_answer(&self) -> Option<u32> {
        match self {
            Exercise::Tower(tower) => tower.largest_answer(),
            Exercise::KingsCellar(cellar) => cellar.largest_answer(),
            Exercise::Question(question) => Some(question.largest_answer()),
            _ => None,
        }
    }

    pub fn rules(&self) -> &dyn Rules {
        match self {
            Exercise::Fits(fits) => fits,
            Exercise::Duel(duel) => duel,
            Exercise::Pairs(pairs) => pairs,
            Exercise::Tower(tower) => tower,
            Exercise::Tasting(tasting) => tasting,
            Exercise::KingsCellar(cellar) => cellar,
            Exercise::Question(question) => question,
            Exercise::Trap(trap) => trap,
            Exercise::Settled(settled) => settled,
            Exercise::Walk(walk) => walk,
            Exercise::Boxes(boxes) => boxes,
        }
    }

    fn rules_mut(&mut self) -> &mut dyn Rules {
        match self {
            Exercise::Fits(fits) => fits,
            Exercise::Duel(duel) => duel,
            Exercise::Pairs(pairs) => pairs,
            Exercise::Tower(tower) => tower,
            Exercise::Tasting(tasting) => tasting,
            Exercise::KingsCellar(cellar) => cellar,
            Exercise::Question(question) => question,
            Exercise::Trap(trap) => trap,
            Exercise::Settled(settled) => settled,
            Exercise::Walk(walk) => walk,
            Exercise::Boxes(boxes) => boxes,
        }
    }
}

impl Puzzle for Exercise {
    type Setup = Exercise;
    type Move = Act;
    type Illegal = Refusal;

    fn start(setup: &Exercise) -> Self {
        setup.clone()
    }

    fn play(&self, act: Act) -> Result<Self, Refusal> {
        let mut next = self.clone();
        let is_in_range = |number, most| (1..=most).contains(&number);
        match (act, &mut next, self.largest_answer()) {
            (Act::Again, next, _) => next.rules_mut().try_again(),
            (Act::Swap, Exercise::Trap(trap), _) => trap.swap_sides(),
            // One may stroll on over the map.
            (_, Exercise::Walk(walk), _) => walk.play(act)?,
            _ if self.verdict() != Verdict::Open => return Err(Refusal::NotNow),
            (Act::Number(number), _, Some(most)) if !is_in_range(number, most) => {
                return Err(Refusal::NotInRange { most });
            }
            (_, next, _) => next.rules_mut().play(act)?,
        }
        Ok(next)
    }
}
