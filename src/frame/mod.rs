//! The header, the notices and the dialogs that surround every screen.

mod overlay;

pub use overlay::Overlay;
use yew::Callback;

use crate::app::Request;
use crate::browser::{address, host};
use crate::link::{Link, Options, Route, Theme};
use crate::screen::{Page, Screen, Shell, State};
use crate::session::Problem;
use crate::view::{On, View, dispatch, group, tag, when};
use crate::widgets::{Button, Icon, link, outside_link};

pub struct Frame<'a> {
    pub shell: &'a Shell,
    pub route: Route,
    pub state: &'a State,
    pub problem: Option<&'a Problem>,
    pub overlay: Option<&'a Overlay>,
}

impl Frame<'_> {
    pub fn around(&self, screen: &dyn Screen) -> View {
        let (text, options) = (self.shell.text(), self.shell.options);
        let notice = |notice: &'static str| Page {
            help: text.common.about.iter().collect(),
            main: tag!("main.panel", tag!("h2", notice)),
        };
        let page = match self.route.family()[0] {
            _ if self.route.is_all_answers() && !options.hints => notice(text.common.switched_off),
            Route::Home | Route::Teach if options.lock => notice(text.teach.locked),
            _ => screen.view(self.shell),
        };
        let family = if self.route == Route::Home {
            "home"
        } else {
            self.route.family()[0].path()
        };
        let overlay = self.overlay.map(|overlay| overlay.view(self, &page));
        let footer = when(!options.embed, || {
            tag!("footer.preferences", self.preferences())
        });
        tag!(
            "div.frame",
            self.header(screen),
            self.alert(),
            self.update_offer(),
            page.main,
            footer,
            overlay
        )
        .class(family)
    }

    fn header(&self, screen: &dyn Screen) -> View {
        let (text, options) = (self.shell.text(), self.shell.options);
        let words = &text.common;
        let back = link("a.button.square", self.shell.href(Route::Home)).with(Icon::Back.view());
        let share = Button::new(
            text.sharing.share,
            Request::Show(Overlay::Share { from_here: true }),
        )
        .only_icon(Icon::Share)
        .action("share");
        tag!(
            "header",
            when(self.route != Route::Home && options.may_leave(), || {
                back.attr("aria-label", words.all_puzzles)
                    .attr("title", words.all_puzzles)
            }),
            tag!("h1", self.route.title(text)).attr("tabindex", "-1"),
            self.tabs(screen),
            when(options.embed && !options.lock, || self.way_to_the_app()),
            Button::new(words.help, Request::Show(Overlay::Help(String::new())))
                .only_icon(Icon::Help)
                .action("help"),
            options.may_leave().then_some(share),
            when(!options.embed, || tag!(
                "div.preferences",
                self.preferences()
            )),
        )
    }

    fn way_to_the_app(&self) -> View {
        let options = Options {
            embed: false,
            ..self.shell.options
        };
        let href =
            address::page() + &Link::new(self.route, self.state.params.clone(), options).fragment();
        outside_link("a.full-app", href.clone())
            .with(self.shell.text().sharing.open_in_app)
            .on(On::onclick, move |event| {
                event.prevent_default();
                if !host::open_tab(&href) {
                    dispatch(Request::Show(Overlay::Address(href.clone())));
                }
            })
    }

    fn tabs(&self, screen: &dyn Screen) -> View {
        let (text, options) = (self.shell.text(), self.shell.options);
        let routes = self
            .route
            .family()
            .iter()
            .filter(|route| options.hints || !route.is_all_answers());
        let tab = |&route: &Route| {
            if route == self.route {
                tag!("span", route.tab(text)).attr("aria-current", "page")
            } else {
                link("a", self.shell.href_with(route, screen.carried_to(route)))
                    .with(route.tab(text))
            }
        };
        when(options.may_leave() && routes.clone().count() > 1, || {
            tag!("nav.tabs")
                .attr("aria-label", self.route.title(text))
                .all(routes.map(tab))
        })
    }

    /// The styles show these in the header where there is room, and at the foot of a phone.
    fn preferences(&self) -> View {
        let words = &self.shell.text().common;
        let (theme, label, icon) = match self.shell.theme {
            Theme::Light => (Theme::Dark, words.dark_theme, Icon::Moon),
            Theme::Dark => (Theme::Light, words.light_theme, Icon::Sun),
        };
        let language = self.shell.language.next();
        let (code, name) = (language.code().to_ascii_uppercase(), language.text().name);
        group!(
            Button::new(label, Request::Wear(theme)).only_icon(icon),
            View::from(Button::new(code.clone(), Request::Speak(language)).class("square"))
                .attr("lang", language.code())
                .attr("title", name)
                .attr("aria-label", format!("{code}: {name}")),
        )
    }

    fn alert(&self) -> Option<View> {
        let text = self.shell.text();
        Some(tag!(
            "div.alert",
            tag!("p", text.problem(self.problem?, self.route == Route::Home)).attr("role", "alert"),
            Button::new(text.common.close, Request::DismissProblem).only_icon(Icon::Close),
        ))
    }

    /// Only between games.
    fn update_offer(&self) -> View {
        let words = &self.shell.text().sharing;
        when(
            (self.route == Route::Home || self.state.is_finished) && host::has_update(),
            || {
                let update = Callback::from(|()| {
                    address::flush();
                    host::update();
                });
                tag!(
                    "aside.alert.update",
                    tag!("p", words.update_is_ready),
                    Button::calling(words.update, update)
                        .action("update")
                        .main()
                )
            },
        )
    }
}
