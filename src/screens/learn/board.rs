//! The board of whichever exercise is on show.

use knobel_games::learn::exercise::{Exercise, Verdict};
use knobel_games::learn::practice::Practice;
use yew::prelude::*;

use super::bottles::{CellarBoard, TastingBoard};
use super::buttons::AnswerForm;
use super::cards::{CardsBoard, PairsBoard};
use super::proofs::{BoxesBoard, MapBoard, SettledBoard, TrapBoard};
use super::table::GrowthTable;
use super::tower::TowerBoard;
use crate::components::Confetti;
use crate::hooks::PartProps;

#[component]
pub fn Board(PartProps { kept }: &PartProps<Practice>) -> Html {
    let practice = kept.model();
    let is_met = practice.verdict() == Verdict::Met;
    let board = match practice.exercise().clone() {
        Exercise::Fits(fits) => html! { <CardsBoard {kept} faces={fits.faces()} /> },
        Exercise::Duel(duel) => html! { <CardsBoard {kept} faces={duel.faces()} /> },
        Exercise::Pairs(pairs) => html! { <PairsBoard {kept} {pairs} /> },
        Exercise::Tower(tower) => html! { <TowerBoard {kept} {tower} /> },
        Exercise::Tasting(tasting) => html! { <TastingBoard {kept} {tasting} /> },
        Exercise::KingsCellar(cellar) => html! { <CellarBoard {kept} {cellar} /> },
        Exercise::Trap(trap) => html! { <TrapBoard {kept} {trap} /> },
        Exercise::Settled(settled) => html! { <SettledBoard {settled} /> },
        Exercise::Walk(walk) => html! { <MapBoard {kept} {walk} /> },
        Exercise::Boxes(boxes) => html! { <BoxesBoard {kept} {boxes} /> },
        Exercise::Question(question) => html! { <GrowthTable {kept} {question} /> },
    };
    html! {
        <div class="arena">
            { board }
            if let Some(most) = practice.exercise().largest_answer() {
                <AnswerForm {kept} {most} />
            }
            if is_met && practice.exercise().pages() == 0 {
                <Confetti />
            }
        </div>
    }
}
