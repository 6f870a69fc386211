//! The head priest's trick: the shortest solution as blocks that open into smaller ones.

use knobel_puzzles::hanoi::{Block, total_moves};

use super::model::{Action, Play};
use crate::text::Text;
use crate::view::{View, group, tag, when};
use crate::widgets::{Button, Icon};

pub fn trick(text: &Text, play: &Play) -> View {
    let whole = Block::whole(play.session.game.position().disk_count());
    group!(
        tag!("p.soft", text.lessons.trick_intro),
        parts(text, play, whole)
    )
}

fn parts(text: &Text, play: &Play, block: Block) -> View {
    let [away, back] = block.halves();
    let largest = row(
        text,
        play,
        (text.lessons.disk_goes)(block.disks, block.journey),
        back.offset - 1,
        1,
        None,
    );
    let tower = |half: Block| when(half.disks > 0, || tower(text, play, half));
    tag!(
        "ol.blocks-of-moves",
        tower(away),
        tag!("li", largest),
        tower(back)
    )
}

fn tower(text: &Text, play: &Play, block: Block) -> View {
    let (words, is_open) = (&text.lessons, play.open_blocks.contains(&block));
    let name = if block.disks == 1 {
        words.disk_goes
    } else {
        words.tower_goes
    };
    let row = row(
        text,
        play,
        name(block.disks, block.journey),
        block.offset,
        total_moves(block.disks),
        Some(block).filter(|_| block.disks > 1),
    );
    tag!("li", row, when(is_open, || parts(text, play, block)))
}

fn row(
    text: &Text,
    play: &Play,
    name: String,
    offset: u128,
    moves: u128,
    opens: Option<Block>,
) -> View {
    let words = &text.lessons;
    let run = Button::new(
        (words.play_block)(&name),
        Action::PlayMoves { offset, moves },
    )
    .only_icon(Icon::Play);
    let label = tag!("span", name, " ", tag!("small.soft", (words.moves)(moves)));
    let label = match opens {
        Some(block) => tag!("button", Icon::Next.view(), label)
            .attr("aria-expanded", play.open_blocks.contains(&block))
            .on_click(Action::ToggleBlock(block)),
        None => tag!("p", label),
    };
    let is_playing = play.stops_after.is_some()
        && (offset..offset + moves).contains(&play.session.game.moves_made());
    tag!("div", label, run).class_if(is_playing, "playing")
}
