//! One question as it is typed, which may not make sense yet.

use std::ops::{Index, IndexMut};

use itertools::Itertools;
use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::peg_name::PegName;
use crate::{Definition, Kind, Question, Rules};

/// Links count these, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RowKind {
    Sum,
    Count,
    Check,
    /// No question on the tower, but a value from other letters.
    Formula,
}

impl RowKind {
    /// The fields that it needs, besides the letter.
    pub fn own_fields(self) -> &'static [Field] {
        match self {
            RowKind::Sum => &[Field::Move],
            RowKind::Count => &[Field::Move, Field::Table],
            RowKind::Check => &[Field::Move, Field::Disks, Field::Yes, Field::No],
            RowKind::Formula => &[],
        }
    }
}

/// In the order in which links hold them.
#[derive(Clone, Copy, Debug, PartialEq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Field {
    Letter,
    Move,
    Table,
    Disks,
    Yes,
    No,
    /// After a question, the row's own letter stands for the answer: `B*2`.
    Formula,
}

/// `row[Field::Move]` is what has been typed there.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub kind: RowKind,
    pub peg: PegName,
    /// Words of its question that were not understood. While it has any, it has no value.
    pub doubt: String,
    pub typed: [String; Field::COUNT],
}

impl Row {
    pub fn of_formula(letter: char, formula: &str) -> Row {
        let mut row = Row {
            kind: RowKind::Formula,
            peg: PegName::Start,
            doubt: String::new(),
            typed: Default::default(),
        };
        row[Field::Letter] = letter.into();
        row[Field::Formula] = formula.into();
        row
    }

    pub fn definition(&self) -> Option<Definition> {
        let formula =
            Some(self[Field::Formula].clone()).filter(|formula| !formula.trim().is_empty())?;
        Some(Definition {
            letter: self.letter()?,
            formula,
        })
    }

    pub fn letter(&self) -> Option<char> {
        let letter: char = self[Field::Letter].trim().parse().ok()?;
        letter
            .is_ascii_alphabetic()
            .then(|| letter.to_ascii_uppercase())
    }

    /// The question, if it asks one, or the first field that cannot be read.
    pub fn question(&self, rules: Rules) -> Result<Option<Question>, Field> {
        let letter = self.letter().ok_or(Field::Letter)?;
        let after = typed_number::parse_power(&self[Field::Move]).ok_or(Field::Move);
        let kind = match self.kind {
            RowKind::Formula => return self.definition().map(|_| None).ok_or(Field::Formula),
            RowKind::Sum => Kind::Sum,
            RowKind::Count => {
                let entries =
                    numbers(&self[Field::Table]).filter(|entries| entries.len().is_multiple_of(2));
                Kind::Count {
                    table: entries.ok_or(Field::Table)?.into_iter().tuples().collect(),
                }
            }
            RowKind::Check => {
                let value = |field| self[field].trim().parse().map_err(|_| field);
                let disks = numbers(&self[Field::Disks]).filter(|disks| !disks.is_empty());
                Kind::Check {
                    disks: disks.ok_or(Field::Disks)?,
                    yes: value(Field::Yes)?,
                    no: value(Field::No)?,
                }
            }
        };
        Ok(Some(Question {
            letter,
            kind,
            peg: self.peg.peg(rules),
            after: after?,
        }))
    }
}

/// Any signs may stand between the numbers, but no letters.
fn numbers(typed: &str) -> Option<Vec<u32>> {
    if typed.contains(|sign: char| sign.is_ascii_alphabetic()) {
        return None;
    }
    let runs = typed.split(|sign: char| !sign.is_ascii_digit());
    runs.filter(|digits| !digits.is_empty())
        .map(|digits| digits.parse().ok())
        .collect()
}

impl From<&Question> for Row {
    fn from(question: &Question) -> Row {
        let mut row = Row {
            kind: RowKind::Sum,
            peg: question.peg.into(),
            ..Row::of_formula(question.letter, "")
        };
        row[Field::Move] = question.after.to_string();
        match &question.kind {
            Kind::Sum => {}
            Kind::Count { table } => {
                row.kind = RowKind::Count;
                row[Field::Table] = table
                    .iter()
                    .map(|(count, value)| format!("{count}={value}"))
                    .join(", ");
            }
            Kind::Check { disks, yes, no } => {
                row.kind = RowKind::Check;
                row[Field::Disks] = disks.iter().join(", ");
                row[Field::Yes] = yes.to_string();
                row[Field::No] = no.to_string();
            }
        }
        row
    }
}

impl Index<Field> for Row {
    type Output = String;

    fn index(&self, field: Field) -> &String {
        &self.typed[field as usize]
    }
}

impl IndexMut<Field> for Row {
    fn index_mut(&mut self, field: Field) -> &mut String {
        &mut self.typed[field as usize]
    }
}
