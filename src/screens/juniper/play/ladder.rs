//! The ladder of challenges: the list, and what a rung says before and after it is won.

use itertools::Itertools;
use knobel_games::juniper::play::{Action, Play};
use knobel_games::named::Named;
use knobel_puzzles::juniper::{LADDER, Rung, forced_lines};
use yew::prelude::*;

use super::reason::LineTables;
use crate::components::{Button, Dialog, Glyph, Icon, Panel};
use crate::hooks::{PartProps, use_link, use_scroll_into_view, use_text, use_toggle};
use crate::i18n::{Text, t};

/// The button, and the list that it opens.
#[component]
pub fn Challenges(PartProps { kept }: &PartProps<Play>) -> Html {
    let text = use_text();
    let dialog = use_toggle();
    let entry = |(index, &rung): (usize, &Rung)| {
        let (close, climb) = (dialog.close.clone(), kept.sends(Action::Climb(index)));
        let onclick = move |_| {
            close.emit(());
            climb.emit(());
        };
        html! {
            <li>
                <button class="button" data-rung={(index + 1).to_string()} {onclick}>
                    <b>{ index + 1 }</b>{ " " }<span>{ rung_name(text, rung) }</span>{ " " }
                    if let Some(aid) = kept.model().rung_result(index) {
                        <span class="won">
                            <Icon glyph={Glyph::Tick} />
                            { t!(text, "coach-rung-is-done", aid = aid.name()) }
                        </span>
                    }
                </button>
            </li>
        }
    };
    let title = AttrValue::from(t!(text, "coach-challenges"));
    html! {
        <>
            <Button label={&title} action="challenges" on_press={&dialog.open} />
            if dialog.is_open {
                <Dialog {title} on_close={&dialog.close}>
                    <div class="prose">
                        <p>{ t!(text, "coach-ladder-intro") }</p>
                        <ol class="ladder">{ for LADDER.iter().enumerate().map(entry) }</ol>
                    </div>
                </Dialog>
            }
        </>
    }
}

#[component]
pub fn RungPanel(PartProps { kept }: &PartProps<Play>) -> Html {
    let (text, options) = (use_text(), use_link().options);
    let play = kept.model();
    let heading_ref = use_scroll_into_view(play.review.is_some().then_some(()));
    let current = play.current();
    let Some(index) = current.rung().filter(|_| options.may_leave()) else {
        return html! {};
    };

    let heading = t!(
        text,
        "coach-challenge",
        challenge = index + 1,
        challenges = LADDER.len()
    );
    let Rung { moves, keys, .. } = LADDER[index];
    let own_way = play
        .game()
        .chain()
        .get(moves.len())
        .copied()
        .filter(|card| !keys.is_empty() && !keys.contains(card));
    let whole_strategy =
        || forced_lines(&current.history.position_after(0), play.game().chain()[0]);
    html! {
        <Panel {heading} {heading_ref}>
            if current.is_won_by_person() {
                if let Some(card) = own_way {
                    <p>{ t!(text, "coach-own-way", card = card) }</p>
                }
                <p>{ t!(text, "coach-lesson", challenge = index + 1) }</p>
                if moves.is_empty() && options.hints {
                    <LineTables lines={whole_strategy()} />
                }
                if index + 1 < LADDER.len() {
                    <Button
                        label={t!(text, "coach-next-challenge")}
                        action="next-challenge"
                        main=true
                        on_press={kept.sends(Action::Climb(index + 1))}
                    />
                }
            } else {
                <p>{ t!(text, "coach-goal") }</p>
            }
        </Panel>
    }
}

fn rung_name(text: Text, rung: Rung) -> String {
    match rung.moves {
        [] => t!(text, "coach-rung-from-the-start", cards = rung.cards),
        moves => t!(
            text,
            "coach-rung-after-moves",
            moves = moves.iter().join(", ")
        ),
    }
}
