//! `#/hanoi/maker`: a riddle for given coordinates. They never enter a link or storage.

use knobel_puzzles::Random;
use knobel_puzzles::cache::{Coordinates, FEWEST_DISKS, Question, Riddle, digit_sum, make};

use super::{TALL_TOWERS, tower_picture};
use crate::browser::fresh_seed;
use crate::link::{Options, Params};
use crate::routes::Opened;
use crate::screen::{Page, Screen, Shell};
use crate::text::{Language, Text};
use crate::typed_number;
use crate::view::{Message, View, group, tag};
use crate::widgets::{
    Button, Icon, NumberField, choices, copy_button, copyable, covered, labelled, panel, table,
    text_input,
};

#[derive(Clone)]
enum Action {
    TypeTarget(String),
    TypeDisks(String),
    WriteIn(Language),
    Shuffle,
}

struct Maker {
    target: String,
    disks: String,
    /// The listing's. `None` follows the screen's.
    language: Option<Language>,
    seed: u64,
}

pub fn open(_: &Params, _: Options) -> Opened {
    (
        Box::new(Maker {
            target: String::new(),
            disks: "5".into(),
            language: None,
            seed: fresh_seed(),
        }),
        None,
    )
}

pub fn listing(text: &Text, riddle: &Riddle, target: Coordinates) -> String {
    let words = &text.maker;
    let questions: Vec<String> = riddle
        .questions
        .iter()
        .map(|question| format!("{} = {}", question.letter, (words.question)(question)))
        .collect();
    let ending = (words.ending)(&riddle.template, digit_sum(&target.to_string()));
    [
        text.hanoi.title,
        &(words.story)(riddle.disks),
        &questions.join("\n"),
        &ending,
    ]
    .join("\n\n")
}

impl Maker {
    /// Or what to tell the user instead, if anything.
    fn riddle(&self, text: &Text) -> Result<(Riddle, Coordinates), Option<String>> {
        let typed = Some(self.target.trim())
            .filter(|typed| !typed.is_empty())
            .ok_or(None)?;
        let target = Coordinates::read(typed).map_err(|why| (text.maker.bad_target)(&why))?;
        let disks = typed_number::parse_within(&self.disks, &TALL_TOWERS).ok_or(None)?;
        let riddle = make(target, disks, &mut Random::new(self.seed))
            .ok_or_else(|| (text.maker.too_small)(FEWEST_DISKS))?;
        Ok((riddle, target))
    }
}

impl Screen for Maker {
    fn view(&self, shell: &Shell) -> Page {
        let (text, language) = (shell.text(), self.language.unwrap_or(shell.language));
        let (words, made) = (&text.maker, self.riddle(text));
        let (news, is_complaint) = match &made {
            Ok((_, target)) => ((words.read_as)(*target), false),
            Err(complaint) => (
                complaint.clone().unwrap_or(words.target_wanted.into()),
                complaint.is_some(),
            ),
        };
        let disks = NumberField {
            id: "disks",
            label: text.hanoi.disks,
            range: TALL_TOWERS,
            typed: &self.disks,
            is_setting: true,
        };
        let form = tag!(
            "section.panel",
            tag!("h2", words.heading),
            labelled(
                words.target,
                text_input("target", &self.target, Action::TypeTarget)
            ),
            tag!("p.note", news)
                .attr("role", "status")
                .class_if(is_complaint, "refusal"),
            disks.view(text, Action::TypeDisks),
            choices(
                words.language,
                &Language::all().collect::<Vec<_>>(),
                |language| language.text().name,
                language,
                Action::WriteIn
            ),
            tag!("small.soft", words.stays_secret),
        );
        let result = made.ok().map(|(riddle, target)| {
            let listing = listing(language.text(), &riddle, target);
            let shown = tag!("pre", listing.clone())
                .attr("id", "listing")
                .attr("lang", language.code());
            let buttons = tag!(
                "div.row",
                copy_button(shell, "listing"),
                Button::new(words.another, Action::Shuffle)
                    .icon(Icon::Shuffle)
                    .action("another")
            );
            group!(
                panel(
                    words.listing,
                    group!(
                        buttons,
                        shown
                            .attr("data-fact", "listing")
                            .attr("data-value", listing)
                    )
                ),
                tag!(
                    "section.panel",
                    covered(
                        words.answer_sheet,
                        answer_sheet(shell, &riddle, target),
                        shell.options.reveals()
                    )
                ),
            )
        });
        Page {
            help: text.cache.help.iter().take(2).collect(),
            main: tag!("main.columns.cache", tag!("div", form), tag!("div", result)),
        }
    }

    fn receive(&mut self, message: Message) {
        match message.open() {
            Ok(Action::TypeTarget(typed)) => self.target = typed,
            Ok(Action::TypeDisks(typed)) => self.disks = typed,
            Ok(Action::WriteIn(language)) => self.language = Some(language),
            Ok(Action::Shuffle) => self.seed = fresh_seed(),
            Err(_) => {}
        }
    }
}

fn answer_sheet(shell: &Shell, riddle: &Riddle, target: Coordinates) -> View {
    let text = shell.text();
    let answer = |question: &Question| {
        format!(
            "{} = {}",
            question.letter,
            riddle.answer(question).unwrap_or(0)
        )
    };
    let row = |question: &Question| {
        let picture = riddle
            .position(question.after)
            .map(|position| tower_picture(text, &position));
        tag!(
            "tr",
            tag!("th", answer(question)).attr("scope", "row"),
            tag!("td", (text.common.number)(question.after)),
            tag!("td", picture)
        )
    };
    let plain = format!(
        "{}\n{target}",
        riddle
            .questions
            .iter()
            .map(answer)
            .collect::<Vec<_>>()
            .join(", ")
    );
    tag!(
        "div.stack.answer-sheet",
        table(&text.maker.sheet_headings, riddle.questions.iter().map(row)),
        copyable(shell, "answers", text.maker.answer_sheet, &plain)
    )
}
