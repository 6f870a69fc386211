//! The bottles as a game: pour, let them drink, and name the bottle.
//!
//! The poisoner is sly. If two bottles would look alike, it is the one that was not named, so a bad
//! plan never wins by luck.

use knobel_puzzles::poison::{Bottle, Falls, Pour, Pouring, Taster};

use super::act::{Act, Refusal, Rules, Verdict};

/// How much of the plan is the player's to pour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Freedom {
    Any,
    Changes(u32),
    Fixed,
}

/// Why the named bottle was not the one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    /// It looked just like this one.
    Twin(Bottle),
    /// This taster would have fared otherwise.
    Taster {
        taster: Taster,
        seen: Option<u32>,
        expected: Option<u32>,
    },
}

impl Slip {
    /// `None` if the bottle's falls are those that were seen.
    fn between(seen: &Falls, expected: &Falls) -> Option<Slip> {
        let (_, taster) = seen.first_difference(expected)?;
        Some(Slip::Taster {
            taster,
            seen: seen.day_of(taster),
            expected: expected.day_of(taster),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tasting {
    pub start: Pouring,
    pub freedom: Freedom,
    pub shows_values: bool,
    pub plan: Pouring,
    /// It is chosen when the tasters drink.
    poisoned: Option<Bottle>,
    pub named: Option<Bottle>,
    tries: u32,
}

impl Tasting {
    pub fn new(start: Pouring, freedom: Freedom) -> Tasting {
        Tasting {
            plan: start.clone(),
            start,
            freedom,
            shows_values: false,
            poisoned: None,
            named: None,
            tries: 0,
        }
    }

    pub fn with_values(self) -> Tasting {
        Tasting {
            shows_values: true,
            ..self
        }
    }

    /// What the wait will bring. `None` until the tasters have drunk.
    pub fn falls(&self) -> Option<Falls> {
        Some(self.plan.falls(self.poisoned?))
    }

    pub fn slip(&self) -> Option<Slip> {
        let named = self.named?;
        Slip::between(&self.falls()?, &self.plan.falls(named))
            .or_else(|| self.plan.twin_of(named).map(Slip::Twin))
    }

    /// Where the poison was, once a bottle has been named.
    pub fn culprit(&self) -> Option<Bottle> {
        match self.slip() {
            Some(Slip::Twin(twin)) => Some(twin),
            _ => self.named.and(self.poisoned),
        }
    }

    pub fn changes_left(&self) -> Option<u32> {
        let Freedom::Changes(changes) = self.freedom else {
            return None;
        };
        changes.checked_sub(self.start.differences(&self.plan).len() as u32)
    }

    fn pour(&mut self, pour: Pour) -> Result<(), Refusal> {
        self.plan = self.plan.toggled(pour).ok_or(Refusal::NotNow)?;
        match self.freedom {
            Freedom::Fixed => Err(Refusal::PlanIsFixed),
            Freedom::Changes(changes) if self.changes_left().is_none() => {
                Err(Refusal::NoChangeLeft { changes })
            }
            _ => Ok(()),
        }
    }

    /// In a plan that works, it prefers a bottle that takes some thought, and another each try.
    fn poisoners_choice(&self) -> Bottle {
        if let Some((bottle, _)) = self.plan.clash() {
            return bottle;
        }
        // With more than two tasters, a bottle that fells them all is the easiest to find.
        let several = 2..self.plan.tasters().max(3);
        let fells_several =
            |&bottle: &Bottle| several.contains(&self.plan.falls(bottle).tasters().count());
        let mut bottles: Vec<Bottle> = self.plan.bottles().filter(fells_several).collect();
        if bottles.len() < 3 {
            bottles = self.plan.bottles().collect();
        }
        bottles[(self.plan.fingerprint() + self.tries) as usize % bottles.len()]
    }

    fn next_drop(&self) -> Option<Pour> {
        let is_affordable = |target: &Pouring| match self.freedom {
            Freedom::Changes(changes) => self.start.differences(target).len() as u32 <= changes,
            _ => true,
        };
        let target = self
            .plan
            .nearest_that_works()
            .filter(is_affordable)
            .or_else(|| self.start.nearest_that_works())?;
        // Taking a change back comes first, as it frees one for the next drop.
        let is_new_change = |&pour: &Pour| self.plan.holds(pour) == self.start.holds(pour);
        self.plan
            .differences(&target)
            .into_iter()
            .min_by_key(is_new_change)
    }
}

impl Rules for Tasting {
    fn play(&mut self, act: Act) -> Result<(), Refusal> {
        match (act, self.poisoned) {
            (Act::Pour(pour), None) => self.pour(pour)?,
            (Act::Drink, None) => self.poisoned = Some(self.poisoners_choice()),
            (Act::Name(bottle), Some(_)) if bottle.number() <= self.plan.bottle_count() => {
                self.named = Some(bottle)
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn verdict(&self) -> Verdict {
        match (self.named, self.slip()) {
            (None, _) => Verdict::Open,
            (_, Some(_)) => Verdict::Missed,
            (_, None) => Verdict::Met,
        }
    }

    /// After a tasting the plan stays, to be mended.
    fn try_again(&mut self) {
        if self.poisoned.take().is_some() {
            self.named = None;
            self.tries += 1;
        } else {
            self.plan = self.start.clone();
        }
    }

    /// Where two bottles look alike, the poisoner only shows why the plan has failed.
    fn shows_answer(&self) -> bool {
        self.verdict() == Verdict::Missed && self.plan.clash().is_none()
    }

    fn keeps_work(&self) -> bool {
        self.plan != self.start
    }

    fn has_nudge(&self) -> bool {
        self.best_act() != Some(Act::Drink)
    }

    fn best_act(&self) -> Option<Act> {
        match (self.poisoned, self.plan.clash()) {
            (None, Some(_)) => self.next_drop().map(Act::Pour),
            (None, None) => Some(Act::Drink),
            (Some(_), Some(_)) => None,
            (Some(bottle), None) => Some(Act::Name(bottle)),
        }
    }
}
