//! Where other people can reach Knobel.

use crate::browser::address;
use crate::browser::storage::Store;
use crate::text::Text;
use crate::view::{On, View, dispatch, tag, when};
use crate::widgets::{labelled, text_box, typed};

const KEY: &str = "public-address";

/// The address of the site's folder, or of the single file.
#[derive(Debug, PartialEq)]
pub struct Site(String);

impl Site {
    fn read(typed: &str) -> Option<Site> {
        let address = typed.trim().split(['#', '?']).next()?;
        let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
        let (scheme, rest) = (
            scheme.to_ascii_lowercase(),
            rest.trim_end_matches("index.html"),
        );
        let is_plain = rest.starts_with(|sign: char| sign.is_ascii_alphanumeric() || sign == '[')
            && !rest.contains(|sign: char| sign.is_whitespace() || "\"<>\\".contains(sign));
        let slash = if rest.ends_with('/') || (rest.contains('/') && rest.ends_with(".html")) {
            ""
        } else {
            "/"
        };
        (is_plain && matches!(scheme.as_str(), "http" | "https"))
            .then(|| Site(format!("{scheme}://{rest}{slash}")))
    }

    /// The app's own address if that is on the web, else the one that the user has given.
    pub fn current(given: &str) -> Option<Site> {
        Site::own().or_else(|| Site::read(given))
    }

    fn own() -> Option<Site> {
        Site::read(&address::page()).filter(|_| address::page().starts_with("http"))
    }

    pub fn remembered() -> String {
        Store::Device.read(KEY).unwrap_or_default()
    }

    pub fn page(&self) -> &str {
        &self.0
    }

    pub fn single_file(&self) -> String {
        if self.0.ends_with('/') {
            format!("{}knobel.html", self.0)
        } else {
            self.0.clone()
        }
    }

    pub fn embed_script(&self) -> String {
        format!(
            "{}/embed.js",
            self.0.rsplit_once('/').map_or("", |(folder, _)| folder)
        )
    }

    /// Asks for the address where the app has none of its own, as on `file://`.
    pub fn field(text: &Text, given: &str) -> View {
        when(Site::own().is_none(), || {
            let input = text_box(given)
                .attr("data-field", "address")
                .attr("placeholder", "https://example.org/knobel/");
            let input = input
                .attr(
                    "aria-invalid",
                    !given.is_empty() && Site::read(given).is_none(),
                )
                .on(On::oninput, |event| {
                    let given = typed(event).unwrap_or_default();
                    Store::Device.write(KEY, &given);
                    dispatch(crate::app::Request::GiveAddress(given));
                });
            tag!(
                "div.stack",
                tag!("p", text.sharing.no_address),
                labelled(text.sharing.address, input)
            )
        })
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
                Site::read(typed).unwrap().single_file(),
                "https://example.org/k/knobel.html",
                "{typed}"
            );
        }
        assert_eq!(
            Site::read("http://example.org/a.html")
                .unwrap()
                .embed_script(),
            "http://example.org/embed.js"
        );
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
}
