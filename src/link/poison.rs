use knobel_puzzles::History;
use knobel_puzzles::poison::{Bottle, Cellar, Method, Move, Poison, Setup};

use super::{Choices, LinkError, Linked, Params, Route};
use crate::browser::fresh_seed;
use crate::poison::{BOTTLES, DEADLINES, DELAYS, Feast, Story, TASTERS};

pub const STORIES: &Choices<Story> = &[("classic", Story::Classic), ("potion", Story::Potion)];
pub const METHODS: &Choices<Method> = &[
    ("binary", Method::Binary),
    ("rounds", Method::Rounds),
    ("gentle", Method::Gentle),
    ("staggered", Method::Staggered),
];

pub fn read_story(params: &Params) -> Result<Story, LinkError> {
    Ok(params.choice("story", STORIES)?.unwrap_or(Story::Classic))
}

pub fn read_plan(params: &Params) -> Result<(Cellar, Method), LinkError> {
    let cellar = Cellar {
        bottles: params
            .number("bottles", BOTTLES)?
            .unwrap_or(Cellar::CLASSIC.bottles),
        tasters: params
            .number("tasters", TASTERS)?
            .unwrap_or(Cellar::CLASSIC.tasters),
        delay: params
            .number("delay", DELAYS)?
            .unwrap_or(Cellar::CLASSIC.delay),
        deadline: params
            .number("deadline", DEADLINES)?
            .unwrap_or(Cellar::CLASSIC.deadline),
    };
    Ok((
        cellar,
        params.choice("plan", METHODS)?.unwrap_or(Method::Binary),
    ))
}

impl Linked for Feast {
    const ROUTE: Route = Route::Poison;
    const PARAMETERS: &[&str] = &[
        "bottles", "tasters", "delay", "deadline", "plan", "poisoned", "seed", "day", "named",
        "story",
    ];

    fn read(params: &Params) -> Result<Self, LinkError> {
        let (cellar, method) = read_plan(params)?;
        let poison = match params
            .number("poisoned", 1..=cellar.bottles)?
            .and_then(Bottle::new)
        {
            Some(bottle) => Poison::Picked(bottle),
            None => Poison::Hidden {
                seed: params
                    .number("seed", 0..=u64::MAX)?
                    .unwrap_or_else(fresh_seed),
            },
        };
        let setup = Setup::new(cellar, method, poison);
        let day = params.number("day", 0..=setup.last_day())?.unwrap_or(0);
        let named = params.number("named", 0..=setup.last_day())?;
        let mut feast = Feast {
            history: History::new(setup),
            story: read_story(params)?,
        };
        // Where the plan cannot run, the screen stays on day 0 and says why.
        if let Some(named) = named.filter(|&named| named <= day) {
            feast.wait_until(named).and_then(|()| feast.give_up()).ok();
        }
        feast.wait_until(day).ok();
        Ok(feast)
    }

    fn write(&self) -> Params {
        let (setup, cellar) = (self.setup(), self.setup().cellar());
        let mut params = Params::default().with("bottles", cellar.bottles);
        params.set_unless("tasters", cellar.tasters, Cellar::CLASSIC.tasters);
        params.set_unless("delay", cellar.delay, Cellar::CLASSIC.delay);
        params.set_unless("deadline", cellar.deadline, Cellar::CLASSIC.deadline);
        params.set_choice("plan", METHODS, setup.method(), Method::Binary);
        match setup.poison() {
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
        params.set_choice("story", STORIES, self.story, Story::Classic);
        params
    }
}
