//! Follows a listing that is being edited.

use super::Listing;
use crate::draft::{Draft, MOST_ROWS, Row};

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
