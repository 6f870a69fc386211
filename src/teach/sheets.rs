//! `#/teach/print`: the activity's worksheet, its answer key, and number cards to cut out.

use super::Activity;
use super::pages::print_button;
use super::tasks::{Task, card_count, tasks};
use crate::link::{Choices, Options, Params, Route};
use crate::routes::Opened;
use crate::screen::{Page, Screen, Shell, State};
use crate::text::Text;
use crate::view::{Message, View, group, tag};
use crate::widgets::choices;

/// Five by six fit both A4 and Letter.
const CARDS_A_PAGE: u32 = 30;
const SHEETS: &Choices<Sheet> = &[
    ("worksheet", Sheet::Worksheet),
    ("cards", Sheet::Cards),
    ("key", Sheet::Key),
];

/// Each puzzle's first ready activity.
const PUZZLES: &Choices<usize> = &[("juniper", 0), ("hanoi", 2), ("poison", 4)];

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Worksheet,
    Cards,
    Key,
}

struct Printer {
    planned: Activity,
    /// One of [`PUZZLES`].
    puzzle: usize,
    sheet: Sheet,
}

pub fn open(params: &Params, options: Options) -> Opened {
    let (planned, problem) = Activity::in_link(params);
    let sheet = params
        .choice("sheet", SHEETS)
        .ok()
        .flatten()
        .filter(|&sheet| options.hints || sheet != Sheet::Key);
    let puzzle = params
        .choice("puzzle", PUZZLES)
        .ok()
        .flatten()
        .unwrap_or(puzzle_of(&planned));
    (
        Box::new(Printer {
            planned,
            puzzle,
            sheet: sheet.unwrap_or(Sheet::Worksheet),
        }),
        problem,
    )
}

impl Printer {
    /// The planned one, or a ready one of another puzzle.
    fn activity(&self) -> Activity {
        if self.puzzle == puzzle_of(&self.planned) {
            self.planned.clone()
        } else {
            Activity {
                options: self.planned.options,
                ..Activity::ready(self.puzzle)
            }
        }
    }

    fn paper(&self, text: &'static Text) -> View {
        let activity = self.activity();
        let (words, is_key) = (&text.sheets, self.sheet == Sheet::Key);
        let (rules, tasks) = tasks(text, &activity);
        let task = |Task {
                        question,
                        blank,
                        answer,
                    }| {
            tag!(
                "li",
                tag!("p", question),
                if is_key {
                    tag!("div.solution", answer)
                } else {
                    blank
                }
            )
        };
        let heading = tag!(
            "h2",
            activity.route.title(text),
            " · ",
            (words.name)(self.sheet)
        );
        tag!(
            "article.paper",
            tag!(
                "div.row.spread",
                heading,
                tag!("small", (words.code_is)(&activity.code()))
            ),
            (!is_key).then(|| group!(tag!("p.name-line", words.name_line), tag!("p", rules))),
            tag!("ol").all(tasks.into_iter().map(task)),
        )
    }
}

fn puzzle_of(activity: &Activity) -> usize {
    PUZZLES
        .iter()
        .find(|&&(path, _)| path == activity.route.family()[0].path())
        .map_or(0, |&(_, ready)| ready)
}

fn cards(count: u32) -> View {
    let card = |number: u32| {
        tag!("b", number).class_if(
            number
                .to_string()
                .bytes()
                .all(|digit| b"689".contains(&digit)),
            "underlined",
        )
    };
    let page = |page: u32| {
        tag!("article.paper.cut-outs")
            .all((page * CARDS_A_PAGE + 1..=count.min((page + 1) * CARDS_A_PAGE)).map(card))
    };
    View::default().all((0..count.div_ceil(CARDS_A_PAGE)).map(page))
}

impl Screen for Printer {
    fn view(&self, shell: &Shell) -> Page {
        let (text, language) = (
            shell.text(),
            self.planned.options.language.unwrap_or(shell.language),
        );
        let sheets = &[Sheet::Worksheet, Sheet::Cards, Sheet::Key]
            [..if shell.options.hints { 3 } else { 2 }];
        let puzzles: Vec<usize> = PUZZLES.iter().map(|&(_, ready)| ready).collect();
        let controls = tag!(
            "div.panel.row.print-controls",
            choices(
                text.teach.puzzle,
                &puzzles,
                |index| Activity::ready_route(index).title(text),
                self.puzzle,
                |index| index
            ),
            choices(
                text.sheets.which,
                sheets,
                text.sheets.name,
                self.sheet,
                |sheet| sheet
            ),
            print_button(text),
        );
        let paper = if self.sheet == Sheet::Cards {
            cards(card_count(&self.activity()))
        } else {
            self.paper(language.text())
        };
        Page {
            help: text.guide.lessons.iter().collect(),
            main: tag!(
                "main",
                controls,
                tag!("div", paper).attr("lang", language.code())
            ),
        }
    }

    fn receive(&mut self, message: Message) {
        if let Err(Ok(puzzle)) = message
            .open()
            .map(|sheet| self.sheet = sheet)
            .map_err(Message::open::<usize>)
        {
            self.puzzle = puzzle;
        }
    }

    fn state(&self) -> State {
        let mut params = self.carried_to(Route::Teach);
        params.set_choice("puzzle", PUZZLES, self.puzzle, puzzle_of(&self.planned));
        params.set_choice("sheet", SHEETS, self.sheet, Sheet::Worksheet);
        params.into()
    }

    fn carried_to(&self, _: Route) -> Params {
        Params::default().with("code", self.planned.code())
    }
}
