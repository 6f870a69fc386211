//! The lesson that a teacher is making, in links and on the device.

use itertools::Itertools;

use crate::engine::base32::{decode, encode};
use crate::engine::link::{LinkError, Linked, Options, Params};
use crate::engine::session::Playable;
use crate::engine::view_data::Story;
use crate::lessons::{LONGEST_WORDS, Lesson, Task, code};

/// Unlike a [`Lesson`], it may have no step, or words that are too long.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonDraft {
    pub tasks: Vec<Task>,
    pub options: Options,
}

impl LessonDraft {
    /// Words that are too long are left out.
    pub fn lesson(&self) -> Option<Lesson> {
        let mut tasks = self.tasks.clone();
        tasks
            .iter_mut()
            .filter(|task| task.words.chars().count() > LONGEST_WORDS)
            .for_each(|task| task.words.clear());
        let story = self.options.story.filter(|&story| story == Story::Potion);
        (!tasks.is_empty()).then_some(Lesson {
            tasks,
            options: Options {
                story,
                ..self.options
            },
        })
    }
}

impl From<Lesson> for LessonDraft {
    fn from(Lesson { tasks, options }: Lesson) -> LessonDraft {
        LessonDraft { tasks, options }
    }
}

impl Linked for LessonDraft {
    const PARAMETERS: &[&str] = &["code"];

    fn read(params: &Params) -> Result<Self, LinkError> {
        Lesson::read(params).map(LessonDraft::from)
    }

    fn write(&self) -> Params {
        self.lesson()
            .as_ref()
            .map(Lesson::write)
            .unwrap_or_default()
    }
}

impl Playable for LessonDraft {
    /// `typed` has each step's words as they stand in the form, and a last item to show that none
    /// is cut off.
    fn write_record(&self) -> Params {
        let mut params = self.options.appended_to(self.write().without(&["words"]));
        let words = self.tasks.iter().map(|task| encode(&task.words));
        params.set("typed", words.chain(["end".into()]).join("_"));
        params
    }

    fn read_record(params: &Params) -> Option<Self> {
        let typed = params
            .get("typed")?
            .strip_suffix("end")?
            .split_terminator('_');
        let mut tasks = match params.get("code") {
            Some(written) => code::read(written).ok()?.0.tasks,
            None => Vec::new(),
        };
        for (task, words) in tasks.iter_mut().zip(typed) {
            task.words = decode(words)?;
        }
        Some(LessonDraft {
            tasks,
            options: Options::read(params).0,
        })
    }
}
