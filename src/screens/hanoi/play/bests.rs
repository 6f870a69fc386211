//! The player's best results, and the guess that leads to 2ⁿ − 1.

use knobel_games::hanoi::play::{Action, Play};
use knobel_puzzles::hanoi::total_moves;
use yew::prelude::*;

use crate::components::{Button, Form, NumberField, Table};
use crate::hooks::{PartProps, use_link, use_text};
use crate::i18n::t;

const FEWEST_ROWS: u32 = 3;

#[component]
pub fn Bests(PartProps { kept }: &PartProps<Play>) -> Html {
    let (text, options) = (use_text(), use_link().options);
    let play = kept.model();
    let to_guess = play.disks_to_guess();
    let mut headings = vec![t!(text, "hanoi-disks"), t!(text, "lessons-your-best")];
    headings.extend(play.shows_rule().then(|| t!(text, "lessons-fewest")));
    let best = |disks| match play.bests.get(disks) {
        Some(moves) => moves.to_string(),
        None if disks == to_guess => "?".into(),
        None => "–".into(),
    };
    html! {
        <>
            <Table {headings}>
                for disks in 1..=to_guess.max(FEWEST_ROWS) {
                    <tr>
                        <th scope="row">{ disks }</th>
                        <td>{ best(disks) }</td>
                        if play.shows_rule() {
                            <td>{ total_moves(disks) }</td>
                        }
                    </tr>
                }
            </Table>
            if options.hints && play.shows_rule() {
                <p>{ t!(text, "lessons-the-rule") }</p>
                <p class="sum">{ "2ⁿ − 1" }</p>
            } else if options.hints {
                <Guess {kept} />
                <Button
                    label={t!(text, "lessons-show-rule")}
                    action="answer"
                    on_press={kept.sends(Action::ShowRule)}
                />
            }
        </>
    }
}

#[component]
fn Guess(PartProps { kept }: &PartProps<Play>) -> Html {
    let text = use_text();
    let play = kept.model();
    html! {
        if play.disks_to_guess() == 1 {
            <p class="soft">{ t!(text, "lessons-fill-the-table") }</p>
        } else {
            <p>{ t!(text, "lessons-guess-the-next", disks = play.disks_to_guess()) }</p>
            <Form class="row guess" on_submit={kept.sends(Action::Guess)}>
                <NumberField
                    id="guess"
                    label={t!(text, "lessons-your-guess")}
                    range={1..=9999}
                    typed={play.guess.clone()}
                    on_type={kept.callback(Action::TypeGuess)}
                />
                <Button
                    label={t!(text, "check")}
                    action="check"
                    main=true
                    on_press={kept.sends(Action::Guess)}
                />
            </Form>
        }
    }
}
