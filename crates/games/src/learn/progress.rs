//! The steps and the days that have been solved on this device.

use chrono::Datelike;

use super::daily::{Daily, Date};
use super::origin::Origin;
use super::path::{Path, Step};
use crate::aid::Aid;
use crate::device::Device;
use crate::records::{Records, Table};

pub struct Progress {
    /// Challenges are won in free play too, so their steps are kept in the table that it writes.
    ladder: Records,
    paths: [Records; 3],
    days: Records,
}

impl Progress {
    pub fn open(device: &Device) -> Progress {
        let open = |table| Records::open(table, device);
        Progress {
            ladder: open(Table::Ladder),
            paths: [Table::JuniperSteps, Table::HanoiSteps, Table::PoisonSteps].map(open),
            days: open(Table::DaysSolved),
        }
    }

    /// `None` until the step is done.
    pub fn of_step(&self, step: Step) -> Option<Aid> {
        let mark = match step.rung() {
            Some(rung) => self.ladder.get(rung as u32 + 1),
            None => self.paths[step.path() as usize].get(step.number()),
        };
        mark.map(Aid::from_mark)
    }

    pub fn of_day(&self, date: Date) -> Option<Aid> {
        self.days.get(key_of(date)).map(Aid::from_mark)
    }

    pub fn of_path(&self, path: Path) -> Vec<Option<Aid>> {
        path.steps().map(|step| self.of_step(step)).collect()
    }

    /// `None` once the whole path is done.
    pub fn first_open(&self, path: Path) -> Option<Step> {
        path.steps().find(|&step| self.of_step(step).is_none())
    }

    pub fn record(&mut self, origin: &Origin, aid: Aid) {
        match *origin {
            Origin::Step(step) => match step.rung() {
                Some(rung) => self.ladder.offer(rung as u32 + 1, aid.mark()),
                None => self.paths[step.path() as usize].offer(step.number(), aid.mark()),
            },
            Origin::Daily(Daily { date, extra: 0 }) => self.days.offer(key_of(date), aid.mark()),
            Origin::Proof(proof) if proof == origin.path().proof().1 => {
                self.record(&Origin::Step(origin.path().proof().0), aid)
            }
            Origin::Lesson(_) => origin
                .step()
                .into_iter()
                .for_each(|step| self.record(&Origin::Step(step), aid)),
            Origin::Daily(_) | Origin::Proof(_) => {}
        }
    }
}

/// 20270131.
fn key_of(date: Date) -> u32 {
    date.year() as u32 * 10_000 + date.month() * 100 + date.day()
}
