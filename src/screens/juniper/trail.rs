//! The cards so far, with the factor between neighbours.

use knobel_puzzles::juniper::{Card, Player, Relation, Verdict};
use web_sys::Element;
use yew::prelude::*;

use crate::browser::page;
use crate::hooks::use_text;
use crate::i18n::{Text, t};

/// It is drawn in pieces, so that a long game redraws only its end.
const ENTRIES_A_PIECE: usize = 20;

#[derive(PartialEq, Properties)]
pub struct TrailProps {
    pub label: AttrValue,
    pub cards: Vec<Card>,
    /// A game shows who took each card, and keeps its latest move in view.
    #[prop_or_default]
    pub is_game: bool,
    /// For the last moves. Those before them were preset.
    #[prop_or_default]
    pub verdicts: Vec<Verdict>,
}

#[derive(Clone, Copy, PartialEq)]
struct Entry {
    card: Card,
    step: Option<Relation>,
    player: Option<Player>,
    verdict: Option<Verdict>,
}

#[component]
pub fn Trail(
    TrailProps {
        label,
        cards,
        is_game,
        verdicts,
    }: &TrailProps,
) -> Html {
    let list = use_node_ref();
    {
        let list = list.clone();
        use_effect_with(is_game.then_some(cards.len()), move |moves| {
            if let Some(last) = moves.and_then(|_| list.cast::<Element>()?.last_element_child()) {
                page::scroll_into_view(&last);
            }
        });
    }
    let entry = |(index, &card): (usize, &Card)| Entry {
        card,
        step: index
            .checked_sub(1)
            .and_then(|before| Relation::between(cards[before], card)),
        player: is_game.then(|| Player::after(index)),
        verdict: (index + verdicts.len())
            .checked_sub(cards.len())
            .map(|judged| verdicts[judged]),
    };
    let entries: Vec<Entry> = cards.iter().enumerate().map(entry).collect();
    html! {
        <ol ref={list} class="trail scrolls" tabindex="0" aria-label={label}>
            for (place, entries) in entries.chunks(ENTRIES_A_PIECE).enumerate() {
                <Piece key={place} entries={entries.to_vec()} />
            }
        </ol>
    }
}

#[derive(PartialEq, Properties)]
struct PieceProps {
    entries: Vec<Entry>,
}

#[component]
fn Piece(PieceProps { entries }: &PieceProps) -> Html {
    let text = use_text();
    let factor = |step| match step {
        Relation::Times(factor) => t!(text, "juniper-step-times", factor = factor),
        Relation::DividedBy(factor) => t!(text, "juniper-step-divided-by", factor = factor),
    };
    html! {
        for (place, entry) in entries.iter().enumerate() {
            <li key={place}>
                if let Some(step) = entry.step {
                    <small>{ factor(step) }{ " " }</small>
                }
                <b data-player={entry.player.map(|player| player.to_string())}>
                    { entry.card.number() }
                </b>
                if let Some(verdict) = entry.verdict {
                    <i
                        class="verdict"
                        data-verdict={style_of(verdict)}
                        role="img"
                        aria-label={meaning(text, verdict)}
                    />
                }
            </li>
        }
    }
}

#[component]
pub fn VerdictKey() -> Html {
    let text = use_text();
    html! {
        <ul class="key">
            for verdict in [Verdict::KeptTheWin, Verdict::GaveItAway, Verdict::HadNoWin] {
                <li>
                    <i class="verdict" data-verdict={style_of(verdict)} />{ meaning(text, verdict) }
                </li>
            }
        </ul>
    }
}

fn style_of(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::KeptTheWin => "kept",
        Verdict::GaveItAway => "gave",
        Verdict::HadNoWin => "none",
    }
}

fn meaning(text: Text, verdict: Verdict) -> String {
    match verdict {
        Verdict::KeptTheWin => t!(text, "coach-verdict-kept-the-win"),
        Verdict::GaveItAway => t!(text, "coach-verdict-gave-it-away"),
        Verdict::HadNoWin => t!(text, "coach-verdict-had-no-win"),
    }
}
