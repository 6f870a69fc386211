//! Keeps the device and the address up to date with a model.

use crate::engine::device::Device;
use crate::engine::link::{self, Link, Options, Params, Route};
use crate::engine::model::{Model, Opened, Problem, Snapshot, Visit};
use crate::engine::preferences::keep_story;
use crate::engine::session::HELPED;

pub struct ModelStore<M> {
    pub model: M,
    /// The link's options, which change with the language and the theme.
    pub options: Options,
    /// What could not be opened. It shows until it is dismissed.
    pub problem: Option<Problem>,
    route: Route,
    device: Device,
    has_warned: bool,
    /// The model and the options as they were last seen.
    seen: (Snapshot, Options),
    is_written: bool,
}

/// What the browser has to do after a change.
#[derive(Debug, PartialEq)]
pub struct Update {
    /// With the `#`.
    pub address: String,
    /// As [`Snapshot::is_own`].
    pub is_own: bool,
    /// For the page round an embedded puzzle.
    pub played: Option<Played>,
}

#[derive(Debug, PartialEq)]
pub struct Played {
    /// Without the `#/`, as the embed element takes it.
    pub link: String,
    pub has_just_finished: bool,
}

impl<M: Model> ModelStore<M> {
    pub fn open(visit: &Visit) -> Self {
        let Opened {
            value: model,
            problem,
        } = M::open(visit);
        Self {
            seen: (model.snapshot(), visit.options),
            model,
            options: visit.options,
            problem: problem.or_else(|| visit.problem.clone()),
            route: visit.route,
            device: visit.device.clone(),
            has_warned: false,
            is_written: false,
        }
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.seen.0
    }

    /// Saves the model if it has changed, and says what else is to be done.
    ///
    /// Until the user acts, a bad link stays in the address to be mended.
    pub fn keep(&mut self) -> Option<Update> {
        if self.model.save().is_err() && !self.has_warned {
            self.has_warned = true;
            self.problem = Some(Problem::NotSaved);
        }
        let now = (self.model.snapshot(), self.options);
        if now == self.seen && (self.is_written || self.problem.is_some()) {
            return None;
        }
        let (before, _) = std::mem::replace(&mut self.seen, now);
        self.is_written = true;
        if let Some(story) = self
            .options
            .story
            .filter(|_| self.snapshot().is_played && !before.is_played)
        {
            keep_story(&self.device, story);
        }

        Some(Update {
            address: self.address(),
            is_own: self.snapshot().is_own,
            played: self.played_since(&before),
        })
    }

    fn address(&self) -> String {
        let fragment = |params| Link::new(self.route, params, self.options).fragment();
        let whole = fragment(self.snapshot().params.clone());
        // A game too long for a link is on the device, and the bare link resumes it.
        if whole.len() <= link::LONGEST && !self.snapshot().is_usual {
            whole
        } else {
            fragment(Params::default())
        }
    }

    fn played_since(&self, before: &Snapshot) -> Option<Played> {
        let now = self.snapshot();
        let options = self.options.unembedded();
        // A hint changes the link, but it is no move.
        let position = |snapshot: &Snapshot| snapshot.params.clone().without(&[HELPED, "misses"]);
        (self.options.embed && position(now) != position(before)).then(|| Played {
            link: Link::new(self.route, now.params.clone(), options).to_string(),
            has_just_finished: now.is_finished && !before.is_finished,
        })
    }
}

#[cfg(test)]
mod tests {
    use knobel_puzzles::hanoi::Move;

    use super::*;
    use crate::engine::device::Device;
    use crate::engine::view_data::DiskEvent;
    use crate::hanoi::model::{Action, HanoiModel};
    use crate::testing::new_device;

    fn open(link: &str, device: &Device) -> ModelStore<HanoiModel> {
        ModelStore::open(&Visit::new(link, device.clone(), 0))
    }

    fn play(store: &mut ModelStore<HanoiModel>, letters: &str) -> Update {
        let step = Move::from_letters(letters).unwrap();
        store.model.apply(Action::Handle(DiskEvent::Attempt(step)));
        store.keep().unwrap()
    }

    #[test]
    fn a_move_reaches_the_address_and_the_device_once() {
        let device = new_device();
        let mut store = open("hanoi?disks=3&lang=de", &device);
        assert_eq!(
            play(&mut store, "AC").address,
            "#/hanoi?disks=3&moves=AC&lang=de"
        );
        assert_eq!(device.read("hanoi").unwrap(), "disks=3&moves=AC&undone=0");
        assert_eq!(store.keep(), None);
    }

    #[test]
    fn a_bad_link_overwrites_nothing_until_it_is_dismissed() {
        let device = new_device();
        let mut store = open("hanoi?disks=99", &device);
        assert_eq!((store.keep(), device.read("hanoi")), (None, None));
        store.problem = None;
        assert_eq!(store.keep().unwrap().address, "#/hanoi?disks=5");
    }

    #[test]
    fn an_embed_tells_its_host_and_stores_nothing() {
        let device = new_device();
        let mut store = open("hanoi?disks=1&embed=on", &device);
        assert_eq!(store.keep().unwrap().played, None);
        let played = Played {
            link: "hanoi?disks=1&moves=AC".into(),
            has_just_finished: true,
        };
        assert_eq!(play(&mut store, "AC").played, Some(played));
        assert_eq!(
            (device.read("hanoi"), device.read("hanoi-best")),
            (None, None)
        );
    }
}
