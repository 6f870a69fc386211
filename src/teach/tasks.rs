//! The tasks of each puzzle's worksheet. The solvers give every answer.

use knobel_puzzles::hanoi::{Position, best_move, fewest_moves, position_after, total_moves};
use knobel_puzzles::juniper::chain::{MOST_CARDS, published_best};
use knobel_puzzles::juniper::{Card, forced_lines, winning_moves};
use knobel_puzzles::poison::{Bottle, Cellar, Method, Plan, Taster};

use super::Activity;
use crate::hanoi::{Tower, tower_picture};
use crate::juniper::Match;
use crate::link::poison::{read_plan, read_story};
use crate::link::{Linked, Route};
use crate::poison::Story;
use crate::text::{Text, joined};
use crate::view::{View, group, tag};
use crate::widgets::fact;

/// A longer list would fill the page.
const MOST_LISTED: usize = 60;

pub struct Task {
    pub question: String,
    /// Room to answer in.
    pub blank: View,
    pub answer: View,
}

fn task(question: String, answer: View) -> Task {
    Task {
        question,
        blank: tag!("div.line"),
        answer,
    }
}

fn listed(name: &'static str, numbers: &[Card]) -> View {
    let more = if numbers.len() > MOST_LISTED {
        ", …"
    } else {
        ""
    };
    fact(
        name,
        joined(numbers, ","),
        joined(numbers.iter().take(MOST_LISTED), ", ") + more,
    )
}

/// Rows of cells, each with its heading.
fn grid(rows: Vec<(String, Vec<String>)>) -> View {
    let row = |(name, cells): (String, Vec<String>)| {
        tag!("tr", tag!("th", name).attr("scope", "row"))
            .all(cells.into_iter().map(|cell| tag!("td", cell)))
    };
    tag!("table", tag!("tbody").all(rows.into_iter().map(row)))
}

/// One a card, disk or bottle, but a cellar's hundred at most.
pub fn card_count(activity: &Activity) -> u32 {
    let number = |key| activity.params.number(key, 1..=u32::MAX).ok().flatten();
    number("cards")
        .or(number("disks"))
        .or(number("bottles").map(|bottles| bottles.min(100)))
        .unwrap_or(1)
}

/// The rules in short, and the tasks.
pub fn tasks(text: &'static Text, activity: &Activity) -> (String, Vec<Task>) {
    let params = &activity.params;
    match activity.route {
        Route::Hanoi => hanoi(
            text,
            Tower::read(params)
                .unwrap_or_else(|_| Tower::standard())
                .position(),
        ),
        Route::Poison | Route::Design => {
            let (cellar, method) = read_plan(params).unwrap_or((Cellar::CLASSIC, Method::Binary));
            let story = read_story(params).unwrap_or(Story::Classic);
            if activity.route == Route::Design {
                poison(text, story, cellar.bottles, Cellar::CLASSIC, method)
            } else {
                poison(text, story, cellar.bottles.min(8), cellar, method)
            }
        }
        Route::Chain => juniper(
            text,
            &Match::read(&params.clone().without(&["moves"])).unwrap_or_else(|_| Match::standard()),
        ),
        _ => juniper(
            text,
            &Match::read(params).unwrap_or_else(|_| Match::standard()),
        ),
    }
}

fn juniper(text: &Text, current: &Match) -> (String, Vec<Task>) {
    let (words, game) = (&text.sheets, current.game());
    let (cards, winning) = (game.setup().cards, winning_moves(game));
    let example = Card::new((cards / 18 * 6).max(cards.min(4))).unwrap_or(Card::ONE);
    let dead_ends: Vec<Card> = Card::up_to(cards)
        .filter(|card| card.is_prime() && card.number() * 2 > cards)
        .collect();
    let lines = winning
        .first()
        .map(|&card| forced_lines(game, card))
        .unwrap_or_default();
    let lines = tag!("div").all(
        lines
            .iter()
            .map(|line| tag!("p", (words.for_example)(&joined(line, " – ")))),
    );
    let mut tasks = vec![
        Task {
            question: words.play_a_game.into(),
            blank: group!(tag!("div.line"), tag!("div.line")),
            answer: words.any_game.into(),
        },
        task(
            (words.what_fits)(example),
            listed("fits", &example.relatives(cards).collect::<Vec<_>>()),
        ),
        task(
            words.dead_ends.into(),
            group!(
                listed("dead-ends", &dead_ends),
                tag!("p", words.why_one_loses)
            ),
        ),
        task(
            (words.which_wins)(game.chain()),
            group!(
                listed("winning-moves", &winning),
                winning.is_empty().then_some(text.juniper.no_winning_card),
                lines
            ),
        ),
    ];
    if cards <= MOST_CARDS {
        let best = published_best(cards);
        tasks.push(task(
            words.longest_chain.into(),
            fact("length", best, (words.chain_record)(best)),
        ));
        tasks[0].blank = group!(
            tag!("div.number-grid").all((1..=cards).map(|card| tag!("span", card))),
            tasks[0].blank.clone()
        );
    }
    (
        format!(
            "{} {}",
            (words.juniper_rules)(cards),
            (text.juniper.opening_task)(game.setup())
        ),
        tasks,
    )
}

fn hanoi(text: &Text, position: &Position) -> (String, Vec<Task>) {
    let (words, disks) = (&text.sheets, position.disk_count());
    let sizes = 1..=disks.max(4) + 1;
    let table = |cell: fn(u32) -> String| {
        grid(vec![
            (
                text.hanoi.disks.into(),
                sizes.clone().map(|size| size.to_string()).collect(),
            ),
            (words.fewest_moves.into(), sizes.clone().map(cell).collect()),
        ])
    };
    let (at, left) = (total_moves(disks) * 3 / 4, fewest_moves(position));
    let (at, picture) = (at.max(1), tower_picture(text, position));
    let first = best_move(position)
        .and_then(|step| Some((text.hanoi.hint)(position.top(step.from)?, step, left)));
    let later = position_after(disks, at)
        .map(|later| fact("position", &later, tower_picture(text, &later)));
    let tasks = vec![
        Task {
            question: words.from_this_position.into(),
            blank: group!(picture.clone(), tag!("div.line")),
            answer: group!(picture, fact("moves-left", left, first)),
        },
        Task {
            question: words.fill_the_table.into(),
            blank: table(|_| String::new()),
            answer: table(|size| total_moves(size).to_string()),
        },
        task(
            (words.find_the_rule)(disks + 5),
            fact(
                "total-moves",
                total_moves(disks + 5),
                (words.rule_gives)(disks + 5, total_moves(disks + 5)),
            ),
        ),
        Task {
            question: (words.draw_after)(disks, at),
            blank: tower_picture(text, &Position::tower(disks)).class("empty"),
            answer: later.into(),
        },
    ];
    (words.hanoi_rules.into(), tasks)
}

/// `few` bottles are for a plan of the pupil's own.
fn poison(
    text: &Text,
    story: Story,
    few: u32,
    cellar: Cellar,
    method: Method,
) -> (String, Vec<Task>) {
    let (words, telling) = (&text.sheets, text.poison.telling(story));
    let binary = |bottles| {
        let tasters = Cellar { bottles, ..cellar }.tasters_needed();
        (
            tasters,
            Plan::new(
                Method::Binary,
                Cellar {
                    bottles,
                    tasters,
                    ..cellar
                },
            ),
        )
    };
    let ((few_tasters, Ok(small)), (tasters, Ok(large))) = (binary(few), binary(cellar.bottles))
    else {
        return Default::default();
    };
    let table = |mark: &str| {
        let row = |taster| {
            let cell = |bottle| {
                if small.run(bottle).falls.day_of(taster).is_some() {
                    mark.to_owned()
                } else {
                    String::new()
                }
            };
            (
                (text.poison.taster_stands)(taster),
                Bottle::up_to(few).map(cell).collect(),
            )
        };
        let head = (
            text.poison.bottle.to_owned(),
            Bottle::up_to(few)
                .map(|bottle| bottle.to_string())
                .collect(),
        );
        grid(
            [head]
                .into_iter()
                .chain(Taster::up_to(few_tasters).map(row))
                .collect(),
        )
    };
    let [one, other] = [42, 77].map(|percent| {
        Bottle::new((cellar.bottles * percent).div_ceil(100)).unwrap_or_else(|| unreachable!())
    });
    let (sippers, fallen) = (
        large.run(one).falls.tasters(),
        large.run(other).falls.tasters(),
    );
    let sum = (sippers.count() > 1).then(|| joined(sippers.iter().rev().map(Taster::value), " + "));
    let cost = Plan::new(method, cellar).map_or_else(
        |why| (text.plans.unworkable)(why).into(),
        |plan| fact("drops", plan.cost().drops, (words.plan_costs)(plan.cost())),
    );
    let tasks = vec![
        Task {
            question: (words.make_a_plan)(few, few_tasters),
            blank: table(""),
            answer: group!(table("×"), tag!("p", words.any_plan)),
        },
        task(
            (words.how_many_tasters)(cellar.bottles),
            fact("tasters", tasters, (text.poison.hint)(cellar)),
        ),
        task(
            (words.who_sips)(one),
            fact(
                "fallen",
                joined(sippers.iter(), ","),
                (text.poison.bottle_goes_to)(one, sum.as_deref(), sippers),
            ),
        ),
        task(
            format!("{} {}", (telling.fell)(fallen), text.poison.which_was_it),
            fact("found", other, (telling.is_in)(other)),
        ),
        task((words.try_the_plan)((text.plans.name)(method)), cost),
    ];
    ((telling.story)(cellar), tasks)
}
