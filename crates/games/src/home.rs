//! The home screen: how far each path has come, and the place where a pupil types the class's code.

use crate::device::Device;
use crate::learn::daily::Date;
use crate::learn::lesson::Report;
use crate::learn::path::Path;
use crate::learn::progress::Progress;
use crate::link::{CodeError, Link, Params};
use crate::model::{Model, Opened, Snapshot, Visit};
use crate::named::Named;
use crate::teach::handout::Handout;

/// The entry that marks a device as one of a class. “Next pupil” leaves it.
const CODE_USED: &str = "code-used";

pub enum Action {
    TypeCode(String),
    Start,
}

pub struct Home {
    pub code: String,
    pub error: Option<CodeError>,
    /// The activity or lesson to go to.
    pub started: Option<Link>,
    /// What a pupil's progress code says.
    pub card: Option<Report>,
    pub today: Date,
    device: Device,
}

impl Model for Home {
    type Action = Action;

    fn open(visit: &Visit) -> Opened<Self> {
        Opened::whole(Home {
            code: String::new(),
            error: None,
            started: None,
            card: None,
            today: visit.today,
            device: visit.device.clone(),
        })
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::TypeCode(code) => {
                (self.code, self.error, self.started, self.card) = (code, None, None, None)
            }
            Action::Start => match Handout::read(&self.code) {
                // Only to look at: a teacher types thirty of these, and most are locked.
                Ok(Handout::Progress(lesson, results)) => {
                    self.card = Some(Report::new(lesson, Some(results), &self.device))
                }
                Ok(handout) => {
                    self.device.write(CODE_USED, "on").ok();
                    self.started = Some(handout.link());
                }
                Err(error) => self.error = Some(error),
            },
        }
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::default()
    }
}

/// These read the device each time, since “Next pupil” clears it while the screen is on show.
impl Home {
    pub fn progress(&self) -> Progress {
        Progress::open(&self.device)
    }

    /// The lesson that was last worked on, unless it is finished.
    pub fn open_lesson(&self) -> Option<Report> {
        Report::latest(&self.device).filter(|report| report.results.contains(&None))
    }

    pub fn has_used_a_code(&self) -> bool {
        self.device.read(CODE_USED).is_some()
    }

    /// A newcomer gets a small board. Anyone else resumes their game.
    pub fn free_play(&self, path: Path) -> Params {
        Params::parse(match path {
            _ if self.device.read(path.free_play().name()).is_some() => "",
            Path::Juniper => "cards=20&opponent=easy",
            Path::Hanoi => "disks=3",
            Path::Poison => "bottles=8&tasters=3",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{new_device, open, open_on};

    #[test]
    fn a_newcomer_starts_small_and_a_player_resumes() {
        let device = new_device();
        let home: Home = open_on(&device, "");
        assert_eq!(home.free_play(Path::Hanoi).to_string(), "disks=3");
        device.write("hanoi", "disks=7&moves=AC&undone=0").unwrap();
        assert_eq!(home.free_play(Path::Hanoi), Params::default());
    }

    #[test]
    fn a_mistyped_code_is_refused_until_it_is_mended() {
        let mut home: Home = open("");
        home.apply(Action::TypeCode("CJPXCC".into()));
        home.apply(Action::Start);
        assert_eq!(
            (home.error, &home.started),
            (Some(CodeError::Mistyped), &None)
        );
        home.apply(Action::TypeCode("cjp xcq".into()));
        assert_eq!((home.error, home.has_used_a_code()), (None, false));
        home.apply(Action::Start);
        assert!(home.has_used_a_code());
        assert_eq!(
            home.started.unwrap().fragment(),
            "#/hanoi?disks=3&hints=off"
        );
    }
}
