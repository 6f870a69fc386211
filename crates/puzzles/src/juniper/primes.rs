use super::{Card, Game};

/// Each prime still on the table, with how many of its multiples are, itself included.
pub fn free_primes(game: &Game) -> Vec<(Card, usize)> {
    let cards = game.setup().cards;
    let multiples = |prime: Card| {
        (1..=cards / prime.0)
            .filter(|times| game.is_free(Card(prime.0 * times)))
            .count()
    };
    let primes = Card::up_to(cards).filter(|&card| game.is_free(card) && card.is_prime());
    primes.map(|prime| (prime, multiples(prime))).collect()
}

/// Each prime with its exponent in n!, by Legendre's formula.
pub fn factorial_exponents(n: u32) -> Vec<(u32, u32)> {
    let exponent = |prime| {
        std::iter::successors(Some(n / prime), |&rest| (rest > 0).then_some(rest / prime)).sum()
    };
    Card::up_to(n)
        .filter(|card| card.is_prime())
        .map(|prime| (prime.0, exponent(prime.0)))
        .collect()
}
