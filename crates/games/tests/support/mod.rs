//! A device and a browser tab, as far as the models can tell.

#![allow(dead_code, reason = "each test file uses a part of it")]

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use knobel_games::daily::Date;
use knobel_games::engine::device::{NoStorage, NotSaved, Storage};
use knobel_games::engine::exercise::{Act, GoalState};
use knobel_games::engine::model::{Model, Opened, Visit};
use knobel_games::engine::model_store::ModelStore;
use knobel_games::engine::records::pupil;
use knobel_games::engine::session::{Playable, Session};
use knobel_games::history_guard::{self, Stamp};
use knobel_games::lessons::{Ready, apply_lesson_options};
use knobel_games::paths::Step;
use knobel_games::practice::{Action, PracticeModel};

#[derive(Clone, Default)]
pub struct Memory {
    pub entries: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
}

impl Storage for Memory {
    fn read(&self, name: &str) -> Option<String> {
        self.entries.borrow().get(name).cloned()
    }

    fn write(&self, name: &str, value: &str) -> Result<(), NotSaved> {
        if self.is_full.get() {
            return Err(NotSaved);
        }
        self.entries.borrow_mut().insert(name.into(), value.into());
        Ok(())
    }

    fn remove(&self, name: &str) {
        self.entries.borrow_mut().remove(name);
    }
}

pub fn device() -> Rc<Memory> {
    Rc::default()
}

pub struct Tab<M> {
    pub store: ModelStore<M>,
    /// Without the `#/`.
    pub address: String,
    /// What the tab's history knows of the address.
    pub stamp: Stamp,
    pub today: Date,
    device: Rc<Memory>,
}

impl<M: Model> Tab<M> {
    /// As from a bookmark, or a friend.
    pub fn open(device: &Rc<Memory>, link: &str) -> Self {
        Tab::arrive(device, link, None, Date::default())
    }

    /// With a stamp, as by Back or a reload.
    pub fn arrive(device: &Rc<Memory>, link: &str, stamp: Option<Stamp>, today: Date) -> Self {
        let (link, stamp) =
            history_guard::destination(&NoStorage, link.into(), stamp, pupil(&**device));
        let visit = Visit {
            is_own: stamp.is_own,
            ..apply_lesson_options(Visit::new(&link, device.clone(), 1883).on(today))
        };
        let mut tab = Tab {
            store: ModelStore::open(&visit),
            address: link,
            stamp,
            today,
            device: device.clone(),
        };
        tab.keep();
        tab
    }

    pub fn keep(&mut self) {
        if let Some(update) = self.store.keep() {
            self.address = update.address[2..].into();
            self.stamp.is_own = update.is_own;
        }
    }

    pub fn act(&mut self, actions: impl IntoIterator<Item = M::Action>) -> &str {
        for action in actions {
            self.store.model.apply(action);
            self.keep();
        }
        &self.address
    }

    pub fn reload(&mut self) -> &mut Self {
        *self = Tab::arrive(&self.device, &self.address, Some(self.stamp), self.today);
        self
    }

    pub fn model(&self) -> &M {
        &self.store.model
    }
}

impl Tab<PracticeModel> {
    /// Lets the computer move, and the days pass.
    pub fn wait(&mut self) -> &mut Self {
        while self.model().delay().is_some() {
            self.act([Action::Tick]);
        }
        self
    }

    pub fn play(&mut self, moves: &str) -> &mut Self {
        for written in moves.split(',') {
            self.act([Action::Do(Act::read(written).unwrap())]);
            self.wait();
        }
        self
    }

    /// By the best moves, which the player is not shown.
    pub fn solve(&mut self) -> &mut Self {
        while self.wait().model().goal_state() != GoalState::Met {
            let act = self.model().exercise().best_act().unwrap();
            self.act([Action::Do(act)]);
        }
        self
    }

    pub fn hint(&mut self, times: usize) -> &mut Self {
        self.act(vec![Action::Hint; times]);
        self
    }
}

/// A session goes by its route only for its name on the device, so one route serves every game.
const ANY_ROUTE: &str = "hanoi";

pub fn holding(record: Option<&str>) -> Rc<Memory> {
    let device = device();
    if let Some(record) = record {
        device.write(ANY_ROUTE, record).unwrap();
    }
    device
}

pub fn session<G: Playable>(query: &str, device: &Rc<Memory>) -> Opened<Session<G>> {
    Session::resume(&Visit::new(
        &format!("{ANY_ROUTE}?{query}"),
        device.clone(),
        0,
    ))
}

pub fn step(name: &str) -> Step {
    Step::all().find(|step| step.name == name).unwrap()
}

pub fn ready(name: &str) -> Ready {
    Ready::all()
        .find(|ready| ready.record.name == name)
        .unwrap()
}
