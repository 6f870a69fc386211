//! What a listing left open.

use std::collections::BTreeMap;

use strum::{IntoStaticStr, VariantArray};

use crate::Formula;

/// While a riddle has one, it has no coordinates.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub kind: DoubtKind,
    /// From the listing.
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DoubtKind {
    /// Links hold these numbers. Those below 3 mark a sentence that was not understood.
    BesideFormula = 3,
    UnusualFormula,
    NotTheFinal,
    OtherFormula,
    /// An equation, which is a doubt only if it fails.
    Check,
}

impl Doubt {
    /// Whether the values pass its check. `None` while one is missing, and for the other kinds.
    pub fn passes(&self, values: &BTreeMap<char, u32>) -> Option<bool> {
        let (left, right) = self
            .words
            .split_once('=')
            .filter(|_| self.kind == DoubtKind::Check)?;
        let letters: Vec<char> = values.keys().copied().collect();
        let value = |side| {
            Formula::read(side, &letters)
                .ok()?
                .value(&|letter| values.get(&letter).copied())
                .ok()
        };
        Some(value(left)? == value(right)?)
    }
}
