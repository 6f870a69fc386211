//! `#/hanoi/cache`: solving a geocache riddle.

mod draft;
mod gpx;
mod result;
mod rows;
mod view;

pub use draft::{Draft, Flaw, MOST_ROWS, Row, RowKind};

use knobel_puzzles::cache::{Kind, Question};
use knobel_puzzles::hanoi::Peg;

use super::listing::{self, Listing, Refusal};

use crate::link::{Linked, Options, Params, Route};
use crate::routes::Opened;
use crate::screen::{Page, Screen, Shell, State};
use crate::session::{linked_or_saved, record_of};
use crate::view::{Effect, Message, after_draw};

#[derive(Clone)]
enum Action {
    Paste(String),
    TypeDisks(String),
    TypeTemplate(String),
    TypeInRow {
        row: usize,
        field: usize,
        typed: String,
    },
    SetKind(usize, RowKind),
    SetPeg(usize, Peg),
    AddRow,
    RemoveRow(usize),
    ToggleMiddle,
    ToggleDigitSums,
    ToggleAnswers,
    ShowExample,
    Undo,
}

struct Solver {
    draft: Draft,
    /// What a paste or a removal replaced.
    before: Option<Draft>,
    /// The riddle as the listing last gave it, before any edits by hand.
    as_read: Option<Draft>,
    pasted: String,
    reading: Option<Result<Listing, Refusal>>,
    /// Whether the user has said how many disks there are.
    knows_disks: bool,
    shows_answers: bool,
}

pub fn open(params: &Params, options: Options) -> Opened {
    let saved = record_of(Route::Cache, options).map(|record| {
        Some(Params::parse(&record))
            .filter(|saved| saved.has_any(Draft::PARAMETERS))
            .and_then(|saved| Draft::read(&saved).ok())
    });
    let linked = params
        .has_any(Draft::PARAMETERS)
        .then(|| Draft::read(params));
    let (draft, problem) = linked_or_saved(linked, saved);
    let draft = draft.unwrap_or_else(Draft::example);
    (
        Box::new(Solver {
            draft,
            before: None,
            as_read: None,
            pasted: String::new(),
            reading: None,
            knows_disks: false,
            shows_answers: options.reveal,
        }),
        problem,
    )
}

impl Solver {
    fn act(&mut self, action: Action) -> Option<()> {
        let draft = &mut self.draft;
        match action {
            Action::Paste(pasted) => self.paste(pasted),
            Action::TypeDisks(typed) => (draft.disks, self.knows_disks) = (typed, true),
            Action::TypeTemplate(typed) => draft.template = typed,
            Action::TypeInRow { row, field, typed } => {
                draft.rows.get_mut(row)?.typed[field] = typed
            }
            Action::SetKind(row, kind) => draft.rows.get_mut(row)?.kind = kind,
            Action::SetPeg(row, peg) => draft.rows.get_mut(row)?.peg = peg,
            Action::AddRow if draft.rows.len() < MOST_ROWS => {
                let letter = ('A'..='Z')
                    .find(|&letter| draft.rows.iter().all(|row| row.letter() != Some(letter)))?;
                draft.rows.push(Row::from(&Question {
                    letter,
                    kind: Kind::Sum,
                    peg: Peg::Start,
                    after: 1,
                }));
                after_draw(Effect::Focus, ".questions li:last-child select");
            }
            Action::RemoveRow(row) if row < draft.rows.len() => {
                self.before = Some(draft.clone());
                draft.rows.remove(row);
            }
            Action::AddRow | Action::RemoveRow(_) => {}
            Action::ToggleMiddle => draft.ends_on_middle ^= true,
            Action::ToggleDigitSums => draft.uses_digit_sums ^= true,
            Action::ToggleAnswers => self.shows_answers ^= true,
            Action::ShowExample => {
                self.before = Some(std::mem::replace(draft, Draft::example()));
                (self.pasted, self.reading, self.knows_disks) = Default::default();
            }
            Action::Undo => (*draft, self.reading) = (self.before.take()?, None),
        }
        Some(())
    }

    /// A listing that is refused leaves the riddle as it was.
    fn paste(&mut self, pasted: String) {
        let reading = (!pasted.trim().is_empty()).then(|| listing::read(&pasted));
        if let Some(Ok(listing)) = &reading {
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
            let is_edited = self.as_read.replace(next.clone()).as_ref() != Some(&self.draft);
            let replaced = std::mem::replace(&mut self.draft, next);
            // Typing in the listing reads it again, and that is not a new paste.
            if is_edited || pasted.len().abs_diff(self.pasted.len()) > 4 {
                self.before = Some(replaced);
            }
        }
        (self.pasted, self.reading) = (pasted, reading);
    }
}

impl Screen for Solver {
    fn view(&self, shell: &Shell) -> Page {
        Page {
            help: shell.text().cache.help.iter().collect(),
            main: view::view(self, shell),
        }
    }

    fn receive(&mut self, message: Message) {
        message.open().map(|action| self.act(action)).ok();
    }

    fn state(&self) -> State {
        let params = self.draft.write();
        State {
            record: Some(params.to_string()),
            params,
            is_finished: false,
        }
    }
}
