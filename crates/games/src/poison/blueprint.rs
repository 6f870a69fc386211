//! A plan of one's own, in links and on the device.

use itertools::Itertools;
use knobel_puzzles::History;
use knobel_puzzles::poison::{Bottle, Design, Sip, Taster};

use super::story::STORY;
use crate::link::{LinkError, Linked, Number, Params, Settings, excerpt, read_moves};
use crate::looks::Story;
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
    pub story: Story,
}

impl Settings for DesignSettings {
    fn read(params: &Params) -> Result<Self, LinkError> {
        Ok(Self {
            bottles: BOTTLES.read(params)?,
            tasters: TASTERS.read(params)?,
            story: STORY.read(params)?,
        })
    }

    fn write(&self) -> Params {
        let mut params = BOTTLES.always_written(self.bottles);
        TASTERS.write(&mut params, self.tasters);
        STORY.write(&mut params, self.story);
        params
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Blueprint {
    pub history: History<Design>,
    pub story: Story,
}

impl Blueprint {
    pub fn new(settings: DesignSettings) -> Blueprint {
        Blueprint {
            history: History::new((settings.bottles, settings.tasters)),
            story: settings.story,
        }
    }

    pub fn settings(&self) -> DesignSettings {
        let &(bottles, tasters) = self.history.setup();
        DesignSettings {
            bottles,
            tasters,
            story: self.story,
        }
    }

    pub fn design(&self) -> &Design {
        self.history.position()
    }
}

/// `sips=1,3_2,3` lists each taster's bottles.
impl Linked for Blueprint {
    const PARAMETERS: &[&str] = &["bottles", "tasters", "sips", "story"];

    fn read(params: &Params) -> Result<Self, LinkError> {
        let settings = DesignSettings::read(params)?;
        let mut blueprint = Blueprint::new(settings);
        let lists = params.get("sips").unwrap_or_default().split('_');
        for (taster, list) in Taster::up_to(u32::MAX).zip(lists) {
            for written in Params::items(list) {
                let refusal = || LinkError::NotASip {
                    taster: taster.number(),
                    value: excerpt(written),
                    bottles: settings.bottles,
                    tasters: settings.tasters,
                };
                let bottle = written
                    .parse()
                    .ok()
                    .and_then(Bottle::new)
                    .ok_or_else(refusal)?;
                let sip = Sip { taster, bottle };
                // A bottle that is listed twice is still one sip.
                if !blueprint.history.played().contains(&sip) {
                    blueprint.history.play(sip).map_err(|_| refusal())?;
                }
            }
        }
        Ok(blueprint)
    }

    fn write(&self) -> Params {
        let design = self.design();
        let list = |taster| {
            design
                .bottles()
                .filter(|&bottle| design.sippers(bottle).contains(taster))
                .join(",")
        };
        let sips = Taster::up_to(self.settings().tasters).map(list).join("_");
        let mut params = self.settings().write();
        params.set_unless("sips", sips.trim_end_matches('_'), "");
        params.in_order(Self::PARAMETERS)
    }
}

impl Playable for Blueprint {
    type Rules = Design;

    fn history(&self) -> &History<Design> {
        &self.history
    }

    fn history_mut(&mut self) -> &mut History<Design> {
        &mut self.history
    }

    /// The device keeps the taps, for undo: `2_7` is taster 2 and bottle 7.
    fn write_record(&self) -> Params {
        let tap = |sip: &Sip| format!("{}_{}", sip.taster, sip.bottle);
        let mut params = self.settings().write();
        params.set_list("moves", self.history.played().iter().map(tap));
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
        let mut blueprint = Blueprint::new(DesignSettings::read(params).ok()?);
        for sip in read_moves(params, read_tap).ok()? {
            blueprint.history.play(sip).ok()?;
        }
        Some(blueprint)
    }
}
