//! Gives a screen its model, and keeps the address and the device up to date with it.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use knobel_games::kept::{Kept, Update};
use knobel_games::model::{Model, Problem, Snapshot};
use knobel_games::work::{Progress, Working};
use yew::html::ImplicitClone;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::context::use_link;
use super::timer::use_timer;

use crate::browser::{address, frames};

/// A tap on Stop is felt at once, and drawing between slices still costs little.
const SLICE_MS: f64 = 14.0;

/// Opens the model from the link or the saved game, and keeps each change in both.
///
/// This is `use_reducer` for a model that changes in place, since some hold a running solver that
/// is too large to clone. A figure brings a new visit for each of its steps.
#[hook]
pub fn use_kept<M: Model>() -> KeptHandle<M> {
    let link = use_link();
    let revision = use_state(|| 0);
    let owner = use_memo(link.arrival.serial, |_| Owner {
        kept: RefCell::new(Kept::<M>::open(&link.arrival.visit)),
        changes: (*revision).into(),
        set_revision: revision.setter(),
    });
    let dispatch = {
        let owner = owner.clone();
        use_callback(link.arrival.serial, move |action, _| {
            owner.change(|kept| kept.model.apply(action))
        })
    };
    {
        let owner = owner.clone();
        use_effect_with((link.arrival.serial, link.options), move |&(_, options)| {
            owner.kept.borrow_mut().options = options;
            owner.keep();
        });
    }
    KeptHandle {
        owner,
        revision: *revision,
        dispatch,
    }
}

/// Runs the model's solver in slices, for as long as it has work.
#[hook]
pub fn use_work<M: Model + Working>(kept: &KeptHandle<M>) {
    let owner = kept.owner.clone();
    let work_a_slice = Callback::from(move |()| {
        let start = js_sys::Date::now();
        let has_time = || (js_sys::Date::now() - start).abs() < SLICE_MS;
        let progress = owner.kept.borrow_mut().model.work(has_time);
        if progress == Progress::Visible {
            owner.change(|_| {});
        }
    });
    use_timer(kept.model().has_work().then_some(0), work_a_slice);
}

/// Two handles are equal unless the model has changed between them, so one can be a prop.
pub struct KeptHandle<M: Model> {
    owner: Rc<Owner<M>>,
    revision: u32,
    dispatch: Callback<M::Action>,
}

impl<M: Model> KeptHandle<M> {
    /// For drawing. A callback must not hold on to it.
    pub fn model(&self) -> Ref<'_, M> {
        Ref::map(self.owner.kept.borrow(), |kept| &kept.model)
    }

    /// Stays the same from one drawing to the next.
    pub fn dispatcher(&self) -> Callback<M::Action> {
        self.dispatch.clone()
    }

    /// Passes what `action` makes of a component's report to [`Model::apply`].
    pub fn callback<T: 'static>(&self, action: impl Fn(T) -> M::Action + 'static) -> Callback<T> {
        self.dispatch.reform(action)
    }

    /// As [`Self::callback`], for a button that always does the same.
    pub fn sends(&self, action: M::Action) -> Callback<()>
    where
        M::Action: Clone,
    {
        self.callback(move |()| action.clone())
    }

    pub fn standing(&self) -> Standing {
        let kept = self.owner.kept.borrow();
        let owner = self.owner.clone();
        Standing {
            snapshot: Rc::new(kept.snapshot().clone()),
            problem: kept.problem.clone(),
            on_dismiss: Callback::from(move |()| owner.change(|kept| kept.problem = None)),
        }
    }
}

impl<M: Model> Clone for KeptHandle<M> {
    fn clone(&self) -> Self {
        Self {
            owner: self.owner.clone(),
            revision: self.revision,
            dispatch: self.dispatch.clone(),
        }
    }
}

impl<M: Model> ImplicitClone for KeptHandle<M> {}

impl<M: Model> PartialEq for KeptHandle<M> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.owner, &other.owner) && self.revision == other.revision
    }
}

/// The props of a part of a screen, which reads the screen's model and sends it actions.
#[derive(Properties)]
pub struct PartProps<M: Model> {
    pub kept: KeptHandle<M>,
}

impl<M: Model> PartialEq for PartProps<M> {
    fn eq(&self, other: &Self) -> bool {
        self.kept == other.kept
    }
}

/// What the frame needs to know of any model.
#[derive(Clone, PartialEq)]
pub struct Standing {
    pub snapshot: Rc<Snapshot>,
    pub problem: Option<Problem>,
    pub on_dismiss: Callback<()>,
}

struct Owner<M> {
    kept: RefCell<Kept<M>>,
    changes: Cell<u32>,
    set_revision: UseStateSetter<u32>,
}

impl<M: Model> Owner<M> {
    fn change(&self, change: impl FnOnce(&mut Kept<M>)) {
        change(&mut self.kept.borrow_mut());
        self.keep();
        self.changes.set(self.changes.get().wrapping_add(1));
        // A setter draws at once. This waits for the end of the task, so that all its taps still
        // find their buttons, and are drawn together.
        let (set_revision, revision) = (self.set_revision.clone(), self.changes.get());
        spawn_local(async move { set_revision.set(revision) });
    }

    fn keep(&self) {
        let mut kept = self.kept.borrow_mut();
        if let Some(update) = kept.keep() {
            publish(update, kept.options.embed);
        }
    }
}

fn publish(update: Update, is_embedded: bool) {
    if let Some(played) = update.played {
        frames::tell_host("move", &played.link);
        if played.has_just_finished {
            frames::tell_host("finish", &played.link);
        }
    }
    // An embed's address is out of sight, and Safari counts writes to it against the host's limit.
    if !is_embedded {
        address::write(update.address, update.is_own);
    }
}
