//! The rules by which the riddle is solved, beside the sentences that may change them.

use knobel_games::engine::named::Named;
use knobel_games::hanoi::cache::{Action, CacheModel};
use knobel_geocache::draft::PegName;
use knobel_puzzles::hanoi::Peg;
use yew::prelude::*;

use crate::components::{Button, Select, Switch, TextField, offers};
use crate::hooks::ModelHandle;
use crate::i18n::t;
use crate::screens::hanoi::tall_tower::DisksField;

pub fn rules_panel(store: &ModelHandle<CacheModel>) -> Html {
    let text = store.text;
    let solver = store.model();
    let draft = solver.draft();
    let rules = draft.rules;
    let unread = solver.unread();
    let is_open = draft.disks.is_empty() || !unread.is_empty();
    let mentioned = solver
        .listing()
        .filter(|_| is_open)
        .map(|listing| listing.possible_disks.clone());
    let other_disks = mentioned
        .into_iter()
        .flatten()
        .filter(|disks| disks.to_string() != draft.disks);
    let places = offers(Peg::ALL, |peg| {
        t!(text, "cache-peg", peg_name = PegName::of_place(peg).name())
    });
    let (mut renumbered, mut recounted) = (rules, rules);
    renumbered.numbers_from_largest ^= true;
    recounted.start_is_move_one ^= true;
    let unread_heading = t!(text, "cache-unread");
    html! {
        <section class="panel rules">
            <h2>{ t!(text, "cache-the-rules") }</h2>
            if !unread.is_empty() {
                <p class="warning">{ &unread_heading }</p>
                <ul class="unread" tabindex="0" aria-label={unread_heading}>
                    for sentence in unread {
                        <li dir="auto">{ sentence }</li>
                    }
                </ul>
            }
            if draft.disks.is_empty() {
                <p class="warning">{ t!(text, "cache-how-many-disks") }</p>
            }
            <DisksField typed={draft.disks.clone()} on_type={store.callback(Action::TypeDisks)} />
            for disks in other_disks {
                <Button
                    label={t!(text, "cache-take-disks", disks = disks)}
                    on_press={store.sends(Action::TypeDisks(disks.to_string()))}
                />
            }
            <div class="row">
                <Select<Peg>
                    label={t!(text, "cache-from-peg")}
                    offers={places.clone()}
                    chosen={rules.from()}
                    on_choose={store.callback(move |peg| Action::SetRules(rules.starting_on(peg)))}
                />
                <Select<Peg>
                    label={t!(text, "cache-to-peg")}
                    offers={places}
                    chosen={rules.to()}
                    on_choose={store.callback(move |peg| Action::SetRules(rules.ending_on(peg)))}
                />
            </div>
            <TextField
                field="values"
                label={t!(text, "cache-values")}
                example={t!(text, "cache-values-are-numbers")}
                value={draft.values.clone()}
                on_type={store.callback(Action::TypeValues)}
            />
            <Switch
                label={t!(text, "cache-numbers-from-largest")}
                is_on={rules.numbers_from_largest}
                on_toggle={store.sends(Action::SetRules(renumbered))}
            />
            <Switch
                label={t!(text, "cache-start-is-move-one")}
                is_on={rules.start_is_move_one}
                on_toggle={store.sends(Action::SetRules(recounted))}
            />
        </section>
    }
}
