//! Links to and from typed values. `docs/links.md` lists the public names.

mod base32;
mod cache;
mod chain;
mod design;
mod error;
mod hanoi;
pub mod juniper;
mod options;
mod params;
pub mod poison;

pub use error::{LinkError, excerpt};
pub use options::{Options, Theme};
pub use params::{Choices, Params, SWITCH, name_of};

use knobel_puzzles::{History, Puzzle};

/// Longer links are refused unread. The shortest solution for ten disks takes about 3,000 characters.
pub const LONGEST: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Home,
    Juniper,
    Chain,
    Winners,
    Hanoi,
    Timeline,
    Cache,
    Maker,
    Poison,
    Design,
    Teach,
    Print,
    Guide,
    Privacy,
}

const PATHS: &Choices<Route> = &[
    ("", Route::Home),
    ("juniper", Route::Juniper),
    ("juniper/chain", Route::Chain),
    ("juniper/winners", Route::Winners),
    ("hanoi", Route::Hanoi),
    ("hanoi/timeline", Route::Timeline),
    ("hanoi/cache", Route::Cache),
    ("hanoi/maker", Route::Maker),
    ("poison", Route::Poison),
    ("poison/design", Route::Design),
    ("teach", Route::Teach),
    ("teach/print", Route::Print),
    ("teach/guide", Route::Guide),
    ("teach/privacy", Route::Privacy),
];

impl Route {
    pub fn all() -> impl Iterator<Item = Route> {
        PATHS.iter().map(|&(_, route)| route)
    }

    pub fn path(self) -> &'static str {
        name_of(PATHS, &self)
    }
}

/// A screen's state, as far as a link can hold it.
pub trait Linked: Sized + Clone + PartialEq + 'static {
    const ROUTE: Route;
    /// A link with none of these resumes the saved game.
    const PARAMETERS: &[&str];

    fn read(params: &Params) -> Result<Self, LinkError>;
    fn write(&self) -> Params;

    /// What a link without parameters gives.
    fn standard() -> Self {
        Self::read(&Params::default())
            .unwrap_or_else(|_| unreachable!("every parameter has a default"))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub route: Route,
    pub params: Params,
}

impl Link {
    /// Reads what follows the `#`, forgiving what mail and chat programs do to it.
    ///
    /// An unreadable link leads home, but keeps its parameters so that the message is in its language.
    pub fn parse(fragment: &str) -> (Link, Option<LinkError>) {
        let home = |params, error| {
            (
                Link {
                    route: Route::Home,
                    params,
                },
                Some(error),
            )
        };
        if fragment.len() > LONGEST {
            return home(Params::default(), LinkError::TooLong);
        }
        // Twice, because a link that passed through a redirector is often encoded twice.
        let decoded = percent_decoded(&percent_decoded(fragment)).to_ascii_lowercase();
        let trimmed = decoded
            .trim_start_matches(['#', '/', ' '])
            .trim_end_matches(is_trailing_punctuation);
        let (path, query) = trimmed.split_once(['?', '&']).unwrap_or((trimmed, ""));
        let (path, params) = (path.trim_end_matches('/'), Params::parse(query));
        match PATHS.iter().find(|(name, _)| *name == path) {
            Some(&(_, route)) => (Link { route, params }, None),
            None => home(params, LinkError::UnknownScreen(error::excerpt(path))),
        }
    }

    pub fn new(route: Route, params: Params, options: Options) -> Link {
        Link {
            route,
            params: options.appended_to(params),
        }
    }

    /// With the `#`.
    pub fn fragment(&self) -> String {
        let query = self.params.to_string();
        format!(
            "#/{}{}{query}",
            self.route.path(),
            if query.is_empty() { "" } else { "?" }
        )
    }
}

fn is_trailing_punctuation(c: char) -> bool {
    c.is_whitespace() || ".,;:!?)]}>/\\*\"'…’”“»«".contains(c)
}

pub fn percent_encoded(text: &str) -> String {
    let encoded = |byte: u8| {
        if byte.is_ascii_alphanumeric() {
            char::from(byte).to_string()
        } else {
            format!("%{byte:02X}")
        }
    };
    text.bytes().map(encoded).collect()
}

fn percent_decoded(text: &str) -> String {
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    while let Some((&byte, tail)) = rest.split_first() {
        let digit = |index: usize| char::from(*tail.get(index)?).to_digit(16);
        let (decoded, skipped) = match (byte, digit(0), digit(1)) {
            (b'%', Some(high), Some(low)) => ((high * 16 + low) as u8, 2),
            _ => (byte, 0),
        };
        bytes.push(decoded);
        rest = &tail[skipped..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn read_moves<M>(params: &Params, read_move: fn(&str) -> Option<M>) -> Result<Vec<M>, LinkError> {
    let mut moves = Vec::new();
    for written in params.list("moves") {
        let unreadable = || LinkError::NotAMove {
            move_number: moves.len() + 1,
            value: error::excerpt(written),
        };
        moves.push(read_move(written).ok_or_else(unreadable)?);
    }
    Ok(moves)
}

/// Replays `moves` through the rules and pins the first `from` of them.
fn read_history<P: Puzzle>(
    params: &Params,
    setup: P::Setup,
    read_move: fn(&str) -> Option<P::Move>,
    refused: fn(knobel_puzzles::Rejected<P::Illegal>) -> LinkError,
) -> Result<History<P>, LinkError> {
    let moves = read_moves(params, read_move)?;
    let history = History::replay(setup, &moves).map_err(refused)?;
    Ok(history.pin(params.number("from", 0..=moves.len() as u32)?.unwrap_or(0) as usize))
}

fn write_history<P: Puzzle<Move: std::fmt::Display>>(params: &mut Params, history: &History<P>) {
    params.set_list("moves", history.played());
    params.set_unless("from", history.pinned(), 0);
}

#[cfg(test)]
mod tests;
