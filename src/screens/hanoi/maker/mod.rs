//! `#/hanoi/maker`: a riddle for given coordinates.

mod listing;

use itertools::Itertools;
use knobel_games::engine::language::Language;
use knobel_games::engine::named::Named;
use knobel_games::hanoi::maker::{Action, Lack, Made, MakerModel};
use knobel_geocache::{FEWEST_DISKS, Question, TargetError};
use yew::prelude::*;

use super::tall_tower::DisksField;
use crate::components::{
    Button, Choices, CopyButton, Copyable, Covered, Glyph, Panel, Table, TextField, TowerPicture,
    blank, breakable, offers,
};
use crate::frame::Frame;
use crate::hooks::{Missing, use_language, use_link, use_model, use_text};
use crate::i18n::{Text, t};

#[component]
pub fn MakerScreen() -> Html {
    let text = use_text();
    let store = use_model::<MakerModel>();
    let maker = store.model();
    let language = maker
        .language
        .or(Some(text.language()).filter(|own| Language::OF_LISTINGS.contains(own)))
        .unwrap_or_default();
    let made = maker.made.clone();
    let news = match &made {
        Ok(made) => t!(text, "maker-read-as", target = made.target.to_string()),
        Err(Lack::Incomplete) => t!(text, "maker-target-wanted"),
        Err(Lack::BadTarget(TargetError::Unreadable)) => t!(text, "maker-bad-target-unreadable"),
        Err(Lack::BadTarget(TargetError::OffTheGlobe(problem))) => text.riddle_problem(problem),
        Err(Lack::BadTarget(TargetError::NoPlaceInLink)) => t!(text, "maker-no-place-in-link"),
        Err(Lack::TooFewDisks) => t!(text, "maker-too-small", fewest_disks = FEWEST_DISKS),
    };
    let is_refusal = !matches!(made, Ok(_) | Err(Lack::Incomplete));
    let form = html! {
        <section class="panel">
            <h2>{ t!(text, "maker-heading") }</h2>
            <TextField
                field="target"
                label={t!(text, "maker-target")}
                value={maker.target.clone()}
                on_type={store.callback(Action::TypeTarget)}
            />
            <p class={classes!("note", is_refusal.then_some("refusal"))} role="status">{ news }</p>
            <DisksField typed={maker.disks.clone()} on_type={store.callback(Action::TypeDisks)} />
            <Choices<Language>
                label={t!(text, "maker-language")}
                offers={offers(Language::OF_LISTINGS, |language| language.own_name().to_owned())}
                chosen={language}
                on_choose={store.callback(Action::WriteIn)}
            />
            <small class="soft">{ t!(text, "maker-stays-secret") }</small>
        </section>
    };
    html! {
        <Frame frame_state={store.frame_state()} help={Text::riddle_help}>
            <main class="columns cache maker">
                <div>{ form }</div>
                <div>
                    if let Ok(made) = made {
                        <Listing
                            made={made.clone()}
                            {language}
                            on_shuffle={store.sends(Action::Shuffle)}
                        />
                        <AnswerSheet {made} />
                    } else {
                        <p class="awaited">{ t!(text, "maker-listing-awaited") }</p>
                    }
                </div>
            </main>
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct ListingProps {
    made: Made,
    language: Language,
    on_shuffle: Callback<()>,
}

#[component]
fn Listing(
    ListingProps {
        made,
        language,
        on_shuffle,
    }: &ListingProps,
) -> Html {
    let text = use_text();
    let shown = use_node_ref();
    let content = match use_language(*language, 0) {
        Ok(words) => AttrValue::from(listing::write(words, made)),
        Err(Missing::OnItsWay) => return blank(),
        Err(Missing::Failed) => {
            return html! { <p class="warning">{ t!(text, "language-not-loaded") }</p> };
        }
    };
    html! {
        <Panel heading={t!(text, "maker-listing")}>
            <div class="row">
                <CopyButton source={&shown} content={&content} />
                <Button
                    label={t!(text, "maker-another")}
                    icon={Glyph::Shuffle}
                    action="another"
                    on_press={on_shuffle}
                />
            </div>
            <pre ref={&shown} lang={language.name()} data-fact="listing" data-value={&content}>
                { &content }
            </pre>
        </Panel>
    }
}

#[derive(PartialEq, Properties)]
struct AnswerSheetProps {
    made: Made,
}

#[component]
fn AnswerSheet(AnswerSheetProps { made }: &AnswerSheetProps) -> Html {
    let (text, options) = (use_text(), use_link().options);
    let Made { riddle, target } = made;
    let answer = |question: &Question| {
        format!(
            "{} = {}",
            question.letter,
            riddle.answer(question).unwrap_or(0)
        )
    };
    let content = format!(
        "{}\n{target}",
        riddle.questions.iter().map(answer).join(", ")
    );
    let headings = vec![
        t!(text, "maker-heading-answer"),
        t!(text, "maker-heading-move"),
        t!(text, "maker-heading-position"),
    ];
    html! {
        <section class="panel">
            <Covered question={t!(text, "maker-answer-sheet")} starts_open={options.reveals()}>
                <div class="stack answer-sheet">
                    <Table {headings}>
                        for question in &riddle.questions {
                            <tr>
                                <th scope="row">{ answer(question) }</th>
                                <td>{ breakable(&text.number(question.after)) }</td>
                                <td>
                                    if let Some(position) = riddle.position(question.after) {
                                        <TowerPicture {position} />
                                    }
                                </td>
                            </tr>
                        }
                    </Table>
                    <Copyable field="answers" label={t!(text, "maker-answer-sheet")} {content} />
                </div>
            </Covered>
        </section>
    }
}
