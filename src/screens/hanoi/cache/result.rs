//! The template, what is wrong with the riddle, and the coordinates.

use std::rc::Rc;

use knobel_games::engine::named::Named;
use knobel_games::hanoi::cache::{Action, CacheModel, gpx};
use knobel_geocache::draft::{Flaw, Outcome};
use knobel_geocache::{Coordinates, Piece, Problem, digit_sum};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::doubts::doubts;
use crate::browser::files;
use crate::components::{
    Button, CopyButton, Copyable, Covered, Fact, OutsideLink, Switch, TextField,
};
use crate::hooks::{ModelHandle, use_text};
use crate::i18n::{Text, t};

#[derive(PartialEq, Properties)]
pub struct ResultPanelProps {
    pub store: ModelHandle<CacheModel>,
    pub outcome: Rc<Outcome>,
}

#[component]
pub fn ResultPanel(ResultPanelProps { store, outcome }: &ResultPanelProps) -> Html {
    let text = use_text();
    let shown = use_node_ref();
    let solver = store.model();
    let draft = solver.draft();
    let coordinates = outcome.coordinates.filter(|_| solver.reveals());
    let flaws: Vec<_> = outcome
        .flaws
        .iter()
        .filter_map(|flaw| describe(text, flaw))
        .collect();
    let (label, hook, action) = match (draft.unread.is_empty(), solver.shows_answers) {
        (false, _) => (
            t!(text, "cache-confirm-rules"),
            "confirm-story",
            Action::Confirm,
        ),
        (true, false) => (
            t!(text, "cache-show-answers"),
            "answer",
            Action::ToggleAnswers,
        ),
        (true, true) => (
            t!(text, "cache-cover-answers"),
            "answer",
            Action::ToggleAnswers,
        ),
    };
    html! {
        <section class="panel result">
            <h2>{ t!(text, "cache-the-coordinates") }</h2>
            <TextField
                field="template"
                label={t!(text, "cache-template")}
                value={draft.template.clone()}
                on_type={store.callback(Action::TypeTemplate)}
            />
            if coordinates.is_some() && outcome.working.len() > 1 {
                <p class="working">
                    for piece in &outcome.working {
                        { show(piece) }
                    }
                </p>
            }
            { doubts(store, outcome) }
            <div class="pinned" role="status">
                if !flaws.is_empty() {
                    <ul class="flaws">
                        for flaw in flaws {
                            <li>{ flaw }</li>
                        }
                    </ul>
                }
                if let Some(coordinates) = coordinates {
                    <p ref={&shown} class="coordinates">
                        <Fact name="coordinates" value={coordinates.to_string()}>
                            { coordinates.to_string() }
                        </Fact>
                    </p>
                }
            </div>
            for check in &outcome.passed_checks {
                <p>{ t!(text, "cache-check-passed", check = check) }</p>
            }
            if outcome.has_long_value() || draft.uses_digit_sums {
                <Switch
                    label={t!(text, "cache-use-digit-sums")}
                    is_on={draft.uses_digit_sums}
                    on_toggle={store.sends(Action::ToggleDigitSums)}
                />
            }
            if let Some(coordinates) = coordinates {
                <Exports
                    {coordinates}
                    shown={&shown}
                    title={draft.title.clone()}
                    listed_sum={draft.digit_sum.parse().ok()}
                />
            }
            if solver.is_refused() {
                <p class="soft">{ t!(text, "cache-earlier-riddle") }</p>
            } else {
                <Button
                    {label}
                    action={hook}
                    main={!solver.reveals()}
                    on_press={store.sends(action)}
                />
            }
        </section>
    }
}

fn show(piece: &Piece) -> Html {
    match piece {
        Piece::Written(signs) => signs.into(),
        Piece::Value(value) => html! { <b>{ value }</b> },
    }
}

/// `None` for what [`doubts`] asks about.
fn describe(text: Text, flaw: &Flaw) -> Option<String> {
    Some(match flaw {
        Flaw::NoDisks => t!(text, "cache-flaw-no-disks"),
        Flaw::BadValues { disks, most } => {
            t!(text, "cache-flaw-values", disks = *disks, most = *most)
        }
        Flaw::Unreadable { row, field } => t!(
            text,
            "cache-flaw-unreadable",
            row = *row,
            field = field.name()
        ),
        Flaw::AskedTwice(letter) => t!(text, "cache-problem-asked-twice", letter = *letter),
        Flaw::Riddle(Problem::SideBySide(_) | Problem::FewDecimals(_)) => return None,
        Flaw::Riddle(problem) => text.riddle_problem(problem),
    })
}

#[derive(PartialEq, Properties)]
struct ExportsProps {
    coordinates: Coordinates,
    /// Where they stand on the page.
    shown: NodeRef,
    title: String,
    /// The digit sum that the listing gives as a check.
    listed_sum: Option<u32>,
}

#[component]
fn Exports(
    ExportsProps {
        coordinates,
        shown,
        title,
        listed_sum,
    }: &ExportsProps,
) -> Html {
    let text = use_text();
    let [latitude, longitude] = coordinates.decimal();
    let sum = digit_sum(&coordinates.to_string());
    let verdict = listed_sum.map(|wanted| {
        if wanted == sum {
            t!(text, "cache-listing-digit-sum-agrees")
        } else {
            t!(text, "cache-listing-digit-sum-differs", wanted = wanted)
        }
    });
    let file = gpx(title, *coordinates);
    let download = format!(
        "data:application/gpx+xml;charset=utf-8,{}",
        js_sys::encode_uri_component(&file)
    );
    let save_file = {
        let file = file.clone();
        move |event: MouseEvent| {
            event.prevent_default();
            let file = files::File {
                name: "cache.gpx",
                media_type: "application/gpx+xml",
                contents: file.clone().into(),
            };
            spawn_local(async move {
                file.save().await;
            });
        }
    };
    let map = format!(
        "https://www.openstreetmap.org/?mlat={latitude}&mlon={longitude}#map=17/{latitude}/{longitude}"
    );
    html! {
        <>
            <p>
                <Fact name="decimal" value={format!("{latitude},{longitude}")}>
                    { format!("{latitude}, {longitude}") }
                </Fact>
            </p>
            <p>
                <Fact name="digit-sum" value={sum.to_string()}>
                    { t!(text, "cache-digit-sum", sum = sum) }
                </Fact>
                { " " }
                { verdict }
            </p>
            <div class="row">
                <CopyButton source={shown} content={coordinates.to_string()} />
                <a class="button" download="cache.gpx" href={download} onclick={save_file}>
                    { "GPX" }
                </a>
                <a class="button geo" href={format!("geo:{latitude},{longitude}")}>
                    { t!(text, "cache-map-app") }
                </a>
                <OutsideLink
                    class="button apple-maps"
                    href={format!("https://maps.apple.com/?q={latitude},{longitude}")}
                >
                    { t!(text, "cache-map-app") }
                </OutsideLink>
                <OutsideLink class="button" href={map}>{ "OpenStreetMap" }</OutsideLink>
            </div>
            <Covered question={t!(text, "cache-gpx-as-text")}>
                <Copyable field="gpx" label="GPX" content={file} />
            </Covered>
        </>
    }
}
