//! `#/teach/guide` and `#/teach/privacy`: pages that only keep the planned activity for the way
//! back.

use std::convert::Infallible;

use super::CARRIED;
use crate::engine::link::Params;
use crate::engine::model::{Model, Opened, Snapshot, Visit};

pub struct GuideModel(Params);

impl Model for GuideModel {
    type Action = Infallible;

    fn open(visit: &Visit) -> Opened<Self> {
        Opened::whole(GuideModel(visit.params.only(CARRIED)))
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
        let carried = |link| open::<GuideModel>(link).snapshot().carried.to_string();
        assert_eq!(carried("teach/guide?code=cjpxcq&cards=3"), "code=cjpxcq");
        assert_eq!(carried("teach/guide?code=<b>x"), "");
    }
}
