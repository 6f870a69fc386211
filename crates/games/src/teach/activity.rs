//! What a teacher hands out: a screen, its settings and starting position, and the class's options.

use strum::{IntoStaticStr, VariantArray};

use crate::hanoi::tower::Tower;
use crate::juniper::chain::ChainGame;
use crate::juniper::game::Match;
use crate::link::{Area, Link, LinkError, Linked, Options, Params, Route};
use crate::named::Named;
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
        let params = params.without(&["seed", "from", "named", "fallen", "helped", "hinted"]);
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

    /// The ready activity that this is, whatever the class's options.
    pub fn as_ready(&self) -> Option<Ready> {
        Ready::all().find(|ready| {
            ready.link().route == self.route && ready.activity().params == self.params
        })
    }

    pub fn link(&self) -> Link {
        Link::new(
            self.route,
            pinned(self.route, self.params.clone()),
            self.options,
        )
    }
}

/// Two for each puzzle.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ready {
    Duel,
    Trap,
    ThreeDisks,
    FindTheRule,
    EightBottles,
    KingsCellar,
}

impl Ready {
    pub fn link(self) -> Link {
        let (link, _) = Link::parse(match self {
            Ready::Duel => "juniper?cards=20&opponent=none",
            Ready::Trap => "juniper?cards=40&moves=30,5&opponent=perfect",
            Ready::ThreeDisks => "hanoi?disks=3&hints=off",
            Ready::FindTheRule => "hanoi?disks=5",
            Ready::EightBottles => "poison/design?bottles=8&story=potion",
            Ready::KingsCellar => "poison?bottles=1000",
        });
        link
    }

    pub fn activity(self) -> Activity {
        let Link { route, params } = self.link();
        let (options, _) = Options::read(&params);
        Activity::new(route, &params, options).expect("a test opens each ready activity")
    }
}
