//! Many feasts with a random bottle each, against the exact shares.

use knobel_puzzles::Random;
use knobel_puzzles::poison::{Plan, Setup};

const FEASTS: u32 = 1000;

pub struct Feasts {
    pub seed: u64,
    random: Random,
    /// How many tasters each feast so far has cost.
    losses: Vec<u32>,
}

/// How often a feast costs this many tasters, in thousandths.
#[derive(Debug, PartialEq)]
pub struct Share {
    pub lost: u32,
    pub seen: u32,
    pub exact: u32,
}

impl Feasts {
    pub fn start(seed: u64) -> Self {
        Self {
            seed,
            random: Random::new(seed),
            losses: Vec::new(),
        }
    }

    pub fn held(&self) -> u32 {
        self.losses.len() as u32
    }

    pub fn is_running(&self) -> bool {
        self.held() < FEASTS
    }

    /// One at a time at first, so that the early wobble can be seen.
    pub fn hold_some(&mut self, setup: &Setup) {
        let Ok(plan) = setup.plan() else { return };
        for _ in 0..(self.held() / 16 + 1).min(FEASTS - self.held()) {
            let bottle = setup.cellar().draw(&mut self.random);
            self.losses.push(plan.run(bottle).falls.tasters().count());
        }
    }
}

pub fn shares(plan: &Plan, feasts: Option<&Feasts>) -> Vec<Share> {
    let losses = feasts.map_or(&[][..], |feasts| &feasts.losses);
    let bottles_by_losses = &plan.cost().bottles_by_losses;
    let share = |(lost, &bottles)| Share {
        lost,
        seen: per_mille(
            losses.iter().filter(|&&loss| loss == lost).count() as u32,
            losses.len() as u32,
        ),
        exact: per_mille(bottles, bottles_by_losses.iter().sum()),
    };
    (0..).zip(bottles_by_losses).map(share).collect()
}

fn per_mille(part: u32, whole: u32) -> u32 {
    (part * 1000 + whole / 2) / whole.max(1)
}
