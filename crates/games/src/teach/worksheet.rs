//! The numbers on each puzzle's worksheet and its key. The solvers give every answer.

use std::ops::RangeInclusive;

use knobel_puzzles::hanoi::{
    Disk, Move, Position, best_move, fewest_moves, position_after, total_moves,
};
use knobel_puzzles::juniper::chain::{MOST_CARDS, published_best};
use knobel_puzzles::juniper::{Card, Game, forced_lines, winning_moves};
use knobel_puzzles::poison::{Bottle, Cellar, Cost, Method, Plan, Tasters, Unworkable};

use super::activity::Activity;
use crate::hanoi::tower::Tower;
use crate::juniper::game::Match;
use crate::link::{Linked, Route, Settings};
use crate::poison::blueprint::DesignSettings;
use crate::poison::settings::FeastSettings;

/// A pupil's own plan has no more bottles than this, unless the activity is such a plan.
const FEW_BOTTLES: u32 = 8;

#[derive(Debug, PartialEq)]
pub enum Worksheet {
    Juniper(JuniperSheet),
    Hanoi(HanoiSheet),
    Poison(PoisonSheet),
}

impl Worksheet {
    /// `None` only for settings that [`Activity::new`] refuses.
    pub fn of(activity: &Activity) -> Option<Worksheet> {
        let params = &activity.params;
        Some(match activity.route {
            Route::Hanoi => Worksheet::Hanoi(HanoiSheet::of(Tower::read(params).ok()?.position())?),
            Route::Poison => {
                let settings = FeastSettings::read(params).ok()?;
                let bottles = settings.cellar.bottles.min(FEW_BOTTLES);
                let few = Cellar {
                    bottles,
                    ..settings.cellar
                };
                let sheet = PoisonSheet::of(
                    settings,
                    Cellar {
                        tasters: few.tasters_needed(),
                        ..few
                    },
                )?;
                let cost =
                    Plan::new(settings.method, settings.cellar).map(|plan| plan.cost().clone());
                Worksheet::Poison(PoisonSheet {
                    cost: Some(cost),
                    ..sheet
                })
            }
            Route::Design => {
                let own = FeastSettings::read(params).ok()?;
                let DesignSettings { bottles, tasters } = DesignSettings::read(params).ok()?;
                let kings = FeastSettings {
                    cellar: Cellar::CLASSIC,
                    ..own
                };
                Worksheet::Poison(PoisonSheet::of(
                    kings,
                    Cellar {
                        bottles,
                        tasters,
                        ..Cellar::CLASSIC
                    },
                )?)
            }
            Route::Chain => {
                let empty_board = params.clone().without(&["moves"]);
                let sheet = JuniperSheet::of(Match::read(&empty_board).ok()?.game())?;
                let chain = params.list("moves").map(String::from).collect();
                Worksheet::Juniper(JuniperSheet { chain, ..sheet })
            }
            _ => Worksheet::Juniper(JuniperSheet::of(Match::read(params).ok()?.game())?),
        })
    }
}

#[derive(Debug, PartialEq)]
pub struct JuniperSheet {
    pub game: Game,
    /// A card with many factors and multiples, and those.
    pub example: Card,
    pub fits_example: Vec<Card>,
    /// The primes that fit no card but 1.
    pub dead_ends: Vec<Card>,
    pub winning: Vec<Card>,
    /// How the first of the winning cards wins.
    pub lines: Vec<Vec<Card>>,
    /// The teacher's start for the longest chain.
    pub chain: Vec<String>,
    /// Where it has been published.
    pub longest_chain: Option<usize>,
}

impl JuniperSheet {
    fn of(game: &Game) -> Option<Self> {
        let cards = game.setup().cards;
        let example = Card::new((cards / 18 * 6).max(cards.min(4)))?;
        let winning = winning_moves(game);
        Some(Self {
            game: game.clone(),
            chain: Vec::new(),
            example,
            fits_example: example.relatives(cards).collect(),
            dead_ends: Card::up_to(cards)
                .filter(|card| card.is_prime() && card.number() * 2 > cards)
                .collect(),
            lines: winning
                .first()
                .map(|&card| forced_lines(game, card))
                .unwrap_or_default(),
            winning,
            longest_chain: (cards <= MOST_CARDS).then(|| published_best(cards)),
        })
    }
}

#[derive(Debug, PartialEq)]
pub struct HanoiSheet {
    pub position: Position,
    pub best_move: Option<(Disk, Move)>,
    pub moves_left: u128,
    /// The towers in the table to fill in.
    pub table: RangeInclusive<u32>,
    /// A tower too tall to try out.
    pub far_disks: u32,
    /// The move after which the tower is to be drawn, and how it looks then.
    pub drawn_after: u128,
    pub drawn: Position,
}

impl HanoiSheet {
    fn of(position: &Position) -> Option<Self> {
        let disks = position.disk_count();
        let drawn_after = (total_moves(disks) * 3 / 4).max(1);
        Some(Self {
            position: position.clone(),
            best_move: best_move(position).and_then(|step| Some((position.top(step.from)?, step))),
            moves_left: fewest_moves(position),
            table: 1..=disks.max(4) + 1,
            far_disks: disks + 5,
            drawn_after,
            drawn: position_after(disks, drawn_after)?,
        })
    }
}

#[derive(Debug, PartialEq)]
pub struct PoisonSheet {
    pub settings: FeastSettings,
    /// For a plan of the pupil's own.
    pub few: Cellar,
    /// One such plan: who sips from each bottle. `None` if the tasters are too few.
    pub small_plan: Option<Vec<Tasters>>,
    /// The pupil is given the bottle, and looks for the tasters.
    pub to_pour: Tasting,
    /// The pupil is given the tasters, and looks for the bottle.
    pub to_find: Tasting,
    /// Of the activity's plan, where the pupils have its screen.
    pub cost: Option<Result<Cost, Unworkable>>,
}

/// A bottle and its tasters in the binary plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tasting {
    pub bottle: Bottle,
    pub tasters: Tasters,
}

impl PoisonSheet {
    fn of(settings: FeastSettings, few: Cellar) -> Option<Self> {
        let cellar = settings.cellar;
        let small = Plan::new(
            Method::Binary,
            Cellar {
                delay: 1,
                deadline: 1,
                ..few
            },
        )
        .ok();
        let enough = Cellar {
            bottles: cellar.bottles,
            tasters: cellar.tasters_needed(),
            ..Cellar::CLASSIC
        };
        let large = Plan::new(Method::Binary, enough).ok()?;
        let tasting_at = |percent: u32| {
            let bottle = Bottle::new((cellar.bottles * percent).div_ceil(100))?;
            Some(Tasting {
                bottle,
                tasters: large.run(bottle).falls.tasters(),
            })
        };
        Some(Self {
            settings,
            few,
            small_plan: small.map(|plan| {
                Bottle::up_to(few.bottles)
                    .map(|bottle| plan.run(bottle).falls.tasters())
                    .collect()
            }),
            to_pour: tasting_at(42)?,
            to_find: tasting_at(77)?,
            cost: None,
        })
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::teach::code;

    #[test]
    fn with_twenty_cards_the_dead_ends_are_the_primes_above_ten() {
        let Some(Worksheet::Juniper(sheet)) = Worksheet::of(&code::read("RJ9YCG").unwrap()) else {
            panic!()
        };
        assert_eq!(sheet.dead_ends.iter().join(" "), "11 13 17 19");
        assert_eq!(sheet.fits_example.iter().join(" "), "1 2 3 12 18");
    }

    #[test]
    fn three_disks_are_drawn_after_move_five() {
        let Some(Worksheet::Hanoi(sheet)) = Worksheet::of(&code::read("CJPXCQ").unwrap()) else {
            panic!()
        };
        assert_eq!((sheet.moves_left, sheet.drawn_after), (7, 5));
        assert_eq!(sheet.drawn.to_string(), "ABC");
    }

    #[test]
    fn a_plan_for_eight_bottles_leads_on_to_bottle_420_of_the_kings() {
        let Some(Worksheet::Poison(sheet)) = Worksheet::of(&code::read("JXXXC9").unwrap()) else {
            panic!()
        };
        assert_eq!((sheet.small_plan.unwrap().len(), sheet.few.tasters), (8, 3));
        // 420 = 4 + 32 + 128 + 256.
        assert_eq!(sheet.to_pour.tasters.iter().join(" "), "3 6 8 9");
    }
}
