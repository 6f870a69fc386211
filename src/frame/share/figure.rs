//! The editor for a figure: what to mark, what it shows, and the text to paste into a post.

use std::rc::Rc;

use itertools::Itertools;
use knobel_games::engine::link::{FigureKind, Link, Options, Params};
use knobel_games::engine::named::Named;
use knobel_games::figures::EDITING;
use knobel_games::sharing::{Format, SharedLinks, Site, Start, toggled_mark};
use yew::prelude::*;

use crate::components::{Choices, Copyable, Switch, TextField, offers};
use crate::frame::preview::FigurePreview;
use crate::hooks::use_text;
use crate::i18n::{Text, t};

/// The usual description names no more moves than this.
const MOST_DESCRIBED: usize = 12;

#[derive(PartialEq, Properties)]
pub struct FigureEditorProps {
    pub kind: FigureKind,
    pub links: Rc<SharedLinks>,
    pub start: Start,
    pub options: Options,
    pub site: Option<Site>,
}

#[component]
pub fn FigureEditor(props: &FigureEditorProps) -> Html {
    let (text, options) = (use_text(), props.options);
    let marks = use_state(String::new);
    let reveals = use_state(|| false);
    let own_words = use_state(|| None::<String>);
    let format = use_state(|| Format::Html);
    let picture = use_state_eq(|| None::<String>);

    let marked = Params::items(&marks).filter_map(|mark| mark.parse().ok());
    let link = props.links.figure(
        props.start,
        props.kind,
        &marked.collect_vec(),
        *reveals,
        options,
    );
    let description = (*own_words)
        .clone()
        .unwrap_or_else(|| describe(text, &link));
    let mut previewed = link.clone();
    EDITING.write(&mut previewed.params, true);
    previewed.params.set("lang", text.language().name());
    previewed.params.set("theme", "light");

    let on_mark = {
        let marks = marks.clone();
        move |piece| marks.set(toggled_mark(&marks, piece))
    };
    let has_bad_mark = Params::items(&marks).any(|mark| mark.parse::<u32>().is_err());
    let (set_marks, set_words, set_format, set_picture) = (
        marks.setter(),
        own_words.setter(),
        format.setter(),
        picture.setter(),
    );
    let flip_reveal = {
        let reveals = reveals.clone();
        move |()| reveals.set(!*reveals)
    };
    let snippet = format.snippet(&link, &description, picture.as_deref(), props.site.as_ref());
    html! {
        <>
            <FigurePreview
                link={previewed}
                {on_mark}
                on_picture={move |data| set_picture.set(Some(data))}
            />
            <TextField
                field="mark"
                label={t!(text, "sharing-mark")}
                value={(*marks).clone()}
                is_invalid={has_bad_mark}
                on_type={move |typed| set_marks.set(typed)}
            />
            if options.hints {
                <Switch
                    label={t!(text, "sharing-reveal")}
                    is_on={*reveals}
                    on_toggle={flip_reveal}
                />
            }
            <TextField
                field="description"
                label={t!(text, "sharing-description")}
                value={description.clone()}
                on_type={move |typed| set_words.set(Some(typed))}
            />
            <Choices<Format>
                label={t!(text, "sharing-format")}
                offers={offers(Format::all(), |format| format.name().into())}
                chosen={*format}
                on_choose={move |format| set_format.set(format)}
            />
            if let Some(content) = snippet {
                <Copyable field="figure" label={t!(text, "sharing-paste")} {content} />
            }
        </>
    }
}

fn describe(text: Text, link: &Link) -> String {
    let moves = link.params.list("moves").collect_vec();
    let named = if moves.len() <= MOST_DESCRIBED {
        moves.len()
    } else {
        0
    };
    t!(
        text,
        "sharing-usual-description",
        puzzle = text.title(link.route.area()),
        count = named,
        moves = moves.join(", ")
    )
}
