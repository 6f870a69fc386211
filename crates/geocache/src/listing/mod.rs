//! Reads a cache listing, in German or English. Every sign of a formula and every word of a
//! question is accounted for, or becomes a doubt. Every other sentence is understood, or listed.

mod answers;
mod edited;
mod finals;
mod heading;
mod passages;
mod phrases;
mod prose;
mod question;
mod story;
mod tokens;
mod twist;
mod vocabulary;

use std::ops::Range;

use finals::Heading;
use itertools::Itertools;
use passages::{Passage, Role};
use vocabulary::Word;

use crate::draft::{Doubt, DoubtKind, Draft, Field, MOST_ROWS, Row};
use crate::{Formula, Rules, is_too_deep};

pub(super) use tokens::tidy;
pub use twist::formula_for;

/// In bytes.
const LONGEST: usize = 100 * 1024;
/// In characters.
const LONGEST_QUOTE: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    TooLong,
    TooDeep,
    TooMany,
    NothingFound,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    Understood,
    InDoubt,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub draft: Draft,
    /// The numbers of disks that the story mentions.
    pub possible_disks: Vec<u32>,
    /// Whether the draft's disks come from a sentence that was understood from end to end.
    pub is_sure_of_disks: bool,
    /// Every sentence that was not understood. The draft, and so its link, holds only the first.
    pub unread: Vec<String>,
    text: String,
    /// Later ones lie over earlier ones.
    marks: Vec<(Range<usize>, Reading)>,
}

pub fn read(pasted: &str) -> Result<Listing, Refusal> {
    if pasted.len() > LONGEST {
        return Err(Refusal::TooLong);
    }
    let text = tidy(pasted);
    if is_too_deep(&text) {
        return Err(Refusal::TooDeep);
    }
    let letters = passages::labelled_letters(&text);
    let passages = passages::cut(&text, &letters);
    let mut reader = Reader {
        text: &text,
        letters: &letters,

        listing: Listing::default(),
    };
    let prose = reader.take_questions(&passages)?;
    reader.take_final(&passages);
    reader.take_prose(&prose);
    let listing = reader.listing;
    if listing.draft.doubts.len() > MOST_ROWS {
        return Err(Refusal::TooMany);
    }
    if listing.draft.rows.is_empty() && listing.draft.template.is_empty() {
        return Err(Refusal::NothingFound);
    }
    Ok(Listing { text, ..listing })
}

impl Listing {
    /// The whole text, in runs that were read alike. A doubt counts only while `draft` has it.
    pub fn highlighted(&self, draft: &Draft) -> Vec<(&str, Option<Reading>)> {
        let mut readings = vec![None; self.text.len()];
        for (span, reading) in &self.marks {
            let is_open = *reading == Reading::InDoubt
                && draft.is_unsure_of(&quote(&self.text[span.clone()]));
            readings[span.clone()].fill(Some(if is_open {
                Reading::InDoubt
            } else {
                Reading::Understood
            }));
        }
        let mut rest = self.text.as_str();
        let run = |same: &[Option<Reading>]| {
            let written;
            (written, rest) = rest.split_at(same.len());
            (written, same[0])
        };
        readings.chunk_by(PartialEq::eq).map(run).collect()
    }
}

/// On one line, and not too long.
fn quote(written: &str) -> String {
    written
        .split_whitespace()
        .join(" ")
        .chars()
        .take(LONGEST_QUOTE)
        .collect()
}

struct Reader<'a> {
    text: &'a str,
    letters: &'a [char],

    listing: Listing,
}

impl Reader<'_> {
    fn understand(&mut self, span: Range<usize>) {
        self.listing.marks.push((span, Reading::Understood));
    }

    /// Gives the words that are in doubt.
    fn point_at(&mut self, span: Range<usize>) -> String {
        self.listing.marks.push((span.clone(), Reading::InDoubt));
        quote(&self.text[span])
    }

    fn doubt(&mut self, kind: DoubtKind, span: Range<usize>) {
        let doubt = Doubt {
            kind,
            words: self.point_at(span),
        };
        let doubts = &mut self.listing.draft.doubts;
        if doubts.len() <= MOST_ROWS && !doubts.contains(&doubt) {
            doubts.push(doubt);
        }
    }

    /// Makes the rows, and gives back what is prose.
    fn take_questions<'p>(&mut self, passages: &'p [Passage]) -> Result<Vec<&'p Passage>, Refusal> {
        let mut prose: Vec<&Passage> = Vec::new();
        let mut heading: Option<&Passage> = None;
        for passage in passages {
            let row = match passage.role {
                Role::Coordinates(_) => continue,
                Role::Labelled(letter, label) => {
                    let body = &passage.tokens[label..];
                    let reading = question::read(letter, body, self.text).or_else(|| {
                        let heading = heading?;
                        let reading = heading::read(letter, &heading.tokens, body, self.text)?;
                        if prose.pop_if(|last| last.span == heading.span).is_some() {
                            self.understand(heading.span.clone());
                        }
                        Some(reading)
                    });
                    match reading {
                        Some(reading) => Some(self.question_row(passage, &reading)),
                        None => self.formula_row(letter, label, passage),
                    }
                }
                Role::Prose => None,
            };
            match row {
                Some(row) => {
                    // The words in doubt may have been the next heading.
                    heading = heading.filter(|_| row.doubt.is_empty());
                    self.add_row(row)?;
                }
                None if self.text[passage.span.clone()].contains(char::is_alphanumeric) => {
                    heading = Some(passage);
                    prose.push(passage);
                }
                None => {}
            }
        }
        Ok(prose)
    }

    fn add_row(&mut self, row: Row) -> Result<(), Refusal> {
        let rows = &mut self.listing.draft.rows;
        let meaning = |row: &Row| {
            (
                row.question(Rules::default()),
                row.definition(),
                row.doubt.clone(),
            )
        };
        // A listing in two languages asks everything twice.
        if !rows
            .iter()
            .any(|other| other.letter() == row.letter() && meaning(other) == meaning(&row))
        {
            rows.push(row);
        }
        (rows.len() <= MOST_ROWS)
            .then_some(())
            .ok_or(Refusal::TooMany)
    }

    fn question_row(&mut self, passage: &Passage, reading: &question::ParsedQuestion) -> Row {
        self.understand(passage.span.clone());
        let mut row = Row::from(&reading.question);
        row.peg = reading.peg;
        if let Some(is_repeated) = reading.digit_sum {
            let name = self.digit_sum_name(passage, is_repeated);
            row[Field::Formula] = format!("{name}({})", reading.question.letter);
        }
        let spans = || reading.left_over.iter().map(|token| &token.span);
        if let (Some(start), Some(end)) = (
            spans().map(|span| span.start).min(),
            spans().map(|span| span.end).max(),
        ) {
            row.doubt = self.point_at(start..end);
        }
        row
    }

    /// `None` for what has a label and asks nothing, such as a blank to fill in.
    fn formula_row(&mut self, letter: char, label: usize, passage: &Passage) -> Option<Row> {
        let body = &passage.tokens[label..];
        let mark = body.first()?;
        let formula = self
            .text
            .get(mark.span.end..passage.span.end)?
            .trim()
            .trim_end_matches(['.', ',', ';']);
        let is_known = |letter| self.letters.contains(&letter);
        if mark.word == Word::Arrow
            && Formula::read(formula, self.letters).is_ok_and(|read| read.letters().all(is_known))
        {
            self.understand(passage.span.clone());
            return Some(Row::of_formula(letter, formula));
        }
        let is_check = story::check(passage, self.text, self.letters).is_some();
        if is_check || !formula.contains(char::is_alphanumeric) {
            return None;
        }
        let mut row = Row::of_formula(letter, "");
        row.doubt = self.point_at(passage.span.clone());
        Some(row)
    }

    fn digit_sum_name(&self, question: &Passage, is_repeated: bool) -> &'static str {
        match (
            self.text[question.span.clone()]
                .to_lowercase()
                .contains("summe"),
            is_repeated,
        ) {
            (true, false) => "Quersumme",
            (true, true) => "einstellige Quersumme",
            (false, false) => "digitsum",
            (false, true) => "digitalroot",
        }
    }

    fn take_final(&mut self, passages: &[Passage]) {
        let candidates = finals::candidates(passages, self.text, self.letters);
        let Some((chosen, others)) = candidates.split_first() else {
            return;
        };
        self.listing.draft.template = self.text[chosen.span.clone()]
            .replace('•', " ")
            .split_whitespace()
            .join(" ");
        let Some(template) = chosen.template else {
            return;
        };
        self.understand(chosen.span.clone());
        if let Some(span) = chosen.loose_end.clone() {
            self.doubt(DoubtKind::BesideFormula, span);
        }
        if template.is_unusual() {
            self.doubt(DoubtKind::UnusualFormula, chosen.span.clone());
        }
        let is_rival = |other: &&finals::Candidate| {
            other.heading == chosen.heading
                && other
                    .template
                    .is_none_or(|other| !other.is_same_as(template))
        };
        let rivals = others.iter().filter(is_rival).collect_vec();
        if rivals.is_empty() && chosen.heading == Heading::Waypoint {
            self.doubt(DoubtKind::NotTheFinal, chosen.span.clone());
        }
        for rival in rivals {
            self.doubt(DoubtKind::OtherFormula, rival.span.clone());
        }
    }
}

#[cfg(test)]
mod tests;
