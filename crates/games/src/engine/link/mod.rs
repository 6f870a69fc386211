//! Links to and from typed values. `docs/links.md` lists the public names.

mod error;

mod linked;
mod moves;
mod options;
mod parameter;
mod params;
mod route;

use std::fmt;

use percent_encoding::percent_decode_str;

pub use error::{CodeError, LinkError, excerpt};

pub use linked::{Linked, Settings};
pub(crate) use moves::{read_history, read_list, write_history};
pub use options::{FigureKind, Options, Theme};
pub use parameter::{Choice, Number, Switch};
pub use params::Params;
pub use route::{Area, PuzzleId, Role, Route};

use crate::engine::named::Named;

/// Longer links are refused unread. The shortest solution for ten disks takes about 3,000
/// characters.
pub const LONGEST: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub route: Route,
    pub params: Params,
}

impl Link {
    pub fn new(route: Route, params: Params, options: Options) -> Link {
        Link {
            route,
            params: options.appended_to(params),
        }
    }

    /// Reads what follows the `#`, forgiving what mail and chat programs do to it.
    ///
    /// An unreadable link leads home, but keeps its parameters so that the message is in its
    /// language.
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
        // A link that has passed through a redirector is often encoded twice.
        let once = percent_decode_str(fragment).decode_utf8_lossy();
        let decoded = percent_decode_str(&once)
            .decode_utf8_lossy()
            .to_ascii_lowercase();
        let trimmed = decoded
            .trim_start_matches(['#', '/', ' '])
            .trim_end_matches(is_trailing_punctuation);
        let (path, query) = trimmed.split_once(['?', '&']).unwrap_or((trimmed, ""));
        let path = path.trim_end_matches('/');
        let params = Params::parse(query);
        match Route::from_name(path) {
            Some(route) => (Link { route, params }, None),
            None => home(params, LinkError::UnknownScreen(excerpt(path))),
        }
    }

    pub fn embedded(&self) -> Link {
        Link {
            route: self.route,
            params: self.params.clone().with("embed", "on"),
        }
    }

    /// With the `#/`.
    pub fn fragment(&self) -> String {
        format!("#/{self}")
    }
}

/// `hanoi?disks=3`.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.params.is_empty() { "" } else { "?" };
        write!(f, "{}{separator}{}", self.route.name(), self.params)
    }
}

fn is_trailing_punctuation(sign: char) -> bool {
    sign.is_whitespace() || ".,;:!?)]}>/\\*\"'…’”“»«".contains(sign)
}
