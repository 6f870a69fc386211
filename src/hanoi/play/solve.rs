//! "Solve from here": the shortest way, played move by move.

use super::model::{Action, Play, Solver, Speed};
use crate::text::Text;
use crate::view::{View, tag, when};
use crate::widgets::{Button, Icon, choices};

pub fn solver_controls(text: &Text, play: &Play) -> View {
    let words = &text.hanoi;
    let (label, icon, next) = match play.solver {
        Solver::Off => (words.solve, Icon::Play, Solver::Running),
        Solver::Running => (text.common.pause, Icon::Pause, Solver::Paused),
        Solver::Paused => (text.common.resume, Icon::Play, Solver::Running),
    };
    let is_open = play.solver != Solver::Off;
    let speeds = [Speed::Slow, Speed::Steady, Speed::Fast, Speed::Racing];
    tag!(
        "div.solver",
        tag!(
            "div.row",
            Button::new(label, Action::SetSolver(next))
                .icon(icon)
                .action("solve"),
            is_open.then(|| Button::new(words.step, Action::Step)
                .icon(Icon::Step)
                .action("step")),
            is_open.then(
                || Button::new(text.common.close, Action::SetSolver(Solver::Off))
                    .only_icon(Icon::Close)
            ),
        ),
        when(is_open, || choices(
            words.speed,
            &speeds,
            words.speed_name,
            play.speed,
            Action::SetSpeed
        )),
    )
}
