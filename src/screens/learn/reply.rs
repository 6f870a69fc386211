//! The goal, and the answer to the last tap. Each board words its own part of them.

use itertools::Itertools;
use knobel_games::hanoi::legend::{LEGENDARY_DISKS, Span};
use knobel_games::learn::exercise::{Act, Exercise, Refusal, Verdict};
use knobel_games::learn::origin::Origin;
use knobel_games::learn::practice::{Hint, Note, Practice};
use knobel_games::looks::Story;
use knobel_games::named::Named;
use knobel_puzzles::hanoi::total_moves;
use yew::prelude::*;

use super::words::{Context, Words};
use crate::components::Status;
use crate::hooks::{PartProps, use_story, use_text};
use crate::i18n::{Text, t};

#[component]
pub fn Reply(PartProps { kept }: &PartProps<Practice>) -> Html {
    let (text, story) = (use_text(), use_story());
    let practice = kept.model();
    let is_refusal = is_refusal(&practice);
    html! {
        <Status
            message={message(text, story, &practice)}
            serial={practice.notes.serial}
            {is_refusal}
        />
    }
}

pub fn is_refusal(practice: &Practice) -> bool {
    match practice.verdict() {
        Verdict::Open => matches!(practice.notes.latest, Some(Note::Refused(..))),
        verdict => verdict == Verdict::Missed,
    }
}

pub fn goal(text: Text, story: Story, practice: &Practice) -> String {
    let own = words_of(practice.exercise()).goal(text, practice.page);
    match (practice.origin(), own) {
        (Origin::Lesson(seat), own)
            if own.is_none() || (practice.page == 0 && !seat.task().words.is_empty()) =>
        {
            text.task_goal(seat.task(), story)
        }
        (_, Some(own)) => own,
        (Origin::Step(step), None) => text.step_goal(step, story),
        _ => text.daily_goal(practice.exercise(), story),
    }
}

fn words_of(exercise: &Exercise) -> &dyn Words {
    match exercise {
        Exercise::Fits(fits) => fits,
        Exercise::Duel(duel) => duel,
        Exercise::Pairs(pairs) => pairs,
        Exercise::Tower(tower) => tower,
        Exercise::Tasting(tasting) => tasting,
        Exercise::KingsCellar(cellar) => cellar,
        Exercise::Question(question) => question,
        Exercise::Trap(trap) => trap,
        Exercise::Settled(settled) => settled,
        Exercise::Walk(walk) => walk,
        Exercise::Boxes(boxes) => boxes,
    }
}

/// The news, with praise and the moral once the goal is met.
fn message(text: Text, story: Story, practice: &Practice) -> String {
    let news = news(text, story, practice);
    if practice.verdict() != Verdict::Met || practice.page > 0 {
        return news;
    }
    // Nobody is praised for failing to beat a proof.
    let is_praised = practice.exercise().pages() == 0;
    let done = is_praised.then(|| t!(text, "learn-done", credit = practice.credit().name()));
    [done, Some(news), moral(text, practice.origin())]
        .into_iter()
        .flatten()
        .join(" ")
}

pub fn news(text: Text, story: Story, practice: &Practice) -> String {
    let words = words_of(practice.exercise());
    let note = practice.notes.latest;
    let context = Context {
        text,
        story,
        note,
        is_waiting: practice.is_waiting(),
    };
    match (practice.verdict(), note) {
        (Verdict::Met, _) if practice.page > 0 => words.page(context, practice.page),
        (Verdict::Met | Verdict::Missed, _) => words.news(context),
        (_, Some(Note::Refused(_, why))) => words
            .refusal(context, why)
            .unwrap_or_else(|| refusal(text, why)),
        (_, Some(Note::NotYourTurn)) => t!(text, "juniper-not-your-turn"),
        (_, Some(Note::Hint(Hint::Nudge))) => words.nudge(context),
        (_, Some(Note::Hint(Hint::Act(act)))) => {
            words.hint(context, act).unwrap_or_else(|| hint(text, act))
        }
        (_, Some(Note::Hint(Hint::GoBack))) => t!(text, "learn-go-back"),
        (_, Some(Note::Changed(change))) => {
            [text.change_made(change), words.news(context)].join(" ")
        }
        _ => words.news(context),
    }
}

fn moral(text: Text, origin: Origin) -> Option<String> {
    let step = origin.step()?;
    let legend = text.duration(Span::of_seconds(total_moves(LEGENDARY_DISKS)));
    Some(t!(text, "learn-moral", step = step.name(), legend = legend))
}

fn refusal(text: Text, why: Refusal) -> String {
    match why {
        Refusal::Card(why) => text.illegal_card(why),
        Refusal::Disk(why) => text.illegal_disk_move(why),
        Refusal::SecondOfAKind(card) => t!(text, "learn-second-of-a-kind", card = card),
        Refusal::OffThePlan(card) => t!(text, "proof-off-the-plan", card = card),
        Refusal::NoChangeLeft { changes } => t!(text, "table-no-change-left", changes = changes),
        Refusal::PlanIsFixed => t!(text, "table-plan-is-fixed"),
        Refusal::NotInRange { most } => t!(text, "number-wanted", least = 1u32, most = most),
        Refusal::NotNow => t!(text, "learn-not-now"),
    }
}

fn hint(text: Text, act: Act) -> String {
    match act {
        Act::Card(card) => t!(text, "learn-hint-card", card = card),
        Act::Disk(step) => t!(
            text,
            "learn-hint-move",
            from = text.peg_name(step.from),
            to = text.peg_name(step.to)
        ),
        Act::Name(bottle) => t!(text, "learn-hint-bottle", bottle = bottle),
        Act::Taster(taster) => t!(text, "learn-hint-taster", value = taster.value()),
        Act::Number(number) => t!(text, "learn-hint-number", number = number),
        Act::Drink | Act::Pour(_) => t!(text, "learn-hint-drink"),
        Act::Box(_) => t!(text, "bound-hint"),
        Act::Again | Act::Swap => t!(text, "learn-go-back"),
    }
}
