//! The steps of the three paths. Links and stored progress go by a step's number, so new steps
//! join at the end.

use knobel_puzzles::History;
use knobel_puzzles::hanoi::{Peg, Position};
use knobel_puzzles::juniper::{Card, Downfall, Game, LADDER, Level, Opening, Setup, winning_moves};
use knobel_puzzles::poison::{Cellar, Pouring};
use strum::{IntoStaticStr, VariantArray};

use super::exercise::{
    Ask, CellarTask, Duel, Exercise, Fits, Freedom, KingsCellar, Law, Pairs, Question, Tasting,
    TowerGoal, TowerTask,
};
use super::proof::Proof;
use crate::hanoi::legend::YEAR;
use crate::link::{Area, Route};
use crate::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Path {
    Juniper,
    Hanoi,
    Poison,
}

/// Its name chooses its texts.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Step {
    Fits,
    FirstGame,
    BigPrime,
    TrapFive,
    TrapSeven,
    TrapThree,
    TrapThirteen,
    TrapTwo,
    FortyCards,
    Pairs,
    HundredCards,
    ThreePrimes,

    OneDisk,
    TwoDisks,
    ThreeDisks,
    FreeTheLargest,
    FinishTheTower,
    FourDisks,
    Helpers,
    PredictFive,
    PredictSix,
    Legend,
    Geocache,
    Map,

    TwoBottles,
    ThreeBottles,
    FourBottles,
    EightBottles,
    TidyPlan,
    FourTasters,
    TenTasters,
    WhoSips,
    KingsBottle,
    TwoDays,
    ThreeDays,
    Bound,
}

impl Path {
    pub fn steps(self) -> impl Iterator<Item = Step> + Clone {
        Step::all().filter(move |step| step.path() == self)
    }

    pub fn length(self) -> u32 {
        self.steps().count() as u32
    }

    /// Steps count from 1.
    pub fn step(self, number: u32) -> Option<Step> {
        self.steps().nth(number.checked_sub(1)? as usize)
    }

    pub fn route(self) -> Route {
        match self {
            Path::Juniper => Route::JuniperPath,
            Path::Hanoi => Route::HanoiPath,
            Path::Poison => Route::PoisonPath,
        }
    }

    pub fn free_play(self) -> Route {
        match self {
            Path::Juniper => Route::Juniper,
            Path::Hanoi => Route::Hanoi,
            Path::Poison => Route::Poison,
        }
    }

    /// Its last step.
    pub fn proof(self) -> (Step, Proof) {
        match self {
            Path::Juniper => (Step::ThreePrimes, Proof::PRIMES),
            Path::Hanoi => (Step::Map, Proof::MAP),
            Path::Poison => (Step::Bound, Proof::BOUND),
        }
    }

    pub fn of(area: Area) -> Option<Path> {
        Path::all().find(|path| path.route().area() == area)
    }
}

impl Step {
    /// The steps that play the challenges of [`LADDER`], in its order.
    const RUNGS: [Step; LADDER.len()] = [
        Step::BigPrime,
        Step::TrapFive,
        Step::TrapSeven,
        Step::TrapThree,
        Step::TrapThirteen,
        Step::TrapTwo,
        Step::FortyCards,
        Step::HundredCards,
    ];

    pub fn path(self) -> Path {
        match self as usize {
            index if index < Step::OneDisk as usize => Path::Juniper,
            index if index < Step::TwoBottles as usize => Path::Hanoi,
            _ => Path::Poison,
        }
    }

    pub fn number(self) -> u32 {
        self.path().steps().take_while(|&step| step != self).count() as u32 + 1
    }

    pub fn next(self) -> Option<Step> {
        self.path().step(self.number() + 1)
    }

    /// The step that shows how to avoid it.
    pub fn about(downfall: Downfall) -> Step {
        match downfall {
            Downfall::TookOne { .. } | Downfall::DeadEnd { .. } => Step::BigPrime,
            Downfall::HadOnlyOne { .. } => Step::TrapFive,
        }
    }

    /// Its index in [`LADDER`].
    pub fn rung(self) -> Option<usize> {
        Self::RUNGS.iter().position(|&step| step == self)
    }

    pub fn exercise(self) -> Exercise {
        let kings = u128::from(Cellar::CLASSIC.bottles);
        match self {
            Step::Fits => Exercise::Fits(Fits::after(cards_after(20, &[6]))),
            Step::FirstGame => Exercise::Duel(Duel {
                level: Level::Easy,
                ..Duel::new(cards_after(20, &[]))
            }),
            Step::BigPrime => Exercise::Duel(Duel {
                must_win_at_once: true,
                ..self.challenge()
            }),
            Step::TrapFive
            | Step::TrapSeven
            | Step::TrapThree
            | Step::TrapThirteen
            | Step::TrapTwo => Exercise::Duel(self.challenge()),
            Step::FortyCards => {
                let duel = self.challenge();
                Exercise::Duel(Duel {
                    keys: winning_moves(&duel.start),
                    ..duel
                })
            }
            Step::Pairs => Exercise::Pairs(Pairs::on(cards_after(10, &[]))),
            Step::HundredCards => Exercise::Duel(Duel {
                has_guides: true,
                keys: cards(&[58, 62]),
                ..self.challenge()
            }),

            Step::ThreePrimes => Proof::PRIMES.exercise(),

            Step::OneDisk => tower("A", TowerGoal::Whole),
            Step::TwoDisks => tower("AA", TowerGoal::Whole),
            Step::ThreeDisks => tower("AAA", TowerGoal::Whole),
            Step::FreeTheLargest => tower("AAAA", TowerGoal::Largest),
            Step::FinishTheTower => tower("BBBC", TowerGoal::Fewest),
            Step::FourDisks => tower("AAAA", TowerGoal::Fewest),
            Step::Helpers => Exercise::Tower(TowerTask {
                bundle: 4,
                ..TowerTask::new(Position::tower(2), TowerGoal::Fewest)
            }),
            Step::PredictFive => question(Law::Moves, 1..=4, Ask::AmountAt(5)),
            Step::PredictSix => question(Law::Moves, 1..=5, Ask::AmountAt(6)),
            Step::Legend => question(Law::Seconds, [5, 10, 20], Ask::SmallestSizeFor(100 * YEAR)),
            Step::Geocache => tower(
                "AAAA",
                TowerGoal::Sum {
                    peg: Peg::Middle,
                    after: 6,
                },
            ),

            Step::Map => Proof::MAP.exercise(),

            Step::TwoBottles => pouring(2, 1, 1),
            Step::ThreeBottles => pouring(3, 2, 1),
            Step::FourBottles => pouring(4, 2, 1),
            Step::EightBottles => pouring(8, 3, 1),
            Step::TidyPlan => {
                Exercise::Tasting(Tasting::new(Pouring::by_values(3), Freedom::Fixed).with_values())
            }
            Step::FourTasters => question(Law::Bottles { days: 1 }, 1..=3, Ask::AmountAt(4)),
            Step::TenTasters => {
                question(Law::Bottles { days: 1 }, 1..=4, Ask::SmallestSizeFor(kings))
            }
            Step::WhoSips => Exercise::KingsCellar(KingsCellar::new(CellarTask::Pour, 420)),
            Step::KingsBottle => Exercise::KingsCellar(KingsCellar::new(CellarTask::Name, 587)),
            Step::TwoDays => pouring(9, 2, 2),
            Step::ThreeDays => {
                question(Law::Bottles { days: 3 }, 1..=2, Ask::SmallestSizeFor(kings))
            }
            Step::Bound => Proof::BOUND.exercise(),
        }
    }

    fn challenge(self) -> Duel {
        let rung = LADDER[self.rung().expect("the step is a challenge")];
        Duel {
            keys: rung.keys.to_vec(),
            ..Duel::new(rung.history().position().clone())
        }
    }
}

fn cards(numbers: &[u32]) -> Vec<Card> {
    numbers.iter().copied().filter_map(Card::new).collect()
}

fn cards_after(count: u32, moves: &[u32]) -> Game {
    let setup = Setup {
        cards: count,
        opening: Opening::Even,
    };
    let history = History::<Game>::replay(setup, &cards(moves));
    history.expect("a test plays every step").position().clone()
}

fn tower(pegs: &str, goal: TowerGoal) -> Exercise {
    let start = Position::from_letters(pegs).expect("a test plays every step");
    Exercise::Tower(TowerTask::new(start, goal))
}

fn pouring(bottles: u32, tasters: u32, days: u32) -> Exercise {
    Exercise::Tasting(Tasting::new(
        Pouring::empty(bottles, tasters, days),
        Freedom::Any,
    ))
}

fn question(law: Law, known: impl IntoIterator<Item = u32>, ask: Ask) -> Exercise {
    Exercise::Question(Question::new(law, known, ask))
}
