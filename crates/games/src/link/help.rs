//! The parameters `helped` and `hinted`, which say where a hint, the solver or a search had a part.

use itertools::Itertools;
use knobel_puzzles::{History, Puzzle};

use super::error::{LinkError, excerpt};
use super::parameter::Switch;
use super::params::Params;

const HELPED: &str = "helped";
/// Help has been given for the move that comes next.
pub const HINTED: Switch = Switch {
    key: "hinted",
    default: false,
};

/// `helped` is `on` for all moves, or lists their numbers: `1-3,7`.
pub fn read_help<P: Puzzle>(params: &Params, history: &mut History<P>) -> Result<(), LinkError> {
    for item in params.list(HELPED) {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        match (item, first.parse::<usize>(), last.parse()) {
            ("on", ..) => history.mark_helped(history.pinned()..usize::MAX),
            ("off", ..) => {}
            (_, Ok(first @ 1..), Ok(last)) => history.mark_helped(first - 1..last),
            _ => {
                let (value, choices) = (excerpt(item), "on, off, 7, 1-3".into());
                return Err(LinkError::NotAChoice {
                    key: HELPED,
                    value,
                    choices,
                });
            }
        }
    }
    if HINTED.read(params)? {
        history.note_help();
    }
    Ok(())
}

pub fn write_help<P: Puzzle>(params: &mut Params, history: &History<P>) {
    let numbers = history.helped_moves().map(|index| index + 1).collect_vec();
    let run = |run: &[usize]| [run[0], run[run.len() - 1]].iter().dedup().join("-");
    params.set_list(
        HELPED,
        numbers.chunk_by(|one, next| one + 1 == *next).map(run),
    );
    HINTED.write(params, history.is_help_pending());
}

/// For a link that holds a position, and not the moves that led to it. Back at the start it has no
/// move to mark, so the help goes to the next one.
pub fn write_any_help<P: Puzzle>(params: &mut Params, history: &History<P>, was_helped: bool) {
    let is_at_start = was_helped && *history.position() == history.position_after(history.pinned());
    params.set_unless(
        HELPED,
        Switch::name(was_helped && !is_at_start),
        Switch::name(false),
    );
    HINTED.write(params, history.is_help_pending() || is_at_start);
}
