//! The primes on the table, sorted by how many of their multiples are left.

use itertools::Itertools;
use knobel_puzzles::juniper::{Card, Game, free_primes};

use crate::engine::view_data::Face;

#[derive(Debug, PartialEq)]
pub struct PrimeGroup {
    /// [`Face::LAST_PRIME_GROUP`] stands for that many or more.
    pub multiples: usize,
    pub primes: Vec<Card>,
}

/// The group with the fewest multiples comes first.
pub fn prime_groups(game: &Game) -> Vec<PrimeGroup> {
    free_primes(game)
        .into_iter()
        .map(|(prime, multiples)| (multiples.min(Face::LAST_PRIME_GROUP), prime))
        .into_group_map()
        .into_iter()
        .map(|(multiples, primes)| PrimeGroup { multiples, primes })
        .sorted_by_key(|group| group.multiples)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::link::Linked;
    use crate::juniper::game::JuniperGame;

    #[test]
    fn of_a_hundred_cards_29_and_31_have_three_multiples() {
        let groups = prime_groups(JuniperGame::standard(0).game());
        let listed = |index: usize| groups[index].primes.iter().join(" ");
        assert_eq!([listed(2), listed(5)], ["29 31", "2 3 5 7 11 13"]);
    }
}
