//! The one component with state. It opens the screen that a link names, hands it messages, and keeps its state.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use web_sys::{Event, EventTarget};
use yew::{Component, Context, Html};

use crate::browser::focus::FocusKeeper;
use crate::browser::storage::{self, Store};
use crate::browser::{self, address, host, page};
use crate::frame::{Frame, Overlay};
use crate::link::{self, Link, Options, Params, Route, Theme};
use crate::records;
use crate::screen::{Screen, Shell, State};
use crate::session::{Command, Problem};
use crate::share::Site;
use crate::text::Language;
use crate::view::{self, Effect, Message, after_draw, dispatch};
use crate::widgets::{Edit, is_usable};

const PREFERENCES: &str = "preferences";
const DARK_SYSTEM: &str = "(prefers-color-scheme: dark)";

/// A message for the app itself.
#[derive(Clone)]
pub enum Request {
    ReadAddress,
    Redraw,
    Tick,
    Speak(Language),
    Wear(Theme),
    DismissProblem,
    Run(Command),
    Show(Overlay),
    GiveAddress(String),
    Unlock,
    ClearDevice,
    ShowSettings,
    EditSettings(Edit),
    ApplySettings,
    /// One setting, at once.
    Set(&'static str, u32),
    CloseOverlay,
    Copied(&'static str, bool),
}

pub struct App {
    /// Counts the links opened. Each gets elements of its own.
    visits: u32,
    route: Route,
    screen: Box<dyn Screen>,
    options: Options,
    /// The language and theme chosen on this device. A link's own come first.
    preferences: Options,
    problem: Option<Problem>,
    overlay: Option<Overlay>,
    /// What the address and the device were last told.
    kept: (State, Options),
    /// The screen's pace, and the timer that runs for it.
    timer: Option<(u32, Timeout)>,
    focus: FocusKeeper,
    given_address: String,
    copied: Option<(&'static str, bool)>,
}

impl App {
    fn read_address(&mut self) {
        let (link, unreadable) = Link::parse(&address::read());
        let (options, bad_option) = Options::read(&link.params);
        storage::shut(options.embed);
        self.preferences = Options::read(&Params::parse(
            &Store::Device.read(PREFERENCES).unwrap_or_default(),
        ))
        .0;
        self.given_address = Site::remembered();
        let (screen, problem) = link.route.open(&link.params, options);
        self.visits += 1;
        (self.route, self.screen, self.options) = (link.route, screen, options);
        (self.overlay, self.timer) = (None, None);
        self.problem = unreadable
            .map(Problem::Link)
            .or(problem)
            .or(bad_option.map(Problem::Option));
        self.kept = (self.screen.state(), options);
        // Until the user acts, a bad link stays in the address to be mended, and nothing is overwritten.
        if self.problem.is_none() {
            self.keep();
        }
        if self.visits > 1 && !options.embed {
            // Tells screen readers that the screen has changed, and scrolls to its top.
            after_draw(Effect::Focus, "h1");
        }
    }

    fn keep(&self) {
        let (state, options) = &self.kept;
        if let Some(record) = &state.record {
            Store::Device.write(self.route.path(), record);
        }
        let fragment = |params| Link::new(self.route, params, *options).fragment();
        let whole = fragment(state.params.clone());
        // A game too long for a link is on the device, and the bare link resumes it.
        address::write(if whole.len() <= link::LONGEST {
            whole
        } else {
            fragment(Params::default())
        });
    }

    fn keep_if_changed(&mut self) {
        let now = (self.screen.state(), self.options);
        if now != self.kept {
            let (before, _) = std::mem::replace(&mut self.kept, now);
            self.tell_the_host(&before);
            self.keep();
        }
    }

    fn tell_the_host(&self, before: &State) {
        let (now, options) = &self.kept;
        if options.embed && now.params != before.params {
            let link = Link::new(
                self.route,
                now.params.clone(),
                Options {
                    embed: false,
                    ..*options
                },
            )
            .fragment();
            host::tell("move", &link[2..]);
            if now.is_finished && !before.is_finished {
                host::tell("finish", &link[2..]);
            }
        }
    }

    fn shell(&self) -> Shell {
        let (options, preferences) = (self.options, self.preferences);
        let system = || {
            if browser::media_matches(DARK_SYSTEM) {
                Theme::Dark
            } else {
                Theme::Light
            }
        };
        Shell {
            options,
            language: options
                .language
                .or(preferences.language)
                .or_else(page::preferred_language)
                .unwrap_or_default(),
            theme: options.theme.or(preferences.theme).unwrap_or_else(system),
            copied: self.copied,
            given_address: self.given_address.clone(),
        }
    }

    fn prefer(&mut self, choose: &dyn Fn(&mut Options)) {
        choose(&mut self.options);
        choose(&mut self.preferences);
        Store::Device.write(
            PREFERENCES,
            &self.preferences.appended_to(Params::default()).to_string(),
        );
    }

    fn apply(&mut self, request: Request) {
        match request {
            Request::ReadAddress => self.read_address(),
            Request::Redraw => {}
            Request::Tick => {
                self.timer = None;
                self.screen.tick();
            }
            Request::Speak(language) => self.prefer(&|options| options.language = Some(language)),
            Request::Wear(theme) => self.prefer(&|options| options.theme = Some(theme)),
            Request::DismissProblem => {
                self.problem = None;
                self.keep();
            }
            Request::Run(command) => self.screen.command(command),
            Request::Show(overlay) => self.overlay = Some(overlay),

            Request::GiveAddress(given) => self.given_address = given,
            Request::Unlock => address::go("#/", true),
            Request::ClearDevice => {
                records::clear_device();
                self.options.hints = true;
                self.overlay = Some(Overlay::Cleared);
            }
            Request::ShowSettings => {
                self.overlay = Some(Overlay::Settings(self.screen.state().params))
            }
            Request::EditSettings(Edit(key, value)) => {
                if let Some(Overlay::Settings(draft)) = &mut self.overlay {
                    draft.set(key, value);
                }
            }
            Request::ApplySettings => self.apply_settings(),
            Request::Set(key, value) => self
                .screen
                .configure(self.screen.state().params.with(key, value)),
            Request::CloseOverlay => self.overlay = None,
            Request::Copied(id, worked) => self.copied = Some((id, worked)),
        }
    }

    /// Settings take effect together, and only once all of them are usable.
    fn apply_settings(&mut self) {
        let Some(Overlay::Settings(draft)) = &self.overlay else {
            return;
        };
        if is_usable(&self.route.settings(self.shell().text(), draft), draft) {
            if *draft != self.kept.0.params {
                self.screen.configure(draft.clone());
            }
            self.overlay = None;
        } else {
            after_draw(Effect::Focus, "dialog [aria-invalid=true]");
        }
    }

    fn follow_pace(&mut self) {
        let pace = self.screen.pace();
        if pace != self.timer.as_ref().map(|&(pace, _)| pace) {
            self.timer = pace.map(|ms| (ms, Timeout::new(ms, || dispatch(Request::Tick))));
        }
    }
}

/// For as long as the page lives.
fn listen(target: &EventTarget, kind: &'static str, handle: fn(&Event)) {
    EventListener::new(target, kind, handle).forget();
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        view::listen_with(context.link().callback(|message| message));
        listen(&window(), "hashchange", |_| dispatch(Request::ReadAddress));
        listen(&window(), "resize", |_| dispatch(Request::Redraw));
        listen(&window(), "knobel-redraw", |_| dispatch(Request::Redraw));
        listen(&window(), "pagehide", |_| address::flush());
        listen(&document(), "visibilitychange", |_| address::flush());
        browser::media_query(DARK_SYSTEM)
            .inspect(|query| listen(query, "change", |_| dispatch(Request::Redraw)));

        let mut app = App {
            visits: 0,
            route: Route::Home,
            screen: Box::new(crate::home::Home::default()),
            options: Options::default(),
            preferences: Options::default(),
            problem: None,
            overlay: None,
            kept: Default::default(),
            timer: None,
            focus: FocusKeeper::default(),
            copied: None,
            given_address: String::new(),
        };
        app.read_address();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.focus.before_draw();
        self.copied = None;
        match message.open() {
            Ok(request) => self.apply(request),
            Err(message) => self.screen.receive(message),
        }
        if self.screen.was_idle() {
            self.follow_pace();
            return false;
        }
        self.keep_if_changed();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let shell = self.shell();
        // Before the screen is drawn, because it may measure itself.
        page::set_root_attribute("lang", shell.language.code());
        page::set_root_attribute("data-theme", shell.theme.name());
        page::set_title(self.route.title(shell.text()));
        view::run_effects_before_the_frame();
        let frame = Frame {
            shell: &shell,
            route: self.route,
            state: &self.kept.0,
            problem: self.problem.as_ref(),
            overlay: self.overlay.as_ref(),
        };
        frame.around(&*self.screen).key(self.visits).into_html()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.focus.after_draw();
        view::run_effects();
        self.screen.drawn();
        self.follow_pace();
        page::set_root_attribute("data-ready", "");
    }
}
