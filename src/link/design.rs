use knobel_puzzles::History;
use knobel_puzzles::poison::{Bottle, Sip, Taster};

use super::error::excerpt;
use super::poison::{STORIES, read_story};
use super::{LinkError, Linked, Params, Route, read_moves};
use crate::poison::{Blueprint, DESIGN_BOTTLES, DESIGN_TASTERS, Story};
use crate::text::joined;

impl Linked for Blueprint {
    const ROUTE: Route = Route::Design;
    const PARAMETERS: &[&str] = &["bottles", "tasters", "sips", "story"];

    fn read(params: &Params) -> Result<Self, LinkError> {
        let bottles = params.number("bottles", DESIGN_BOTTLES)?.unwrap_or(8);
        let tasters = params.number("tasters", DESIGN_TASTERS)?.unwrap_or(3);
        let mut history = History::new((bottles, tasters));
        for (taster, list) in
            Taster::up_to(u32::MAX).zip(params.get("sips").unwrap_or_default().split('_'))
        {
            for written in Params::items(list) {
                let refused = || LinkError::NotASip {
                    taster: taster.number(),
                    value: excerpt(written),
                    bottles,
                    tasters,
                };
                let bottle = written
                    .parse()
                    .ok()
                    .and_then(Bottle::new)
                    .ok_or_else(refused)?;
                // A bottle that is listed twice is still one sip.
                if !history.played().contains(&Sip { taster, bottle }) {
                    history
                        .play(Sip { taster, bottle })
                        .map_err(|_| refused())?;
                }
            }
        }
        Ok(Blueprint {
            history,
            story: read_story(params)?,
        })
    }

    fn write(&self) -> Params {
        let (design, (bottles, tasters)) = (self.history.position(), *self.history.setup());
        let list = |taster| {
            joined(
                design
                    .bottles()
                    .filter(|&bottle| design.sippers(bottle).contains(taster)),
                ",",
            )
        };
        let mut params = Params::default().with("bottles", bottles);
        params.set_unless("tasters", tasters, 3);
        params.set_unless(
            "sips",
            joined(Taster::up_to(tasters).map(list), "_").trim_end_matches('_'),
            "",
        );
        params.set_choice("story", STORIES, self.story, Story::Classic);
        params
    }
}

/// The device keeps the taps, for undo: `2_7` is taster 2 and bottle 7.
impl Blueprint {
    pub fn write_taps(&self) -> Params {
        let taps: Vec<String> = self
            .history
            .played()
            .iter()
            .map(|sip| format!("{}_{}", sip.taster, sip.bottle))
            .collect();
        let mut params = self.write().without(&["sips"]);
        params.set_list("moves", &taps);
        params
    }

    pub fn read_taps(params: &Params) -> Option<Self> {
        let read = |written: &str| {
            let (taster, bottle) = written.split_once('_')?;
            Some(Sip {
                taster: Taster::new(taster.parse().ok()?)?,
                bottle: Bottle::new(bottle.parse().ok()?)?,
            })
        };
        let blank = Self::read(params).ok()?;
        Some(Blueprint {
            history: History::replay(*blank.history.setup(), &read_moves(params, read).ok()?)
                .ok()?,
            ..blank
        })
    }
}
