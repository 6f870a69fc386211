//! A trial and the way it is told, in links and on the device.

use knobel_puzzles::History;
use knobel_puzzles::poison::{Bottle, Illegal, Method, Move, Poison, Setup, Taster, Trial};

use super::settings::{FeastSettings, Shortfall};
use crate::link::{LinkError, Linked, Params, Settings};
use crate::looks::Story;
use crate::session::Playable;

#[derive(Clone, Debug, PartialEq)]
pub struct Feast {
    pub history: History<Trial>,
    pub story: Story,
}

impl Feast {
    pub fn new(settings: FeastSettings, poison: Poison) -> Feast {
        Feast {
            history: History::new(Setup::new(settings.cellar, settings.method, poison)),
            story: settings.story,
        }
    }

    pub fn settings(&self) -> FeastSettings {
        FeastSettings {
            cellar: self.setup().cellar(),
            method: self.setup().method(),
            story: self.story,
        }
    }

    pub fn trial(&self) -> &Trial {
        self.history.position()
    }

    pub fn setup(&self) -> &Setup {
        self.history.setup()
    }

    pub fn shortfall(&self) -> Option<Shortfall> {
        Shortfall::of(self.setup().plan(), self.setup().cellar())
    }

    /// Goes back or forward.
    pub fn go_to(&mut self, day: u32) -> Result<(), Illegal> {
        while self.trial().day() > day {
            self.history.seek(self.history.played().len() - 1);
        }
        (self.trial().day()..day).try_for_each(|_| self.history.play(Move::NextDay))
    }

    /// Lets the app name the bottle.
    pub fn give_up(&mut self) -> Result<(), Illegal> {
        self.history
            .play(Move::Name(self.trial().deduced().ok_or(Illegal::TooEarly)?))
    }

    /// The bottles that fit what was seen by the end of `day`.
    pub fn suspects(&self, day: u32) -> impl Iterator<Item = Bottle> {
        let plan = self.setup().plan().ok();
        let seen = self.trial().seen();
        Bottle::up_to(self.setup().cellar().bottles)
            .filter(move |&bottle| plan.is_none_or(|plan| plan.suspects(bottle, &seen, day)))
    }

    /// The day on which the taster gets a drop from the bottle. Of the rounds, only those poured so
    /// far count.
    pub fn sip_day(&self, bottle: Bottle, taster: Taster) -> Option<u32> {
        let (setup, trial) = (self.setup(), self.trial());
        let plan = setup.plan().ok()?;
        let day = plan.run(bottle).falls.day_of(taster)? - setup.cellar().delay;
        let is_poured = || day <= trial.day() && plan.suspects(bottle, &trial.seen(), day);
        (setup.method() != Method::Rounds || is_poured()).then_some(day)
    }
}

impl Linked for Feast {
    const PARAMETERS: &[&str] = &[
        "bottles", "tasters", "delay", "deadline", "plan", "poisoned", "seed", "day", "named",
        "story",
    ];

    fn read(params: &Params) -> Result<Self, LinkError> {
        Self::deal(params, 0)
    }

    fn deal(params: &Params, seed: u64) -> Result<Self, LinkError> {
        let settings = FeastSettings::read(params)?;
        let poison = match params
            .number("poisoned", 1..=settings.cellar.bottles)?
            .and_then(Bottle::new)
        {
            Some(bottle) => Poison::Picked(bottle),
            None => Poison::Hidden {
                seed: params.number("seed", 0..=u64::MAX)?.unwrap_or(seed),
            },
        };
        let mut feast = Feast::new(settings, poison);
        let days = 0..=feast.setup().last_day();
        let day = params.number("day", days.clone())?.unwrap_or(0);
        // Where the plan cannot run, the screen stays on day 0 and says why.
        if let Some(named) = params.number("named", days)?.filter(|&named| named <= day) {
            feast.go_to(named).and_then(|()| feast.give_up()).ok();
        }
        feast.go_to(day).ok();
        Ok(feast)
    }

    fn write(&self) -> Params {
        let mut params = self.settings().write();
        match self.setup().poison() {
            Poison::Picked(bottle) => params.set("poisoned", bottle),
            Poison::Hidden { seed } => params.set("seed", seed),
        }
        params.set_unless("day", self.trial().day(), 0);
        // Only days come before the naming, so its place among the moves is its day.
        if let Some(day) = self
            .history
            .played()
            .iter()
            .position(|step| matches!(step, Move::Name(_)))
        {
            params.set("named", day);
        }
        params.in_order(Self::PARAMETERS)
    }
}

impl Playable for Feast {
    type Rules = Trial;

    fn history(&self) -> &History<Trial> {
        &self.history
    }

    fn history_mut(&mut self) -> &mut History<Trial> {
        &mut self.history
    }
}
