//! A game and who plays it.

use knobel_puzzles::History;
use knobel_puzzles::juniper::{Game, LADDER, Player};

use super::read_card;
use super::settings::{First, MatchSettings, Opponent};
use crate::link::{LinkError, Linked, Params, Settings, read_history, write_history};
use crate::session::Playable;

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    settings: MatchSettings,
    pub history: History<Game>,
}

/// A player, as the texts address them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    You,
    Computer,
    /// One of two people.
    Person(Player),
}

impl Match {
    pub fn new(settings: MatchSettings) -> Match {
        Match {
            settings,
            history: History::new(settings.setup()),
        }
    }

    pub fn settings(&self) -> MatchSettings {
        self.settings
    }

    /// The same game under other settings, unless those change the board or the sides.
    pub fn continued_with(&self, settings: MatchSettings) -> Option<Match> {
        (settings.setup() == self.settings.setup() && settings.first == self.settings.first).then(
            || Match {
                settings,
                history: self.history.clone(),
            },
        )
    }

    /// The person goes on from the end of `history`, against `opponent`.
    pub fn taking_over(&self, history: History<Game>, opponent: Opponent) -> Match {
        let settings = MatchSettings {
            cards: history.setup().cards,
            opening: history.setup().opening,
            opponent,
            first: First::seating(history.position().to_move()),
            ..self.settings
        };
        Match { settings, history }
    }

    pub fn game(&self) -> &Game {
        self.history.position()
    }

    pub fn who(&self, player: Player) -> Who {
        if self.settings.opponent == Opponent::Friend {
            Who::Person(player)
        } else if First::seating(player) == self.settings.first {
            Who::You
        } else {
            Who::Computer
        }
    }

    pub fn awaits_computer(&self) -> bool {
        self.who(self.game().to_move()) == Who::Computer && self.game().winner().is_none()
    }

    pub fn awaits_person(&self) -> bool {
        self.who(self.game().to_move()) != Who::Computer && self.game().winner().is_none()
    }

    pub fn is_won_by_person(&self) -> bool {
        let game = self.game();
        game.last().is_some()
            && game
                .winner()
                .is_some_and(|winner| self.who(winner) != Who::Computer)
    }

    /// Which rung of the ladder this is. A link to the same position counts too.
    pub fn rung(&self) -> Option<usize> {
        let pinned = &self.history.played()[..self.history.pinned()];
        let is_challenge = self.settings.opponent == Opponent::Perfect
            && self.who(Player::after(pinned.len())) == Who::You;
        LADDER.iter().position(|rung| {
            is_challenge && rung.moves == pinned && rung.history().setup() == self.history.setup()
        })
    }
}

impl Linked for Match {
    const PARAMETERS: &[&str] = &[
        "cards", "moves", "from", "opponent", "first", "opening", "marks",
    ];

    fn read(params: &Params) -> Result<Self, LinkError> {
        let settings = MatchSettings::read(params)?;
        let history = read_history(params, settings.setup(), read_card, LinkError::JuniperMove)?;
        Ok(Match { settings, history })
    }

    fn write(&self) -> Params {
        let mut params = self.settings.write();
        write_history(&mut params, &self.history);
        params.in_order(Self::PARAMETERS)
    }
}

impl Playable for Match {
    type Rules = Game;

    fn history(&self) -> &History<Game> {
        &self.history
    }

    fn history_mut(&mut self) -> &mut History<Game> {
        &mut self.history
    }

    fn rests_after(&self, moves: usize) -> bool {
        self.who(Player::after(moves)) != Who::Computer
    }
}
