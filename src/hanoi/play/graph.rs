//! The graph of all positions, with the player's path on it.

use knobel_puzzles::Puzzle;
use knobel_puzzles::hanoi::{Move, Peg, Position, all_positions, place_in_graph, total_moves};

use super::Tower;
use crate::text::Text;
use crate::view::{View, group, lazy, tag};

/// With more disks the lines run into each other.
pub const MOST_DISKS: u32 = 6;

/// In a triangle 1000 wide: Start at the top, Middle on the left, Goal on the right.
fn point(position: &Position) -> (u32, u32) {
    let ([start, middle, goal], side) = (
        place_in_graph(position),
        total_moves(position.disk_count()) as u32,
    );
    (
        (start * 500 + goal * 1000) / side,
        (middle + goal) * 866 / side,
    )
}

fn line_to(command: char, position: &Position) -> String {
    let (x, y) = point(position);
    format!("{command}{x} {y}")
}

fn edges(&disks: &u32) -> View {
    let mut path = String::new();
    for position in all_positions(disks) {
        for (from, to) in [(0, 1), (1, 2), (2, 0)] {
            if let Ok(next) = position.play(Move {
                from: Peg::ALL[from],
                to: Peg::ALL[to],
            }) {
                path += &(line_to('M', &position) + &line_to('L', &next));
            }
        }
    }
    tag!("path.edges").attr("d", path)
}

pub fn graph(text: &Text, tower: &Tower) -> View {
    let (words, disks) = (&text.lessons, tower.position().disk_count());
    if disks > MOST_DISKS {
        return tag!("p.soft", (words.graph_too_large)(MOST_DISKS));
    }
    let mut position = tower.history.setup().clone();
    let mut path = line_to('M', &position);
    for &step in tower.history.played() {
        position = position.play(step).unwrap_or(position);
        path += &line_to('L', &position);
    }
    let dot =
        |selector, (x, y): (u32, u32)| tag!(selector).attr("cx", x).attr("cy", y).attr("r", 20);
    let name = |peg, x: u32, y: u32| {
        tag!("text", (text.hanoi.peg_name)(peg))
            .attr("x", x)
            .attr("y", y)
    };
    let picture = tag!(
        "svg.graph",
        lazy(disks, edges),
        tag!("path.walked").attr("d", path),
        dot("circle.goal", (1000, 866)),
        dot("circle", point(&position)),
        name(Peg::Start, 610, 20),
        name(Peg::Middle, 50, 940),
        name(Peg::Goal, 970, 940),
    );
    let label = (words.graph_described)(3u32.pow(disks), tower.moves_made());
    group!(
        picture
            .attr("viewBox", "-40 -30 1080 985")
            .named("img", label),
        tag!("small.soft", words.graph_key)
    )
}
