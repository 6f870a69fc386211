//! Links and HTML snippets for other people.

use html_escape::encode_double_quoted_attribute as escaped;

use crate::link::{Area, Link, Options, Params, Route};
use crate::model::Snapshot;

/// What play adds to a link.
const PROGRESS: &[&str] = &[
    "moves", "from", "helped", "hinted", "day", "named", "fallen", "sips", "at",
];

/// Where readers of a shared link start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    ThisPosition,
    Beginning,
}

pub fn has_progress(snapshot: &Snapshot) -> bool {
    snapshot.params.has_any(PROGRESS)
}

pub fn shared_link(route: Route, snapshot: &Snapshot, options: Options, start: Start) -> Link {
    let params = snapshot.params.clone();
    let params = match start {
        Start::Beginning => params.without(PROGRESS),
        Start::ThisPosition if snapshot.is_finished => params,
        Start::ThisPosition => pinned(route, params),
    };
    Link::new(
        route,
        params,
        Options {
            story: options
                .story
                .filter(|_| matches!(route.area(), Area::Poison | Area::Daily)),
            lock: false,
            embed: false,
            ..options
        },
    )
}

/// Makes the position the one that restart returns to. Help on the way there was not the reader's.
pub fn pinned(route: Route, params: Params) -> Params {
    let from = match route {
        Route::Juniper | Route::Hanoi => Some(params.list("moves").count().to_string()),
        Route::Chain => params.get("moves").map(String::from),
        Route::Design => params.get("sips").map(String::from),
        Route::Poison => params.get("day").map(String::from),
        _ => None,
    };
    let mut params = params.without(&["from", "helped", "hinted"]);
    params.set_unless("from", from.as_deref().unwrap_or("0"), "0");
    params
}

/// Where other people can reach Knobel: the address of the site's folder, or of the single file.
#[derive(Clone, Debug, PartialEq)]
pub struct Site(String);

impl Site {
    /// `None` unless it is an address on the web. The scheme may be left out.
    pub fn read(typed: &str) -> Option<Site> {
        let address = typed.trim().split(['#', '?']).next()?;
        let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
        let scheme = scheme.to_ascii_lowercase();
        let rest = rest.trim_end_matches("index.html");
        let is_plain = rest.starts_with(|sign: char| sign.is_ascii_alphanumeric() || sign == '[')
            && !rest.contains(|sign: char| sign.is_whitespace() || "\"<>\\".contains(sign));
        let is_file = rest.contains('/') && rest.ends_with(".html");
        let slash = if rest.ends_with('/') || is_file {
            ""
        } else {
            "/"
        };
        (is_plain && matches!(scheme.as_str(), "http" | "https"))
            .then(|| Site(format!("{scheme}://{rest}{slash}")))
    }

    /// The app's own address, unless that is on `file://` or in a sandbox.
    pub fn own(page: &str) -> Option<Site> {
        Site::read(page).filter(|_| page.starts_with("http"))
    }

    pub fn address_of(&self, link: &Link) -> String {
        format!("{}{}", self.0, link.fragment())
    }

    pub fn element_snippet(&self, link: &Link, title: &str) -> String {
        let folder = self.0.rsplit_once('/').map_or("", |(folder, _)| folder);
        format!(
            "<script src=\"{folder}/embed.js\" defer></script>\n\
             <knobel-puzzle link=\"{link}\" title=\"{title}\">{title}</knobel-puzzle>",
            folder = escaped(folder),
            link = escaped(&link.to_string()),
            title = escaped(title),
        )
    }

    pub fn iframe_snippet(&self, link: &Link, title: &str) -> String {
        let file = if self.0.ends_with('/') {
            "knobel.html"
        } else {
            ""
        };
        let source = format!("{}{file}{}", self.0, link.embedded().fragment());
        // A plain iframe cannot fit its height.
        let height = if link.route == Route::Poison {
            900
        } else {
            720
        };
        format!(
            "<iframe src=\"{source}\" title=\"{title}\" width=\"100%\" height=\"{height}\" \
             style=\"border:0\" loading=\"lazy\"></iframe>",
            source = escaped(&source),
            title = escaped(title),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_be_untidy_but_must_be_on_the_web() {
        for typed in [
            "example.org/k",
            " HTTPS://example.org/k/ ",
            "https://example.org/k/index.html?a=b#/hanoi",
        ] {
            assert_eq!(
                Site::read(typed),
                Some(Site("https://example.org/k/".into())),
                "{typed}"
            );
        }
        for typed in [
            "",
            "file:///k/",
            "javascript://x",
            "example.org/\"><script>",
            "my site",
        ] {
            assert_eq!(Site::read(typed), None, "{typed}");
        }
    }

    #[test]
    fn snippets_point_at_the_single_file_and_at_the_script_beside_it() {
        let (link, _) = Link::parse("hanoi?disks=3&lang=de");
        let iframe = Site::read("example.org/k")
            .unwrap()
            .iframe_snippet(&link, "Tower");
        let source = "https://example.org/k/knobel.html#/hanoi?disks=3&amp;lang=de&amp;embed=on";
        assert!(
            iframe.starts_with(&format!("<iframe src=\"{source}\" title=\"Tower\" ")),
            "{iframe}"
        );
        let element = Site::read("http://example.org/a.html")
            .unwrap()
            .element_snippet(&link, "Tower");
        assert!(
            element.starts_with("<script src=\"http://example.org/embed.js\""),
            "{element}"
        );
    }

    #[test]
    fn a_running_game_is_pinned_and_a_finished_one_is_not() {
        let shared = |is_finished, start| {
            let params = Params::parse("disks=2&moves=AB,AC");
            let snapshot = Snapshot {
                params,
                is_finished,
                ..Snapshot::default()
            };
            let locked = Options {
                lock: true,
                ..Options::default()
            };
            shared_link(Route::Hanoi, &snapshot, locked, start).to_string()
        };
        assert_eq!(
            shared(false, Start::ThisPosition),
            "hanoi?disks=2&moves=AB,AC&from=2"
        );
        assert_eq!(
            shared(true, Start::ThisPosition),
            "hanoi?disks=2&moves=AB,AC"
        );
        assert_eq!(shared(false, Start::Beginning), "hanoi?disks=2");
    }
}
