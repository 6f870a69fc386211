//! A lesson on paper. Each task is made from its step's exercise, together with its answer.

use knobel_puzzles::hanoi::{Peg, Position};
use knobel_puzzles::juniper::{Card, Game, Level, winning_moves};
use knobel_puzzles::poison::{Bottle, Pouring, Tasters};

use crate::learn::exercise::{Act, CellarTask, Exercise, Freedom, TowerGoal};
use crate::learn::lesson::{Lesson, Task};
use crate::learn::path::{Path, Step};

/// As many boards as fit on a page.
const TASKS_A_PAGE: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum PaperTask {
    /// Which cards may follow?
    Fits {
        game: Game,
        fitting: Vec<Card>,
    },
    /// Play a game, and write it down.
    AnyGame(Game),
    WhichWins {
        game: Game,
        winning: Vec<Card>,
    },
    Pairs {
        game: Game,
        pairs: Vec<(Card, Card)>,
    },
    FewestMoves {
        start: Position,
        is_largest_only: bool,
        moves: u32,
    },
    /// Where must the others be when the largest disk moves?
    Helpers {
        disks: u32,
    },
    DiskSum {
        start: Position,
        peg: Peg,
        after: u32,
        sum: u32,
    },
    Plan {
        start: Pouring,
        finished: Pouring,
    },
    WhoSips {
        tasters: u32,
        bottle: Bottle,
        sippers: Tasters,
    },
    WhichBottle {
        tasters: u32,
        bottle: Bottle,
        sippers: Tasters,
    },
    /// The step's own question, without the table that gives earlier answers away.
    Number {
        step: Step,
        answer: u32,
    },
    Proof(Path),
}

/// Each task with its step's number.
pub type Page = Vec<(usize, PaperTask)>;

/// A task whose words tell the answer to an earlier one begins a new page, to be handed out later.
pub fn pages(lesson: &Lesson) -> Vec<Page> {
    let mut pages: Vec<Page> = Vec::new();
    for (number, task) in (1..).zip(&lesson.tasks) {
        let Some(task) = PaperTask::of(task) else {
            continue;
        };
        match pages.last_mut() {
            Some(page)
                if page.len() < TASKS_A_PAGE
                    && !page.iter().any(|(_, earlier)| task.gives_away(earlier)) =>
            {
                page.push((number, task))
            }
            _ => pages.push(vec![(number, task)]),
        }
    }
    pages
}

impl PaperTask {
    fn of(task: &Task) -> Option<PaperTask> {
        let exercise = task.exercise();
        let number = |exercise: &Exercise| match exercise.best_act()? {
            Act::Number(number) => Some(number),
            _ => None,
        };
        Some(match &exercise {
            Exercise::Fits(fits) => PaperTask::Fits {
                game: fits.game.clone(),
                fitting: fits.game.legal_moves().collect(),
            },
            Exercise::Duel(duel) if duel.level == Level::Easy => {
                PaperTask::AnyGame(duel.start.clone())
            }
            Exercise::Duel(duel) => PaperTask::WhichWins {
                game: duel.start.clone(),
                winning: winning_moves(&duel.start),
            },
            Exercise::Pairs(pairs) => PaperTask::Pairs {
                game: pairs.table.clone(),
                pairs: pairs.solution(),
            },
            Exercise::Tower(tower) if tower.bundle > 1 => PaperTask::Helpers {
                disks: tower.bundle + 1,
            },
            Exercise::Tower(tower) => match tower.goal {
                TowerGoal::Sum { peg, after } => PaperTask::DiskSum {
                    start: tower.start.clone(),
                    peg,
                    after,
                    sum: tower.right_answer()?,
                },
                goal => PaperTask::FewestMoves {
                    start: tower.start.clone(),
                    is_largest_only: goal == TowerGoal::Largest,
                    moves: tower.fewest(),
                },
            },
            Exercise::Tasting(tasting) if tasting.freedom == Freedom::Fixed => {
                let bottle = Bottle::new(tasting.plan.bottle_count() * 3 / 4)?;
                PaperTask::WhichBottle {
                    tasters: tasting.plan.tasters(),
                    bottle,
                    sippers: tasting.plan.falls(bottle).tasters(),
                }
            }
            Exercise::Tasting(tasting) => PaperTask::Plan {
                start: tasting.start.clone(),
                finished: tasting.start.nearest_that_works()?,
            },
            Exercise::KingsCellar(cellar) => {
                let (tasters, bottle, sippers) = (
                    cellar.taster_cards().len() as u32,
                    cellar.bottle,
                    cellar.sippers(),
                );
                match cellar.task {
                    CellarTask::Pour => PaperTask::WhoSips {
                        tasters,
                        bottle,
                        sippers,
                    },
                    CellarTask::Name => PaperTask::WhichBottle {
                        tasters,
                        bottle,
                        sippers,
                    },
                }
            }
            Exercise::Question(_) => PaperTask::Number {
                step: task.step()?,
                answer: number(&exercise)?,
            },
            Exercise::Trap(_) | Exercise::Settled(_) | Exercise::Walk(_) | Exercise::Boxes(_) => {
                PaperTask::Proof(task.path())
            }
        })
    }

    fn gives_away(&self, earlier: &PaperTask) -> bool {
        use PaperTask::{FewestMoves, Number, Plan, Proof, WhichBottle, WhoSips};
        matches!(
            (self, earlier),
            (
                WhoSips { .. } | WhichBottle { .. },
                Plan { .. } | Number { .. }
            ) | (Proof(Path::Hanoi), FewestMoves { .. } | Number { .. })
        )
    }
}
