//! The teacher's page on a ready lesson.

use knobel_games::lessons::{Lesson, code};
use knobel_games::teach::print::Sheet;
use yew::prelude::*;

use crate::components::blank;
use crate::hooks::{use_story, use_text};
use crate::i18n::t;
use crate::screens::catalogue::task_goal;
use crate::screens::paper::Heading;

#[derive(PartialEq, Properties)]
pub struct LessonPlanProps {
    pub lesson: Lesson,
}

#[component]
pub fn LessonPlan(LessonPlanProps { lesson }: &LessonPlanProps) -> Html {
    let (text, usual_story) = (use_text(), use_story());
    let story = lesson.options.story.unwrap_or(usual_story);
    let Some(ready) = lesson.as_ready() else {
        return blank();
    };
    let name = ready.record.name;
    let parts = [
        (
            t!(text, "lesson-heading-timing"),
            t!(text, "lesson-timing", lesson = name),
        ),
        (
            t!(text, "lesson-heading-questions"),
            t!(text, "lesson-questions", lesson = name),
        ),
        (
            t!(text, "lesson-heading-mistakes"),
            t!(text, "lesson-mistakes", lesson = name),
        ),
    ];
    html! {
        <article class="paper lesson-plan">
            <Heading
                title={text.lesson_name(lesson)}
                sheet={Sheet::Plan}
                code={code::write(lesson)}
            />
            <p>
                <b>{ t!(text, "lesson-age", age = ready.record.age) }{ ". " }</b>
                { t!(text, "lesson-aim", lesson = name) }
            </p>
            <ol>
                for (index, task) in lesson.tasks.iter().enumerate() {
                    <li>
                        { task_goal(text, task, story) }
                        if index >= lesson.core() {
                            <i>{ format!(" ({})", t!(text, "lesson-extra")) }</i>
                        }
                    </li>
                }
            </ol>
            for (heading, lines) in parts {
                <section>
                    <h3>{ heading }</h3>
                    <ul>
                        for line in lines.lines() {
                            <li>{ line }</li>
                        }
                    </ul>
                </section>
            }
        </article>
    }
}
