//! The plans that are fixed in advance. Each gives every bottle the falls that it would cause.

use super::{Cellar, Falls, Taster, Tasters};

/// With exactly 2^tasters bottles, the last has no bit in range and goes untasted.
pub(super) fn binary(cellar: Cellar) -> Vec<Falls> {
    let falls =
        |bottle| Falls::default().and(Tasters(bottle % (1 << cellar.tasters)), cellar.delay);
    (1..=cellar.bottles).map(falls).collect()
}

/// In order of how many tasters sip, then of their numbers, then of the pouring days.
pub(super) fn fewest_first(cellar: Cellar, pouring_days: u32) -> Vec<Falls> {
    let everyone: Vec<Taster> = Taster::up_to(cellar.tasters).collect();
    let mut plan = Vec::new();
    for size in 0..=cellar.tasters {
        for set in sets_of(&everyone, size, cellar.bottles as usize - plan.len()) {
            let left = cellar.bottles - plan.len() as u32;
            for mut days in 0..pouring_days.saturating_pow(size).min(left) {
                let mut falls = Falls::default();
                for taster in set.iter().rev() {
                    falls.set(taster, Some(days % pouring_days + cellar.delay));
                    days /= pouring_days;
                }
                plan.push(falls);
            }
        }
    }
    plan
}

/// The first `most` sets of `size` tasters, in dictionary order by their places in `tasters`.
pub(super) fn sets_of(tasters: &[Taster], size: u32, most: usize) -> Vec<Tasters> {
    fn extend(sets: &mut Vec<Tasters>, chosen: u32, rest: &[Taster], missing: u32, most: usize) {
        match rest.split_first() {
            _ if sets.len() == most || rest.len() < missing as usize => {}
            Some((first, rest)) if missing > 0 => {
                extend(sets, chosen | first.value(), rest, missing - 1, most);
                extend(sets, chosen, rest, missing, most);
            }
            _ => sets.push(Tasters(chosen)),
        }
    }
    let mut sets = Vec::new();
    extend(&mut sets, 0, tasters, size, most);
    sets
}
