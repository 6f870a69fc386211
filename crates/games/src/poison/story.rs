//! How the chosen telling follows from screen to screen.

use crate::link::{Choice, Params};
use crate::looks::Story;
use crate::named::Named;

pub const STORY: Choice<Story> = Choice {
    key: "story",
    default: Story::Classic,
};
/// For a tab's link. `story` itself would start a new game there.
const CARRIED: &str = "telling";

pub(super) fn carry(story: Story) -> Params {
    Params::default().with(CARRIED, story.name())
}

pub(super) fn carried(params: &Params) -> Option<Story> {
    params.choice(CARRIED).ok()?
}
