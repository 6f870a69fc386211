//! The ready lessons. A code holds only a lesson's place in this list, so none may ever change.

use strum::{IntoStaticStr, VariantArray};

use crate::learn::path::Step::{self, *};

/// For each puzzle one for about age 9, and one for about 13.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ready {
    FirstTraps,
    WhyTwentyTwo,
    FirstTowers,
    TheRule,
    FirstPlans,
    KingsCellar,
}

impl Ready {
    /// The steps for everyone, and those for the quick.
    pub fn steps(self) -> [&'static [Step]; 2] {
        match self {
            Ready::FirstTraps => [
                &[Fits, FirstGame, BigPrime, TrapFive, TrapSeven],
                &[TrapThree, Pairs],
            ],
            Ready::WhyTwentyTwo => [
                &[
                    FirstGame,
                    BigPrime,
                    TrapFive,
                    TrapSeven,
                    TrapThree,
                    TrapThirteen,
                    TrapTwo,
                    FortyCards,
                ],
                &[Pairs, HundredCards, ThreePrimes],
            ],
            Ready::FirstTowers => [
                &[
                    OneDisk,
                    TwoDisks,
                    ThreeDisks,
                    FreeTheLargest,
                    FinishTheTower,
                ],
                &[FourDisks, Helpers],
            ],
            Ready::TheRule => [
                &[
                    ThreeDisks,
                    FreeTheLargest,
                    FinishTheTower,
                    FourDisks,
                    Helpers,
                    PredictFive,
                    PredictSix,
                    Legend,
                ],
                &[Geocache, Map],
            ],
            Ready::FirstPlans => [
                &[
                    TwoBottles,
                    ThreeBottles,
                    FourBottles,
                    EightBottles,
                    TidyPlan,
                ],
                &[FourTasters, TenTasters],
            ],
            Ready::KingsCellar => [
                &[
                    TwoBottles,
                    FourBottles,
                    EightBottles,
                    TidyPlan,
                    FourTasters,
                    TenTasters,
                    WhoSips,
                    KingsBottle,
                ],
                &[TwoDays, ThreeDays, Bound],
            ],
        }
    }

    pub fn age(self) -> u32 {
        match self {
            Ready::FirstTraps | Ready::FirstTowers | Ready::FirstPlans => 9,
            Ready::WhyTwentyTwo | Ready::TheRule | Ready::KingsCellar => 13,
        }
    }
}
