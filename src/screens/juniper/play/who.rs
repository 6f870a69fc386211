//! How a sentence addresses a player.

use knobel_games::juniper::game::Who;

/// The arguments `$who` and `$player`.
pub struct Addressee {
    pub who: &'static str,
    /// Only a person has a number.
    pub player: u32,
}

impl From<Who> for Addressee {
    fn from(who: Who) -> Addressee {
        match who {
            Who::You => Addressee {
                who: "you",
                player: 0,
            },
            Who::Computer => Addressee {
                who: "computer",
                player: 0,
            },
            Who::Person(player) => Addressee {
                who: "person",
                player: player.number(),
            },
        }
    }
}
