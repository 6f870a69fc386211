//! Every word a user reads. Each language fills the same structs, so a missing translation does not compile.
//!
//! A field is a whole sentence or label, or a function that makes one. Sentences are never glued from pieces.

mod cache;
mod chain;
mod coach;
mod common;
mod design;
mod grammar;
mod guide;
mod hanoi;
mod juniper;
mod lessons;
mod maker;
mod plans;
mod poison;
mod sharing;
mod sheets;
mod teach;
mod timeline;
mod winners;

pub use grammar::{escaped_markup, joined, power};

use crate::link::LinkError;
use crate::session::Problem;

macro_rules! languages {
    ($($code:ident),+) => {
        $(mod $code;)+
        const LANGUAGES: &[(&str, &Text)] = &[$((stringify!($code), &$code::TEXT)),+];
    };
}

// Each is a module named by its language code. The first is the fallback.
languages!(en, de);

pub struct Text {
    /// The language's own name for itself.
    pub name: &'static str,
    pub common: common::Common,
    pub juniper: juniper::Juniper,
    pub coach: coach::Coach,
    pub chain: chain::Chain,
    pub winners: winners::Winners,
    pub hanoi: hanoi::Hanoi,
    pub lessons: lessons::Lessons,
    pub plans: plans::Plans,
    pub design: design::Design,
    pub timeline: timeline::Timeline,
    pub cache: cache::Cache,
    pub maker: maker::Maker,
    pub sharing: sharing::Sharing,
    pub teach: teach::Teach,
    pub guide: guide::Guide,
    pub sheets: sheets::Sheets,
    pub poison: poison::Poison,
}

/// A headed piece of prose.
#[derive(PartialEq)]
pub struct Section {
    pub heading: &'static str,
    pub paragraphs: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        (0..LANGUAGES.len()).map(Language)
    }

    /// Reads `de` as well as `de-AT`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let code = tag.split(['-', '_']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub fn text(self) -> &'static Text {
        LANGUAGES[self.0].1
    }

    pub fn next(self) -> Language {
        Language((self.0 + 1) % LANGUAGES.len())
    }
}

impl Text {
    /// What could not be opened, why, and what is shown instead.
    pub fn problem(&self, problem: &Problem, is_home: bool) -> String {
        let words = &self.common;
        match problem {
            Problem::Link(error) if is_home => format!("{} {}", words.bad_link, self.cause(error)),
            Problem::Link(error) => {
                format!(
                    "{} {} {}",
                    words.bad_link,
                    self.cause(error),
                    words.nothing_lost
                )
            }
            Problem::Option(error) => format!("{} {}", words.bad_option, self.cause(error)),
            Problem::DamagedSave => words.damaged_save.to_owned(),
        }
    }

    pub fn cause(&self, error: &LinkError) -> String {
        let words = &self.common;
        let refused = |move_number, why| format!("{} {why}", (words.refused_move)(move_number));
        match error {
            LinkError::TooLong => (words.link_too_long)(crate::link::LONGEST as u128),
            LinkError::UnknownScreen(path) => (words.unknown_screen)(path),
            LinkError::NotInRange {
                key,
                value,
                least,
                most,
            } => (words.not_in_range)(key, value, *least, *most),
            LinkError::NotAChoice {
                key,
                value,
                choices,
            } => (words.not_a_choice)(key, value, choices),
            LinkError::NotAMove { move_number, value } => (words.not_a_move)(*move_number, value),
            LinkError::NotAPosition { value, most_disks } => {
                (self.hanoi.not_a_position)(value, *most_disks)
            }
            LinkError::NotASip {
                taster,
                value,
                bottles,
                tasters,
            } => (self.design.not_a_sip)(*taster, value, *bottles, *tasters),
            LinkError::NotACode(error) => (self.teach.bad_code)(*error),
            LinkError::NotARiddle => self.cache.not_a_riddle.to_owned(),
            LinkError::JuniperMove(rejected) => {
                refused(rejected.move_number, (self.juniper.illegal)(rejected.why))
            }
            LinkError::ChainMove(rejected) => {
                refused(rejected.move_number, (self.chain.illegal)(rejected.why))
            }
            LinkError::HanoiMove(rejected) => {
                refused(rejected.move_number, (self.hanoi.illegal)(rejected.why))
            }
        }
    }
}
