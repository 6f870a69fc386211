//! A link as a figure in an article: one position of its line, and what the author points at.
//!
//! A figure has no rules of its own. It cuts the link short, and its screen's model opens that.

use itertools::Itertools;

use crate::hanoi::{self, timeline::Timeline};
use crate::juniper::{self, builder::Builder};
use crate::learn::practice::Practice;
use crate::link::{FigureKind, LinkError, Options, Params, Route, Switch};
use crate::model::{Model, Problem, Visit};
use crate::named::Named;
use crate::poison::{simulation::Simulation, workshop::Workshop};
use crate::share;

/// For the preview in Share, where a tap marks a piece and moves nothing.
pub const EDITING: Switch = Switch {
    key: "editing",
    default: false,
};
const MOST_MARKS: usize = 100;
const MOST_TIMELINE_STEPS: u128 = 1023;

/// What `steps` goes through.
#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Cards(Vec<String>),
    Moves(Vec<String>),
    /// Up to this day.
    Days(u32),
    /// Each taster's bottles.
    Sips(Vec<String>),
    Timeline {
        first: u128,
        moves: u32,
    },
}

/// How tall a board is: rows of cards, which shrink with the column, and fixed pixels.
///
/// `static/site/embed.js` works out the same before the app has come, and a browser test compares
/// the two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Height {
    pub rows: u32,
    pub pixels: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub kind: FigureKind,
    pub line: Line,
    /// Where it opens.
    pub first_step: u32,
    /// Cards, disks or bottles.
    pub marks: Vec<u32>,
    pub height: Height,
    pub is_editing: bool,
    route: Route,
    /// With the whole line.
    params: Params,
}

/// What a figure needs to know of its screen's model.
struct Board {
    params: Params,
    line: Line,
    pieces: u32,
    height: Height,
}

impl Figure {
    /// A figure with a fault shows only that, since any other position would belie the article.
    pub fn read(visit: &Visit, kind: FigureKind) -> Result<Figure, LinkError> {
        if let Some(Problem::Link(error) | Problem::Option(error)) = &visit.problem {
            return Err(error.clone());
        }
        let Board {
            params,
            line,
            pieces,
            height,
        } = Board::of(visit)?;
        let mut figure = Figure {
            kind,
            line,
            first_step: 0,
            marks: read_marks(&visit.params, pieces)?,
            height,
            is_editing: EDITING.read(&visit.params)?,
            route: visit.route,
            params,
        };
        if kind == FigureKind::Steps && !figure.params.has_any(&["step"]) {
            figure.first_step = visit
                .params
                .number("step", 0..=figure.last_step())?
                .unwrap_or(0);
        }
        Ok(figure)
    }

    pub fn last_step(&self) -> u32 {
        match &self.line {
            Line::Cards(items) | Line::Moves(items) | Line::Sips(items) => items.len() as u32,
            Line::Days(last) | Line::Timeline { moves: last, .. } => *last,
        }
    }

    /// What the screen's model is to open. The author's moves cannot be taken back.
    pub fn visit_at(&self, step: u32, visit: &Visit) -> Visit {
        let mut params = match self.kind {
            FigureKind::Steps => self.cut_at(step),
            FigureKind::Still | FigureKind::Play => self.params.clone(),
        };
        if self.route == Route::Juniper && self.kind != FigureKind::Play {
            params.set("opponent", "none");
        }
        let moves = params.list("moves").count();
        params = share::pinned(self.route, params.without(&["view"]));
        if self.route.is_practice() {
            params.set("from", moves);
        }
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

    /// The link that opens the figure at this step. On a path, `step` is taken.
    pub fn params_at(&self, step: u32) -> Params {
        let mut params = self.params.clone().with("figure", self.kind.name());
        if !params.has_any(&["step"]) {
            params.set("step", step);
        }
        params.set_list("mark", &self.marks);
        params
    }

    fn cut_at(&self, step: u32) -> Params {
        let params = self.params.clone();
        let first = |items: &[String], separator| items.iter().take(step as usize).join(separator);
        match &self.line {
            Line::Cards(moves) | Line::Moves(moves) => params.with("moves", first(moves, ",")),
            Line::Days(_) => params.without(&["named"]).with("day", step),
            Line::Sips(tasters) => params.with("sips", first(tasters, "_")),
            Line::Timeline { first, .. } => params.with("at", first + u128::from(step)),
        }
    }
}

/// Whether a screen has a board to make a figure of.
pub fn is_possible(route: Route) -> bool {
    route.is_game() || (route.is_practice() && route != Route::Lesson) || route == Route::Timeline
}

impl Board {
    fn of(visit: &Visit) -> Result<Board, LinkError> {
        let cards = |params: Params, cards: u32| Board {
            line: Line::Cards(moves_in(&params)),
            params,
            pieces: cards,
            height: Height {
                rows: cards.div_ceil(10).min(10),
                pixels: 8,
            },
        };
        let fixed = |params, line, pieces, pixels| Board {
            params,
            line,
            pieces,
            height: Height { rows: 0, pixels },
        };
        Ok(match visit.route {
            Route::Juniper => {
                let (play, params) = open::<juniper::play::Play>(visit)?;
                cards(params, play.game().setup().cards)
            }
            Route::Chain => {
                let (builder, params) = open::<Builder>(visit)?;
                cards(params, builder.game().settings().cards)
            }
            Route::Hanoi => {
                let (play, params) = open::<hanoi::play::Play>(visit)?;
                let (disks, line) = (
                    play.tower().settings().disks,
                    Line::Moves(moves_in(&params)),
                );
                fixed(params, line, disks, 96 + 24 * disks.max(4))
            }
            Route::Timeline => {
                let (timeline, params) = open::<Timeline>(visit)?;
                let moves = (timeline.last_move() - timeline.at).min(MOST_TIMELINE_STEPS) as u32;
                fixed(
                    params,
                    Line::Timeline {
                        first: timeline.at,
                        moves,
                    },
                    timeline.disks,
                    200,
                )
            }
            Route::Poison => {
                let (simulation, params) = open::<Simulation>(visit)?;
                let setup = simulation.feast().setup();
                fixed(
                    params,
                    Line::Days(setup.last_day()),
                    setup.cellar().bottles,
                    320,
                )
            }
            Route::Design => {
                let (workshop, params) = open::<Workshop>(visit)?;
                let sips = params
                    .get("sips")
                    .into_iter()
                    .flat_map(|sips| sips.split('_'));
                let (bottles, line) = (
                    workshop.settings().bottles,
                    Line::Sips(sips.map(String::from).collect()),
                );
                fixed(params, line, bottles, 72 + 32 * bottles)
            }
            route if route.is_practice() && is_possible(route) => {
                let (_, params) = open::<Practice>(visit)?;
                let moves = moves_in(&params);
                let are_cards = moves.iter().all(|written| written.parse::<u32>().is_ok());
                let line = if are_cards {
                    Line::Cards(moves)
                } else {
                    Line::Moves(moves)
                };
                fixed(params, line, juniper::winners::CARDS.most, 320)
            }
            route => return Err(LinkError::NoBoard(route.name())),
        })
    }
}

/// The model, and its link in the form that Knobel writes.
fn open<M: Model>(visit: &Visit) -> Result<(M, Params), LinkError> {
    let options = Options {
        reveal: false,
        ..visit.options
    };
    let opened = M::open(&Visit {
        options,
        ..visit.clone()
    });
    if let Some(Problem::Link(error) | Problem::Option(error)) = opened.problem {
        return Err(error);
    }
    let params = opened.value.snapshot().params;
    Ok((opened.value, params))
}

fn moves_in(params: &Params) -> Vec<String> {
    params.list("moves").map(String::from).collect()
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
        assert_eq!(at(line, 0), "cards=40&moves=&opponent=none");
        assert_eq!(at(line, 2), "cards=40&moves=22,11&opponent=none&from=2");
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
            "cards=40&moves=22&opponent=none&from=1"
        );
        assert_eq!(
            at("juniper?cards=40&moves=30,5&figure=play", 0),
            "cards=40&moves=30,5&from=2"
        );
    }

    #[test]
    fn a_fault_anywhere_in_the_link_is_found_at_step_0() {
        let fault = |link| read(link).0.unwrap_err();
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
