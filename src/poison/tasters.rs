//! The row of tasters, highest first, so that their digits read as the bottle's number in binary.

use knobel_puzzles::poison::Taster;

use super::Story;
use crate::text::Text;
use crate::view::{View, tag, when};
use crate::widgets::Icon;

/// The message that a tap on a taster sends.
#[derive(Clone, Copy)]
pub struct Tapped(pub Taster);

pub struct TasterCard {
    pub taster: Taster,
    pub has_fallen: bool,
    /// From the chosen bottle.
    pub sips: bool,
    pub is_pressed: bool,
    /// Its digit in the binary plan.
    pub digit: Option<bool>,
    /// Its value, or a day: as shown, and as read out.
    pub footnote: Option<(String, String)>,
}

impl TasterCard {
    fn view(self, text: &Text, story: Story) -> View {
        let (
            words,
            TasterCard {
                taster,
                has_fallen,
                sips,
                is_pressed,
                digit,
                footnote,
            },
        ) = (&text.poison, self);
        let name = if has_fallen {
            words.telling(story).taster_fell
        } else {
            words.taster_stands
        };
        let (shown, spoken) = footnote.unzip();
        let label: Vec<_> = [
            Some(name(taster)),
            spoken,
            sips.then(|| words.taster_sipped.into()),
        ]
        .into_iter()
        .flatten()
        .collect();
        tag!(
            "button",
            tag!("small", (words.taster_number)(taster)),
            face(has_fallen, story),
            tag!("b", digit.map(u32::from)),
            tag!("small", shown),
            when(sips, || Icon::Drop.view()),
        )
        .attr("data-taster", taster.number())
        .attr("data-fallen", has_fallen)
        .attr("aria-pressed", is_pressed)
        .attr("aria-label", label.join(", "))
        .on_click(Tapped(taster))
    }
}

pub fn tasters(text: &Text, story: Story, count: u32, card: &dyn Fn(Taster) -> TasterCard) -> View {
    tag!("div.tasters")
        .named("group", text.poison.tasters)
        .attr(
            "style",
            format!("--tasters:{count};--half:{}", count.div_ceil(2).max(5)),
        )
        .all(
            Taster::up_to(count)
                .rev()
                .map(|taster| card(taster).view(text, story)),
        )
}

pub fn face(has_fallen: bool, story: Story) -> View {
    let features = match (has_fallen, story) {
        (false, _) => "M14 15v3M26 15v3M13 24q7 7 14 0",
        (true, Story::Classic) => "M11 15l5 5m0-5l-5 5M24 15l5 5m0-5l-5 5M15 28h10",
        (true, Story::Potion) => {
            "M10.5 17q3 3.5 6 0M23.5 17q3 3.5 6 0M20 25a2.5 2.5 0 100 5 2.5 2.5 0 000-5"
        }
    };
    tag!(
        "svg.face",
        tag!("circle").attr("cx", 20).attr("cy", 20).attr("r", 18),
        tag!("path").attr("d", features)
    )
    .class_if(has_fallen, "fallen")
    .attr("viewBox", "0 0 40 40")
    .attr("aria-hidden", true)
}
