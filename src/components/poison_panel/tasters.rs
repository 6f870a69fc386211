//! The row of tasters.

use itertools::Itertools;
use knobel_games::engine::named::Named;
use knobel_games::engine::view_data::{Footnote, Story, TasterCard};
use knobel_puzzles::poison::Taster;
use yew::prelude::*;

use crate::components::icon::{Glyph, Icon};
use crate::hooks::use_text;
use crate::i18n::{Text, t};

#[derive(PartialEq, Properties)]
pub struct TasterRowProps {
    pub cards: Vec<TasterCard>,
    pub story: Story,
    pub on_tap: Callback<Taster>,
}

#[component]
pub fn TasterRow(
    TasterRowProps {
        cards,
        story,
        on_tap,
    }: &TasterRowProps,
) -> Html {
    let text = use_text();
    let count = cards.len();
    // A phone has room for ten in a row, and an embed, which is narrower still, for half of them.
    let half = count.div_ceil(2).max(5);
    let row = if count <= 10 { count.max(5) } else { half };
    html! {
        <div
            class="tasters"
            role="group"
            aria-label={t!(text, "poison-tasters")}
            ~style={format!("--tasters:{count};--half:{half};--row:{row}")}
        >
            for &card in cards {
                <TasterButton key={card.taster.number()} {card} story={*story} {on_tap} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TasterButtonProps {
    card: TasterCard,
    story: Story,
    on_tap: Callback<Taster>,
}

#[component]
fn TasterButton(
    &TasterButtonProps {
        card,
        story,
        ref on_tap,
    }: &TasterButtonProps,
) -> Html {
    let text = use_text();
    let footnote = |footnote| match footnote {
        Footnote::Value(value) => value.to_string(),
        Footnote::DayOfFall(day) => t!(text, "plans-on-day", day = day),
    };
    html! {
        <button
            data-taster={card.taster.to_string()}
            data-fallen={card.has_fallen.to_string()}
            aria-pressed={card.is_pressed.to_string()}
            aria-label={label(text, story, card)}
            onclick={on_tap.reform(move |_| card.taster)}
        >
            <small>{ t!(text, "poison-taster-number", taster = card.taster) }</small>
            <TasterFace has_fallen={card.has_fallen} {story} />
            <b>{ card.digit.map(u32::from) }</b>
            <small>{ card.footnote.map(footnote) }</small>
            if card.sips {
                <Icon glyph={Glyph::Drop} />
            }
        </button>
    }
}

fn label(text: Text, story: Story, card: TasterCard) -> String {
    let name = if card.has_fallen {
        t!(
            text,
            "poison-taster-fell",
            story = story.name(),
            taster = card.taster
        )
    } else {
        t!(text, "poison-taster-stands", taster = card.taster)
    };
    let footnote = card.footnote.map(|footnote| match footnote {
        Footnote::Value(value) => t!(text, "poison-taster-counts", value = value),
        Footnote::DayOfFall(day) => t!(text, "plans-on-day", day = day),
    });
    let sip = card.sips.then(|| t!(text, "poison-taster-sipped"));
    [Some(name), footnote, sip].into_iter().flatten().join(", ")
}

#[derive(PartialEq, Properties)]
pub struct TasterFaceProps {
    pub has_fallen: bool,
    pub story: Story,
}

#[component]
pub fn TasterFace(&TasterFaceProps { has_fallen, story }: &TasterFaceProps) -> Html {
    let features = match (has_fallen, story) {
        (false, _) => "M14 15v3M26 15v3M13 24q7 7 14 0",
        (true, Story::Classic) => "M11 15l5 5m0-5l-5 5M24 15l5 5m0-5l-5 5M15 28h10",
        (true, Story::Potion) => {
            "M10.5 17q3 3.5 6 0M23.5 17q3 3.5 6 0M20 25a2.5 2.5 0 100 5 2.5 2.5 0 000-5"
        }
    };
    html! {
        <svg
            class={classes!("face", has_fallen.then_some("fallen"))}
            viewBox="0 0 40 40"
            aria-hidden="true"
        >
            <circle cx="20" cy="20" r="18" />
            <path d={features} />
        </svg>
    }
}
