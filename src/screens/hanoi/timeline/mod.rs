//! `#/hanoi/timeline`: the position after any move of any tower.

mod binary;
mod legend;
mod transport;

use binary::InBinary;
use itertools::Itertools;
use knobel_games::hanoi::timeline::{Action, Timeline};
use knobel_puzzles::hanoi::{Disk, Peg};
use legend::Legend;
use transport::Transport;
use yew::prelude::*;

use super::tall_tower::DisksField;
use crate::components::{Presets, TowerPicture};
use crate::frame::Frame;
use crate::hooks::{PartProps, use_kept, use_link, use_text};
use crate::i18n::{Text, falling_runs, t};

const USUAL_SIZES: &[u32] = &[3, 5, 10, 64];

#[component]
pub fn TimelineScreen() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let kept = use_kept::<Timeline>();
    let timeline = kept.model();
    let on_choose = kept.callback(|disks: u32| Action::TypeDisks(disks.to_string()));
    html! {
        <Frame standing={kept.standing()} help={Text::hanoi_help}>
            <main class="columns">
                <div>
                    <Transport kept={&kept} />
                    <Still kept={&kept} />
                </div>
                <div>
                    if !options.lock {
                        <div class="panel with-presets">
                            <DisksField
                                typed={timeline.typed_disks.clone()}
                                on_type={kept.callback(Action::TypeDisks)}
                            />
                            <Presets
                                label={t!(text, "hanoi-disks")}
                                sizes={USUAL_SIZES}
                                current={timeline.disks}
                                {on_choose}
                            />
                        </div>
                    }
                    <InBinary disks={timeline.disks} at={timeline.at} />
                    if !options.embed {
                        <Legend kept={&kept} />
                    }
                </div>
            </main>
        </Frame>
    }
}

/// The position, with the totals that cache riddles ask for.
#[component]
fn Still(PartProps { kept }: &PartProps<Timeline>) -> Html {
    let text = use_text();
    let position = kept.model().position();
    let totals = |peg: Peg| {
        let disks = position.disks_on(peg).map(Disk::number).collect_vec();
        let totals = t!(
            text,
            "timeline-count-and-sum",
            disks = disks.len(),
            sum = disks.iter().sum::<u32>()
        );
        html! {
            <div>
                <b>{ text.peg_name(peg) }</b>
                <p>{ totals }</p>
                <small>{ falling_runs(&disks) }</small>
            </div>
        }
    };
    html! {
        <div class="stage still" data-fact="position" data-value={position.to_string()}>
            <TowerPicture position={position.clone()} />
            <div class="peg-totals">{ for Peg::ALL.map(totals) }</div>
        </div>
    }
}
