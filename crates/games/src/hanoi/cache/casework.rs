//! A riddle with the listing that it came from. The link holds the riddle, and the device both.

use knobel_puzzles::{Place, Random};

use super::draft::Draft;
use super::link::{decode, encode};
use super::row::Row;
use crate::hanoi::listing::Listing;
use crate::link::{LinkError, Linked, Params};
use crate::session::Playable;

#[derive(Clone, Debug, PartialEq)]
pub struct Casework {
    pub draft: Draft,
    pub pasted: String,
}

impl From<&Listing> for Draft {
    fn from(listing: &Listing) -> Draft {
        Draft {
            title: listing.title.clone(),
            template: listing.template.clone().unwrap_or_default(),
            digit_sum: listing
                .digit_sum
                .map(|sum| sum.to_string())
                .unwrap_or_default(),
            rows: listing.questions.iter().map(Row::from).collect(),
            ..Draft::default()
        }
    }
}

impl Draft {
    /// The listing that gave `before` now gives `after`. What was mended by hand stays, unless the
    /// listing has changed in that very place.
    pub fn follow(&mut self, before: Draft, after: Draft) {
        let fields = [
            (&mut self.title, before.title, after.title),
            (&mut self.template, before.template, after.template),
            (&mut self.digit_sum, before.digit_sum, after.digit_sum),
        ];
        for (own, before, after) in fields {
            if before != after {
                *own = after;
            }
        }
        for (place, row) in after
            .rows
            .iter()
            .enumerate()
            .filter(|(_, row)| !before.rows.contains(row))
        {
            match self
                .rows
                .iter_mut()
                .find(|own| own.letter() == row.letter())
            {
                Some(own) => *own = row.clone(),
                None => self.rows.insert(place.min(self.rows.len()), row.clone()),
            }
        }
        self.rows
            .retain(|own| after.rows.contains(own) || !before.rows.contains(own));
        self.rows.truncate(super::draft::MOST_ROWS);
    }
}

impl Linked for Casework {
    const PARAMETERS: &[&str] = Draft::PARAMETERS;

    fn read(params: &Params) -> Result<Self, LinkError> {
        Ok(Casework {
            draft: Draft::read(params)?,
            pasted: String::new(),
        })
    }

    fn write(&self) -> Params {
        self.draft.write()
    }
}

impl Playable for Casework {
    const HAS_MOVES: bool = false;

    fn place(&self) -> Place {
        Place::default()
    }

    fn seek(&mut self, _moves: usize) {}

    fn note_help(&mut self) {}

    fn restarted(&self, _: &mut Random) -> Self {
        self.clone()
    }

    fn write_record(&self) -> Params {
        let mut params = self.write();
        params.set_unless("pasted", encode(&self.pasted).as_str(), "");
        params
    }

    fn read_record(params: &Params) -> Option<Self> {
        params.has_any(Self::PARAMETERS).then_some(())?;
        Some(Casework {
            draft: Draft::read(params).ok()?,
            pasted: params.get("pasted").and_then(decode).unwrap_or_default(),
        })
    }
}
