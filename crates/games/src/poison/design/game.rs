//! A plan of one's own, in links and on the device.

use itertools::{Itertools, iproduct};
use knobel_puzzles::History;
use knobel_puzzles::poison::{Bottle, Pour, Pouring, Taster};

use crate::engine::game::{Board, Height, Line, Links, Shareable};
use crate::engine::link::{
    LinkError, Linked, Number, Params, Settings, excerpt, read_history, write_history,
};
use crate::engine::session::{Moves, Playable};

pub const BOTTLES: Number = Number {
    key: "bottles",
    least: 2,
    most: 16,
    default: 8,
};
pub const TASTERS: Number = Number {
    key: "tasters",
    least: 1,
    most: 5,
    default: 3,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DesignSettings {
    pub bottles: u32,
    pub tasters: u32,
}

impl Settings for DesignSettings {
    fn read(params: &Params) -> Result<Self, LinkError> {
        Ok(Self {
            bottles: BOTTLES.read(params)?,
            tasters: TASTERS.read(params)?,
        })
    }

    fn write(&self) -> Params {
        let mut params = BOTTLES.always_written(self.bottles);
        TASTERS.write(&mut params, self.tasters);

        params
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct DesignGame {
    pub history: History<Pouring>,
}

impl DesignGame {
    pub fn new(settings: DesignSettings) -> DesignGame {
        DesignGame {
            history: History::new(Pouring::empty(settings.bottles, settings.tasters, 1)),
        }
    }

    /// Those that the plan has no room for are left out.
    pub fn with_drops(settings: DesignSettings, drops: impl Iterator<Item = Pour>) -> DesignGame {
        let mut game = DesignGame::new(settings);
        drops.for_each(|pour| _ = game.history.play(pour));
        game
    }

    pub fn settings(&self) -> DesignSettings {
        let (bottles, tasters) = (self.design().bottle_count(), self.design().tasters());
        DesignSettings { bottles, tasters }
    }

    pub fn design(&self) -> &Pouring {
        self.history.position()
    }

    /// Gives and takes sips until the plan is the written one.
    fn become_plan(&mut self, written: &str) -> Result<(), LinkError> {
        let DesignSettings { bottles, tasters } = self.settings();
        let mut wanted = Vec::new();
        for (taster, list) in Taster::up_to(u32::MAX).zip(written.split('_')) {
            for item in Params::items(list) {
                let is_in_plan =
                    |bottle: &Bottle| bottle.number() <= bottles && taster.number() <= tasters;
                let bottle = item.parse().ok().and_then(Bottle::new).filter(is_in_plan);
                let bottle = bottle.ok_or_else(|| LinkError::NotASip {
                    taster: taster.number(),
                    value: excerpt(item),
                    bottles,
                    tasters,
                })?;
                wanted.push(Pour::at_once(bottle, taster));
            }
        }
        for (taster, bottle) in
            iproduct!(Taster::up_to(tasters), Bottle::up_to(bottles).collect_vec())
        {
            let sip = Pour::at_once(bottle, taster);
            if self.design().sippers(bottle).contains(taster) != wanted.contains(&sip) {
                self.history.play(sip).expect("the sip is in the plan");
            }
        }
        Ok(())
    }

    fn written(&self, design: &Pouring) -> String {
        let list = |taster| {
            design
                .bottles()
                .filter(|&bottle| design.sippers(bottle).contains(taster))
                .join(",")
        };
        Taster::up_to(self.settings().tasters)
            .map(list)
            .join("_")
            .trim_end_matches('_')
            .to_owned()
    }
}

/// `sips=1,3_2,3` lists each taster's bottles, and `from` the plan that restart returns to.
impl Linked for DesignGame {
    const PARAMETERS: &[&str] = &["bottles", "tasters", "sips", "from"];

    fn read(params: &Params) -> Result<Self, LinkError> {
        let mut game = DesignGame::new(DesignSettings::read(params)?);
        game.become_plan(params.get("from").unwrap_or_default())?;
        game.history = game.history.pin(usize::MAX);
        game.become_plan(params.get("sips").unwrap_or_default())?;

        Ok(game)
    }

    fn write(&self) -> Params {
        let start = self.history.position_after(self.history.pinned());
        let mut params = self.settings().write();
        params.set_unless("sips", self.written(self.design()).as_str(), "");
        params.set_unless("from", self.written(&start).as_str(), "");

        params
    }
}

impl Playable for DesignGame {
    const PUZZLE: &[&str] = &["bottles", "tasters", "from"];

    fn history(&self) -> Option<&dyn Moves> {
        Some(&self.history)
    }

    fn history_mut(&mut self) -> Option<&mut dyn Moves> {
        Some(&mut self.history)
    }

    /// The device keeps the taps, for undo: `2_7` is taster 2 and bottle 7.
    fn write_record(&self) -> Params {
        let mut params = self.settings().write();
        write_history(&mut params, &self.history, |sip| {
            format!("{}_{}", sip.cup.taster, sip.bottle)
        });
        params
    }

    fn read_record(params: &Params) -> Option<Self> {
        let read_tap = |written: &str| {
            let (taster, bottle) = written.split_once('_')?;
            Some(Pour::at_once(
                Bottle::new(bottle.parse().ok()?)?,
                Taster::new(taster.parse().ok()?)?,
            ))
        };
        let DesignSettings { bottles, tasters } = DesignSettings::read(params).ok()?;
        let history = read_history(
            params,
            Pouring::empty(bottles, tasters, 1),
            read_tap,
            LinkError::unreadable_move,
        );
        Some(DesignGame {
            history: history.ok()?,
        })
    }
}

impl Shareable for DesignGame {
    /// Its line goes taster by taster.
    fn board(&self) -> Board {
        let design = self.design();
        let poured = design.pours().filter(|&pour| design.holds(pour));
        let last = poured.map(|pour| pour.cup.taster.number()).max();
        Board {
            line: Line::Steps(last.unwrap_or(0)),
            pieces: design.bottle_count(),
            height: Height::fixed(72 + 32 * design.bottle_count()),
        }
    }

    fn at_step(&self, step: u32) -> Params {
        let is_due = |&pour: &Pour| self.design().holds(pour) && pour.cup.taster.number() <= step;
        DesignGame::with_drops(self.settings(), self.design().pours().filter(is_due)).pinned_here()
    }
}
