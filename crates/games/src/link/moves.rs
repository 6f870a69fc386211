//! The parameters `moves` and `from`.

use std::fmt::Display;

use knobel_puzzles::{History, Puzzle, Rejected};

use super::{LinkError, Params, excerpt};

pub fn read_moves<M>(
    params: &Params,
    read_move: impl Fn(&str) -> Option<M>,
) -> Result<Vec<M>, LinkError> {
    let read = |(move_number, written)| {
        read_move(written).ok_or_else(|| LinkError::NotAMove {
            move_number,
            value: excerpt(written),
        })
    };
    (1..).zip(params.list("moves")).map(read).collect()
}

/// Replays `moves` through the rules and pins the first `from` of them.
pub fn read_history<P: Puzzle>(
    params: &Params,
    setup: P::Setup,
    read_move: impl Fn(&str) -> Option<P::Move>,
    refused: impl Fn(Rejected<P::Illegal>) -> LinkError,
) -> Result<History<P>, LinkError> {
    let moves = read_moves(params, read_move)?;
    let history = History::replay(setup, &moves).map_err(refused)?;
    let pinned = params.number("from", 0..=moves.len() as u32)?.unwrap_or(0);
    Ok(history.pin(pinned as usize))
}

pub fn write_history<P: Puzzle<Move: Display>>(params: &mut Params, history: &History<P>) {
    params.set_list("moves", history.played());
    params.set_unless("from", history.pinned(), 0);
}
