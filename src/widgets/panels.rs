//! Boxes that show things.

use std::fmt::Display;

use yew::Callback;

use super::{Button, Icon};
use crate::text::{Section, Text};
use crate::view::{On, View, tag};

pub fn panel(heading: impl Into<View>, content: View) -> View {
    tag!("section.panel", tag!("h3", heading), content)
}

/// An answer that waits for a tap on its question.
pub fn covered(question: impl Into<View>, answer: View, starts_open: bool) -> View {
    tag!("details", tag!("summary", question), answer).attr("open", starts_open.then_some(""))
}

/// Modal, and open for as long as it is drawn.
pub fn dialog(text: &Text, title: &'static str, on_close: Callback<()>, body: View) -> View {
    let close = Button::calling(text.common.close, on_close.clone()).only_icon(Icon::Close);
    tag!(
        "dialog",
        tag!("div.dialog-head", tag!("h2", title), close),
        tag!("div.dialog-body", body)
    )
    .attr("aria-label", title)
    .on_emit(On::oncancel, on_close.clone())
    .on_emit(On::onclose, on_close)
}

pub fn prose(sections: impl IntoIterator<Item = &'static Section>) -> View {
    tag!("div.prose").all(sections.into_iter().map(Section::view))
}

impl Section {
    pub fn view(&self) -> View {
        tag!("section", tag!("h3", self.heading)).all(
            self.paragraphs
                .iter()
                .map(|&paragraph| tag!("p", paragraph)),
        )
    }
}

/// A visible result with its public hook. `value` is its plain form, the same in every language.
pub fn fact(name: &'static str, value: impl Display, shown: impl Into<View>) -> View {
    tag!("span", shown)
        .attr("data-fact", name)
        .attr("data-value", value.to_string())
}

/// A large number over its caption.
pub fn figure(number: impl Into<View>, caption: &'static str) -> View {
    tag!("p.figure", tag!("b", number), " ", tag!("small", caption))
}

/// Each row is a `tr`.
pub fn table(headings: &[&'static str], rows: impl IntoIterator<Item = View>) -> View {
    fn head(headings: &[&'static str]) -> View {
        tag!(
            "thead",
            tag!("tr").all(
                headings
                    .iter()
                    .map(|&heading| tag!("th", heading).attr("scope", "col"))
            )
        )
    }
    tag!("table", head(headings), tag!("tbody").all(rows))
}

/// How far long work has come, and the way to stop it.
pub fn progress(text: &Text, percent: u32, stop: impl std::any::Any + Clone) -> View {
    let bar = tag!("progress")
        .attr("max", 100)
        .attr("value", percent)
        .attr("aria-label", text.common.progress);
    tag!(
        "div.row",
        bar,
        Button::new(text.common.stop, stop)
            .icon(Icon::Stop)
            .action("stop")
    )
}

/// A table cell with a bar behind its figure. A table of these is a chart that screen readers can read.
pub fn bar(value: u128, full: u128, shown: String) -> View {
    let per_mille = (value.min(full) * 1000 / full.max(1)) as u32;
    tag!(
        "td.bar",
        tag!("i")
            .attr("style", format!("--share:{per_mille}"))
            .class_if(value > 0, "some"),
        tag!("span", shown)
    )
}
