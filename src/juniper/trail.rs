//! The chain so far, with the factor between neighbours.

use knobel_puzzles::juniper::{Card, Player, Step, Verdict};

use crate::text::Language;
use crate::view::{View, lazy, tag};

/// Drawn in pieces, so that a long game redraws only its end.
const PIECE: usize = 20;

#[derive(Clone, Copy, PartialEq)]
struct Link {
    card: Card,
    step: Option<Step>,
    player: Option<Player>,
    verdict: Option<Verdict>,
}

pub struct Trail<'a> {
    pub name: &'static str,
    pub chain: &'a [Card],
    pub has_players: bool,
    /// One a move, or none.
    pub verdicts: &'a [Verdict],
}

impl Trail<'_> {
    pub fn view(&self, language: Language) -> View {
        let link = |(index, &card): (usize, &Card)| Link {
            card,
            step: index
                .checked_sub(1)
                .and_then(|before| Step::between(self.chain[before], card)),
            player: self.has_players.then(|| Player::after(index)),
            verdict: self.verdicts.get(index).copied(),
        };
        let links: Vec<Link> = self.chain.iter().enumerate().map(link).collect();
        let piece = |links: &[Link]| {
            lazy((links.to_vec(), language), |(links, language)| {
                View::default().all(links.iter().map(|link| link.view(*language)))
            })
        };
        tag!("ol.trail.scrolls")
            .attr("tabindex", "0")
            .attr("aria-label", self.name)
            .all(links.chunks(PIECE).map(piece))
    }
}

impl Link {
    fn view(&self, language: Language) -> View {
        let text = language.text();
        tag!(
            "li",
            self.step
                .map(|step| tag!("small", (text.juniper.step)(step), " ")),
            tag!("b", self.card.number()).attr("data-player", self.player.map(Player::number)),
            self.verdict
                .map(|verdict| verdict_mark(verdict).named("img", (text.coach.verdict)(verdict))),
        )
    }
}

pub fn verdict_mark(verdict: Verdict) -> View {
    let name = match verdict {
        Verdict::KeptTheWin => "kept",
        Verdict::GaveItAway => "gave",
        Verdict::HadNoWin => "none",
    };
    tag!("i.verdict").attr("data-verdict", name)
}
