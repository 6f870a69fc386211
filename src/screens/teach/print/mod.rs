//! `#/teach/print`: the activity's worksheet, its answer key, and number cards to cut out.

mod hanoi;
mod juniper;
mod poison;
mod task;

use itertools::Itertools;
use knobel_games::link::Area;
use knobel_games::named::Named;
use knobel_games::teach::activity::Activity;
use knobel_games::teach::code;
use knobel_games::teach::printer::{Action, PUZZLES, Printer, Sheet};
use knobel_games::teach::worksheet::Worksheet;
use task::Tasks;
use yew::prelude::*;

use super::guide::lesson_plans;
use super::print_button::PrintButton;
use crate::components::{Choices, offers};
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
    let activity = printer.activity();
    let language = activity.options.language.unwrap_or(text.language());
    let sheets = offers(printer.sheets.clone(), |sheet| {
        t!(text, "sheets-name", sheet = sheet.name())
    });
    html! {
        <Frame standing={kept.standing()} help={lesson_plans}>
            <main>
                <div class="panel row print-controls">
                    <Choices<Area>
                        label={t!(text, "teach-puzzle")}
                        offers={offers(PUZZLES, |puzzle| text.title(puzzle))}
                        chosen={printer.puzzle}
                        on_choose={kept.callback(Action::ChoosePuzzle)}
                    />
                    <Choices<Sheet>
                        label={t!(text, "sheets-which")}
                        offers={sheets}
                        chosen={printer.sheet}
                        on_choose={kept.callback(Action::ChooseSheet)}
                    />
                    <PrintButton />
                </div>
                // The paper is in the class's language, which need not be the teacher's.
                <ContextProvider<Text> context={Text::of(language)}>
                    <div lang={language.name()}>
                        if printer.sheet == Sheet::Cards {
                            <CutOuts count={printer.number_cards()} />
                        } else {
                            <Paper {activity} sheet={printer.sheet} />
                        }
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
        None => return html! {},
    };
    let is_key = *sheet == Sheet::Key;
    html! {
        <article class="paper">
            <div class="row spread">
                <h2>
                    { text.title(activity.route.area()) }
                    { " · " }
                    { t!(text, "sheets-name", sheet = sheet.name()) }
                </h2>
                <small>{ t!(text, "sheets-code-is", code = code::write(activity)) }</small>
            </div>
            if !is_key {
                <p class="name-line">{ t!(text, "sheets-name-line") }</p>
                <p>{ rules }</p>
            }
            <ol>
                for task in tasks {
                    <li>
                        <p>{ task.question }</p>
                        if is_key {
                            <div class="solution">{ task.answer }</div>
                        } else {
                            { task.blank }
                        }
                    </li>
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
