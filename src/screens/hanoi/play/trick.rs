//! The head priest's trick: the shortest solution as blocks that open into smaller ones.

use knobel_games::hanoi::play::{Action, Play, Stretch};
use knobel_puzzles::hanoi::{Block, total_moves};
use yew::prelude::*;

use crate::components::{Button, Glyph, Icon};
use crate::hooks::{KeptHandle, PartProps, use_text};
use crate::i18n::{Text, plural_of, t};

#[component]
pub fn Trick(PartProps { kept }: &PartProps<Play>) -> Html {
    let text = use_text();
    let whole = Block::whole(kept.model().tower().settings().disks);
    html! {
        <>
            <p class="soft">{ t!(text, "lessons-trick-intro") }</p>
            <Parts {kept} block={whole} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PartsProps {
    kept: KeptHandle<Play>,
    block: Block,
}

/// The smaller tower goes away, the largest disk moves, and the smaller tower follows it.
#[component]
fn Parts(&PartsProps { ref kept, block }: &PartsProps) -> Html {
    let text = use_text();
    let [away, back] = block.halves();
    let smaller_tower = |half: Block| {
        let stretch = Stretch {
            offset: half.offset,
            moves: total_moves(half.disks),
        };
        html! {
            if half.disks == 1 {
                <li><Row {kept} name={disk_goes(text, half)} {stretch} /></li>
            } else if half.disks > 1 {
                <li>
                    <Row {kept} name={tower_goes(text, half)} {stretch} opens={half} />
                    if kept.model().open_blocks.contains(&half) {
                        <Parts {kept} block={half} />
                    }
                </li>
            }
        }
    };
    let largest = Stretch {
        offset: back.offset - 1,
        moves: 1,
    };
    html! {
        <ol class="blocks-of-moves">
            { smaller_tower(away) }
            <li><Row {kept} name={disk_goes(text, block)} stretch={largest} /></li>
            { smaller_tower(back) }
        </ol>
    }
}

fn disk_goes(text: Text, Block { disks, journey, .. }: Block) -> String {
    let (from, to) = (text.peg_name(journey.from), text.peg_name(journey.to));
    t!(
        text,
        "lessons-disk-goes",
        disk = disks,
        from = from,
        to = to
    )
}

fn tower_goes(text: Text, Block { disks, journey, .. }: Block) -> String {
    let (from, to) = (text.peg_name(journey.from), text.peg_name(journey.to));
    t!(
        text,
        "lessons-tower-goes",
        disks = disks,
        from = from,
        to = to
    )
}

#[derive(PartialEq, Properties)]
struct RowProps {
    kept: KeptHandle<Play>,
    name: String,
    stretch: Stretch,
    #[prop_or_default]
    opens: Option<Block>,
}

#[component]
fn Row(
    &RowProps {
        ref kept,
        ref name,
        stretch,
        opens,
    }: &RowProps,
) -> Html {
    let text = use_text();
    let play = kept.model();
    let moves = t!(
        text,
        "lessons-moves",
        moves = stretch.moves,
        count = plural_of(stretch.moves)
    );
    let label = html! { <span>{ name }{ " " }<small class="soft">{ moves }</small></span> };
    html! {
        <div class={play.is_demonstrating(stretch).then_some("playing")}>
            if let Some(block) = opens {
                <button
                    aria-expanded={play.open_blocks.contains(&block).to_string()}
                    onclick={kept.callback(move |_| Action::ToggleBlock(block))}
                >
                    <Icon glyph={Glyph::Next} />
                    { label }
                </button>
            } else {
                <p>{ label }</p>
            }
            <Button
                label={t!(text, "lessons-play-block", name = name)}
                icon={Glyph::Play}
                icon_only=true
                on_press={kept.sends(Action::Demonstrate(stretch))}
            />
        </div>
    }
}
