//! One check for each parser. Nothing may panic or overflow, and whatever is accepted must survive
//! being written and read again. Each says whether it accepted the input.

use std::cell::RefCell;
use std::rc::Rc;

use knobel_games::device::{Device, NotSaved, Storage};
use knobel_games::hanoi::riddle::Draft;
use knobel_games::hanoi::tower::Tower;
use knobel_games::hanoi::{listing, target};
use knobel_games::juniper::chain::ChainGame;
use knobel_games::juniper::game::Match;
use knobel_games::learn::attempt::Attempt;
use knobel_games::learn::exercise::Verdict;
use knobel_games::link::{Link, Linked, Options, Params, Route};
use knobel_games::model::{Opened, Visit};
use knobel_games::poison::blueprint::Blueprint;
use knobel_games::poison::feast::Feast;
use knobel_games::session::{Command, Playable, Session};
use knobel_games::teach::handout::Handout;
use knobel_games::typed_number;
use knobel_geocache::Coordinates;
use knobel_puzzles::Puzzle;

pub fn links(input: &str) -> bool {
    let Link { route, params } = Link::parse(input).0;
    Options::read(&params);
    match route {
        Route::Juniper => settles::<Match>(&params),
        Route::Chain => settles::<ChainGame>(&params),
        Route::Hanoi => settles::<Tower>(&params),
        Route::Poison => settles::<Feast>(&params),
        Route::Design => settles::<Blueprint>(&params),
        Route::Cache => {
            Draft::read(&params).map(|draft| draft.solve()).is_ok() && settles::<Draft>(&params)
        }
        _ if route.is_practice() => Attempt::read(&params).inspect(can_go_on).is_ok(),
        _ => false,
    }
}

fn settles<G: Linked>(params: &Params) -> bool {
    let written = |params: &Params| G::read(params).map(|game| game.write());
    let is_stable = |first: &Params| {
        assert_eq!(
            written(&Link::parse(&format!("?{first}")).0.params).as_ref(),
            Ok(first)
        )
    };
    written(params).inspect(is_stable).is_ok()
}

fn can_go_on(attempt: &Attempt) {
    assert_eq!(
        Attempt::read_record(&attempt.write_record()).map(|again| again.write()),
        Some(attempt.write())
    );
    let exercise = attempt.exercise();
    if let Some(act) = exercise
        .best_act()
        .filter(|_| exercise.verdict() == Verdict::Open)
    {
        assert!(exercise.play(act).is_ok(), "the hint is {act:?}");
    }
}

pub fn codes(input: &str) -> bool {
    let is_stable =
        |handout: &Handout| assert_eq!(Handout::read(&handout.code()).as_ref(), Ok(handout));
    Handout::read(input).inspect(is_stable).is_ok()
}

pub fn records(record: &str) -> bool {
    reopens::<Match>(record)
        | reopens::<ChainGame>(record)
        | reopens::<Tower>(record)
        | reopens::<Feast>(record)
        | reopens::<Blueprint>(record)
}

/// Holds the home screen's entry, and no other.
struct OneEntry(RefCell<String>);

impl Storage for OneEntry {
    fn read(&self, name: &str) -> Option<String> {
        name.is_empty().then(|| self.0.borrow().clone())
    }

    fn write(&self, name: &str, value: &str) -> Result<(), NotSaved> {
        if name.is_empty() {
            self.0.replace(value.into());
        }
        Ok(())
    }

    fn remove(&self, _name: &str) {}
}

fn reopens<G: Playable>(record: &str) -> bool {
    let device: Device = Rc::new(OneEntry(record.to_owned().into()));
    let open = || Session::<G>::resume(&Visit::new("", device.clone(), 0));
    let Opened {
        value: mut session,
        problem: None,
    } = open()
    else {
        return false;
    };
    for command in [
        Command::Undo,
        Command::Redo,
        Command::Redo,
        Command::Restart,
        Command::Undo,
    ] {
        session.run(command);
        session.save().expect("the entry takes anything");
        let Opened {
            value: again,
            problem,
        } = open();
        assert_eq!(
            (again.game().write(), problem),
            (session.game().write(), None)
        );
    }
    true
}

pub fn listings(input: &str) -> bool {
    let Ok(listing) = listing::read(input) else {
        return false;
    };
    listing.highlighted(&listing.draft);
    let draft = Draft {
        disks: "5".into(),
        ..listing.draft
    };
    let linked = Draft::read(&draft.write()).expect("a riddle's link can be read");
    assert_eq!(linked.solve().coordinates, draft.solve().coordinates);
    true
}

pub fn templates(template: &str) -> bool {
    let draft = Draft {
        template: template.into(),
        uses_digit_sums: template.len().is_multiple_of(2),
        ..Draft::example()
    };
    let outcome = draft.solve();
    assert_eq!(
        outcome.coordinates.is_some(),
        outcome.flaws.is_empty(),
        "a place or a reason"
    );
    outcome.coordinates.map(is_read_as_written).is_some()
}

pub fn places(input: &str) -> bool {
    target::read(input).map(is_read_as_written).is_ok()
}

fn is_read_as_written(coordinates: Coordinates) {
    assert_eq!(Coordinates::read(&coordinates.to_string()), Ok(coordinates));
    assert_eq!(
        Coordinates::read(&coordinates.decimal().join(" ")),
        Ok(coordinates)
    );
}

pub fn numbers(input: &str) -> bool {
    let is_stable =
        |&number: &u128| assert_eq!(typed_number::parse(&number.to_string()), Some(number));
    typed_number::parse_power(input)
        .inspect(is_stable)
        .is_some()
}
