//! How each of the exercises is drawn and worded.

mod cards;
mod proof;

use knobel_games::juniper::exercises::Exercise;

use crate::screens::exercise::ExerciseView;

pub fn view(exercise: &Exercise) -> &dyn ExerciseView {
    match exercise {
        Exercise::Fits(view) => view,
        Exercise::Duel(view) => view,
        Exercise::Pairs(view) => view,
        Exercise::Trap(view) => view,
        Exercise::Settled(view) => view,
    }
}
