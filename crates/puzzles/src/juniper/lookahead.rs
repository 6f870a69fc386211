use knobel_matching::Divisors;

use super::{Card, Game};

/// How many moves a player foresees, their own included. Four is just enough for the classic
/// trap with 40 cards: 5, 25, 1, and a large prime.
const HORIZON: u32 = 4;

/// What a short look ahead says about a move, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outlook {
    LosesAtOnce,
    LosesSoon,
    Open,
    WinsSoon,
    WinsAtOnce,
}

pub(super) struct Lookahead {
    graph: Divisors,
    free: Vec<bool>,
}

impl Lookahead {
    pub fn new(game: &Game) -> Self {
        Self {
            graph: Divisors::up_to(game.setup().cards),
            free: game.free_flags().to_vec(),
        }
    }

    pub fn judge(&mut self, card: Card) -> Outlook {
        let mut decided = |moves| decided_within(&self.graph, &mut self.free, card.0, moves);
        if decided(1) {
            Outlook::WinsAtOnce
        } else if decided(2) {
            Outlook::LosesAtOnce
        } else if decided(HORIZON - 1) {
            Outlook::WinsSoon
        } else if decided(HORIZON) {
            Outlook::LosesSoon
        } else {
            Outlook::Open
        }
    }
}

/// With `card` as the first of `moves` moves: can whoever makes the last of them force a win by
/// then?
fn decided_within(graph: &Divisors, free: &mut [bool], card: u32, moves: u32) -> bool {
    free[card as usize] = false;
    // The last mover needs one reply that decides it. Against the other side, none may escape.
    let replier_moves_last = moves.is_multiple_of(2);
    let exception = graph.neighbours(card, graph.sieved()).find(|reply| {
        free[reply as usize]
            && (moves > 1 && decided_within(graph, free, reply, moves - 1)) == replier_moves_last
    });
    let decided = exception.is_some() == replier_moves_last;
    free[card as usize] = true;
    decided
}
