//! The teacher's screens: setting an activity, worksheets, and pages to read.

pub mod activity;
pub mod code;
pub mod planner;
pub mod printer;
pub mod reading;
pub mod worksheet;

use crate::link::{LinkError, Params};
use crate::model::{Opened, Problem};
use activity::{Activity, Ready};

/// The activity being planned travels between these screens as its code.
const CODE: &str = "code";

fn linked_activity(params: &Params) -> Opened<Activity> {
    match params.get(CODE).map(code::read) {
        Some(Ok(activity)) => Opened::whole(activity),
        Some(Err(error)) => Opened {
            value: Ready::Duel.activity(),
            problem: Some(Problem::Link(LinkError::NotACode(error))),
        },
        None => Opened::whole(Ready::Duel.activity()),
    }
}

fn link_to(activity: &Activity) -> Params {
    Params::default().with(CODE, code::write(activity))
}
