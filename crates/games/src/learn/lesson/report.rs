//! How far one pupil has come in a lesson. It has no name, and lives in the link and on the device.

use std::rc::Rc;

use itertools::Itertools;

use super::code;
use super::link::Seat;
use super::plan::{Lesson, Results};
use crate::aid::Aid;
use crate::device::{Device, NotSaved};
use crate::link::{Link, LinkError, Params, Route};
use crate::model::{Opened, Problem, Visit};
use crate::records::LESSONS;

/// The device keeps the latest.
const MOST_KEPT: usize = 8;
/// In `done`, for a step that is open, done with help, and done alone.
const MARKS: [(char, Option<Aid>); 3] = [
    ('0', None),
    ('1', Some(Aid::Helped)),
    ('2', Some(Aid::Alone)),
];

#[derive(Clone)]
pub struct Report {
    pub lesson: Rc<Lesson>,
    pub results: Results,
    device: Device,
}

impl Report {
    pub fn new(lesson: Lesson, results: Option<Results>, device: &Device) -> Report {
        let code = code::write(&lesson);
        let stored = || {
            kept(device)
                .into_iter()
                .find(|line| line.get("code") == Some(&code))
        };
        let results = results.or_else(|| read_results(&stored()?, &lesson).ok()?);
        Report {
            results: results.unwrap_or_else(|| vec![None; lesson.tasks.len()]),
            lesson: lesson.into(),
            device: device.clone(),
        }
    }

    /// Results in the link win over the device's, which may be another pupil's.
    pub fn open(visit: &Visit) -> Opened<Report> {
        let params = &visit.params;
        let coded = params.get("code").and_then(|typed| code::read(typed).ok());
        let (bare, coded_results) = coded.unwrap_or_default();
        let (lesson, results) = (Lesson::read(params), read_results(params, &bare));
        let problem = lesson
            .clone()
            .err()
            .or(results.clone().err())
            .map(Problem::Link);
        let results = results.ok().flatten().or(coded_results);
        Opened {
            value: Report::new(lesson.unwrap_or(bare), results, &visit.device),
            problem,
        }
    }

    pub fn latest(device: &Device) -> Option<Report> {
        Some(Report::new(
            Lesson::read(kept(device).first()?).ok()?,
            None,
            device,
        ))
    }

    /// The last step, once all are done.
    pub fn first_open(&self) -> Seat {
        let index = self
            .results
            .iter()
            .position(Option::is_none)
            .unwrap_or(self.results.len() - 1);
        Seat {
            lesson: self.lesson.clone(),
            number: index as u32 + 1,
        }
    }

    /// A step that has once been done alone stays so.
    pub fn record(&mut self, number: u32, aid: Aid) {
        let result = &mut self.results[number as usize - 1];
        *result = result
            .filter(|&earlier| earlier == Aid::Alone)
            .or(Some(aid));
    }

    /// Whether every step that is for everyone is done.
    pub fn is_complete(&self) -> bool {
        !self.results[..self.lesson.core()].contains(&None)
    }

    /// In per cent of the steps for everyone. One that was done with help counts half.
    pub fn score(&self) -> u32 {
        let core = &self.results[..self.lesson.core()];
        core.iter()
            .flatten()
            .map(|aid| 50 + 50 * aid.mark())
            .sum::<u32>()
            / core.len() as u32
    }

    pub fn code(&self) -> String {
        code::write_progress(&self.lesson, &self.results)
    }

    pub fn added_to(&self, params: Params) -> Params {
        let mark = |result: &Option<Aid>| {
            MARKS
                .iter()
                .find(|(_, known)| known == result)
                .map(|&(sign, _)| sign)
        };
        params.with(
            "done",
            self.results.iter().filter_map(mark).collect::<String>(),
        )
    }

    pub fn link(&self) -> Link {
        Link {
            route: Route::Lesson,
            params: self.added_to(self.lesson.write()),
        }
    }

    pub fn save(&self) -> Result<(), NotSaved> {
        let own = self.link().params;
        let others = kept(&self.device)
            .into_iter()
            .filter(|line| line.get("code") != own.get("code"));
        self.device.write(
            LESSONS,
            &[own.clone()]
                .into_iter()
                .chain(others)
                .take(MOST_KEPT)
                .join("\n"),
        )
    }
}

fn kept(device: &Device) -> Vec<Params> {
    device
        .read(LESSONS)
        .unwrap_or_default()
        .lines()
        .map(Params::parse)
        .collect()
}

fn read_results(params: &Params, lesson: &Lesson) -> Result<Option<Results>, LinkError> {
    let Some(marks) = params.get("done") else {
        return Ok(None);
    };
    let result = |mark| {
        MARKS
            .iter()
            .find(|&&(sign, _)| sign == mark)
            .map(|&(_, result)| result)
    };
    let results: Option<Results> = marks.chars().map(result).collect();
    results
        .filter(|results| results.len() == lesson.tasks.len())
        .map(Some)
        .ok_or(LinkError::NotOfThisLesson("done"))
}
