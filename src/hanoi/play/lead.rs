//! The task, the counts, and what just happened.

use knobel_puzzles::hanoi::{fewest_moves, total_moves};

use super::model::{Note, Play};
use crate::screen::Shell;
use crate::view::{View, group, tag, when};
use crate::widgets::{fact, figure, status};

pub fn lead(shell: &Shell, play: &Play) -> View {
    let (words, tower, options) = (&shell.text().hanoi, &play.session.game, shell.options);
    let (made, left) = (
        tower.moves_made() as u32,
        fewest_moves(tower.position()) as u32,
    );
    let is_solved = tower.position().is_solved();
    let shows_fewest = options.hints && (options.reveal || is_solved || tower.is_scrambled());
    group!(
        tag!(
            "h2",
            if is_solved {
                fact("solved", true, words.solved)
            } else {
                words.goal.into()
            }
        ),
        tag!(
            "div.figures",
            figure(fact("moves-made", made, made), (words.moves_made)(made)),
            when(options.reveals(), || figure(
                fact("moves-left", left, left),
                words.still_needed
            )),
            when(shows_fewest, || figure(
                tower.fewest_possible() as u32,
                words.fewest_possible
            )),
        ),
        status(
            message(shell, play),
            play.notes.serial,
            matches!(play.notes.latest, Some(Note::Refused(_) | Note::Covered(_)))
        ),
    )
}

fn message(shell: &Shell, play: &Play) -> String {
    let (text, tower) = (shell.text(), &play.session.game);
    let words = &text.hanoi;
    match play.notes.latest {
        Some(Note::Lifted(disk)) => (words.lifted)(disk),
        Some(Note::Covered(disk)) => (words.covered)(disk),
        Some(Note::Refused(why)) => (words.illegal)(why),
        Some(Note::GuessedRight(disks)) => (text.lessons.guessed_right)(disks, total_moves(disks)),
        Some(Note::GuessedWrong { is_too_high }) => {
            (text.lessons.guessed_wrong)(is_too_high).to_owned()
        }
        _ if tower.position().is_solved() && !shell.options.hints => {
            (words.done_in)(tower.moves_made())
        }
        _ if tower.position().is_solved() => {
            (words.finish)(tower.moves_made(), tower.fewest_possible())
        }
        Some(Note::PutBack(disk)) => (words.put_back)(disk),
        Some(Note::Moved(disk, step)) => (words.moved)(disk, step),
        Some(Note::Hint(disk, step)) => (words.hint)(disk, step, fewest_moves(tower.position())),
        Some(Note::Scrambled) => words.scrambled.to_owned(),
        Some(Note::Solving) => words.solving.to_owned(),
        Some(Note::Changed(change)) => {
            format!(
                "{} {}",
                (text.common.change_made)(change),
                (words.now_at)(tower.moves_made())
            )
        }
        None => words.how_to_move.to_owned(),
    }
}
