//! `#/teach`: choosing an activity.

use super::code::{CodeError, LONGEST};
use super::handout::{handout, projector};
use super::{Activity, READY, next_pupil_button};
use crate::browser::host;
use crate::link::{Link, LinkError, Options, Params, Route, SWITCH};
use crate::routes::Opened;
use crate::screen::{Page, Screen, Shell, State};
use crate::share::preview;
use crate::text::{Language, Text};
use crate::view::{Message, View, dispatch, group, send, tag, when};
use crate::widgets::{Button, Edit, Field, choices, form, panel};

const SCREENS: [Route; 5] = [
    Route::Juniper,
    Route::Chain,
    Route::Hanoi,
    Route::Poison,
    Route::Design,
];

#[derive(Clone)]
pub(super) enum Action {
    TakeReady(usize),
    Choose(Route),
    Edit(Edit),
    TakePosition,
    Project(bool),
}

struct Planner {
    route: Route,
    /// The screen's parameters and the class's options, as typed.
    draft: Params,
    /// The last draft that was usable.
    activity: Activity,
    error: Option<LinkError>,
    last_ready: Option<usize>,
    is_projecting: bool,
}

pub fn open(params: &Params, _: Options) -> Opened {
    let (activity, problem) = Activity::in_link(params);
    let draft = activity.options.appended_to(activity.params.clone());
    let last_ready = activity.as_ready();
    (
        Box::new(Planner {
            route: activity.route,
            draft,
            activity,
            error: None,
            last_ready,
            is_projecting: false,
        }),
        problem,
    )
}

impl Planner {
    fn act(&mut self, action: Action) {
        let options = self.activity.options;
        match action {
            Action::TakeReady(index) => {
                let ready = Activity::ready(index);
                (self.route, self.draft) = (
                    ready.route,
                    Options {
                        hints: ready.options.hints,
                        ..options
                    }
                    .appended_to(ready.params),
                );
            }
            Action::Choose(route) => {
                (self.route, self.draft) = (route, options.appended_to(Params::default()))
            }
            Action::Edit(Edit(key, value)) => {
                // A position belongs to its board.
                if matches!(key, "cards" | "disks" | "bottles" | "opening") {
                    self.draft = self
                        .draft
                        .clone()
                        .without(&["moves", "start", "sips", "poisoned", "day"]);
                }
                if matches!(key, "delay" | "deadline" | "plan" | "tasters") {
                    self.draft.set("day", "");
                }
                self.draft.set(key, value);
            }
            Action::TakePosition => {
                let played = Link::parse(&host::preview_link()).0.params;
                self.draft = options.appended_to(
                    played.without(&["from", "seed", "named", "lang", "theme", "view"]),
                );
            }
            Action::Project(is_projecting) => self.is_projecting = is_projecting,
        }
        let options = Options::read(&self.draft).0;
        self.error = Activity::new(self.route, &self.draft, options)
            .and_then(|activity| {
                if activity.code().len() > LONGEST {
                    Err(LinkError::NotACode(CodeError::TooLong))
                } else {
                    Ok(activity)
                }
            })
            .map(|activity| self.activity = activity)
            .err();
        self.last_ready = self.activity.as_ready().or(self.last_ready);
    }

    fn fields(&self, text: &Text) -> Vec<Field> {
        let words = &text.teach;
        let position = |key, label, example| Field::Text {
            key,
            label,
            example,
        };
        let mut fields = self.route.settings(text, &self.draft);
        fields.extend(match self.route {
            Route::Hanoi => vec![
                position("start", words.start_position, "CBAAA"),
                position("moves", words.start_moves, "AC,AB"),
            ],
            Route::Poison => vec![position("poisoned", words.which_bottle, "420")],
            Route::Design => vec![position("sips", words.start_sips, "1,3_2,3")],
            _ => vec![position("moves", words.start_moves, "22,11")],
        });
        let languages = Language::all().map(|language| (language.code(), language.text().name));
        fields.extend([
            Field::Warning(self.error.as_ref().map(|error| text.cause(error))),
            Field::Choice {
                key: "lang",
                label: words.language,
                options: [("", words.as_the_tablet)]
                    .into_iter()
                    .chain(languages)
                    .collect(),
                default: "",
            },
            Field::choice("hints", words.hints, SWITCH, true, words.on_or_off),
            Field::choice("lock", words.lock, SWITCH, false, words.on_or_off),
        ]);
        fields
    }

    fn ready_activities(&self, text: &Text) -> View {
        let words = &text.teach;
        let chosen = self.activity.as_ready();
        let card = |index: usize| {
            let [name, ages, ..] = words.ready[index];
            let button = tag!("button.button", tag!("b", name), " ", tag!("small", ages))
                .class(Activity::ready_route(index).family()[0].path());
            button
                .attr("aria-pressed", chosen == Some(index))
                .on_click(Action::TakeReady(index))
        };
        // The notes keep their room, so that the form does not jump under the finger that changes it.
        let notes = chosen.or(self.last_ready).map(|index| {
            let [.., goal, question] = words.ready[index];
            let note = |name, note| {
                tag!("p", tag!("b", name), " ", note).class_if(chosen.is_none(), "covered")
            };
            group!(note(words.goal, goal), note(words.ask_the_class, question))
        });
        tag!(
            "section.panel",
            tag!("h2", words.ready_activities),
            tag!("div.ready").all((0..READY.len()).map(card)),
            notes
        )
    }
}

impl Screen for Planner {
    fn view(&self, shell: &Shell) -> Page {
        let text = shell.text();
        let words = &text.teach;
        let name = |route: Route| {
            if route.family()[0] == route {
                route.title(text)
            } else {
                route.tab(text)
            }
        };
        let settings = group!(
            choices(words.puzzle, &SCREENS, name, self.route, Action::Choose),
            form(text, &self.fields(text), &self.draft, |edit| dispatch(
                Action::Edit(edit)
            )),
        );
        let mut shown = self.activity.link();
        shown.params.set("theme", shell.theme.name());
        shown.params.set(
            "lang",
            self.activity
                .options
                .language
                .unwrap_or(shell.language)
                .code(),
        );
        let take = Button::new(words.take_position, Action::TakePosition)
            .action("take-position")
            .enabled(!host::preview_link().is_empty());
        let main = tag!(
            "main.columns.planner",
            self.ready_activities(text),
            handout(shell, &self.activity, self.error.is_none()),
            panel(words.your_own, settings),
            tag!(
                "div",
                panel(
                    words.what_pupils_get,
                    group!(
                        preview(words.what_pupils_get, &shown),
                        tag!("small.soft", words.play_to_set),
                        take
                    )
                ),
                next_pupil_button(text),
            ),
            when(self.is_projecting, || projector(
                shell,
                &self.activity,
                send(Action::Project(false))
            )),
        );
        Page {
            help: text.guide.tablets.iter().collect(),
            main,
        }
    }

    fn receive(&mut self, message: Message) {
        message.open().map(|action| self.act(action)).ok();
    }

    fn state(&self) -> State {
        Params::default().with("code", self.activity.code()).into()
    }

    fn carried_to(&self, _: Route) -> Params {
        self.state().params
    }
}
