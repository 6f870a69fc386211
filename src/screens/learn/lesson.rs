//! A lesson's strip, and the card that it opens.

use knobel_games::aid::Aid;
use knobel_games::learn::lesson::Seat;
use knobel_games::learn::origin::Origin;
use knobel_games::learn::practice::{Action, Practice};
use knobel_games::link::Route;
use yew::prelude::*;

use super::rung::Rung;
use crate::browser::platform;
use crate::components::{
    Code, Dialog, DialogFoot, Fact, LessonResult, StepTiles, StepsDone, blank,
};
use crate::hooks::{KeptHandle, use_story, use_text};
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct LessonProps {
    pub kept: KeptHandle<Practice>,
    pub seat: Seat,
}

#[component]
pub fn LessonBar(LessonProps { kept, seat }: &LessonProps) -> Html {
    let text = use_text();
    let practice = kept.model();
    let params = kept.standing().snapshot.params.clone();
    let standing = practice
        .report
        .as_ref()
        .map(|report| (report.score(), report.is_complete()));
    use_effect_with((params, standing), |(params, standing)| {
        let (score, is_complete) = standing.unwrap_or_default();
        let moves = params
            .clone()
            .without(&["code", "words", "step", "done", "misses"]);
        platform::report(
            &params.only(&["step", "done", "misses"]).to_string(),
            &moves.to_string(),
            score,
            is_complete,
        );
    });
    let Some(report) = &practice.report else {
        return blank();
    };
    let steps = report.results.len();
    html! {
        <>
            <button
                class="bar-of-lesson"
                data-action="card"
                aria-label={t!(text, "lesson-step-of", number = seat.number, steps = steps)}
                onclick={kept.callback(|_| Action::ShowCard(true))}
            >
                <StepsDone results={report.results.clone()}>
                    <StepTiles
                        results={report.results.clone()}
                        core={report.lesson.core()}
                        current={seat.number}
                    />
                </StepsDone>
                <small>
                    <Fact name="step" value={seat.number.to_string()}>{ seat.number }</Fact>
                    { "/" }
                    <Fact name="steps" value={steps.to_string()}>{ steps }</Fact>
                </small>
            </button>
            if practice.shows_card {
                <Card {kept} seat={seat.clone()} />
            }
        </>
    }
}

#[component]
fn Card(LessonProps { kept, seat }: &LessonProps) -> Html {
    let (text, story) = (use_text(), use_story());
    let practice = kept.model();
    let Some(report) = &practice.report else {
        return blank();
    };
    let close = kept.sends(Action::ShowCard(false));
    let seats = (1..).map_while(|number| seat.at(number));
    let entry = |(other, &result): (Seat, &Option<Aid>)| {
        html! {
            <Rung
                number={other.number}
                goal={text.task_goal(other.task(), story)}
                {result}
                is_current={other == *seat}
                is_extra={other.number as usize > report.lesson.core()}
                to={Route::Lesson}
                params={practice.way_to(&Origin::Lesson(other.clone()))}
                on_choose={&close}
            />
        }
    };
    html! {
        <Dialog title={text.lesson_name(&report.lesson)} class="lesson-card" on_close={&close}>
            <div class="prose">
                <div class="stack">
                    <LessonResult results={report.results.clone()} core={report.lesson.core()} />
                    <Code code={report.code()} fact="progress-code" />
                    <small class="soft">{ t!(text, "lesson-code-explained") }</small>
                </div>
                <ol class="ladder">
                    { for seats.zip(&report.results).map(entry) }
                </ol>
            </div>
            <DialogFoot label={t!(text, "lesson-go-on")} action="go-on" on_press={&close} />
        </Dialog>
    }
}
