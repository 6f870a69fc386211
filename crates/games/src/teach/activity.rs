//! What a teacher hands out: a screen, its settings and starting position, and the class's options.

use knobel_puzzles::Random;
use knobel_puzzles::juniper::{Level, winning_moves};
use knobel_puzzles::poison::Poison;

use crate::hanoi::tower::Tower;
use crate::juniper::chain::ChainGame;
use crate::juniper::game::Match;
use crate::learn::lesson::{OwnTask, Unfit};
use crate::link::{Area, Link, LinkError, Linked, Options, Params, Route};
use crate::model::SEED_LIMIT;
use crate::poison::blueprint::Blueprint;
use crate::poison::feast::Feast;
use crate::share::pinned;

#[derive(Clone, Debug, PartialEq)]
pub struct Activity {
    /// One of [`Self::SCREENS`].
    pub route: Route,
    /// As the screen itself writes them.
    pub params: Params,
    pub options: Options,
}

impl Activity {
    pub const SCREENS: [Route; 5] = [
        Route::Juniper,
        Route::Chain,
        Route::Hanoi,
        Route::Poison,
        Route::Design,
    ];

    /// Checks the settings by the screen's own rules.
    pub fn new(route: Route, settings: &Params, options: Options) -> Result<Activity, LinkError> {
        let params = match route {
            Route::Chain => ChainGame::read(settings)?.write(),
            Route::Hanoi => Tower::read(settings)?.write(),
            Route::Poison => Feast::read(settings)?.write(),
            Route::Design => Blueprint::read(settings)?.write(),
            _ => Match::read(settings)?.write(),
        };
        // Without a seed, each pupil gets a hidden bottle of their own.
        let params = params.without(&["seed", "from", "named", "fallen"]);
        let story = Options::read(settings).0.story.or(options.story);
        let options = Options {
            story: story.filter(|_| route.area() == Area::Poison),
            ..options
        };
        Ok(Activity {
            route,
            params,
            options,
        })
    }

    /// What a screen offers until the teacher has chosen.
    pub fn usual(area: Area, options: Options) -> Activity {
        let (route, settings) = match area {
            Area::Hanoi => (Route::Hanoi, "disks=3"),
            Area::Poison => (Route::Design, "bottles=8"),
            _ => (Route::Juniper, "cards=20&opponent=none"),
        };
        Activity::new(route, &Params::parse(settings), options).expect("the settings are in range")
    }

    pub fn link(&self) -> Link {
        let mut params = self.params.clone();
        // A bottle that a link names is on show. With hints off, a seed hides the same one.
        if let Some(seed) = self.seed_of_its_bottle().filter(|_| !self.options.hints) {
            params = params.without(&["poisoned"]).with("seed", seed);
        }
        Link::new(self.route, pinned(self.route, params), self.options)
    }

    fn seed_of_its_bottle(&self) -> Option<u64> {
        let feast = Feast::read(&self.params).ok()?;
        let Poison::Picked(bottle) = feast.setup().poison() else {
            return None;
        };
        let cellar = feast.setup().cellar();
        (0..SEED_LIMIT.into()).find(|&seed| cellar.draw(&mut Random::new(seed)) == bottle)
    }

    /// Whether it starts from moves after which the pupil cannot force a win.
    pub fn is_lost(&self) -> bool {
        let is_lost =
            |game: Match| !game.game().chain().is_empty() && winning_moves(game.game()).is_empty();
        self.route == Route::Juniper && Match::read(&self.params).is_ok_and(is_lost)
    }

    /// As a step of a lesson. `is_strict` asks for the fewest moves of a tower.
    pub fn as_task(&self, is_strict: bool) -> Result<OwnTask, Unfit> {
        let params = &self.params;
        let task = match self.route {
            Route::Juniper => Match::read(params).ok().map(|game| OwnTask::Cards {
                level: game.settings().opponent.level().unwrap_or(Level::Perfect),
                start: game.game().clone(),
            }),
            Route::Hanoi => Tower::read(params).ok().map(|tower| OwnTask::Tower {
                start: tower.position().clone(),
                is_strict,
            }),
            Route::Design => Blueprint::read(params)
                .ok()
                .and_then(|plan| OwnTask::pouring(plan.settings().tasters, plan.design())),
            Route::Poison => Feast::read(params)
                .ok()
                .and_then(|feast| OwnTask::naming(feast.setup())),
            _ => None,
        };
        task.ok_or(Unfit::NoSuchStep)?.checked()
    }
}
