//! Trunk's page, taken apart so that the site and the single file can each load it their own way.

use regex_lite::{Captures, Regex};

/// The elements that hold or load styles and scripts, and the comments about them.
const ASSETS: &str = r"(?s)\s*(<style[^>]*>(?<style>.*?)</style>|<script[^>]*>(?<script>.*?)</script>|<link[^>]*>|<!--.*?-->)";

pub struct Page {
    /// Without any styles, scripts or links to them.
    markup: String,
    pub styles: String,
    /// The bindings, followed by the page's own scripts.
    pub script: String,
}

impl Page {
    pub fn take_apart(html: &str, bindings: &str) -> Page {
        // The bindings would work out their own address, which throws in a frame that has none.
        let mut script = bindings.replace("document.currentScript !== null", "false");
        let mut styles = String::new();

        // Browsers hash an inline script with plain line ends, whatever the checkout has.
        let html = html.replace("\r\n", "\n");
        let assets = Regex::new(ASSETS).expect("the pattern is valid");
        let markup = assets.replace_all(&html, |asset: &Captures| {
            if let Some(content) = asset.name("style") {
                styles += content.as_str();
                styles.push('\n');
            }
            if let Some(content) = asset.name("script") {
                script.push('\n');
                script += content.as_str();
            }
            ""
        });
        Page {
            markup: markup.into_owned(),
            styles,
            script,
        }
    }

    /// The markup with `tags` at the end of its head.
    pub fn with_head(&self, tags: &str) -> String {
        let end_of_head = format!("{tags}\n</head>");
        self.markup.replacen("</head>", &end_of_head, 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn styles_and_scripts_come_out_in_order_and_unchanged() {
        let html = r#"<head><link rel="icon"><style>a { top: 0 }</style>
            <script>write("<style>")</script><style type="text/css">b { top: 0 }</style>
            <script defer>start()</script></head><p>Knobel</p>"#;
        let page = Page::take_apart(html, "bind()");
        assert_eq!(page.styles, "a { top: 0 }\nb { top: 0 }\n");
        assert_eq!(page.script, "bind()\nwrite(\"<style>\")\nstart()");
        assert_eq!(page.with_head("<b>"), "<head><b>\n</head><p>Knobel</p>");
    }
}
