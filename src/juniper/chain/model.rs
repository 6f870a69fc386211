//! The chain being built, and the search that can build it instead.

use knobel_puzzles::juniper::chain::{Chain, Edit, Illegal, published_best};
use knobel_puzzles::juniper::{Card, ChainSearch};
use knobel_puzzles::{History, Rejected, Work};

use crate::browser::fresh_seed;
use crate::browser::work::work_a_slice;
use crate::juniper::board::show;
use crate::link::Params;
use crate::records::{self, Records};
use crate::session::{Change, Command, Playable, Session};
use crate::view::Effect;
use crate::widgets::Notes;

#[derive(Clone, Debug, PartialEq)]
pub struct ChainGame {
    pub history: History<Chain>,
    /// How many of the first edits the search made. A chain that grew from those is no personal best.
    pub given: usize,
}

impl ChainGame {
    pub fn lined_up(board: u32, cards: &[Card], given: usize) -> Result<Self, Rejected<Illegal>> {
        let edits: Vec<Edit> = cards
            .iter()
            .enumerate()
            .map(|(place, &card)| Edit::Insert { card, place })
            .collect();
        Ok(ChainGame {
            history: History::replay(board, &edits)?,
            given,
        })
    }

    pub fn board(&self) -> u32 {
        *self.history.setup()
    }

    pub fn cards(&self) -> &[Card] {
        self.history.position().cards()
    }

    pub fn is_longest(&self) -> bool {
        self.cards().len() >= published_best(self.board())
    }
}

impl Playable for ChainGame {
    type Rules = Chain;

    fn history(&self) -> &History<Chain> {
        &self.history
    }

    fn history_mut(&mut self) -> &mut History<Chain> {
        &mut self.history
    }

    /// A found chain is undone as a whole.
    fn rests_after(&self, edits: usize) -> bool {
        edits >= self.given
    }

    fn restart(&mut self) {
        self.history.restart();
        self.given = 0;
    }

    fn write_record(&self) -> Params {
        self.write_edits()
    }

    fn read_record(params: &Params) -> Option<Self> {
        Self::read_edits(params)
    }
}

#[derive(Clone, Copy)]
pub enum Note {
    Added { card: Card, place: usize },
    Removed(Card),
    Refused(Illegal),
    FitsNowhere { card: Card, ends: [Card; 2] },
    Searching,
    Found,
    Changed(Change),
}

#[derive(Clone)]
pub enum Action {
    Tap(Card),
    /// Puts the card that was added last into another place.
    Shift {
        card: Card,
        place: usize,
    },
    Run(Command),
    Start(ChainGame),
    Search,
    Stop,
}

pub struct Builder {
    pub session: Session<ChainGame>,
    pub notes: Notes<Note>,
    /// By board size.
    pub bests: Records,
    search: Option<ChainSearch>,
}

impl Builder {
    pub fn new(session: Session<ChainGame>) -> Self {
        Self {
            session,
            notes: Notes::default(),
            bests: Records::open(records::CHAIN_BESTS),
            search: None,
        }
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn act(&mut self, action: Action) {
        // Whatever the player does ends the search.
        self.search = None;
        let game = &mut self.session.game;
        let note = match action {
            Action::Tap(card) => Some(self.tap(card)),
            Action::Shift { card, place } => {
                game.history
                    .seek(game.history.played().len().saturating_sub(1));
                Some(self.edit(
                    card,
                    Edit::Insert { card, place },
                    Note::Added { card, place },
                ))
            }
            Action::Run(command) => self.session.run(command).map(Note::Changed),
            Action::Start(next) => {
                self.session.replace(next);
                Some(Note::Changed(Change::Restarted))
            }
            Action::Search => {
                let board = game.board();
                self.search = Some(ChainSearch::new(board, fresh_seed()));
                if game.given == 0 || game.history.played().len() > game.given {
                    self.session.set_aside_for(ChainGame {
                        history: History::new(board),
                        given: 0,
                    });
                }
                Some(Note::Searching)
            }
            Action::Stop => Some(Note::Found),
        };
        self.notes.tell(note);
    }

    pub fn search_on(&mut self) {
        let Some(search) = &mut self.search else {
            return;
        };
        let (game, best) = (&mut self.session.game, search.best());
        // Drawing a new chain takes as long as a slice of work, so a turn does only one of them.
        if best.len() > game.cards().len()
            && let Ok(found) = ChainGame::lined_up(game.board(), best, best.len())
        {
            *game = found;
        } else if !search.is_done() {
            return work_a_slice(search);
        }
        if search.is_done() || game.is_longest() {
            self.act(Action::Stop);
        }
    }

    fn tap(&mut self, card: Card) -> Note {
        let chain = self.session.game.history.position();
        let place = chain.places_for(card).next();
        match (place, chain.cards()) {
            (_, cards) if cards.contains(&card) => {
                self.edit(card, Edit::Remove(card), Note::Removed(card))
            }
            (None, &[first, .., last]) => {
                show(Effect::Shake, card);
                Note::FitsNowhere {
                    card,
                    ends: [first, last],
                }
            }
            // Without a place, the rules say why not.
            (place, cards) => {
                let place = place.unwrap_or(cards.len());
                self.edit(
                    card,
                    Edit::Insert { card, place },
                    Note::Added { card, place },
                )
            }
        }
    }

    fn edit(&mut self, card: Card, edit: Edit, done: Note) -> Note {
        let game = &mut self.session.game;
        if let Err(why) = game.history.play(edit) {
            show(Effect::Shake, card);
            return Note::Refused(why);
        }
        if game.given == 0 {
            self.bests
                .offer(game.board(), game.cards().len() as u32, u32::gt);
        }
        done
    }
}
