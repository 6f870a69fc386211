//! The task, the test, and what just happened.

use knobel_games::engine::named::Named;
use knobel_games::engine::view_data::Story;
use knobel_games::poison::design::{Action, DesignModel, Note};
use knobel_puzzles::poison::{Cup, Pour, Pouring};
use yew::prelude::*;

use crate::components::{Button, Figure, Status};
use crate::hooks::ModelHandle;
use crate::i18n::{Text, t};

pub fn lead(store: &ModelHandle<DesignModel>) -> Html {
    let (text, story) = (store.text, store.story);
    let model = store.model();
    let heading = if model.has_passed() {
        t!(text, "design-it-works")
    } else {
        t!(text, "design-goal")
    };
    html! {
        <>
            <h2>
                { heading }
            </h2>
            <p>{ t!(text, "poison-design-task", story = story.name()) }</p>
            <div class="row spread">
                <Figure
                    fact="confused"
                    number={model.design().confused()}
                    caption={t!(text, "design-confused", count = model.design().confused())}
                />
                <Button
                    label={t!(text, "design-test")}
                    action="test"
                    class="docked"
                    main=true
                    on_press={store.sends(Action::Test)}
                />
            </div>
            <Status
                message={message(text, &model, story)}
                serial={model.notes.serial}
                is_refusal={model.clash().is_some()}
            />
        </>
    }
}

pub fn message(text: Text, model: &DesignModel, story: Story) -> String {
    let (design, story) = (model.design(), story.name());
    match model.notes.latest {
        None => t!(text, "design-how-to"),
        Some(Note::Toggled(Pour {
            bottle,
            cup: Cup { taster, .. },
        })) if design.sippers(bottle).contains(taster) => {
            t!(text, "design-toggled-on", taster = taster, bottle = bottle)
        }
        Some(Note::Toggled(Pour {
            bottle,
            cup: Cup { taster, .. },
        })) => {
            t!(text, "design-toggled-off", taster = taster, bottle = bottle)
        }
        Some(Note::Clash(bottle, twin)) if design.sippers(bottle).count() == 0 => {
            t!(
                text,
                "poison-clash-nobody",
                story = story,
                bottle = bottle,
                twin = twin
            )
        }
        Some(Note::Clash(bottle, twin)) => {
            t!(
                text,
                "poison-clash-same-tasters",
                story = story,
                bottle = bottle,
                twin = twin
            )
        }
        Some(Note::Works) => [
            t!(text, "design-every-outcome-differs"),
            text.credit(model.session.credit()),
        ]
        .join(" "),
        Some(Note::Hint) => hint(text, design),
        Some(Note::Changed(change)) => text.change_made(change),
    }
}

fn hint(text: Text, design: &Pouring) -> String {
    match (design.clash(), design.unused_set()) {
        (None, _) => t!(text, "design-try-the-test"),
        (Some(_), None) => t!(text, "design-no-outcome-left"),
        (Some((bottle, twin)), Some(unused)) => [
            t!(text, "design-hint-same-rows", bottle = bottle, twin = twin),
            t!(
                text,
                "design-hint-unused",
                count = unused.count(),
                tasters = text.all_of(unused.iter())
            ),
        ]
        .join(" "),
    }
}
