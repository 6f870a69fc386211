//! The graph of all positions, with the player's path on it.

use itertools::Itertools;
use knobel_games::hanoi::play::Play;
use knobel_puzzles::Puzzle;
use knobel_puzzles::hanoi::{Move, Peg, Position, all_positions, place_in_graph, total_moves};
use yew::prelude::*;

use crate::hooks::{PartProps, use_text};
use crate::i18n::{plural_of, t};

/// With more disks the lines run into each other.
const MOST_DISKS: u32 = 6;
const WIDTH: u32 = 1000;
const HEIGHT: u32 = 866;

#[component]
pub fn Graph(PartProps { kept }: &PartProps<Play>) -> Html {
    let text = use_text();
    let play = kept.model();
    let tower = play.tower();
    let (disks, moves) = (tower.settings().disks, tower.moves_made());
    if disks > MOST_DISKS {
        return html! {
            <p class="soft">{ t!(text, "lessons-graph-too-large", most_disks = MOST_DISKS) }</p>
        };
    }
    let label = t!(
        text,
        "lessons-graph-described",
        positions = 3u32.pow(disks),
        moves = moves,
        count = plural_of(moves)
    );
    let here = Point::of(tower.position());
    html! {
        <>
            <svg class="graph" viewBox="-40 -30 1080 985" role="img" aria-label={label}>
                <Edges {disks} />
                <path class="walked" d={line_through(&tower.path())} />
                <circle class="goal" cx={WIDTH.to_string()} cy={HEIGHT.to_string()} r="20" />
                <circle cx={here.x.to_string()} cy={here.y.to_string()} r="20" />
                <text x="610" y="20">{ text.peg_name(Peg::Start) }</text>
                <text x="50" y="940">{ text.peg_name(Peg::Middle) }</text>
                <text x="970" y="940">{ text.peg_name(Peg::Goal) }</text>
            </svg>
            <small class="soft">{ t!(text, "lessons-graph-key") }</small>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct EdgesProps {
    disks: u32,
}

#[component]
fn Edges(&EdgesProps { disks }: &EdgesProps) -> Html {
    let mut path = String::new();
    for position in all_positions(disks) {
        // Going round the pegs in one direction meets each edge once.
        for (from, to) in Peg::ALL.into_iter().circular_tuple_windows() {
            if let Ok(next) = position.play(Move { from, to }) {
                path += &line_through(&[position.clone(), next]);
            }
        }
    }
    html! { <path class="edges" d={path} /> }
}

/// In a triangle with Start at the top, Middle on the left and Goal on the right.
struct Point {
    x: u32,
    y: u32,
}

impl Point {
    fn of(position: &Position) -> Point {
        let [start, middle, goal] = place_in_graph(position);
        let side = total_moves(position.disk_count()) as u32;
        Point {
            x: (start * WIDTH / 2 + goal * WIDTH) / side,
            y: (middle + goal) * HEIGHT / side,
        }
    }
}

fn line_through(positions: &[Position]) -> String {
    let points = positions
        .iter()
        .map(Point::of)
        .map(|Point { x, y }| format!("{x} {y}"));
    format!("M{}", points.format("L"))
}
