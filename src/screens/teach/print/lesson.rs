//! A lesson's worksheet and its key.

use std::rc::Rc;

use itertools::Itertools;
use knobel_games::juniper::faces::Faces;
use knobel_games::learn::lesson::{Lesson, code};

use knobel_games::looks::Story;
use knobel_games::named::Named;
use knobel_games::teach::lesson_sheet::{PaperTask, pages};
use knobel_games::teach::printer::Sheet;
use knobel_puzzles::hanoi::Position;
use knobel_puzzles::juniper::Game;
use knobel_puzzles::poison::{Cup, Pour, Pouring, Taster, Tasters};
use yew::prelude::*;

use super::task::{Heading, TableRow, Task};
use crate::components::{CardBoard, TowerPicture};
use crate::hooks::{use_story, use_text};
use crate::i18n::{Text, t};

#[derive(PartialEq, Properties)]
pub struct LessonPaperProps {
    pub lesson: Lesson,
    pub sheet: Sheet,
}

#[component]
pub fn LessonPaper(&LessonPaperProps { ref lesson, sheet }: &LessonPaperProps) -> Html {
    let (text, usual_story) = (use_text(), use_story());
    let story = lesson.options.story.unwrap_or(usual_story);
    let item = |(number, task): (usize, PaperTask)| {
        let words = &lesson.tasks[number - 1].words;
        html! {
            <li value={number.to_string()}>
                if !words.trim().is_empty() {
                    <p dir="auto"><b>{ words }</b></p>
                }
                { worded(text, story, task).drawn_on(sheet) }
            </li>
        }
    };
    let paths = lesson.tasks.iter().map(|task| task.path().name()).unique();
    let introduction = match sheet {
        Sheet::Key => t!(text, "sheets-page-by-page"),
        _ => paths
            .map(|puzzle| t!(text, "sheets-rules", puzzle = puzzle))
            .join(" "),
    };
    html! {
        for (index, page) in pages(lesson).into_iter().enumerate() {
            <article class="paper lesson-paper">
                <Heading title={text.lesson_name(lesson)} {sheet} code={code::write(lesson)} />
                if index == 0 {
                    <p>
                        { &introduction }
                    </p>
                }
                <ol>{ for page.into_iter().map(item) }</ol>
            </article>
        }
    }
}

fn worded(text: Text, story: Story, paper: PaperTask) -> Task {
    let task = |question, board: Html, answer: String| Task {
        question,
        blank: html! { <>{ board.clone() }<div class="line" /></> },
        answer: html! { <>{ board }<p>{ answer }</p></> },
    };
    let values = |tasters: Tasters| tasters.iter().map(Taster::value).join(" + ");
    let worth = |tasters| {
        t!(
            text,
            "sheets-tasters-are-worth",
            values = Taster::up_to(tasters).map(Taster::value).join(", ")
        )
    };
    match paper {
        PaperTask::Fits { game, fitting } => task(
            t!(
                text,
                "sheets-what-fits",
                card = game.chain().iter().join("")
            ),
            cards(&game),
            fitting.iter().join(", "),
        ),
        PaperTask::AnyGame(game) => task(
            t!(text, "sheets-play-a-game"),
            cards(&game),
            t!(text, "sheets-any-game"),
        ),
        PaperTask::WhichWins { game, winning } => task(
            super::juniper::which_wins(text, &game),
            cards(&game),
            winning.iter().join(", "),
        ),
        PaperTask::Pairs { game, pairs } => {
            let line = pairs
                .iter()
                .map(|(one, other)| format!("{one}–{other}"))
                .join(", ");
            task(
                t!(text, "sheets-pairs"),
                cards(&game),
                t!(text, "sheets-for-example", line = line),
            )
        }
        PaperTask::FewestMoves {
            start,
            is_largest_only: true,
            moves,
        } => task(
            t!(text, "sheets-fewest-for-largest", disk = start.disk_count()),
            tower(start),
            moves.to_string(),
        ),
        PaperTask::FewestMoves { start, moves, .. } => task(
            t!(text, "sheets-fewest-for-tower"),
            tower(start),
            moves.to_string(),
        ),
        PaperTask::Helpers { disks } => task(
            t!(text, "sheets-helpers", disk = disks),
            tower(Position::tower(disks)),
            t!(text, "sheets-helpers-answer"),
        ),
        PaperTask::DiskSum {
            start,
            peg,
            after,
            sum,
        } => task(
            t!(
                text,
                "sheets-disk-sum",
                peg = text.peg_name(peg),
                move_number = after
            ),
            tower(start),
            sum.to_string(),
        ),
        PaperTask::Plan { start, finished } => {
            let question = t!(text, "sheets-mark-the-sips");
            let (question, others) = match start.days() {
                1 => (question, t!(text, "sheets-any-plan")),
                _ => (
                    [
                        t!(
                            text,
                            "sheets-two-days",
                            delay = Pouring::DELAY,
                            later = Pouring::DELAY + 1
                        ),
                        question,
                    ]
                    .join(" "),
                    t!(text, "sheets-any-two-day-plan"),
                ),
            };
            Task {
                question,
                blank: sips(text, &start),
                answer: html! { <>{ sips(text, &finished) }<p>{ others }</p></> },
            }
        }
        PaperTask::WhoSips {
            tasters,
            bottle,
            sippers,
        } => {
            let question = [
                worth(tasters),
                t!(text, "sheets-who-must-sip", bottle = bottle),
            ]
            .join(" ");
            task(question, html! {}, values(sippers))
        }
        PaperTask::WhichBottle {
            tasters,
            bottle,
            sippers,
        } => {
            let fallen = text.all_of(sippers.iter().map(Taster::value).collect_vec());
            let question = [
                worth(tasters),
                t!(
                    text,
                    "sheets-which-bottle",
                    values = fallen,
                    story = story.name()
                ),
            ]
            .join(" ");
            task(
                question,
                html! {},
                format!("{} = {bottle}", values(sippers)),
            )
        }
        PaperTask::Number { step, answer } => {
            task(text.step_goal(step, story), html! {}, answer.to_string())
        }
        PaperTask::Proof(path) => task(
            t!(text, "sheets-proof", puzzle = path.name()),
            html! {},
            t!(text, "sheets-proof-answer", puzzle = path.name()),
        ),
    }
}

/// Without the marks on the cards that may follow.
fn cards(game: &Game) -> Html {
    let faces = Rc::from(Faces::of_game(game, false).0);
    html! {
        <fieldset class="printed-cards juniper" disabled=true>
            <CardBoard {faces} on_tap={Callback::noop()} />
        </fieldset>
    }
}

fn tower(position: Position) -> Html {
    html! { <TowerPicture {position} /> }
}

fn sips(text: Text, plan: &Pouring) -> Html {
    let heading = |Cup { taster, day }| match plan.days() {
        1 => t!(text, "sheets-taster", taster = taster),
        _ => t!(text, "sheets-taster-on-day", taster = taster, day = day),
    };
    let marks = |cup| {
        plan.bottles()
            .map(|bottle| {
                if plan.holds(Pour { bottle, cup }) {
                    "×"
                } else {
                    ""
                }
                .to_owned()
            })
            .collect_vec()
    };
    html! {
        <table>
            <tbody>
                <TableRow
                    heading={t!(text, "poison-bottle")}
                    cells={plan.bottles().map(|bottle| bottle.to_string()).collect_vec()}
                />
                for cup in plan.cups() {
                    <TableRow heading={heading(cup)} cells={marks(cup)} />
                }
            </tbody>
        </table>
    }
}
