//! A riddle with the listing that it came from. The link holds the riddle, and the device both.

use knobel_puzzles::{Place, Random};

use crate::base32::{decode, encode};
use crate::hanoi::listing::Listing;
use crate::hanoi::riddle::{Draft, MOST_ROWS, Row};
use crate::link::{LinkError, Linked, Params};
use crate::session::Playable;

#[derive(Clone, Debug, PartialEq)]
pub struct Casework {
    pub draft: Draft,
    pub pasted: String,
}

impl Draft {
    /// The listing that gave `before` now gives `after`. What was mended or settled by hand stays,
    /// unless the listing has changed in that very place.
    pub fn follow(&mut self, old: &Listing, new: &Listing) {
        fn follow<T: Clone + PartialEq>(own: &mut T, before: &T, after: &T) {
            if before != after {
                own.clone_from(after);
            }
        }
        let (before, after) = (&old.draft, &new.draft);
        follow(&mut self.title, &before.title, &after.title);
        if self.disks == before.disks || new.is_sure_of_disks {
            follow(&mut self.disks, &before.disks, &after.disks);
        }
        follow(&mut self.template, &before.template, &after.template);
        follow(&mut self.digit_sum, &before.digit_sum, &after.digit_sum);
        follow(&mut self.rules, &before.rules, &after.rules);
        if !self.unread.is_empty() || old.unread != new.unread {
            self.unread.clone_from(&after.unread);
        }

        let is_open = |doubt: &&_| {
            self.doubts.contains(doubt)
                || !before.doubts.contains(doubt)
                || before.template != after.template
        };
        self.doubts = after.doubts.iter().filter(is_open).cloned().collect();

        let has_changed = |row: &Row| {
            let has_letter = |other: &&Row| other.letter() == row.letter();
            !before
                .rows
                .iter()
                .filter(has_letter)
                .eq(after.rows.iter().filter(has_letter))
        };
        self.rows.retain(|own| !has_changed(own));
        for (place, row) in after
            .rows
            .iter()
            .enumerate()
            .filter(|(_, row)| has_changed(row))
        {
            self.rows.insert(place.min(self.rows.len()), row.clone());
        }
        self.rows.truncate(MOST_ROWS);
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

    const PUZZLE: &[&str] = &[];

    fn place(&self) -> Place {
        Place::default()
    }

    fn seek(&mut self, _moves: usize) {}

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
