//! The links that Share offers.

use crate::catalogue;
use crate::daily::Date;
use crate::engine::game::Shareable;
use crate::engine::link::{FigureKind, Link, LinkError, Options, Params, PuzzleId, Route};
use crate::engine::model::Snapshot;
use crate::engine::named::Named;
use crate::engine::session::Help;
use crate::practice::Attempt;

/// Where readers of a shared link start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    ThisPosition,
    Beginning,
}

/// `None` for a screen whose link is no position.
pub fn game_in(
    route: Route,
    params: &Params,
    seed: u64,
    today: Date,
) -> Result<Option<Box<dyn Shareable>>, LinkError> {
    match catalogue::game_at(route) {
        Some(game) => (game.open)(params, seed).map(Some),
        None if route.is_practice() => Ok(Some(Box::new(Attempt::open(route, params, today)?))),
        None => Ok(None),
    }
}

/// The link of a screen, with its game at another point. Help on the way there was nobody else's.
pub fn with_game(params: &Params, game: &dyn Shareable, point: Params) -> Params {
    let (here, rest) = (game.link(), params.clone().without(Help::KEYS));
    match point == here {
        true => rest,
        false => point.followed_by(rest.without(&here.keys())),
    }
}

/// The screen's link at each point where a reader can start.
#[derive(PartialEq)]
pub struct SharedLinks {
    route: Route,
    position: Params,
    /// With nothing pinned, since a figure pins for itself.
    line: Params,
    beginning: Params,
}

impl SharedLinks {
    pub fn of(route: Route, snapshot: &Snapshot) -> SharedLinks {
        let params = &snapshot.params;
        let game = game_in(route, params, 0, Date::default()).ok().flatten();
        let at = |point: fn(&dyn Shareable) -> Params| match game.as_deref() {
            Some(game) => with_game(params, game, point(game)),
            None => params.clone(),
        };
        let line = at(|game| game.unpinned());
        SharedLinks {
            route,
            position: match snapshot.is_finished {
                true => params.clone(),
                // An exercise has its own start, to which Restart must return.
                false if route.is_practice() => line.clone(),
                false => at(|game| game.pinned_here()),
            },
            beginning: at(|game| game.at_beginning()),
            line,
        }
    }

    pub fn has_progress(&self) -> bool {
        self.line != self.beginning
    }

    pub fn whole_puzzle(&self, start: Start, options: Options) -> Link {
        match start {
            Start::ThisPosition => self.link(&self.position, options),
            Start::Beginning => self.link(&self.beginning, options),
        }
    }

    pub fn figure(
        &self,
        start: Start,
        kind: FigureKind,
        marks: &[u32],
        reveal: bool,
        options: Options,
    ) -> Link {
        let params = match start {
            Start::ThisPosition => &self.line,
            Start::Beginning => &self.beginning,
        };
        // The host's own colours are the point of a figure.
        let options = Options {
            theme: None,
            reveal: false,
            ..options
        };
        let mut link = self.link(params, options);
        link.params.set("figure", kind.name());
        link.params.set_list("mark", marks);
        Options::REVEAL.write(&mut link.params, reveal);
        link
    }

    fn link(&self, params: &Params, options: Options) -> Link {
        let has_story =
            self.route == Route::Daily || self.route.puzzle().is_some_and(PuzzleId::has_story);
        let options = Options {
            story: options.story.filter(|_| has_story),
            lock: false,
            ..options.unembedded()
        };
        Link::new(self.route, params.clone(), options)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shared(link: &str, is_finished: bool, start: Start) -> String {
        let (Link { route, params }, _) = Link::parse(link);
        let snapshot = Snapshot {
            params,
            is_finished,
            ..Snapshot::default()
        };
        let locked = Options {
            lock: true,
            ..Options::default()
        };
        SharedLinks::of(route, &snapshot)
            .whole_puzzle(start, locked)
            .to_string()
    }

    #[test]
    fn a_running_game_is_pinned_and_a_finished_one_is_not() {
        let link = "juniper?cards=40&moves=22,11&helped=on";
        assert_eq!(
            shared(link, false, Start::ThisPosition),
            "juniper?cards=40&moves=22,11&from=2"
        );
        assert_eq!(shared(link, true, Start::ThisPosition), link);
    }

    #[test]
    fn every_game_knows_its_beginning_and_the_view_stays() {
        for (link, beginning) in [
            ("hanoi?disks=2&moves=AB,AC&from=1", "hanoi?disks=2"),
            ("hanoi/timeline?disks=5&at=3", "hanoi/timeline?disks=5"),
            (
                "juniper/chain?cards=20&moves=3,6&from=3",
                "juniper/chain?cards=20",
            ),
            (
                "poison?bottles=8&seed=1&day=5&named=5&view=compare",
                "poison?bottles=8&seed=1&view=compare",
            ),
            (
                "poison/design?bottles=8&sips=1_2&from=1",
                "poison/design?bottles=8",
            ),
            (
                "hanoi/learn?step=3&moves=AC&helped=on",
                "hanoi/learn?step=3",
            ),
        ] {
            assert_eq!(shared(link, false, Start::Beginning), beginning);
        }
    }
}
