//! `#/teach/guide` and `#/teach/privacy`: pages to read and to print.

use yew::Callback;

use crate::link::{Options, Params, Route};
use crate::routes::Opened;
use crate::screen::{Page, Screen, Shell, State};
use crate::text::Text;
use crate::view::tag;
use crate::widgets::{Button, prose};

struct Reading {
    route: Route,
    /// The activity being planned, which is kept for the way back.
    params: Params,
}

fn open(route: Route, params: &Params) -> Opened {
    let mut kept = Params::default();
    kept.set_unless(
        "code",
        params
            .get("code")
            .filter(|code| code.bytes().all(|sign| sign.is_ascii_alphanumeric()))
            .unwrap_or(""),
        "",
    );
    (
        Box::new(Reading {
            route,
            params: kept,
        }),
        None,
    )
}

pub fn open_guide(params: &Params, _: Options) -> Opened {
    open(Route::Guide, params)
}

pub fn open_privacy(params: &Params, _: Options) -> Opened {
    open(Route::Privacy, params)
}

pub fn print_button(text: &Text) -> Button {
    Button::calling(
        text.sheets.print,
        Callback::from(|()| gloo::utils::window().print().unwrap_or_default()),
    )
    .action("print")
    .main()
}

impl Screen for Reading {
    fn view(&self, shell: &Shell) -> Page {
        let (text, words) = (shell.text(), &shell.text().guide);
        let (title, sections) = match self.route {
            Route::Guide => (
                words.title,
                prose(
                    words
                        .lessons
                        .iter()
                        .chain(words.tablets)
                        .chain([&text.sharing.installing]),
                ),
            ),
            _ => (words.privacy_title, prose(words.privacy)),
        };
        let main = tag!(
            "main.panel.reading",
            tag!("div.row.spread", tag!("h2", title), print_button(text)),
            sections
        );
        Page {
            help: text.common.about.iter().collect(),
            main,
        }
    }

    fn state(&self) -> State {
        self.params.clone().into()
    }

    fn carried_to(&self, _: Route) -> Params {
        self.params.clone()
    }
}
