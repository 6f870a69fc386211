//! `#/teach`: choosing or making a lesson, or a single position.

use knobel_puzzles::Random;
use knobel_puzzles::poison::Poison;
use strum::{IntoStaticStr, VariantArray};

use super::activity::Activity;
use super::handout::Handout;
use super::{STALE, code, linked_handout};
use crate::code_signs;
use crate::learn::lesson::{self, LONGEST_WORDS, Lesson, MOST_TASKS, Ready, Source, Task, Unfit};
use crate::learn::path::Step;
use crate::link::{Area, CodeError, Link, LinkError, Linked, Options, Params, Route};
use crate::looks::Story;
use crate::model::{Model, Opened, Snapshot, Visit};
use crate::poison::feast::Feast;
use crate::preferences::Preferences;

const NUMBER_FIELDS: [&str; 6] = ["cards", "disks", "bottles", "tasters", "delay", "deadline"];

#[derive(Clone, Debug)]
pub enum Action {
    TakeReady(Ready),
    Show(Desk),
    AddStep(Step),
    /// Makes the position the lesson's last step.
    AddPosition {
        is_strict: bool,
    },
    /// Swaps this step with the one before.
    MoveUp(usize),
    Remove(usize),
    TypeWords(usize, String),
    Clear,
    Choose(Route),
    Edit {
        key: &'static str,
        value: String,
    },
    /// Starts from the position in this link, which play in the preview has led to.
    TakePosition(String),
    /// Takes back the last change to the steps.
    Undo,
}

/// What the teacher is working on, and hands out.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Desk {
    Lesson,
    Position,
}

pub struct Planner {
    pub desk: Desk,
    pub tasks: Vec<Task>,
    /// Why the last step could not be added.
    pub unfit: Option<Unfit>,
    pub route: Route,
    /// The position's parameters and the class's options, as typed.
    pub draft: Params,
    /// The last position that was usable.
    pub activity: Activity,
    /// Why the present one is not.
    pub error: Option<LinkError>,
    earlier_tasks: Vec<Vec<Task>>,
}

impl Model for Planner {
    type Action = Action;

    fn open(visit: &Visit) -> Opened<Self> {
        let params = &visit.params;
        linked_handout(params).map(|handout| {
            let usual_story = visit
                .options
                .story
                .or(Preferences::read(&visit.device).story);
            let story = handout
                .options()
                .story
                .or(usual_story.filter(|_| params.get("code").is_none()));
            let options = Options {
                story,
                ..handout.options()
            };
            let (desk, lesson, activity) = match handout {
                Handout::Activity(activity) => {
                    let waiting = params
                        .clone()
                        .with("code", params.get("lesson").unwrap_or_default());
                    (
                        Desk::Position,
                        Lesson::read(&waiting).unwrap_or_default(),
                        activity,
                    )
                }
                Handout::Lesson(lesson) | Handout::Progress(lesson, _) => (
                    Desk::Lesson,
                    lesson,
                    Activity::usual(Area::Juniper, options),
                ),
            };
            Planner {
                desk,
                tasks: lesson.tasks,
                unfit: None,
                route: activity.route,
                draft: options.appended_to(activity.params.clone()),
                activity,
                error: None,
                earlier_tasks: Vec::new(),
            }
        })
    }

    fn apply(&mut self, action: Action) {
        let (options, before) = (self.options(), self.tasks.clone());
        let is_undoable = !matches!(action, Action::Undo | Action::TypeWords(..));
        self.unfit = None;
        match action {
            Action::TakeReady(ready) => {
                (self.desk, self.tasks) = (Desk::Lesson, Lesson::ready(ready, options).tasks);
                // Nobody dies in the lesson for the young.
                if ready == Ready::FirstPlans {
                    self.draft.set("story", "potion");
                }
            }
            Action::Show(desk) => self.desk = desk,
            Action::AddStep(step) => self.add(Ok(Source::Step(step))),
            Action::AddPosition { is_strict } if self.is_position_usable() => {
                self.add(self.activity.as_task(is_strict).map(Source::Own))
            }
            Action::MoveUp(index @ 1..) if index < self.tasks.len() => {
                self.tasks.swap(index - 1, index)
            }
            Action::Remove(index) if index < self.tasks.len() => drop(self.tasks.remove(index)),
            Action::TypeWords(index, words) if index < self.tasks.len() => {
                self.tasks[index].words = words
            }
            Action::AddPosition { .. }
            | Action::MoveUp(_)
            | Action::Remove(_)
            | Action::TypeWords(..) => {}
            Action::Clear => self.tasks.clear(),
            Action::Undo => self.tasks = self.earlier_tasks.pop().unwrap_or(before.clone()),
            Action::Choose(route) => {
                (self.desk, self.route) = (Desk::Position, route);
                self.draft = options.appended_to(Params::default());
            }
            Action::Edit { key, value } => {
                self.draft = std::mem::take(&mut self.draft)
                    .without(outdated_by(key))
                    .with(key, value);
            }
            Action::TakePosition(link) => self.draft = options.appended_to(position_in(&link)),
        }
        if is_undoable && self.tasks != before {
            self.earlier_tasks.push(before);
        }
        self.error = self.take_draft().err();
    }

    fn snapshot(&self) -> Snapshot {
        let lesson = self.lesson();
        let mut params = lesson.as_ref().map(Lesson::write).unwrap_or_default();
        if self.desk == Desk::Position {
            params.set("code", code::write(&self.activity));
            let waiting = lesson.filter(|lesson| lesson.tasks != Lesson::default().tasks);
            waiting.inspect(|lesson| params.set("lesson", lesson::code::write(lesson)));
        }
        let mut carried = params.clone();
        if self.handout().is_none() {
            carried.set(STALE, "on");
        }
        Snapshot {
            params,
            carried,
            ..Snapshot::default()
        }
    }
}

impl Planner {
    /// `None` while something has to be mended.
    pub fn handout(&self) -> Option<Handout> {
        match self.desk {
            Desk::Position => self
                .is_position_usable()
                .then(|| Handout::Activity(self.activity.clone())),
            Desk::Lesson => self
                .lesson()
                .filter(|lesson| lesson.tasks == self.tasks)
                .map(Handout::Lesson),
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier_tasks.is_empty()
    }

    /// A number that has been rubbed out is no error in a link, but it is in a form.
    pub fn is_position_usable(&self) -> bool {
        let is_rubbed_out =
            |key: &&str| self.draft.as_typed(key).is_some() && self.draft.get(key).is_none();
        self.error.is_none() && !NUMBER_FIELDS.iter().any(is_rubbed_out)
    }

    fn options(&self) -> Options {
        Options::read(&self.draft).0
    }

    /// Words that are too long are left out.
    fn lesson(&self) -> Option<Lesson> {
        let mut tasks = self.tasks.clone();
        tasks
            .iter_mut()
            .filter(|task| task.words.chars().count() > LONGEST_WORDS)
            .for_each(|task| task.words.clear());
        let story = self.options().story.filter(|&story| story == Story::Potion);
        (!tasks.is_empty()).then(|| Lesson {
            tasks,
            options: Options {
                story,
                ..self.options()
            },
        })
    }

    fn add(&mut self, source: Result<Source, Unfit>) {
        match source {
            Ok(_) if self.tasks.len() == MOST_TASKS => self.unfit = Some(Unfit::LessonIsFull),
            Ok(source) => self.tasks.push(source.into()),
            Err(unfit) => self.unfit = Some(unfit),
        }
        // Its progress codes are a few signs longer still.
        let is_too_long =
            |lesson: Lesson| lesson::code::write(&lesson).len() > code_signs::LONGEST - MOST_TASKS;
        if self.lesson().is_some_and(is_too_long) {
            self.tasks.pop();
            self.unfit = Some(Unfit::LessonIsFull);
        }
        if self.unfit.is_none() {
            self.desk = Desk::Lesson;
        }
    }

    fn take_draft(&mut self) -> Result<(), LinkError> {
        let activity = Activity::new(self.route, &self.draft, self.options())?;
        if code::write(&activity).len() > code_signs::LONGEST {
            return Err(LinkError::NotACode(CodeError::TooLong));
        }
        self.activity = activity;
        Ok(())
    }
}

/// Once days have passed, the position is that of one bottle.
fn position_in(link: &str) -> Params {
    let (Link { route, mut params }, _) = Link::parse(link);
    if let (Route::Poison, Ok(feast)) = (route, Feast::read(&params))
        && let Poison::Hidden { seed } = feast.setup().poison()
        && feast.trial().day() > 0
    {
        params.set(
            "poisoned",
            feast.setup().cellar().draw(&mut Random::new(seed)),
        );
    }
    params
        .without(&["from", "seed", "named", "view"])
        .without(Options::KEYS)
}

/// A position belongs to its board, and a day to its plan.
fn outdated_by(key: &str) -> &'static [&'static str] {
    match key {
        "cards" | "disks" | "bottles" | "opening" => &["moves", "start", "sips", "poisoned", "day"],
        "delay" | "deadline" | "plan" | "tasters" => &["day"],
        _ => &[],
    }
}
