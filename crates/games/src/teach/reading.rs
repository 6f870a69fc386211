//! `#/teach/guide` and `#/teach/privacy`: pages that only keep the planned activity for the way
//! back.

use std::convert::Infallible;

use super::CODE;
use crate::link::Params;
use crate::model::{Model, Opened, Snapshot, Visit};

pub struct Reading(Params);

impl Model for Reading {
    type Action = Infallible;

    fn open(visit: &Visit) -> Opened<Self> {
        let is_plain = |code: &&str| code.bytes().all(|sign| sign.is_ascii_alphanumeric());
        let code = visit.params.get(CODE).filter(is_plain);
        let params = code.map(|code| Params::default().with(CODE, code));
        Opened::whole(Reading(params.unwrap_or_default()))
    }

    fn apply(&mut self, action: Infallible) {
        match action {}
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            params: self.0.clone(),
            carried: self.0.clone(),
            ..Snapshot::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::open;

    #[test]
    fn only_a_plain_code_is_carried_on() {
        let carried = |link| open::<Reading>(link).snapshot().carried.to_string();
        assert_eq!(carried("teach/guide?code=cjpxcq&cards=3"), "code=cjpxcq");
        assert_eq!(carried("teach/guide?code=<b>x"), "");
    }
}
