//! A link as a figure in an article: one position of its line, and what the author points at.
//!
//! A figure has no rules of its own. It asks the game for its link at a step, and the screen's model
//! opens that.

use itertools::Itertools;

use crate::catalogue;
use crate::engine::game::{Board, Shareable};
use crate::engine::link::{FigureKind, LinkError, Params, Route, Switch};
use crate::engine::model::{Problem, Visit};
use crate::engine::named::Named;
use crate::sharing::game_in;

/// For the preview in Share, where a tap marks a piece and moves nothing.
pub const EDITING: Switch = Switch {
    key: "editing",
    default: false,
};
const MOST_MARKS: usize = 100;

pub struct Figure {
    pub kind: FigureKind,
    pub board: Board,
    /// Where it opens.
    pub first_step: u32,
    /// Cards, disks or bottles.
    pub marks: Vec<u32>,
    pub is_editing: bool,
    /// With the whole line.
    game: Box<dyn Shareable>,
    /// On a path, `step` says which exercise it is.
    is_step_taken: bool,
}

/// A page has one figure for each link.
impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Figure {
    /// A figure with a fault shows only that, since any other position would belie the article.
    pub fn read(visit: &Visit, kind: FigureKind) -> Result<Figure, LinkError> {
        if let Some(Problem::Link(error) | Problem::Option(error)) = &visit.problem {
            return Err(error.clone());
        }
        let Visit { route, params, .. } = visit;
        let game = game_in(*route, params, visit.seed, visit.today)?
            .filter(|_| is_possible(*route))
            .ok_or(LinkError::NoBoard(route.name()))?;
        let (board, is_step_taken) = (game.board(), game.link().has_any(&["step"]));
        let first_step = match kind == FigureKind::Steps && !is_step_taken {
            true => params.number("step", 0..=board.line.last_step())?,
            false => None,
        };
        Ok(Figure {
            kind,
            first_step: first_step.unwrap_or(0),
            marks: read_marks(params, board.pieces)?,
            is_editing: EDITING.read(params)?,
            board,
            game,
            is_step_taken,
        })
    }

    pub fn last_step(&self) -> u32 {
        self.board.line.last_step()
    }

    /// What the screen's model is to open. The author's moves cannot be taken back.
    pub fn visit_at(&self, step: u32, visit: &Visit) -> Visit {
        let params = match self.kind {
            FigureKind::Steps => self.game.at_step(step),
            FigureKind::Still => self.game.as_still(),
            FigureKind::Play => self.game.pinned_here(),
        };
        Visit {
            params,
            ..visit.clone()
        }
    }

    /// The reader's own moves, which the element hands back when it has been moved in its page.
    pub fn visit_as_played(visit: &Visit) -> Option<Visit> {
        let params = visit.params.with_prefix("played-");
        (!params.is_empty()).then(|| Visit {
            params,
            is_own: true,
            ..visit.clone()
        })
    }

    /// The link that opens the figure at this step.
    pub fn params_at(&self, step: u32) -> Params {
        let mut params = self.game.link().with("figure", self.kind.name());
        if !self.is_step_taken {
            params.set("step", step);
        }
        params.set_list("mark", &self.marks);
        params
    }
}

/// Whether a screen has a board to make a figure of.
pub fn is_possible(route: Route) -> bool {
    catalogue::game_at(route).is_some() || (route.is_practice() && route != Route::Lesson)
}

fn read_marks(params: &Params, pieces: u32) -> Result<Vec<u32>, LinkError> {
    if params.list("mark").count() > MOST_MARKS {
        return Err(LinkError::TooManyMarks { most: MOST_MARKS });
    }
    let read = |written| {
        Params::default()
            .with("mark", written)
            .number("mark", 1..=pieces)
    };
    params.list("mark").map(read).flatten_ok().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::new_device;

    fn read(link: &str) -> (Result<Figure, LinkError>, Visit) {
        let visit = Visit::new(link, new_device(), 7);
        (Figure::read(&visit, visit.options.figure.unwrap()), visit)
    }

    fn at(link: &str, step: u32) -> String {
        let (figure, visit) = read(link);
        figure.unwrap().visit_at(step, &visit).params.to_string()
    }

    #[test]
    fn steps_cut_the_line_short_and_pin_what_is_left() {
        let line = "juniper?cards=40&moves=22,11,33&from=3&figure=steps";
        assert_eq!(at(line, 0), "cards=40&opponent=none");
        assert_eq!(at(line, 2), "cards=40&moves=22,11&from=2&opponent=none");
        assert_eq!(
            at("hanoi?disks=2&moves=ab,ac&figure=steps", 1),
            "disks=2&moves=AB&from=1"
        );
        assert_eq!(
            at("poison?poisoned=9&day=7&figure=steps", 5),
            "bottles=1000&poisoned=9&day=5&from=5"
        );
        assert_eq!(
            at("poison/design?sips=1,3_2&figure=steps", 1),
            "bottles=8&sips=1,3&from=1,3"
        );
        assert_eq!(at("hanoi/timeline?at=4&figure=steps", 3), "disks=5&at=7");
    }

    #[test]
    fn only_a_figure_to_play_keeps_the_computer() {
        assert_eq!(
            at("juniper?cards=40&moves=22&figure=still", 0),
            "cards=40&moves=22&from=1&opponent=none"
        );
        assert_eq!(
            at("juniper?cards=40&moves=30,5&figure=play", 0),
            "cards=40&moves=30,5&from=2"
        );
    }

    #[test]
    fn a_fault_anywhere_in_the_link_is_found_at_step_0() {
        let fault = |link| read(link).0.err().unwrap();
        assert!(matches!(
            fault("juniper?moves=22,11,7&figure=steps"),
            LinkError::JuniperMove(_)
        ));
        assert!(matches!(
            fault("hanoi?disks=3&mark=1,4&figure=still"),
            LinkError::NotInRange {
                key: "mark",
                most: 3,
                ..
            }
        ));
        assert!(matches!(
            fault("hanoi?moves=AB&step=2&figure=steps"),
            LinkError::NotInRange {
                key: "step",
                most: 1,
                ..
            }
        ));
        assert!(matches!(
            fault("hanio?figure=play"),
            LinkError::UnknownScreen(_)
        ));
    }

    #[test]
    fn share_offers_a_figure_exactly_where_there_is_a_board() {
        for route in Route::all() {
            let (figure, visit) = read(&format!("{}?figure=still", route.name()));
            assert_eq!(figure.is_ok(), is_possible(route), "{route:?}");
            assert!(visit.options.embed);
        }
    }
}
