//! Many feasts with a random bottle each, against the exact shares.

use knobel_puzzles::Random;
use knobel_puzzles::poison::{Cellar, Plan, Setup};

use super::model::Action;
use crate::poison::Story;
use crate::text::Text;
use crate::view::{View, tag};
use crate::widgets::{Button, Icon, bar, fact, table};

const FEASTS: u32 = 1000;

#[derive(Default)]
pub struct Feasts {
    /// The seed, and the generator that started from it.
    chance: Option<(u64, Random)>,
    held: u32,
    by_losses: [u32; Cellar::MOST_TASTERS as usize + 1],
}

impl Feasts {
    pub fn start(seed: u64) -> Self {
        Self {
            chance: Some((seed, Random::new(seed))),
            ..Self::default()
        }
    }

    pub fn is_running(&self) -> bool {
        self.chance.is_some() && self.held < FEASTS
    }

    /// One at a time at first, so that the early wobble can be seen.
    pub fn hold_some(&mut self, setup: &Setup) {
        let (Some((_, random)), Ok(plan)) = (&mut self.chance, setup.plan()) else {
            return;
        };
        for _ in 0..(self.held / 16 + 1).min(FEASTS - self.held) {
            self.by_losses[plan
                .run(setup.cellar().draw(random))
                .falls
                .tasters()
                .count() as usize] += 1;
            self.held += 1;
        }
    }

    pub fn view(&self, text: &Text, plan: &Plan, story: Story) -> View {
        let (words, exact) = (&text.plans, &plan.cost().bottles_by_losses);
        let bottles: u32 = exact.iter().sum();
        let per_mille = |part: u32, whole: u32| (part * 1000 + whole / 2) / whole.max(1);
        let scale =
            (per_mille(exact.iter().copied().max().unwrap_or(0), bottles) * 5 / 4).min(1000);
        let row = |(lost, (&expected, &seen)): (u32, (&u32, &u32))| {
            let share = |per_mille: u32| {
                bar(
                    per_mille.into(),
                    scale.into(),
                    (text.common.percent)(per_mille),
                )
            };
            tag!(
                "tr",
                tag!("th", lost).attr("scope", "row"),
                share(per_mille(seen, self.held)).class("strong"),
                share(per_mille(expected, bottles))
            )
        };
        let progress = self
            .chance
            .as_ref()
            .map(|&(seed, _)| fact("feasts", self.held, (words.feasts_held)(self.held, seed)));
        let headings = [
            text.poison.telling(story).tasters_lost,
            words.in_the_feasts,
            words.exactly,
        ];
        tag!(
            "div.sheet.scrolls",
            tag!("p", words.feasts_intro),
            tag!(
                "div.row",
                Button::new(words.hold_feasts, Action::HoldFeasts)
                    .icon(Icon::Play)
                    .action("feasts")
                    .main(),
                tag!("p.soft", progress)
                    .attr("aria-live", "polite")
                    .attr("aria-busy", self.is_running()),
            ),
            table(
                &headings,
                (0..).zip(exact.iter().zip(&self.by_losses)).map(row)
            )
            .class("chart"),
        )
    }
}
