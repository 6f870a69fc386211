//! A trial, in links and on the device.

use knobel_puzzles::poison::{Bottle, Cellar, Illegal, Method, Poison, Setup, Taster, Trial};
use knobel_puzzles::{History, Random};

use super::settings::{PoisonSettings, Shortfall};
use super::study::{PoisonMove, Study};
use crate::engine::game::{Board, Height, Line, Shareable};
use crate::engine::link::{
    LinkError, Linked, Params, Settings, excerpt, read_history, write_history,
};
use crate::engine::model::{SEED_LIMIT, short_seed};
use crate::engine::session::{Moves, Playable};

#[derive(Clone, Debug, PartialEq)]
pub struct PoisonGame {
    pub history: History<Study>,
}

fn bottle_of(cellar: Cellar, poison: Poison) -> Bottle {
    match poison {
        Poison::Picked(bottle) => bottle,
        Poison::Hidden { seed } => cellar.draw(&mut Random::new(seed)),
    }
}

/// Hides the poison in another bottle than it was in.
pub fn hide_anew(cellar: Cellar, before: Poison, random: &mut Random) -> Poison {
    std::iter::repeat_with(|| Poison::Hidden {
        seed: short_seed(random),
    })
    .find(|&poison| bottle_of(cellar, poison) != bottle_of(cellar, before))
    .expect("a cellar has two bottles at least")
}

impl PoisonGame {
    pub fn new(settings: PoisonSettings, poison: Poison) -> PoisonGame {
        PoisonGame {
            history: History::new(Setup::new(settings.cellar, settings.method, poison)),
        }
    }

    pub fn study(&self) -> &Study {
        self.history.position()
    }

    pub fn settings(&self) -> PoisonSettings {
        PoisonSettings {
            cellar: self.setup().cellar(),
            method: self.setup().method(),
        }
    }

    pub fn trial(&self) -> &Trial {
        &self.study().trial
    }

    pub fn setup(&self) -> &Setup {
        self.history.setup()
    }

    pub fn shortfall(&self) -> Option<Shortfall> {
        Shortfall::of(self.setup().plan(), self.setup().cellar())
    }

    /// Lets the app name the bottle.
    pub fn give_up(&mut self) -> Result<(), Illegal> {
        self.history.play(PoisonMove::Name(
            self.trial().deduced().ok_or(Illegal::TooEarly)?,
        ))
    }

    /// Where the plan cannot run, the screen stays on day 0 and says why.
    fn walk_to(&mut self, day: u32) {
        let today = self.trial().day();
        for day in if day < today {
            day..=day
        } else {
            today + 1..=day
        } {
            self.history.play(PoisonMove::GoTo(day)).ok();
        }
    }

    fn first_day(&self) -> u32 {
        self.history
            .position_after(self.history.pinned())
            .trial
            .day()
    }

    fn starting_on(mut self, day: u32) -> PoisonGame {
        self.walk_to(day);
        PoisonGame {
            history: self.history.pin(usize::MAX),
        }
    }

    /// The settings and the poison.
    fn write_setup(&self) -> Params {
        let params = self.settings().write();
        match self.setup().poison() {
            Poison::Picked(bottle) => params.with("poisoned", bottle),
            Poison::Hidden { seed } => params.with("seed", seed),
        }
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

impl Linked for PoisonGame {
    const PARAMETERS: &[&str] = &[
        "bottles", "tasters", "delay", "deadline", "plan", "poisoned", "seed", "day", "named",
        "fallen", "from",
    ];

    fn read(params: &Params) -> Result<Self, LinkError> {
        Self::deal(params, 0)
    }

    fn deal(params: &Params, seed: u64) -> Result<Self, LinkError> {
        let settings = PoisonSettings::read(params)?;
        let poison = match params
            .number("poisoned", 1..=settings.cellar.bottles)?
            .and_then(Bottle::new)
        {
            Some(bottle) => Poison::Picked(bottle),
            None => Poison::Hidden {
                seed: params.number("seed", 0..=u64::MAX)?.unwrap_or(seed),
            },
        };
        let game = PoisonGame::new(settings, poison);
        let days = 0..=game.setup().last_day();
        let mut game = game.starting_on(params.number("from", days.clone())?.unwrap_or(0));
        if let Some(named) = params.number("named", days.clone())? {
            game.walk_to(named);
            if let Some(bottle) = game.trial().deduced() {
                game.history.play(PoisonMove::Name(bottle)).ok();
            }
        }
        game.walk_to(params.number("day", days)?.unwrap_or(0));
        for written in params.list("fallen") {
            let mark = read_step(written).filter(|step| matches!(step, PoisonMove::Mark(..)));
            let mark = mark.ok_or_else(|| LinkError::NotAChoice {
                key: "fallen",
                value: excerpt(written),
                choices: "3_5, 3_5,8_6".into(),
            })?;
            game.history.play(mark).ok();
        }

        Ok(game)
    }

    fn write(&self) -> Params {
        let Study {
            trial,
            naming,
            marked,
            ..
        } = self.study();
        let mut params = self.write_setup();
        params.set_unless("day", trial.day(), 0);
        if let Some(naming) = naming {
            params.set("named", naming.day);
        }
        let mark = |taster| write_step(&PoisonMove::Mark(taster, marked.day_of(taster)));
        params.set_list("fallen", marked.tasters().iter().map(mark));
        params.set_unless("from", self.first_day(), 0);

        params
    }
}

impl Playable for PoisonGame {
    const PUZZLE: &[&str] = &["bottles", "poisoned", "seed"];
    const HAS_FIXED_ANSWER: bool = true;

    fn history(&self) -> Option<&dyn Moves> {
        Some(&self.history)
    }

    fn history_mut(&mut self) -> Option<&mut dyn Moves> {
        Some(&mut self.history)
    }

    /// The same hidden bottle again would be no riddle.
    fn restarted(&self, random: &mut Random) -> Self {
        let poison = match self.setup().poison() {
            picked @ Poison::Picked(_) => picked,
            hidden => hide_anew(self.setup().cellar(), hidden, random),
        };
        PoisonGame::new(self.settings(), poison).starting_on(self.first_day())
    }

    fn emptied(&self) -> Option<Self> {
        None
    }

    fn write_record(&self) -> Params {
        let mut params = self.write_setup();
        write_history(&mut params, &self.history, write_step);
        params
    }

    /// A record without `moves` is a link.
    fn read_record(params: &Params) -> Option<Self> {
        if !params.has_any(&["moves"]) {
            return Self::read(params).ok();
        }
        let setup = Self::read(&params.clone().without(&["from"]))
            .ok()?
            .setup()
            .clone();
        let history = read_history(params, setup, read_step, LinkError::unreadable_move);
        Some(PoisonGame {
            history: history.ok()?,
        })
    }
}

/// `5` goes to day 5, `n420` names bottle 420, `3_5` marks taster 3 as fallen on day 5, and `3_0`
/// takes the mark away.
fn write_step(step: &PoisonMove) -> String {
    match step {
        PoisonMove::GoTo(day) => day.to_string(),
        PoisonMove::Name(bottle) => format!("n{bottle}"),
        PoisonMove::Mark(taster, day) => format!("{taster}_{}", day.unwrap_or(0)),
    }
}

fn read_step(written: &str) -> Option<PoisonMove> {
    Some(match (written.strip_prefix('n'), written.split_once('_')) {
        (Some(bottle), _) => PoisonMove::Name(Bottle::new(bottle.parse().ok()?)?),
        (_, Some((taster, day))) => {
            let day = Some(day.parse().ok()?).filter(|&day| day > 0);
            PoisonMove::Mark(Taster::new(taster.parse().ok()?)?, day)
        }
        _ => PoisonMove::GoTo(written.parse().ok()?),
    })
}

impl Shareable for PoisonGame {
    /// Its line goes day by day.
    fn board(&self) -> Board {
        Board {
            line: Line::Steps(self.setup().last_day()),
            pieces: self.setup().cellar().bottles,
            height: Height::fixed(320),
        }
    }

    fn at_step(&self, day: u32) -> Params {
        self.starting_after(0).starting_on(day).write()
    }

    /// Nobody would cut out more.
    fn number_cards(&self) -> u32 {
        self.setup().cellar().bottles.min(100)
    }

    /// Without a seed, each pupil gets a hidden bottle of their own.
    fn as_activity(&self) -> Params {
        let mut params = self.settings().write();
        if let Poison::Picked(bottle) = self.setup().poison() {
            params.set("poisoned", bottle);
        }
        params.set_unless("day", self.trial().day(), 0);
        params
    }

    /// Once days have passed, the position is that of one bottle.
    fn as_played(&self) -> Params {
        match self.trial().day() {
            0 => self.as_activity(),
            _ => {
                let bottle = bottle_of(self.setup().cellar(), self.setup().poison());
                self.as_activity().with("poisoned", bottle)
            }
        }
    }

    /// A bottle that a link names is on show. With hints off, a seed hides the same one.
    fn for_pupils(&self, has_hints: bool) -> Params {
        let (cellar, day) = (self.setup().cellar(), self.trial().day());
        let mut seeds = (0..SEED_LIMIT.into()).map(|seed| Poison::Hidden { seed });
        let hidden = match self.setup().poison() {
            Poison::Picked(bottle) if !has_hints => {
                seeds.find(|&hidden| bottle_of(cellar, hidden) == bottle)
            }
            _ => None,
        };
        if let Some(poison) = hidden {
            return PoisonGame::new(self.settings(), poison)
                .starting_on(day)
                .write();
        }
        let mut params = self.as_activity();
        params.set_unless("from", day, 0);
        params
    }
}
