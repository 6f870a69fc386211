//! Reads a cache listing, in German or English. Every sign of a formula and every word of a
//! question is accounted for, or becomes a doubt.

mod answers;
mod finals;
mod passages;
mod question;
mod story;
mod tokens;
mod twist;
mod vocabulary;

use std::ops::Range;

use itertools::Itertools;
use knobel_geocache::{Formula, is_too_deep};
use knobel_puzzles::hanoi::Peg;

use super::TALL_TOWER;
use super::legend::LEGENDARY_DISKS;
use super::riddle::{Doubt, DoubtKind, Draft, Field, MOST_ROWS, Row};
use finals::Heading;
use passages::{Passage, Role};
pub(super) use tokens::tidy;
pub use twist::formula_for;
use vocabulary::{Topic, Word};

/// In bytes.
const LONGEST: usize = 100 * 1024;
/// In characters.
const LONGEST_QUOTE: usize = 300;
const LONGEST_TITLE: usize = 80;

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
    /// The numbers of disks that the story mentions, where it states none plainly.
    pub possible_disks: Vec<u32>,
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
        names_the_goal: false,
        listing: Listing::default(),
    };
    let prose = reader.take_questions(&passages)?;
    reader.take_final(&passages);
    reader.take_story(&prose);
    let listing = reader.listing;
    if listing.draft.doubts.len() > MOST_ROWS {
        return Err(Refusal::TooMany);
    }
    let is_empty = listing.draft.rows.is_empty() && listing.draft.template.is_empty();
    if is_empty
        && !listing
            .draft
            .doubts
            .iter()
            .any(|doubt| doubt.kind == DoubtKind::NoLetter)
    {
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
    /// Whether a question calls a peg the goal.
    names_the_goal: bool,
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
        let mut prose = Vec::new();
        for passage in passages {
            match passage.role {
                Role::Labelled(letter, label) => match self.row(letter, label, passage) {
                    // A listing in two languages asks everything twice.
                    Some(row) if self.listing.draft.rows.contains(&row) => {}
                    Some(row) => self.listing.draft.rows.push(row),
                    None => prose.push(passage),
                },
                Role::Prose => prose.push(passage),
                Role::Coordinates(_) => {}
            }
            if self.listing.draft.rows.len() > MOST_ROWS {
                return Err(Refusal::TooMany);
            }
        }
        Ok(prose)
    }

    /// `None` for what has a label and asks nothing, such as a blank to fill in.
    fn row(&mut self, letter: char, label: usize, passage: &Passage) -> Option<Row> {
        let body = &passage.tokens[label..];
        self.names_the_goal |= passage.has(Word::Peg(Peg::Goal));
        if let Some(reading) = question::read(letter, body, self.text) {
            self.understand(passage.span.clone());
            let mut row = Row::from(&reading.question);
            if let Some(is_repeated) = reading.digit_sum {
                row[Field::Formula] =
                    format!("{}({letter})", self.digit_sum_name(passage, is_repeated));
            }
            if let (Some(first), Some(last)) = (reading.left_over.first(), reading.left_over.last())
            {
                row.doubt = self.point_at(first.span.start..last.span.end);
            }
            return Some(row);
        }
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

    fn take_story(&mut self, prose: &[&Passage]) {
        let first_mark = self.listing.marks.iter().map(|(span, _)| span.start).min();
        let is_quoted = |passage: &Passage, doubts: &[Doubt]| {
            doubts
                .iter()
                .any(|doubt| doubt.words == quote(&self.text[passage.span.clone()]))
        };
        let mut statements = Vec::new();
        for &passage in prose {
            let span = passage.span.clone();
            let follows_a_question = first_mark.is_some_and(|start| start < span.start);
            if let Some(check) = story::check(passage, self.text, self.letters) {
                self.doubt(DoubtKind::Check, check);
            } else if let Some(sum) = story::digit_sum(passage) {
                self.listing.draft.digit_sum = sum.to_string();
                self.understand(span);
            } else if passage.is_about(Topic::Example)
                || is_quoted(passage, &self.listing.draft.doubts)
            {
            } else if story::asks(passage, self.text) {
                self.doubt(DoubtKind::NoLetter, span);
            } else if story::instructs(passage, self.text, self.letters, follows_a_question) {
                self.doubt(DoubtKind::Instruction, span);
            }
            // An example tells nothing of the riddle's own tower.
            let example = passage
                .tokens
                .iter()
                .position(|token| token.word == Word::Story(Topic::Example));
            let tokens = passage.tokens[..example.unwrap_or(passage.tokens.len())].to_vec();
            statements.push(Passage {
                role: Role::Prose,
                span: passage.span.clone(),
                tokens,
                breaks: 0,
            });
        }
        if let Some(first) = prose
            .first()
            .filter(|first| self.text[..first.span.start].trim().is_empty())
        {
            self.listing.draft.title = self.text[first.span.clone()]
                .chars()
                .take(LONGEST_TITLE)
                .collect();
        }
        self.take_disks(&statements);
        self.take_goal(&statements);
    }

    fn take_disks(&mut self, prose: &[Passage]) {
        // Many a story tells of the legend's tower before it comes to its own.
        let mentions = prose.iter().flat_map(story::disks).collect_vec();
        let numbers = mentions
            .iter()
            .filter_map(|mention| mention.what.0)
            .unique()
            .filter(|&disks| disks != LEGENDARY_DISKS);
        let possible = numbers
            .clone()
            .filter(|disks| TALL_TOWER.range().contains(disks))
            .take(4)
            .collect_vec();
        let is_plain = mentions
            .iter()
            .all(|mention| matches!(mention.what, (Some(_), true)));
        match possible[..] {
            [disks] if is_plain && numbers.count() == 1 => {
                self.listing.draft.disks = disks.to_string();
                mentions
                    .into_iter()
                    .for_each(|mention| self.understand(mention.span));
            }
            _ => self.listing.possible_disks = possible,
        }
    }

    fn take_goal(&mut self, prose: &[Passage]) {
        let mentions = prose.iter().flat_map(story::goals).collect_vec();
        let asks_about = |peg| self.listing.draft.rows.iter().any(|row| row.peg == peg);
        // Questions that never name the middle may call it the goal, as the tower ends there.
        let is_middle_clear = asks_about(Peg::Middle) || !self.names_the_goal;
        match mentions
            .iter()
            .map(|mention| mention.what)
            .all_equal_value()
        {
            Ok(Some(goal)) if goal == Peg::Goal || is_middle_clear => {
                self.listing.draft.ends_on_middle = goal == Peg::Middle;
                mentions
                    .into_iter()
                    .for_each(|mention| self.understand(mention.span));
            }
            _ => {
                if let Some(mention) = mentions
                    .into_iter()
                    .find(|mention| mention.what != Some(Peg::Goal))
                {
                    self.doubt(DoubtKind::Goal, mention.span);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
