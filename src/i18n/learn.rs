//! What the paths, the daily puzzle and the home screen all say.

use knobel_games::aid::Aid;
use knobel_games::learn::daily::Date;
use knobel_games::learn::exercise::{Exercise, Freedom};
use knobel_games::learn::lesson::{Lesson, OwnTask, Source, Task};
use knobel_games::learn::path::Step;
use knobel_games::looks::Story;
use knobel_games::named::Named;

use super::{Text, t};
use crate::browser::dates;

impl Text {
    pub fn step_goal(self, step: Step, story: Story) -> String {
        t!(self, "learn-goal", step = step.name(), story = story.name())
    }

    /// In the teacher's words, if there are any.
    pub fn task_goal(self, task: &Task, story: Story) -> String {
        match &task.source {
            _ if !task.words.trim().is_empty() => task.words.clone(),
            Source::Step(step) => self.step_goal(*step, story),
            Source::Own(OwnTask::Cards { .. }) => t!(self, "lesson-goal-cards"),
            Source::Own(OwnTask::Tower {
                is_strict: false, ..
            }) => t!(self, "lesson-goal-tower"),
            Source::Own(OwnTask::Tower { .. }) => self.daily_goal(&task.exercise(), story),
            Source::Own(OwnTask::Pouring(plan)) => {
                t!(self, "lesson-goal-pouring", bottles = plan.bottle_count())
            }
            Source::Own(OwnTask::Naming(_)) => self.step_goal(Step::KingsBottle, story),
        }
    }

    pub fn lesson_name(self, lesson: &Lesson) -> String {
        match lesson.as_ready() {
            Some(ready) => t!(self, "lesson-name", lesson = ready.name()),
            None => t!(self, "lesson-title"),
        }
    }

    pub fn daily_goal(self, exercise: &Exercise, story: Story) -> String {
        match exercise {
            Exercise::Tower(tower) => t!(self, "daily-goal-tower", moves = tower.fewest()),
            Exercise::Tasting(tasting) => match tasting.freedom {
                Freedom::Changes(changes) => t!(self, "daily-goal-mend", changes = changes),
                _ => t!(self, "poison-question", story = story.name()),
            },
            _ => t!(self, "daily-goal-cards"),
        }
    }

    /// `Sat 26 Dec`.
    pub fn short_date(self, date: Date) -> String {
        dates::format(
            date,
            self.language(),
            &[("weekday", "short"), ("day", "numeric"), ("month", "short")],
        )
    }

    pub fn weekday_name(self, date: Date) -> String {
        dates::format(date, self.language(), &[("weekday", "short")])
    }

    /// With its year.
    pub fn month_name(self, date: Date) -> String {
        dates::format(
            date,
            self.language(),
            &[("month", "long"), ("year", "numeric")],
        )
    }

    /// For screen readers.
    pub fn day_with_result(self, date: Date, result: Option<Aid>) -> String {
        let day = dates::format(
            date,
            self.language(),
            &[("weekday", "long"), ("day", "numeric"), ("month", "long")],
        );
        match result {
            Some(aid) => format!("{day}, {}", t!(self, "learn-result", aid = aid.name())),
            None => day,
        }
    }
}
