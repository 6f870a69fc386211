//! The home screen: one tile a puzzle, the class's code, and whether the app works offline.

use crate::browser::address;
use crate::browser::host::{self, Offline};
use crate::link::Route;
use crate::screen::{Page, Screen, Shell};
use crate::teach::{Activity, CodeError, next_pupil_button};
use crate::view::{Message, View, group, send, tag, when};
use crate::widgets::{Button, Icon, covered, fact, labelled, link, on_enter, prose, text_input};

#[derive(Clone)]
enum Action {
    TypeCode(String),
    Start,
}

#[derive(Default)]
pub struct Home {
    code: String,
    error: Option<CodeError>,
}

impl Screen for Home {
    fn view(&self, shell: &Shell) -> Page {
        let text = shell.text();
        let tile = |route: Route, teaser: &'static str, picture| {
            let words = tag!(
                "div",
                tag!("h3", route.title(text)),
                tag!("p.soft", teaser),
                tag!("span.button.main", text.common.play)
            );
            link("a.panel.tile", shell.href(route))
                .class(route.path())
                .with(View::trusted(picture))
                .with(words)
        };
        let tiles = tag!(
            "div.tiles",
            tile(
                Route::Juniper,
                text.juniper.teaser,
                include_str!("../static/pictures/juniper.svg")
            ),
            tile(
                Route::Hanoi,
                text.hanoi.teaser,
                include_str!("../static/pictures/hanoi.svg")
            ),
            tile(
                Route::Poison,
                text.poison.teaser,
                include_str!("../static/pictures/poison.svg")
            ),
        );
        let more = when(!shell.options.embed, || {
            tag!(
                "div.tiles.more",
                self.code_entry(shell),
                for_teachers(shell),
                offline(shell)
            )
        });
        Page {
            help: text.common.about.iter().collect(),
            main: tag!("main", tag!("h2", text.common.motto), tiles, more),
        }
    }

    fn receive(&mut self, message: Message) {
        match message.open() {
            Ok(Action::TypeCode(code)) => (self.code, self.error) = (code, None),
            Ok(Action::Start) => match Activity::from_code(&self.code) {
                // Back must not lead out of a locked activity.
                Ok(activity) => address::go(&activity.link().fragment(), activity.options.lock),
                Err(error) => self.error = Some(error),
            },
            Err(_) => {}
        }
    }
}

impl Home {
    fn code_entry(&self, shell: &Shell) -> View {
        let words = &shell.text().teach;
        let input = text_input("code", &self.code, Action::TypeCode)
            .attr("autocapitalize", "characters")
            .attr("autocorrect", "off");
        let input = input
            .attr("maxlength", 600)
            .attr("aria-invalid", self.error.is_some());
        let row = tag!(
            "div.row.code-entry",
            labelled(words.got_a_code, input),
            Button::new(words.start, Action::Start)
                .main()
                .action("start")
        );
        let error = self
            .error
            .map(|error| tag!("p.warning", (words.bad_code)(error)).attr("role", "alert"));
        tag!("section.panel", on_enter(row, send(Action::Start)), error)
    }
}

fn for_teachers(shell: &Shell) -> View {
    let text = shell.text();
    let teach = link("a.button", shell.href(Route::Teach)).with(text.teach.title);
    tag!(
        "section.panel",
        tag!(
            "p.soft",
            if shell.options.hints {
                text.teach.teaser
            } else {
                text.teach.hints_are_off
            }
        ),
        tag!("div.row", teach, next_pupil_button(text))
    )
}

fn offline(shell: &Shell) -> View {
    let (text, state) = (shell.text(), host::offline());
    let (words, news) = (&text.sharing, (text.sharing.offline)(state));
    let news = if state == Offline::Ready {
        tag!("b.won", Icon::Tick.view(), fact("offline", true, news))
    } else {
        news.into()
    };
    let download = tag!("a", words.download)
        .attr("href", "knobel.html")
        .attr("download", "knobel.html");
    tag!(
        "section.panel.offline",
        tag!("p", news).attr("role", "status"),
        when(state != Offline::SingleFile, || group!(
            download,
            covered(words.how_to_install, prose([&words.installing]), false)
        )),
    )
}
