//! The simulation's news, as sentences.

use itertools::Itertools;
use knobel_games::engine::named::Named;
use knobel_games::engine::view_data::Story;
use knobel_games::poison::news::{DayReport, FeastDay, News};
use knobel_puzzles::poison::{Cellar, Illegal, Poison};

use crate::i18n::{Text, t};

pub fn tell(text: Text, news: News, story: Story, cellar: Cellar) -> String {
    match news {
        News::Refused(why) => refusal(text, why, story),
        News::Shortfall(shortfall) => text.shortfall(shortfall),
        News::CountingHint => text.counting_hint(cellar),
        News::AddingHint => t!(text, "poison-adding-hint"),
        News::FindingHint => t!(text, "plans-finding-hint"),
        News::Idea(method) => t!(text, "plans-idea", plan = method.name()),
        News::GuessedRight(bottle) => {
            [t!(text, "poison-right"), text.poison_is_in(story, bottle)].join(" ")
        }
        News::GaveUp(bottle) => text.poison_is_in(story, bottle),
        News::Placed(poison) => {
            let place = match poison {
                Poison::Picked(bottle) => text.poison_is_in(story, bottle),
                Poison::Hidden { .. } => t!(text, "poison-is-hidden", story = story.name()),
            };
            [place, t!(text, "poison-first-day")].join(" ")
        }
        News::Changed(change, report) => {
            [text.change_made(change), today(text, report, story)].join(" ")
        }
        News::Today(report) => today(text, report, story),
    }
}

fn today(text: Text, report: DayReport, story: Story) -> String {
    let events = [
        report.fallen.map(|fallen| text.tasters_fell(story, fallen)),
        report
            .suspects_left
            .map(|bottles| t!(text, "plans-suspects-left", bottles = bottles)),
        report
            .drops_poured
            .map(|drops| t!(text, "plans-poured-today", drops = drops)),
        report.feast.map(|feast| match feast {
            FeastDay::Safe { good_bottles } => {
                t!(text, "poison-feast-is-safe", bottles = good_bottles)
            }
            FeastDay::NotFoundYet => t!(text, "poison-feast-is-today"),
        }),
    ];
    let events = events.into_iter().flatten().join(" ");
    match report.day {
        0 => t!(text, "poison-first-day"),
        day if events.is_empty() => t!(text, "poison-quiet-day", day = day),
        day => [t!(text, "poison-it-is-day", day = day), events].join(" "),
    }
}

fn refusal(text: Text, why: Illegal, story: Story) -> String {
    let story = story.name();
    match why {
        Illegal::Unworkable(why) => text.unworkable(why),
        Illegal::NoMoreDays => t!(text, "poison-illegal-no-more-days"),
        Illegal::TooEarly => t!(text, "poison-illegal-too-early"),
        Illegal::AlreadyFound(bottle) => t!(text, "poison-illegal-already-found", bottle = bottle),
        Illegal::NotInCellar { bottles } => {
            t!(text, "poison-illegal-not-in-cellar", bottles = bottles)
        }
        Illegal::OtherDay {
            bottle,
            taster,
            day,
        } => {
            t!(
                text,
                "poison-illegal-other-day",
                bottle = bottle,
                taster = taster,
                day = day
            )
        }
        Illegal::SippedButStands { bottle, taster } => {
            t!(
                text,
                "poison-sipped-but-stands",
                story = story,
                bottle = bottle,
                taster = taster
            )
        }
        Illegal::FellWithoutSip { bottle, taster } => {
            t!(
                text,
                "poison-fell-without-sip",
                story = story,
                bottle = bottle,
                taster = taster
            )
        }
    }
}
