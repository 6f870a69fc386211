//! What each kind of exercise has to be able to say.

use knobel_games::learn::exercise::{Act, Refusal};
use knobel_games::learn::practice::Note;
use knobel_games::looks::Story;

use crate::i18n::Text;

#[derive(Clone, Copy)]
pub struct Context {
    pub text: Text,
    pub story: Story,
    /// What has just happened.
    pub note: Option<Note>,
    /// Whether the tasters' days are passing.
    pub is_waiting: bool,
}

pub trait Words {
    /// For a board whose heading depends on its size, its side or its page.
    fn goal(&self, _text: Text, _page: u32) -> Option<String> {
        None
    }

    /// How things stand: what to do, why the goal was missed, or how it was met.
    fn news(&self, context: Context) -> String;

    /// The first hint, which gives nothing away.
    fn nudge(&self, context: Context) -> String;

    /// A proof's explanation, from page 1.
    fn page(&self, context: Context, _page: u32) -> String {
        self.news(context)
    }

    /// For a board that can word a hint better than the act alone does.
    fn hint(&self, _context: Context, _act: Act) -> Option<String> {
        None
    }

    /// The same for a refusal.
    fn refusal(&self, _context: Context, _why: Refusal) -> Option<String> {
        None
    }
}
