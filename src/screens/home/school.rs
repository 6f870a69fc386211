//! The class's code, and the way to the teacher's screens.

use knobel_games::home::{Action, Home};
use knobel_games::link::Route;
use yew::prelude::*;

use crate::browser::address;
use crate::components::{Button, Form, TextField};
use crate::frame::{NextPupil, ScreenLink};
use crate::hooks::{PartProps, use_link, use_text};
use crate::i18n::t;

#[component]
pub fn CodeEntry(PartProps { kept }: &PartProps<Home>) -> Html {
    let text = use_text();
    let home = kept.model();
    use_effect_with(home.started.clone(), |started| match started {
        // Back must not lead out of a locked activity.
        Some(activity) if activity.options.lock => {
            address::go_for_good(&activity.link().fragment())
        }
        Some(activity) => address::go(&activity.link().fragment()),
        None => {}
    });
    let start = kept.callback(|()| Action::Start);
    html! {
        <section class="panel">
            <Form class="row code-entry" on_submit={start.clone()}>
                <TextField
                    field="code"
                    label={t!(text, "teach-got-a-code")}
                    value={home.code.clone()}
                    is_code=true
                    longest={knobel_games::teach::code::LONGEST}
                    is_invalid={home.error.is_some()}
                    on_type={kept.callback(Action::TypeCode)}
                />
                <Button
                    label={t!(text, "teach-start")}
                    action="start"
                    on_press={&start}
                />
            </Form>
            if let Some(error) = home.error {
                <p class="warning" role="alert">{ text.code_error(error) }</p>
            }
        </section>
    }
}

#[component]
pub fn ForTeachers(PartProps { kept }: &PartProps<Home>) -> Html {
    let (text, options) = (use_text(), use_link().options);
    // It stays while its dialog reports that hints are on again.
    let is_in_class = *use_memo((), |()| kept.model().has_used_a_code() || !options.hints);
    html! {
        <>
            if !options.hints {
                <p class="soft">{ t!(text, "teach-hints-are-off") }</p>
            }
            <div class="row">
                <ScreenLink to={Route::Teach} class="button">
                    { t!(text, "teach-title") }
                </ScreenLink>
                if is_in_class {
                    <NextPupil />
                }
            </div>
        </>
    }
}
