//! Where Back and Forward may lead. They must not leave a lock, or bring an earlier pupil's work back.

use std::rc::Rc;

use crate::device::{NoStorage, Storage};
use crate::learn::lesson::with_its_options;
use crate::link::{Area, Link, Options, Params, Route};
use crate::model::Visit;
use itertools::Itertools;

/// The locked address that the tab shows, if it shows one.
const LOCKED: &str = "locked";
/// Counts how often the tab has seen “Next pupil”.
const PUPIL: &str = "pupil";

/// What each entry of the history is stamped with.
pub fn pupil(tab: &dyn Storage) -> u32 {
    tab.read(PUPIL)
        .and_then(|count| count.parse().ok())
        .unwrap_or(0)
}

pub fn next_pupil(tab: &dyn Storage) {
    tab.write(PUPIL, &(pupil(tab) + 1).to_string()).ok();
    if let Some(locked) = tab.read(LOCKED) {
        tab.write(LOCKED, &afresh(&locked)).ok();
    }
}

/// Is told each address that the tab comes to show.
pub fn note(tab: &dyn Storage, fragment: &str) {
    if is_locked(fragment) {
        tab.write(LOCKED, fragment).ok();
    } else {
        tab.remove(LOCKED);
    }
}

/// The address to show for an entry of the history. One that has just been typed or linked to has no
/// stamp, and may lead anywhere.
pub fn destination(tab: &dyn Storage, fragment: String, stamp: Option<u32>) -> String {
    match (stamp, tab.read(LOCKED)) {
        (None, _) => fragment,
        (_, Some(locked)) => locked,
        (Some(stamp), None) if stamp < pupil(tab) => afresh(&fragment),
        (Some(_), None) => fragment,
    }
}

fn is_locked(fragment: &str) -> bool {
    let visit = with_its_options(Visit::new(fragment, Rc::new(NoStorage), 0));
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

/// `from` says where the teacher's start ends.
fn as_handed_out(route: Route, params: Params) -> Params {
    let from = params.get("from").unwrap_or_default();
    let moves = params
        .list("moves")
        .take(from.parse().unwrap_or(0))
        .join(",");
    let (key, start) = match route {
        Route::Chain => ("moves", from.to_owned()),
        Route::Design => ("sips", from.to_owned()),
        Route::Poison => ("day", from.to_owned()),
        _ => ("moves", moves),
    };
    let own_work: &[&str] = if route == Route::Lesson {
        &["step", "done"]
    } else {
        &["named", "fallen"]
    };
    let mut params = params.without(&[key, "helped", "hinted"]).without(own_work);
    params.set_unless(key, start.as_str(), "");
    params
}
