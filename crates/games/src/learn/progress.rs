//! The steps and the days that have been solved on this device.

use chrono::Datelike;

use super::daily::{Daily, Date};
use super::origin::Origin;
use super::path::{Path, Step};
use crate::aid::Aid;
use crate::device::Device;
use crate::named::Named;
use crate::records::{Records, Table};

pub struct Progress {
    /// Challenges are won in free play too, so their steps are kept in the table that it writes.
    ladder: Records,
    paths: [Records; 3],
    days: Records,
    tries: Records,
    misses: Records,
}

impl Progress {
    pub fn open(device: &Device) -> Progress {
        let open = |table| Records::open(table, device);
        Progress {
            ladder: open(Table::Ladder),
            paths: [Table::JuniperSteps, Table::HanoiSteps, Table::PoisonSteps].map(open),
            days: open(Table::DaysSolved),
            tries: open(Table::DayTries),
            misses: open(Table::Misses),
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
        self.of_daily(Daily::on(date))
    }

    pub fn of_daily(&self, daily: Daily) -> Option<Aid> {
        self.days.get(key_of(daily)).map(Aid::from_mark)
    }

    /// The try that the day has come to, or was solved on.
    pub fn tries(&self, daily: Daily) -> Option<u32> {
        self.tries.get_afresh(key_of(daily))
    }

    /// A solved day keeps the result that it was first solved with.
    pub fn reach_try(&mut self, daily: Daily, number: u32) {
        if self.days.get_afresh(key_of(daily)).is_none() {
            self.tries.offer(key_of(daily), number);
        }
    }

    pub fn misses(&self, origin: &Origin) -> u32 {
        key_of_misses(origin)
            .and_then(|key| self.misses.get_afresh(key))
            .unwrap_or(0)
    }

    pub fn reach_misses(&mut self, origin: &Origin, misses: u32) {
        if let Some(key) = key_of_misses(origin) {
            self.misses.offer(key, misses);
        }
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
            Origin::Daily(daily) => {
                let first = self.days.get_afresh(key_of(daily));
                self.days.offer(key_of(daily), first.unwrap_or(aid.mark()));
            }
            Origin::Proof(proof) if proof == origin.path().proof().1 => {
                self.record(&Origin::Step(origin.path().proof().0), aid)
            }
            Origin::Lesson(_) => origin
                .step()
                .into_iter()
                .for_each(|step| self.record(&Origin::Step(step), aid)),
            Origin::Proof(_) => {}
        }
    }
}

/// `20270131`, and `20270131_2` for the second “another like this”.
fn key_of(Daily { date, extra }: Daily) -> String {
    let day = date.year() as u32 * 10_000 + date.month() * 100 + date.day();
    match extra {
        0 => day.to_string(),
        _ => format!("{day}_{extra}"),
    }
}

/// A day's key, or `hanoi_8`.
fn key_of_misses(origin: &Origin) -> Option<String> {
    match *origin {
        Origin::Daily(daily) => Some(key_of(daily)),
        _ => origin
            .step()
            .map(|step| format!("{}_{}", step.path().name(), step.number())),
    }
}
