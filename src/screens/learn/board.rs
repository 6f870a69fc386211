//! The board of whichever exercise is on show.

use knobel_games::engine::exercise::GoalState;
use knobel_games::practice::PracticeModel;
use yew::prelude::*;

use super::buttons::answer_form;
use crate::components::Confetti;
use crate::hooks::ModelHandle;
use crate::screens::catalogue::exercise_view;

pub fn board(store: &ModelHandle<PracticeModel>) -> Html {
    let practice = store.model();
    let is_met = practice.goal_state() == GoalState::Met;
    let board = exercise_view(practice.exercise()).board(store);
    html! {
        <div class="arena">
            { board }
            if let Some(most) = practice.exercise().largest_answer() {
                { answer_form(store, most) }
            }
            if is_met && practice.exercise().pages() == 0 {
                <Confetti />
            }
        </div>
    }
}
