//! The ways to settle a doubt.

use super::doubt::{Doubt, DoubtKind};
use super::form::Draft;
use super::row::Field;
use crate::Ambiguity;

#[derive(Clone, Debug, PartialEq)]
pub enum Settlement {
    /// The riddle is right as it stands.
    Dismiss(Doubt),

    ChooseFinal(String),
    AcceptRow(usize),
    Rewrite(Ambiguity, String),
}

impl Draft {
    pub fn settle(&mut self, settlement: Settlement) {
        match settlement {
            Settlement::Dismiss(settled) => self.doubts.retain(|doubt| *doubt != settled),
            Settlement::ChooseFinal(template) => {
                self.template = template;
                self.doubts
                    .retain(|doubt| doubt.kind != DoubtKind::OtherFormula);
            }
            Settlement::AcceptRow(index) => {
                if let Some(row) = self.rows.get_mut(index) {
                    row.doubt.clear();
                }
            }
            Settlement::Rewrite(
                Ambiguity {
                    letter,
                    span,
                    written,
                    ..
                },
                reading,
            ) => {
                let row = self
                    .rows
                    .iter_mut()
                    .find(|row| letter.is_some() && row.letter() == letter);
                let formula = row.map_or(&mut self.template, |row| &mut row[Field::Formula]);
                if formula.get(span.clone()) == Some(&written) {
                    formula.replace_range(span, &reading);
                }
            }
        }
    }

    /// Whether these words of its listing are still in doubt.
    pub fn is_unsure_of(&self, words: &str) -> bool {
        self.rows.iter().any(|row| row.doubt == words)
            || self.doubts.iter().any(|doubt| doubt.words == words)
    }
}
