//! What an attempt at an exercise counts as, and where that is recorded.
//!
//! Help ends with a new try from the start, unless it stays with the exercise. It does so in a lesson,
//! on a day, and where it has given away the one answer that there is.

use knobel_puzzles::{Puzzle, Random};

use super::{Hint, Note, Practice};
use crate::aid::{Aid, Credit, MISSES_AS_HELP};
use crate::learn::daily::Daily;
use crate::learn::exercise::{Act, Exercise, Refusal, Verdict};
use crate::learn::origin::Origin;

use crate::session::Shown;

/// What the screen shows.
impl Practice {
    pub fn credit(&self) -> Credit {
        match self.session.credit() {
            Credit::Alone if self.misses() == MISSES_AS_HELP => Credit::Helped,
            credit => credit,
        }
    }

    /// The try on which the day was first solved, and how.
    pub fn result_of(&self, daily: Daily) -> Option<(u32, Aid)> {
        let on_show = (self.verdict() == Verdict::Met).then(|| self.credit().into());
        let aid = self.progress.of_daily(daily).or(on_show)?;
        Some((
            self.progress.tries(daily).unwrap_or(self.tries_in_moves()),
            aid,
        ))
    }

    /// Whether a try that begins here is free of the help before it.
    pub(super) fn is_fresh_start(&self) -> bool {
        !self.keeps_all_help()
            && !self.exercise().rules().keeps_work()
            && self.misses() < MISSES_AS_HELP
    }

    fn keeps_all_help(&self) -> bool {
        matches!(
            self.session.game().origin,
            Origin::Lesson(_) | Origin::Daily(_)
        )
    }

    fn misses(&self) -> u32 {
        let origin = &self.session.game().origin;
        let on_device = self.progress.misses(origin).min(MISSES_AS_HELP);
        match self.report.as_ref().zip(origin.seat()) {
            Some(_) if on_device == MISSES_AS_HELP && self.shares_its_answer() => on_device,
            Some((report, seat)) => report.misses(seat.number),
            None => on_device,
        }
    }

    fn tries_in_moves(&self) -> u32 {
        let played = self.session.game().history.played();
        1 + played.iter().filter(|&&act| act == Act::Again).count() as u32
    }
}

/// What the actions do.
impl Practice {
    pub(super) fn note_hint(&mut self, hint: Hint) {
        // Steps are taken up again by themselves, so saving this one displaces nothing.
        self.session.keep();
        self.session.note_help();
        let gives_answer =
            matches!(hint, Hint::Act(_)) && self.exercise().rules().asks_for_answer();
        if gives_answer || self.keeps_all_help() {
            self.reach_misses(MISSES_AS_HELP);
        }
    }

    pub(super) fn count_miss(&mut self, before: &Exercise, act: Act, refusal: Option<Refusal>) {
        if let Some(report) = &mut self.report {
            report.catch_up();
        }
        let is_repeated = matches!(self.notes.latest, Some(Note::Did(last) | Note::Refused(last, _)) if last == act);
        let is_answer = matches!(refusal, None | Some(Refusal::Card(_)));
        if is_answer && !is_repeated && before.rules().is_miss(act) {
            self.reach_misses((self.misses() + 1).min(MISSES_AS_HELP));
        }
    }

    /// After an act of the player's.
    pub(super) fn judge(&mut self, before: &Exercise, act: Act) {
        self.is_report_unsaved = true;
        let shows_answer = self.exercise().rules().shows_answer();
        if shows_answer {
            // The try is over, and the next one hides another bottle.
            self.session.note_help_shown(Shown::Earlier);
        }
        let is_only_looked_at = act.starts_over() && self.session.credit() == Credit::Borrowed;
        let had_help = shows_answer || self.session.credit() != Credit::Alone;
        if self.keeps_all_help() && had_help && !is_only_looked_at {
            self.reach_misses(MISSES_AS_HELP);
        } else if act.starts_over() && (is_only_looked_at || self.is_fresh_start()) {
            self.session.begin_try();
            self.was_nudged = false;
        }
        let is_given_up = act == Act::Again && before.verdict() == Verdict::Open;
        self.count_try(is_given_up || self.verdict() == Verdict::Missed);
        if self.is_as_good_as_met() {
            self.record_success();
        }
    }

    pub(super) fn record_success(&mut self) {
        let (origin, aid) = (self.origin(), Aid::from(self.credit()));
        if let Some((report, seat)) = self.report.as_mut().zip(origin.seat()) {
            report.record(seat.number, aid);
            self.is_report_unsaved = true;
        }
        if !self.is_devices_own() {
            return;
        }
        self.progress.record(&origin, aid);
        if let Exercise::Tower(tower) = self.session.game().exercise()
            && let Some(disks) = tower.whole_tower_moved()
            && aid == Aid::Alone
        {
            self.bests.offer(disks, tower.moves_made);
        }
    }

    /// Against a proof the computer takes the last card, and the player may not wait for that.
    fn is_as_good_as_met(&self) -> bool {
        let exercise = self.exercise();
        let last_card = matches!(exercise, Exercise::Trap(_))
            .then(|| exercise.computer_card(&mut Random::new(0)))
            .flatten();
        let ended = last_card.and_then(|card| exercise.play(Act::Card(card)).ok());
        ended.as_ref().unwrap_or(exercise).verdict() == Verdict::Met
    }

    /// A miss ends a try even if it is taken back.
    pub(super) fn count_try(&mut self, has_ended: bool) {
        let Origin::Daily(daily) = self.session.game().origin else {
            return;
        };

        let present = self.progress.tries(daily).unwrap_or(1);
        self.progress.reach_try(
            daily,
            (present + u32::from(has_ended)).max(self.tries_in_moves()),
        );
    }

    fn reach_misses(&mut self, misses: u32) {
        let origin = self.origin();
        if let Some((report, seat)) = self.report.as_mut().zip(origin.seat()) {
            report.reach_misses(seat.number, misses);
            self.is_report_unsaved = true;
        }
        if self.report.is_none() || self.shares_its_answer() {
            self.progress.reach_misses(&origin, misses);
        }
    }

    /// An answer that the path has given away is known in a lesson too, and the other way round.
    fn shares_its_answer(&self) -> bool {
        self.is_devices_own() && self.exercise().rules().asks_for_answer()
    }

    /// A second pupil's work in a lesson stays on their card.
    fn is_devices_own(&self) -> bool {
        self.report.as_ref().is_none_or(|report| report.card == 1)
    }
}
