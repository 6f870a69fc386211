//! The parameters `moves` and `from`, which hold a history.

use std::fmt::Display;

use knobel_puzzles::{History, Puzzle, Rejected};

use super::{LinkError, Params, excerpt};

pub fn read_list<M>(
    params: &Params,
    key: &str,
    read_move: impl Fn(&str) -> Option<M>,
) -> Result<Vec<M>, LinkError> {
    let read = |(move_number, written)| {
        read_move(written).ok_or_else(|| LinkError::NotAMove {
            move_number,
            value: excerpt(written),
        })
    };
    (1..).zip(params.list(key)).map(read).collect()
}

/// Replays `moves` through the rules and pins the first `from` of them.
pub fn read_history<P: Puzzle>(
    params: &Params,
    setup: P::Setup,
    read_move: impl Fn(&str) -> Option<P::Move>,
    refused: impl Fn(Rejected<P::Illegal>) -> LinkError,
) -> Result<History<P>, LinkError> {
    let moves = read_list(params, "moves", read_move)?;
    let history = History::replay(setup, &moves).map_err(refused)?;
    let pinned = params.number("from", 0..=moves.len() as u32)?.unwrap_or(0);
    Ok(history.pin(pinned as usize))
}

pub fn write_history<P: Puzzle, M: Display>(
    params: &mut Params,
    history: &History<P>,
    write_move: impl Fn(&P::Move) -> M,
) {
    params.set_list("moves", history.played().iter().map(write_move));
    params.set_unless("from", history.pinned(), 0);
}
