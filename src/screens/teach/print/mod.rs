//! `#/teach/print`: a lesson's plan, a worksheet, its answer key, and number cards to cut out.

mod hanoi;
mod juniper;
mod lesson;
mod plan;
mod poison;
mod task;

use itertools::Itertools;
use knobel_games::link::Area;
use knobel_games::named::Named;
use knobel_games::teach::activity::Activity;
use knobel_games::teach::code;
use knobel_games::teach::handout::Handout;
use knobel_games::teach::printer::{Action, PUZZLES, Printer, Sheet};
use knobel_games::teach::worksheet::Worksheet;
use lesson::LessonPaper;
use plan::LessonPlan;
use task::{Heading, Tasks};
use yew::prelude::*;

use super::guide::on_tablets;
use super::print_button::PrintButton;
use crate::components::{Choices, Warning, blank, offers};
use crate::frame::Frame;
use crate::hooks::{use_kept, use_story, use_text};
use crate::i18n::{Text, t};

/// Five by six fit both A4 and Letter.
const CARDS_A_PAGE: usize = 30;

#[component]
pub fn PrintScreen() -> Html {
    let text = use_text();
    let kept = use_kept::<Printer>();
    let printer = kept.model();
    let (handout, sheet) = (printer.handout(), printer.sheet);
    let language = handout
        .options()
        .language
        .filter(|_| sheet != Sheet::Plan)
        .unwrap_or(text.language());
    let warning = match &handout {
        _ if printer.is_stale => Some(t!(text, "sheets-stale")),
        Handout::Activity(activity) if activity.is_lost() => {
            Some(t!(text, "teach-position-is-lost"))
        }
        _ => None,
    };
    // A lesson has its own puzzles.
    let offers_puzzles = matches!(handout, Handout::Activity(_));
    let paper = match handout {
        _ if sheet == Sheet::Cards => html! { <CutOuts count={printer.number_cards()} /> },
        Handout::Activity(activity) => html! { <Paper {activity} {sheet} /> },
        Handout::Lesson(lesson) | Handout::Progress(lesson, _) if sheet == Sheet::Plan => {
            html! { <LessonPlan {lesson} /> }
        }
        Handout::Lesson(lesson) | Handout::Progress(lesson, _) => {
            html! { <LessonPaper {lesson} {sheet} /> }
        }
    };
    let sheets = offers(printer.sheets.clone(), |sheet| {
        t!(text, "sheets-name", sheet = sheet.name())
    });
    html! {
        <Frame standing={kept.standing()} help={on_tablets}>
            <main>
                <div class="panel row print-controls">
                    if offers_puzzles {
                        <Choices<Area>
                            label={t!(text, "teach-puzzle")}
                            offers={offers(PUZZLES, |puzzle| text.title(puzzle))}
                            chosen={printer.puzzle}
                            on_choose={kept.callback(Action::ChoosePuzzle)}
                        />
                    }
                    <Choices<Sheet>
                        label={t!(text, "sheets-which")}
                        offers={sheets}
                        chosen={printer.sheet}
                        on_choose={kept.callback(Action::ChooseSheet)}
                    />
                    <PrintButton />
                    <Warning message={warning} />
                </div>
                // The paper is in the class's language, which need not be the teacher's.
                <ContextProvider<Text> context={Text::of(language)}>
                    <div lang={language.name()}>
                        { paper }
                    </div>
                </ContextProvider<Text>>
            </main>
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct PaperProps {
    activity: Activity,
    sheet: Sheet,
}

#[component]
fn Paper(PaperProps { activity, sheet }: &PaperProps) -> Html {
    let text = use_text();
    let usual_story = use_story();
    let story = activity.options.story.unwrap_or(usual_story);
    let Tasks { rules, tasks } = match Worksheet::of(activity) {
        Some(Worksheet::Juniper(numbers)) => juniper::tasks(text, &numbers),
        Some(Worksheet::Hanoi(numbers)) => hanoi::tasks(text, &numbers),
        Some(Worksheet::Poison(numbers)) => poison::tasks(text, &numbers, story),
        None => return blank(),
    };
    html! {
        <article class="paper">
            <Heading
                title={text.title(activity.route.area())}
                sheet={*sheet}
                code={code::write(activity)}
            />
            if *sheet != Sheet::Key {
                <p>{ rules }</p>
            }
            <ol>
                for task in tasks {
                    <li>{ task.drawn_on(*sheet) }</li>
                }
            </ol>
        </article>
    }
}

#[derive(PartialEq, Properties)]
struct CutOutsProps {
    count: u32,
}

#[component]
fn CutOuts(&CutOutsProps { count }: &CutOutsProps) -> Html {
    let numbers = (1..=count).map(|number| number.to_string()).collect_vec();
    let reads_upside_down = |number: &str| number.chars().all(|digit| "689".contains(digit));
    html! {
        for page in numbers.chunks(CARDS_A_PAGE) {
            <article class="paper cut-outs">
                for number in page {
                    <b class={reads_upside_down(number).then_some("underlined")}>{ number }</b>
                }
            </article>
        }
    }
}
