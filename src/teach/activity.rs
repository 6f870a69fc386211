//! What a teacher hands out: a screen, its settings and starting position, and the class's options.

use super::code::{self, CodeError};
use crate::hanoi::Tower;
use crate::juniper::{ChainGame, Match};
use crate::link::{Link, LinkError, Linked, Options, Params, Route};
use crate::poison::{Blueprint, Feast};
use crate::session::Problem;
use crate::share::pinned;

/// Two for each puzzle. The texts list them in this order.
pub const READY: [&str; 6] = [
    "juniper?cards=20&opponent=none",
    "juniper?cards=40&moves=30,5&opponent=perfect",
    "hanoi?disks=3&hints=off",
    "hanoi?disks=5",
    "poison/design?bottles=8&story=potion",
    "poison?bottles=1000",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Activity {
    pub route: Route,
    /// As the screen itself writes them.
    pub params: Params,
    pub options: Options,
}

impl Activity {
    /// Checks the settings by the screen's own rules.
    pub fn new(route: Route, settings: &Params, options: Options) -> Result<Activity, LinkError> {
        fn rewritten<G: Linked>(settings: &Params) -> Result<Params, LinkError> {
            Ok(G::read(settings)?.write())
        }
        let params = match route {
            Route::Chain => rewritten::<ChainGame>(settings),
            Route::Hanoi => rewritten::<Tower>(settings),
            Route::Poison => rewritten::<Feast>(settings),
            Route::Design => rewritten::<Blueprint>(settings),
            _ => rewritten::<Match>(settings),
        };
        // Without a seed, each pupil gets a hidden bottle of their own.
        Ok(Activity {
            route,
            params: params?.without(&["seed", "from", "named", "helped"]),
            options,
        })
    }

    pub fn ready(index: usize) -> Activity {
        let Link { route, params } = Link::parse(READY[index]).0;
        Activity::new(route, &params, Options::read(&params).0)
            .unwrap_or_else(|_| unreachable!("a test opens each"))
    }

    pub fn ready_route(index: usize) -> Route {
        Link::parse(READY[index]).0.route
    }

    /// Its place in [`READY`], whatever the class's options.
    pub fn as_ready(&self) -> Option<usize> {
        (0..READY.len()).find(|&index| {
            Self::ready_route(index) == self.route && Self::ready(index).params == self.params
        })
    }

    /// The activity in a teacher's screen's link; the first ready one if there is none.
    pub fn in_link(params: &Params) -> (Activity, Option<Problem>) {
        match params.get("code").map(Activity::from_code) {
            Some(Ok(activity)) => (activity, None),
            Some(Err(error)) => (
                Activity::ready(0),
                Some(Problem::Link(LinkError::NotACode(error))),
            ),
            None => (Activity::ready(0), None),
        }
    }

    pub fn link(&self) -> Link {
        Link::new(
            self.route,
            pinned(self.route, self.params.clone()),
            self.options,
        )
    }

    pub fn code(&self) -> String {
        code::write(self)
    }

    pub fn from_code(typed: &str) -> Result<Activity, CodeError> {
        code::read(typed)
    }
}
