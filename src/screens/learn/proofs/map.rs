//! The Tower of Hanoi: the map shows why no way is shorter.

use std::rc::Rc;

use itertools::Itertools;
use knobel_games::learn::exercise::{Act, Rules, Verdict, Walk};
use knobel_games::learn::practice::{Action, Note, Practice};
use knobel_games::learn::proof::DISKS;
use knobel_games::link::Route;
use knobel_games::looks::Handling;
use knobel_puzzles::Puzzle;
use knobel_puzzles::hanoi::{all_moves, total_moves};
use yew::prelude::*;

use crate::components::{Button, Exit, Fact, Glyph, PositionMap};
use crate::frame::use_go;
use crate::hooks::{KeptHandle, use_link, use_text};
use crate::i18n::{Text, power, t};
use crate::screens::learn::tower::{MoveCount, TowerPegs};
use crate::screens::learn::words::{Context, Words};

const PAGE_OF_THE_SIDE: u32 = 3;

#[derive(PartialEq, Properties)]
pub struct MapBoardProps {
    pub kept: KeptHandle<Practice>,
    pub walk: Walk,
}

#[component]
pub fn MapBoard(MapBoardProps { kept, walk }: &MapBoardProps) -> Html {
    let (text, options, go) = (use_text(), use_link().options, use_go());
    let here = &walk.tower.position;
    let disks = here.disk_count();
    let lines = use_memo(disks, |&disks| all_moves(disks).collect::<Rc<[_]>>());
    let exit = |step| {
        Some(Exit {
            step,
            to: here.play(step).ok()?,
        })
    };
    let resize = |label: String, icon: Glyph, disks: u32| {
        let on_press = go.reform(move |()| (Route::Map, DISKS.always_written(disks)));
        html! {
            <Button
                {label}
                {icon}
                icon_only=true
                enabled={DISKS.range().contains(&disks)}
                {on_press}
            />
        }
    };
    html! {
        <>
            <div class="row spread over-board">
                <p>
                    <Fact name="position" value={here.to_string()}>
                        <MoveCount tower={walk.tower.clone()} />
                    </Fact>
                </p>
                if !options.lock && options.hints {
                    <div class="row">
                        { resize(t!(text, "map-fewer"), Glyph::Minus, disks - 1) }
                        <p>{ t!(text, "hanoi-summary", disks = disks) }</p>
                        { resize(t!(text, "map-more"), Glyph::Plus, disks + 1) }
                    </div>
                }
            </div>
            <div class="map-and-tower">
                <PositionMap
                    here={here.clone()}
                    exits={here.legal_moves().into_iter().filter_map(exit).collect_vec()}
                    lines={(*lines).clone()}
                    trodden={walk.trodden.clone()}
                    shows_side={kept.model().page >= PAGE_OF_THE_SIDE}
                    on_move={kept.callback(|step| Action::Handle(Handling::Attempt(step)))}
                />
                <TowerPegs {kept} tower={walk.tower.clone()} />
            </div>
        </>
    }
}

impl Words for Walk {
    fn goal(&self, text: Text, _: u32) -> Option<String> {
        Some(t!(text, "map-goal"))
    }

    fn news(&self, context: Context) -> String {
        let disks = self.tower.position.disk_count();
        let largest = self.tower.position.disks().next();
        match (self.verdict(), context.note, largest) {
            (Verdict::Open, None, _) => t!(context.text, "map-start", positions = 3u32.pow(disks)),
            (Verdict::Open, Some(Note::Did(Act::Disk(step))), Some((disk, _)))
                if self.tower.position.top(step.to) == Some(disk) =>
            {
                t!(context.text, "map-bridge-crossed", disk = disk)
            }
            _ => self.tower.news(context),
        }
    }

    fn nudge(&self, Context { text, .. }: Context) -> String {
        t!(text, "map-nudge")
    }

    fn page(&self, Context { text, .. }: Context, page: u32) -> String {
        let disks = self.tower.position.disk_count();
        let (half, whole) = (total_moves(disks - 1), total_moves(disks));
        match page {
            1 => t!(text, "map-page-bridges", disk = disks),
            2 => t!(text, "map-page-halves", half = half),
            PAGE_OF_THE_SIDE => t!(
                text,
                "map-page-side",
                half = half,
                whole = whole,
                power = power(2, disks)
            ),
            _ => t!(text, "map-page-any-tower"),
        }
    }
}
