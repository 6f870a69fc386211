//! The four plans side by side. The chart is a table, so screen readers get the same numbers.

use knobel_puzzles::poison::{Cellar, Cost, Method, Plan};

use crate::poison::Story;
use crate::text::Language;
use crate::view::{View, tag};
use crate::widgets::{bar, table};

const DROPS_PER_MILLILITRE: u32 = 20;

pub fn comparison(&(cellar, story, language): &(Cellar, Story, Language)) -> View {
    let text = language.text();
    let (words, telling, number) = (&text.plans, text.poison.telling(story), text.common.number);
    let plans = Method::ALL.map(|method| Plan::new(method, cellar).map(|plan| plan.cost().clone()));
    let row = |name: View, cell: &dyn Fn(&Cost) -> View| {
        tag!("tr", tag!("th", name).attr("scope", "row")).all(
            plans
                .iter()
                .map(|plan| plan.as_ref().map_or_else(|_| tag!("td", "–"), cell)),
        )
    };
    let plain = |name: &'static str, say: &dyn Fn(&Cost) -> String| {
        row(name.into(), &|cost| tag!("td", say(cost)))
    };
    let tenths =
        |part: u32, whole: u32| (text.common.tenths)(((part * 10 + whole / 2) / whole).into());
    let days = |cost: &Cost| {
        let is_late = cost.days > cellar.deadline;
        tag!(
            "td",
            cost.days,
            " ",
            tag!(
                "small",
                if is_late {
                    words.too_late
                } else {
                    words.in_time
                }
            )
        )
        .class_if(is_late, "warning")
    };
    let all_losses = |cost: &Cost| {
        (0..)
            .zip(&cost.bottles_by_losses)
            .map(|(lost, bottles)| lost * bottles)
            .sum()
    };
    let figures = [
        row((words.days_until)(cellar.deadline).into(), &days),
        plain(words.drops, &|cost| number(cost.drops.into())),
        plain(words.millilitres, &|cost| {
            tenths(cost.drops, DROPS_PER_MILLILITRE)
        }),
        plain(words.left_sealed, &|cost| {
            (words.bottle_range)(&(cost.sealed.0..=cost.sealed.1))
        }),
        plain(telling.lost_at[0], &|cost| {
            cost.bottles_by_losses
                .iter()
                .take_while(|&&bottles| bottles == 0)
                .count()
                .to_string()
        }),
        plain(telling.lost_at[1], &|cost| {
            tenths(all_losses(cost), cellar.bottles)
        }),
        plain(telling.lost_at[2], &|cost| {
            (cost.bottles_by_losses.len() - 1).to_string()
        }),
    ];

    let histograms = || plans.iter().flatten().map(|cost| &cost.bottles_by_losses);
    let tallest = histograms().flatten().copied().max().unwrap_or(1);
    let losses = (0..histograms().map(Vec::len).max().unwrap_or(0)).map(|lost| {
        row((lost as u32).into(), &|cost| {
            let bottles = cost.bottles_by_losses.get(lost).copied().unwrap_or(0);
            bar(bottles.into(), tallest.into(), bottles.to_string())
        })
    });
    let [binary, rounds, gentle, staggered] = Method::ALL.map(words.name);
    let excuse = |(method, plan): (Method, &Result<Cost, _>)| {
        Some(tag!(
            "p.warning",
            tag!("b", (words.name)(method), ": "),
            (words.unworkable)(*plan.as_ref().err()?)
        ))
    };
    tag!(
        "div.sheet.scrolls",
        table(&[words.plan, binary, rounds, gentle, staggered], figures).class("side-by-side")
    )
    .all(Method::ALL.into_iter().zip(&plans).filter_map(excuse))
    .with(tag!("h3", words.histogram))
    .with(
        table(
            &[telling.tasters_lost, binary, rounds, gentle, staggered],
            losses,
        )
        .class("side-by-side chart"),
    )
    .named("region", (words.tool_name)(super::Tool::Compare))
    .attr("tabindex", "0")
}
