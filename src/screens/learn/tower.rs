//! The exercises with disks.

use knobel_games::learn::exercise::{Act, Refusal, Rules, TowerGoal, TowerTask, Verdict};
use knobel_games::learn::practice::{Action, Note, Practice};
use knobel_games::looks::Handling;
use knobel_puzzles::hanoi::{Illegal, fewest_moves};
use yew::prelude::*;

use super::words::{Context, Words};
use crate::components::{Fact, Pegs};
use crate::hooks::{KeptHandle, use_text};
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct TowerBoardProps {
    pub kept: KeptHandle<Practice>,
    pub tower: TowerTask,
}

#[component]
pub fn TowerBoard(TowerBoardProps { kept, tower }: &TowerBoardProps) -> Html {
    html! {
        <>
            <p class="tally"><MoveCount tower={tower.clone()} /></p>
            <TowerPegs {kept} tower={tower.clone()} />
        </>
    }
}

#[component]
pub fn TowerPegs(TowerBoardProps { kept, tower }: &TowerBoardProps) -> Html {
    let practice = kept.model();
    let hint = match practice.hinted_act() {
        Some(Act::Disk(step)) => Some(step),
        _ => None,
    };
    let refused = match practice.notes.latest {
        Some(
            Note::Refused(_, Refusal::Disk(Illegal::OntoSmaller { disk, .. }))
            | Note::Handled(Handling::Covered(disk)),
        ) => Some(practice.notes.cue(disk)),
        _ => None,
    };
    html! {
        <Pegs
            position={tower.position.clone()}
            legal_moves={tower.position.legal_moves()}
            bundle={tower.bundle}
            {hint}
            {refused}
            on_handle={kept.callback(Action::Handle)}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct MoveCountProps {
    pub tower: TowerTask,
}

#[component]
pub fn MoveCount(MoveCountProps { tower }: &MoveCountProps) -> Html {
    let text = use_text();
    let made = tower.moves_made;
    let count = html! {
        <Fact name="moves-made" value={made.to_string()}>
            if tower.goal == TowerGoal::Fewest {
                { t!(text, "learn-moves-of", moves = made, most = tower.fewest()) }
            } else {
                { t!(text, "learn-moves", moves = made) }
            }
        </Fact>
    };
    html! {
        if tower.position.is_solved() {
            <Fact name="solved" value="true">{ count }</Fact>
        } else {
            { count }
        }
    }
}

impl Words for TowerTask {
    fn news(&self, Context { text, note, .. }: Context) -> String {
        let (moves, fewest) = (self.moves_made, self.fewest());
        let has_bundle = self.bundle > 1;
        match (self.verdict(), self.goal, note) {
            (Verdict::Met, TowerGoal::Sum { peg, after }, _) => {
                t!(
                    text,
                    "learn-sum-right",
                    peg = text.peg_name(peg),
                    after = after,
                    sum = self.answer.unwrap_or_default()
                )
            }
            (Verdict::Met, ..) if has_bundle => t!(text, "learn-bundle-done"),
            (Verdict::Met, ..) if moves > fewest => {
                t!(text, "learn-took-more", moves = moves, fewest = fewest)
            }
            (Verdict::Met, ..) => t!(text, "learn-took-fewest", moves = moves),
            (Verdict::Missed, ..) => t!(
                text,
                "learn-out-of-moves",
                missing = fewest_moves(&self.position) as u32,
                detour = self.first_detour.unwrap_or(moves)
            ),
            (.., Some(Note::Handled(Handling::Lifted(_)))) if has_bundle => {
                t!(text, "learn-bundle-lifted")
            }
            (.., Some(Note::Handled(handling))) if !has_bundle => text.disk_handled(handling),
            _ if has_bundle => t!(text, "learn-bundle", disks = self.bundle),
            (_, TowerGoal::Sum { peg, after }, _) => {
                let peg = text.peg_name(peg);
                match (self.first_detour, self.answer) {
                    (Some(detour), _) => t!(text, "learn-sum-detour", detour = detour),
                    (_, Some(sum)) if moves == after => {
                        t!(text, "learn-sum-wrong", sum = sum, peg = peg)
                    }
                    (_, Some(sum)) => t!(text, "learn-sum-too-early", sum = sum, after = after),
                    _ => t!(text, "learn-sum-start", after = after, peg = peg),
                }
            }
            (.., Some(Note::Did(Act::Disk(step)))) => self
                .position
                .top(step.to)
                .map(|disk| text.disk_moved(disk, step))
                .unwrap_or_default(),
            _ => t!(text, "hanoi-how-to-move"),
        }
    }

    fn nudge(&self, Context { text, .. }: Context) -> String {
        if self.start.disk_count() == 1 {
            t!(text, "hanoi-how-to-move")
        } else {
            t!(text, "learn-tower-nudge")
        }
    }

    fn refusal(&self, Context { text, .. }: Context, why: Refusal) -> Option<String> {
        let is_onto_bundle =
            self.bundle > 1 && matches!(why, Refusal::Disk(Illegal::OntoSmaller { .. }));
        is_onto_bundle.then(|| t!(text, "learn-bundle-is-smaller"))
    }
}
