//! The home screen, where a pupil types the class's code.

use crate::link::CodeError;
use crate::model::{Model, Opened, Snapshot, Visit};
use crate::teach::activity::Activity;
use crate::teach::code;

pub enum Action {
    TypeCode(String),
    Start,
}

#[derive(Default)]
pub struct Home {
    pub code: String,
    pub error: Option<CodeError>,
    /// The activity to go to.
    pub started: Option<Activity>,
}

impl Model for Home {
    type Action = Action;

    fn open(_: &Visit) -> Opened<Self> {
        Opened::whole(Home::default())
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::TypeCode(code) => {
                *self = Home {
                    code,
                    ..Home::default()
                }
            }
            Action::Start => match code::read(&self.code) {
                Ok(activity) => self.started = Some(activity),
                Err(error) => self.error = Some(error),
            },
        }
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistyped_code_is_refused_until_it_is_mended() {
        let mut home = Home::default();
        home.apply(Action::TypeCode("CJPXCC".into()));
        home.apply(Action::Start);
        assert_eq!(
            (home.error, &home.started),
            (Some(CodeError::Mistyped), &None)
        );
        home.apply(Action::TypeCode("cjp xcq".into()));
        assert_eq!(home.error, None);
        home.apply(Action::Start);
        assert_eq!(
            home.started.unwrap().link().fragment(),
            "#/hanoi?disks=3&hints=off"
        );
    }
}
