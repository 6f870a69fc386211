//! `#/hanoi/cache`: a riddle that is pasted or typed, and mended until it gives coordinates.

use knobel_puzzles::cache::{Kind, Question};
use knobel_puzzles::hanoi::Peg;

use super::draft::{Draft, MOST_ROWS};
use super::row::{Field, Row, RowKind};
use crate::hanoi::TALL_TOWER;
use crate::hanoi::listing::{self, Listing, Refusal};
use crate::link::{Linked, Params};
use crate::model::{Damaged, Model, Opened, Snapshot, Visit};

/// A listing that grows or shrinks by no more bytes than this is being typed in.
const ONE_KEYSTROKE: usize = 4;

#[derive(Clone, Debug)]
pub enum Action {
    Paste(String),
    TypeDisks(String),
    TypeTemplate(String),
    EditRow(usize, RowEdit),
    AddRow,
    RemoveRow(usize),
    ToggleMiddle,
    ToggleDigitSums,
    ToggleAnswers,
    ShowExample,
    Undo,
}

#[derive(Clone, Debug)]
pub enum RowEdit {
    Type(Field, String),
    SetKind(RowKind),
    SetPeg(Peg),
}

pub struct Solver {
    pub draft: Draft,
    pub pasted: String,
    /// What was made of `pasted`.
    pub reading: Option<Result<Listing, Refusal>>,
    pub shows_answers: bool,
    /// Counts the rows added by hand, each of which takes the focus.
    pub rows_added: u32,
    /// What a paste or a removal replaced.
    before: Option<Draft>,
    /// The riddle as the listing last gave it, before any edits by hand.
    as_read: Option<Draft>,
    /// Whether the user has said how many disks there are.
    knows_disks: bool,
}

impl Model for Solver {
    type Action = Action;

    fn open(visit: &Visit) -> Opened<Self> {
        let read = |params: &Params| {
            params
                .has_any(Draft::PARAMETERS)
                .then(|| Draft::read(params))
        };
        let saved = visit.record().map(|record| {
            read(&Params::parse(&record))
                .and_then(Result::ok)
                .ok_or(Damaged)
        });
        Opened::linked_or_saved(read(&visit.params), saved, Draft::example).map(|draft| Solver {
            draft,
            pasted: String::new(),
            reading: None,
            shows_answers: visit.options.reveal,
            rows_added: 0,
            before: None,
            as_read: None,
            knows_disks: false,
        })
    }

    fn apply(&mut self, action: Action) {
        let draft = &mut self.draft;
        match action {
            Action::Paste(pasted) => self.paste(pasted),
            Action::TypeDisks(typed) => {
                draft.disks = typed;
                self.knows_disks = true;
            }
            Action::TypeTemplate(typed) => draft.template = typed,
            Action::EditRow(index, edit) => match (draft.rows.get_mut(index), edit) {
                (Some(row), RowEdit::Type(field, typed)) => row[field] = typed,
                (Some(row), RowEdit::SetKind(kind)) => row.kind = kind,
                (Some(row), RowEdit::SetPeg(peg)) => row.peg = peg,
                (None, _) => {}
            },
            Action::AddRow => self.add_row(),
            Action::RemoveRow(index) => {
                if index < draft.rows.len() {
                    self.before = Some(draft.clone());
                    draft.rows.remove(index);
                }
            }
            Action::ToggleMiddle => draft.ends_on_middle = !draft.ends_on_middle,
            Action::ToggleDigitSums => draft.uses_digit_sums = !draft.uses_digit_sums,
            Action::ToggleAnswers => self.shows_answers = !self.shows_answers,
            Action::ShowExample => {
                self.before = Some(std::mem::replace(draft, Draft::example()));
                self.pasted.clear();
                self.reading = None;
                self.knows_disks = false;
            }
            Action::Undo => {
                if let Some(before) = self.before.take() {
                    *draft = before;
                    self.reading = None;
                }
            }
        }
    }

    fn snapshot(&self) -> Snapshot {
        let params = self.draft.write();
        Snapshot {
            record: Some(params.to_string()),
            params,
            ..Snapshot::default()
        }
    }
}

impl Solver {
    pub fn can_undo(&self) -> bool {
        self.before.is_some()
    }

    pub fn listing(&self) -> Option<&Listing> {
        self.reading.as_ref()?.as_ref().ok()
    }

    /// The number of disks that the pasted story mentions. It is offered, and never assumed.
    pub fn suggested_disks(&self) -> Option<u32> {
        self.listing()?
            .disks
            .filter(|disks| TALL_TOWER.range().contains(disks))
    }

    fn add_row(&mut self) {
        if self.draft.rows.len() < MOST_ROWS
            && let Some(letter) = ('A'..='Z').find(|&letter| !self.draft.has_row(letter))
        {
            self.draft.rows.push(Row::from(&Question {
                letter,
                kind: Kind::Sum,
                peg: Peg::Start,
                after: 1,
            }));
            self.rows_added += 1;
        }
    }

    /// A listing that is refused leaves the riddle as it was.
    fn paste(&mut self, pasted: String) {
        let is_keystroke = pasted.len().abs_diff(self.pasted.len()) <= ONE_KEYSTROKE;
        self.reading = (!pasted.trim().is_empty()).then(|| listing::read(&pasted));
        self.pasted = pasted;
        let Some(listing) = self.listing() else {
            return;
        };
        let next = Draft {
            title: listing.title.clone(),
            disks: if self.knows_disks {
                self.draft.disks.clone()
            } else {
                String::new()
            },
            template: listing.template.clone().unwrap_or_default(),
            digit_sum: listing
                .digit_sum
                .map(|sum| sum.to_string())
                .unwrap_or_default(),
            ends_on_middle: self.draft.ends_on_middle,
            uses_digit_sums: false,
            rows: listing.questions.iter().map(Row::from).collect(),
        };
        let was_edited = self.as_read.as_ref() != Some(&self.draft);
        self.as_read = Some(next.clone());
        let replaced = std::mem::replace(&mut self.draft, next);
        // Typing in the listing reads it again, and that is not a new paste.
        if was_edited || !is_keystroke {
            self.before = Some(replaced);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hanoi::cache::Flaw;
    use crate::testing::{new_device, open, open_on};

    const LISTING: &str = include_str!("../listing/samples/german.txt");

    #[test]
    fn a_pasted_listing_waits_for_its_number_of_disks() {
        let mut solver: Solver = open("hanoi/cache");
        solver.apply(Action::Paste(LISTING.into()));
        assert_eq!(solver.draft.solve().flaws, [Flaw::NoDisks]);
        solver.apply(Action::TypeDisks("4".into()));
        assert_eq!(
            solver.draft.solve().coordinates.unwrap().to_string(),
            "N48° 15.615 E009° 27.095"
        );
    }

    #[test]
    fn undo_takes_back_a_paste_even_after_typing_in_it() {
        let mut solver: Solver = open("hanoi/cache");
        solver.apply(Action::Paste(LISTING.into()));
        solver.apply(Action::Paste(format!("{LISTING}!")));
        solver.apply(Action::Undo);
        assert_eq!(solver.draft, Draft::example());
    }

    #[test]
    fn a_refused_listing_changes_nothing() {
        let mut solver: Solver = open("hanoi/cache");
        solver.apply(Action::Paste("Nothing to see.".into()));
        assert_eq!(
            (solver.reading, solver.draft),
            (Some(Err(Refusal::NothingFound)), Draft::example())
        );
    }

    #[test]
    fn a_new_row_takes_the_first_free_letter_and_a_bad_field_is_named() {
        let mut solver: Solver = open("hanoi/cache");
        solver.apply(Action::RemoveRow(2));
        solver.apply(Action::AddRow);
        assert_eq!(solver.draft.rows[9].letter(), Some('C'));
        solver.apply(Action::EditRow(
            9,
            RowEdit::Type(Field::Move, "soon".into()),
        ));
        assert_eq!(
            solver.draft.solve().flaws,
            [Flaw::Unreadable {
                row: 10,
                field: Field::Move
            }]
        );
    }

    #[test]
    fn the_riddle_comes_back_from_the_device() {
        let device = new_device();
        let mut solver: Solver = open_on(&device, "hanoi/cache");
        solver.apply(Action::ToggleMiddle);
        device.write("hanoi/cache", &solver.snapshot().record.unwrap());
        assert_eq!(
            open_on::<Solver>(&device, "hanoi/cache").draft,
            solver.draft
        );
    }
}
