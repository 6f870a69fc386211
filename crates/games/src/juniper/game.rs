//! A game and who plays it.

use knobel_puzzles::History;

use knobel_puzzles::juniper::{Card, Review, Verdict};
use knobel_puzzles::juniper::{Game, LADDER, Player};
use knobel_puzzles::{Place, Random};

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

    pub fn is_lost_by_person(&self) -> bool {
        let game = self.game();
        game.winner().is_some() && self.who(game.to_move()) != Who::Computer
    }

    /// The challenges whose position the person has had to move in, however it came about.
    fn rungs(&self) -> impl Iterator<Item = usize> {
        (0..LADDER.len()).filter(|&index| {
            let rung = LADDER[index];
            self.settings.opponent == Opponent::Perfect
                && self.who(Player::after(rung.moves.len())) == Who::You
                && rung.history().setup() == self.history.setup()
                && self.game().chain().starts_with(rung.moves)
                && self.history.pinned() <= rung.moves.len()
        })
    }

    /// A win does not count if a weaker opponent or a link made a mistake for the computer.
    pub fn rungs_won(&self) -> Vec<usize> {
        let is_earned = |&index: &usize| {
            Review::of(self.game(), LADDER[index].moves.len())
                .is_some_and(|review| !review.verdicts.contains(&Verdict::GaveItAway))
        };
        self.rungs()
            .filter(|_| self.is_won_by_person())
            .filter(is_earned)
            .collect()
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
        write_history(&mut params, &self.history, Card::to_string);
        params.in_order(Self::PARAMETERS)
    }
}

impl Playable for Match {
    const PUZZLE: &[&str] = &["cards", "opening", "from"];

    fn place(&self) -> Place {
        self.history.place()
    }

    fn seek(&mut self, moves: usize) {
        self.history.seek(moves);
    }

    fn restarted(&self, _: &mut Random) -> Self {
        Match {
            settings: self.settings,
            history: self.history.restarted(),
        }
    }

    fn emptied(&self) -> Option<Self> {
        Some(Match::new(self.settings))
    }

    fn rests_after(&self, moves: usize) -> bool {
        self.who(Player::after(moves)) != Who::Computer
    }
}
