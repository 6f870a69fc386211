use std::collections::{HashMap, VecDeque};

use knobel_puzzles::Puzzle;
use knobel_puzzles::hanoi::{Disk, Illegal, Move, Peg, Position, best_move, fewest_moves};

use crate::support::{number, reference, rows};

fn position(letters: &str) -> Position {
    Position::from_letters(letters).unwrap()
}

fn shortest_way(start: Position) -> impl Iterator<Item = Position> {
    std::iter::successors(Some(start), |position| {
        Some(position.play(best_move(position)?).unwrap())
    })
}

#[test]
fn distances_match_the_reference() {
    for row in rows(&reference("hanoi")["remaining"]) {
        let (start, fewest) = (
            position(row["position"].as_str().unwrap()),
            number(&row["fewest_moves"]),
        );
        assert_eq!(fewest_moves(&start), fewest.into(), "{row}");
        assert_eq!(shortest_way(start).count() - 1, fewest as usize, "{row}");
    }
}

#[test]
fn five_disks_pass_through_the_reference_positions() {
    let way: Vec<String> = shortest_way(Position::tower(5))
        .map(|position| position.to_string())
        .collect();
    assert_eq!(
        serde_json::json!(way),
        reference("hanoi")["five_disks_after_each_move"]
    );
}

#[test]
fn sixty_four_disks_need_every_bit_of_a_u64() {
    assert_eq!(
        fewest_moves(&Position::tower(64)),
        18_446_744_073_709_551_615
    );
}

#[test]
fn the_hint_is_a_shortest_way_from_every_position_of_seven_disks() {
    let goal = position("CCCCCCC");
    let mut distances = HashMap::from([(goal.clone(), 0)]);
    let mut queue = VecDeque::from([goal]);
    while let Some(here) = queue.pop_front() {
        let moves = Peg::ALL
            .into_iter()
            .flat_map(|from| Peg::ALL.map(|to| Move { from, to }));
        for next in moves.filter_map(|step| here.play(step).ok()) {
            if !distances.contains_key(&next) {
                distances.insert(next.clone(), distances[&here] + 1);
                queue.push_back(next);
            }
        }
    }
    assert_eq!(distances.len(), 2187);
    for (here, &distance) in &distances {
        assert_eq!(fewest_moves(here), distance);
        assert_eq!(
            best_move(here).map(|step| distances[&here.play(step).unwrap()]),
            distance.checked_sub(1)
        );
    }
}

#[test]
fn a_refusal_carries_its_disks_and_pegs() {
    let play = |letters| position("CAA").play(Move::from_letters(letters).unwrap());
    let disk = |number| Disk::new(number).unwrap();
    assert_eq!(
        play("AC"),
        Err(Illegal::OntoSmaller {
            disk: disk(2),
            smaller: disk(1)
        })
    );
    assert_eq!(play("BC"), Err(Illegal::EmptyPeg(Peg::Middle)));
    assert_eq!(play("AA"), Err(Illegal::SamePeg(Peg::Start)));
    assert_eq!(play("ab"), Ok(position("CBA")));
}
