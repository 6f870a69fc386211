//! The task, the test, and what just happened.

use knobel_games::looks::Story;
use knobel_games::named::Named;
use knobel_games::poison::workshop::{Action, Note, Workshop};
use knobel_puzzles::poison::{Design, Sip};
use yew::prelude::*;

use crate::components::{Button, Figure, Status};
use crate::hooks::{PartProps, use_story, use_text};
use crate::i18n::{Text, t};

#[component]
pub fn Lead(PartProps { kept }: &PartProps<Workshop>) -> Html {
    let (text, story) = (use_text(), use_story());
    let workshop = kept.model();
    let heading = if workshop.has_passed() {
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
                    number={workshop.design().confused()}
                    caption={t!(text, "design-confused", count = workshop.design().confused())}
                />
                <Button
                    label={t!(text, "design-test")}
                    action="test"
                    class="docked"
                    main=true
                    on_press={kept.sends(Action::Test)}
                />
            </div>
            <Status
                message={message(text, &workshop, story)}
                serial={workshop.notes.serial}
                is_refusal={workshop.clash().is_some()}
            />
        </>
    }
}

pub fn message(text: Text, workshop: &Workshop, story: Story) -> String {
    let (design, story) = (workshop.design(), story.name());
    match workshop.notes.latest {
        None => t!(text, "design-how-to"),
        Some(Note::Toggled(Sip { taster, bottle })) if design.sippers(bottle).contains(taster) => {
            t!(text, "design-toggled-on", taster = taster, bottle = bottle)
        }
        Some(Note::Toggled(Sip { taster, bottle })) => {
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
            text.credit(workshop.session.credit()),
        ]
        .join(" "),
        Some(Note::Hint) => hint(text, design),
        Some(Note::Changed(change)) => text.change_made(change),
    }
}

fn hint(text: Text, design: &Design) -> String {
    match (design.clash(), design.unused_outcome()) {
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
