//! Where Back and Forward may lead. They must not leave a lock, or bring an earlier pupil's work
//! back.

use std::rc::Rc;

use crate::daily::Date;
use crate::engine::device::{NoStorage, Storage};
use crate::engine::link::{Area, Link, Options, Params, Route};
use crate::engine::model::Visit;
use crate::lessons::{Report, apply_lesson_options};
use crate::sharing::{game_in, with_game};

/// The locked address that the tab shows, if it shows one, after its stamp.
const LOCKED: &str = "locked";

/// What the tab notes on each entry of its history. Unlike the address, it is not passed on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stamp {
    /// As [`crate::engine::records::pupil`] counts them.
    pub pupil: u32,
    /// Whether the moves in the address are that pupil's own.
    pub is_own: bool,
}

impl Stamp {
    pub fn read(written: &str) -> Option<Stamp> {
        let (pupil, is_own) = written.split_once(' ')?;
        Some(Stamp {
            pupil: pupil.parse().ok()?,
            is_own: is_own.parse().ok()?,
        })
    }

    pub fn write(self) -> String {
        format!("{} {}", self.pupil, self.is_own)
    }
}

/// Is told each address that the tab comes to show.
pub fn note(tab: &dyn Storage, fragment: &str, stamp: Stamp) {
    if is_locked(fragment) {
        tab.write(LOCKED, &format!("{}\n{fragment}", stamp.write()))
            .ok();
    } else {
        tab.remove(LOCKED);
    }
}

/// What to show `pupil` for an entry of the history. One that has just been typed or linked to has
/// no stamp, and may lead anywhere.
pub fn destination(
    tab: &dyn Storage,
    fragment: String,
    stamp: Option<Stamp>,
    pupil: u32,
) -> (String, Stamp) {
    let new = Stamp {
        pupil,
        is_own: false,
    };
    let Some(stamp) = stamp else {
        return (fragment, new);
    };
    match locked(tab).unwrap_or((fragment, stamp)) {
        (fragment, stamp) if stamp.pupil < pupil => (afresh(&fragment), new),
        (fragment, stamp) => (fragment, Stamp { pupil, ..stamp }),
    }
}

fn locked(tab: &dyn Storage) -> Option<(String, Stamp)> {
    let entry = tab.read(LOCKED)?;
    let (stamp, fragment) = entry.split_once('\n')?;
    Some((fragment.into(), Stamp::read(stamp)?))
}

fn is_locked(fragment: &str) -> bool {
    let visit = apply_lesson_options(Visit::new(fragment, Rc::new(NoStorage), 0));
    visit.options.lock && !visit.options.embed
}

/// Without anything that a pupil has done.
fn afresh(fragment: &str) -> String {
    let (Link { route, params }, _) = Link::parse(fragment);
    let link = match route.area() {
        Area::Teach => return fragment.into(),
        _ if is_locked(fragment) => Link {
            route,
            params: as_handed_out(route, params),
        },
        _ => Link::new(
            Route::Home,
            Params::default(),
            Options {
                hints: true,
                ..Options::read(&params).0
            },
        ),
    };
    link.fragment()
}

fn as_handed_out(route: Route, params: Params) -> Params {
    if route == Route::Lesson {
        return Report::without_work(&params);
    }
    match game_in(route, &params, 0, Date::default()) {
        Ok(Some(game)) => with_game(&params, &*game, game.as_handed_out()),
        _ => params,
    }
}
