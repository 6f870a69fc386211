//! Links and snippets for other people.

mod links;
mod snippets;

pub use links::{SharedLinks, Start, game_in, with_game};
pub use snippets::{Format, Site, toggled_mark};
