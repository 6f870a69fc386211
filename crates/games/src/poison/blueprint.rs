//! A plan of one's own, in links and on the device.

use itertools::{Itertools, iproduct};
use knobel_puzzles::poison::{Bottle, Design, Sip, Taster};
use knobel_puzzles::{History, Place, Random};

use crate::link::{
    LinkError, Linked, Number, Params, Settings, excerpt, read_history, write_history,
};
use crate::session::Playable;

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
pub struct Blueprint {
    pub history: History<Design>,
}

impl Blueprint {
    pub fn new(settings: DesignSettings) -> Blueprint {
        Blueprint {
            history: History::new((settings.bottles, settings.tasters)),
        }
    }

    pub fn settings(&self) -> DesignSettings {
        let &(bottles, tasters) = self.history.setup();
        DesignSettings { bottles, tasters }
    }

    pub fn design(&self) -> &Design {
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
                wanted.push(Sip { taster, bottle });
            }
        }
        for (taster, bottle) in
            iproduct!(Taster::up_to(tasters), Bottle::up_to(bottles).collect_vec())
        {
            let sip = Sip { taster, bottle };
            if self.design().sippers(bottle).contains(taster) != wanted.contains(&sip) {
                self.history.play(sip).expect("the sip is in the plan");
            }
        }
        Ok(())
    }

    fn written(&self, design: &Design) -> String {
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
impl Linked for Blueprint {
    const PARAMETERS: &[&str] = &["bottles", "tasters", "sips", "from"];

    fn read(params: &Params) -> Result<Self, LinkError> {
        let mut blueprint = Blueprint::new(DesignSettings::read(params)?);
        blueprint.become_plan(params.get("from").unwrap_or_default())?;
        blueprint.history = blueprint.history.pin(usize::MAX);
        blueprint.become_plan(params.get("sips").unwrap_or_default())?;

        Ok(blueprint)
    }

    fn write(&self) -> Params {
        let start = self.history.position_after(self.history.pinned());
        let mut params = self.settings().write();
        params.set_unless("sips", self.written(self.design()).as_str(), "");
        params.set_unless("from", self.written(&start).as_str(), "");

        params
    }
}

impl Playable for Blueprint {
    const PUZZLE: &[&str] = &["bottles", "tasters", "from"];

    fn place(&self) -> Place {
        self.history.place()
    }

    fn seek(&mut self, moves: usize) {
        self.history.seek(moves);
    }

    fn restarted(&self, _: &mut Random) -> Self {
        Blueprint {
            history: self.history.restarted(),
        }
    }

    fn emptied(&self) -> Option<Self> {
        Some(Blueprint::new(self.settings()))
    }

    /// The device keeps the taps, for undo: `2_7` is taster 2 and bottle 7.
    fn write_record(&self) -> Params {
        let mut params = self.settings().write();
        write_history(&mut params, &self.history, |sip| {
            format!("{}_{}", sip.taster, sip.bottle)
        });
        params
    }

    fn read_record(params: &Params) -> Option<Self> {
        let read_tap = |written: &str| {
            let (taster, bottle) = written.split_once('_')?;
            Some(Sip {
                taster: Taster::new(taster.parse().ok()?)?,
                bottle: Bottle::new(bottle.parse().ok()?)?,
            })
        };
        let DesignSettings { bottles, tasters } = DesignSettings::read(params).ok()?;
        let history = read_history(
            params,
            (bottles, tasters),
            read_tap,
            LinkError::unreadable_move,
        );
        Some(Blueprint {
            history: history.ok()?,
        })
    }
}
