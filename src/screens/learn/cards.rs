//! The exercises with cards.

use std::rc::Rc;

use itertools::Itertools;
use knobel_games::juniper::faces::Faces;
use knobel_games::learn::exercise::{Act, Duel, Fits, Pairs, Rules, Verdict};
use knobel_games::learn::practice::{Action, Note, Practice};
use knobel_games::looks::{Badge, Cue};
use knobel_puzzles::juniper::{Card, Downfall, Player, nudge};
use yew::prelude::*;

use super::words::{Context, Words};
use crate::components::{CardBoard, CardWeb, Fact, Knot, Thread};
use crate::hooks::{KeptHandle, PartProps, use_text};
use crate::i18n::t;

/// Where cards 1 to 10 lie in the pairing step, so that no two lines cross.
const PLACES: [(f64, f64); 10] = [
    (50.0, 64.0),
    (50.0, 33.0),
    (90.0, 70.0),
    (22.0, 10.0),
    (10.0, 70.0),
    (90.0, 42.0),
    (31.0, 90.0),
    (78.0, 10.0),
    (69.0, 90.0),
    (10.0, 42.0),
];

#[derive(PartialEq, Properties)]
pub struct CardsBoardProps {
    pub kept: KeptHandle<Practice>,
    pub faces: Faces,
}

#[component]
pub fn CardsBoard(CardsBoardProps { kept, faces }: &CardsBoardProps) -> Html {
    let practice = kept.model();
    html! {
        <>
            <Line {kept} />
            <CardBoard
                faces={Rc::from(with_hint(faces.clone(), &practice).0)}
                refused={refused_card(&practice)}
                on_tap={kept.callback(|card| Action::Do(Act::Card(card)))}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PairsBoardProps {
    pub kept: KeptHandle<Practice>,
    pub pairs: Pairs,
}

#[component]
pub fn PairsBoard(PairsBoardProps { kept, pairs }: &PairsBoardProps) -> Html {
    let practice = kept.model();
    let faces = with_hint(pairs.faces(), &practice).0;
    let knot = |(&face, (x, y))| Knot { face, x, y };
    let threads = faces
        .iter()
        .map(|face| face.card)
        .tuple_combinations()
        .filter(|&(one, other)| one.fits(other))
        .map(|(one, other)| Thread {
            ends: [one, other],
            is_strong: pairs.partner(one) == Some(other),
        });
    html! {
        <>
            <Line {kept} />
            <CardWeb
                knots={faces.iter().zip(PLACES).map(knot).collect_vec()}
                threads={threads.collect_vec()}
                refused={refused_card(&practice)}
                on_tap={kept.callback(|card| Action::Do(Act::Card(card)))}
            />
        </>
    }
}

fn with_hint(mut faces: Faces, practice: &Practice) -> Faces {
    if let Some(Act::Card(card)) = practice.hinted_act() {
        faces[card].badge = Some(Badge::Hint);
    }
    faces
}

pub fn refused_card(practice: &Practice) -> Option<Cue<Card>> {
    match practice.notes.latest? {
        Note::Refused(Act::Card(card), _) => Some(practice.notes.cue(card)),
        _ => None,
    }
}

/// The cards taken so far, and the winner.
#[component]
fn Line(PartProps { kept }: &PartProps<Practice>) -> Html {
    let text = use_text();
    let practice = kept.model();
    let duel = practice.exercise().duel();
    let chain = duel.map_or(&[][..], |duel| duel.game.chain());
    let cards = html! {
        for (index, card) in chain.iter().enumerate() {
            <b data-player={Player::after(index).to_string()}>{ card.number() }</b>
        }
    };
    let label = t!(
        text,
        "learn-cards-taken",
        cards = chain.iter().join(", "),
        count = chain.len()
    );
    html! {
        <p
            class="taken"
            role="img"
            aria-label={label}
        >
            if let Some(winner) = duel.and_then(|duel| duel.game.winner()) {
                <Fact name="winner" value={winner.to_string()}>{ cards }</Fact>
            } else {
                <span>{ cards }</span>
            }
        </p>
    }
}

impl Words for Fits {
    fn news(&self, Context { text, .. }: Context) -> String {
        let card = self.card;
        match (self.factor, self.multiple) {
            (None, None) => t!(text, "learn-fits-start"),
            (Some(factor), None) => t!(text, "learn-fits-factor", card = card, factor = factor),
            (None, Some(multiple)) => t!(
                text,
                "learn-fits-multiple",
                card = card,
                multiple = multiple
            ),
            (Some(factor), Some(multiple)) => t!(
                text,
                "learn-fits-both",
                card = card,
                factor = factor,
                multiple = multiple
            ),
        }
    }

    fn nudge(&self, Context { text, .. }: Context) -> String {
        t!(text, "learn-fits-nudge", card = self.card)
    }
}

impl Words for Duel {
    fn news(&self, Context { text, .. }: Context) -> String {
        let Some(last) = self.game.last() else {
            return match (self.has_guides, self.awaits_computer()) {
                (true, _) => t!(text, "learn-duel-primes"),
                (_, true) => t!(text, "learn-duel-computer-starts"),
                _ => t!(text, "learn-duel-start"),
            };
        };
        match (self.verdict(), self.line(), self.keys.first()) {
            (Verdict::Open, ..) if self.awaits_computer() => {
                t!(text, "learn-duel-you-took", card = last)
            }
            (Verdict::Open, ..) if self.guiding_pairs().is_some() => {
                t!(text, "learn-duel-partners", card = last)
            }
            (Verdict::Open, ..) => t!(text, "learn-duel-your-turn", card = last),
            (Verdict::Missed, &[taken, reply], _) if self.must_win_at_once => {
                t!(text, "learn-duel-not-at-once", taken = taken, reply = reply)
            }
            (Verdict::Missed, ..) => Downfall::of(&self.game)
                .map(|why| text.downfall(why))
                .unwrap_or_default(),
            (Verdict::Met, &[card, _, ..], Some(_)) if self.keys.contains(&card) => {
                t!(
                    text,
                    "learn-duel-left-only",
                    card = card,
                    replies = text.all_of(self.replies_to(card).iter().rev())
                )
            }
            (Verdict::Met, &[card, ..], Some(&key)) if !self.keys.contains(&card) => {
                t!(
                    text,
                    "learn-duel-own-way",
                    card = card,
                    key = key,
                    replies = text.all_of(self.replies_to(key).iter().rev())
                )
            }
            (Verdict::Met, ..) => t!(text, "juniper-nothing-fits", last = last),
        }
    }

    fn nudge(&self, Context { text, .. }: Context) -> String {
        match self.advice() {
            Some(advice) if self.guiding_pairs().is_none() => text.nudge(nudge(&self.game, advice)),
            _ => t!(text, "coach-follow-the-pairs"),
        }
    }
}

impl Words for Pairs {
    fn news(&self, context: Context) -> String {
        let text = context.text;
        match (&self.duel, self.held, self.pairs.last()) {
            (Some(duel), ..) => match duel.game.last() {
                Some(card) if duel.verdict() == Verdict::Open && !duel.awaits_computer() => {
                    t!(text, "learn-pairs-your-turn", card = card)
                }
                None => t!(text, "learn-pairs-complete"),
                Some(_) => duel.news(context),
            },
            (_, Some(card), _) => t!(text, "learn-pairs-held", card = card),
            _ if self.is_stuck() => t!(
                text,
                "learn-pairs-stuck",
                cards = text.all_of(self.singles().iter().sorted())
            ),
            (_, _, Some(&(one, other))) => t!(text, "learn-pairs-made", one = one, other = other),
            _ => t!(text, "learn-pairs-start"),
        }
    }

    fn nudge(&self, Context { text, .. }: Context) -> String {
        match self.duel {
            Some(_) => t!(text, "coach-follow-the-pairs"),
            None => t!(text, "learn-pairs-nudge"),
        }
    }
}
