//! A riddle with the listing that it came from. The link holds the riddle, and the device both.

use knobel_geocache::draft::Draft;

use crate::engine::base32::{decode, encode};
use crate::engine::link::{LinkError, Linked, Params};
use crate::engine::session::Playable;

#[derive(Clone, Debug, PartialEq)]
pub struct RiddleState {
    pub draft: Draft,
    pub pasted: String,
}

impl Linked for RiddleState {
    const PARAMETERS: &[&str] = Draft::PARAMETERS;

    fn read(params: &Params) -> Result<Self, LinkError> {
        Ok(RiddleState {
            draft: Draft::read(params)?,
            pasted: String::new(),
        })
    }

    fn write(&self) -> Params {
        self.draft.write()
    }
}

impl Playable for RiddleState {
    fn write_record(&self) -> Params {
        let mut params = self.write();
        params.set_unless("pasted", encode(&self.pasted).as_str(), "");
        params
    }

    fn read_record(params: &Params) -> Option<Self> {
        params.has_any(Self::PARAMETERS).then_some(())?;
        Some(RiddleState {
            draft: Draft::read(params).ok()?,
            pasted: params.get("pasted").and_then(decode).unwrap_or_default(),
        })
    }
}
