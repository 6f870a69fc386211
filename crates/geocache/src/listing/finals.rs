//! Which of a listing's coordinates are the final ones, and whether what stands round them matters.

use std::ops::Range;

use itertools::Itertools;

use super::passages::{Passage, Role};
use super::tokens::Token;
use super::vocabulary::{Topic, Word};
use crate::Template;

/// In the order in which they are trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    Final,
    None,
    Waypoint,
}

pub struct Candidate<'a> {
    /// `None` where it only looks like a formula.
    pub template: Option<&'a Template>,
    pub span: Range<usize>,
    pub heading: Heading,
    /// What stands beside it, and may be a part of it.
    pub loose_end: Option<Range<usize>>,
}

/// Those with the best heading come first.
pub fn candidates<'a>(passages: &'a [Passage], text: &str, letters: &[char]) -> Vec<Candidate<'a>> {
    let is_words = |passage: &&Passage| !matches!(passage.role, Role::Coordinates(_));
    let words_at = |index: usize| passages.get(index).filter(is_words);
    let candidate = |(index, passage): (usize, &'a Passage)| {
        let (above, after) = (words_at(index.wrapping_sub(1)), words_at(index + 1));
        let before = above.filter(|_| passage.breaks == 0);
        match &passage.role {
            Role::Coordinates(template) if template.has_letters() => {
                let is_last_on_its_line =
                    passages.get(index + 2).is_none_or(|next| next.breaks > 0);
                let beside = after.filter(|after| {
                    after.breaks == 0 && is_last_on_its_line && after.tokens.len() <= 2
                });
                let heads = above.filter(|above| {
                    let ends_another_line = above.breaks == 0 && index > 1 && passage.breaks > 0;
                    let is_near = passage.breaks < 2 && !ends_another_line;
                    matches!(above.role, Role::Prose)
                        && (is_near || text[above.span.clone()].ends_with(':'))
                });
                let lead = before.filter(|before| leads_in(before, passage, text));
                let tail = after.filter(|after| continues(after, text, letters));
                Some(Candidate {
                    template: Some(template),
                    span: passage.span.clone(),
                    heading: heading(heads.into_iter().chain(beside)),
                    loose_end: lead.or(tail).map(|loose| loose.span.clone()),
                })
            }
            Role::Prose => Some(Candidate {
                template: None,
                span: broken_formula(passage, text)?,
                heading: heading([passage].into_iter()),
                loose_end: None,
            }),
            _ => None,
        }
    };
    passages
        .iter()
        .enumerate()
        .filter_map(candidate)
        .sorted_by_key(|candidate| candidate.heading)
        .collect()
}

fn heading<'a>(near: impl Iterator<Item = &'a Passage>) -> Heading {
    let kinds = near.map(|passage| {
        // In a long line, only the sentence next to the coordinates is about them.
        let sentences = passage.tokens.split(|token| token.word == Word::Stop);
        let last = sentences
            .rev()
            .find(|sentence| !sentence.is_empty())
            .unwrap_or_default();
        let has = |topic| last.iter().any(|token| token.word == Word::Story(topic));
        match (
            has(Topic::Waypoint) || has(Topic::Example),
            has(Topic::Final),
        ) {
            (true, _) => Heading::Waypoint,
            (false, true) => Heading::Final,
            (false, false) => Heading::None,
        }
    });
    kinds
        .into_iter()
        .find(|&heading| heading != Heading::None)
        .unwrap_or(Heading::None)
}

/// Whether a number, a letter or a minus before coordinates may be their beginning.
fn leads_in(before: &Passage, coordinates: &Passage, text: &str) -> bool {
    let since_colon = before
        .tokens
        .rsplit(|token| token.word == Word::Arrow)
        .next()
        .unwrap_or_default();
    let formula = &text[coordinates.span.clone()];
    let may_be_signed = !formula.contains(['°', 'º']);
    formula.starts_with(|sign: char| !sign.is_alphabetic())
        && since_colon
            .iter()
            .any(|token| token.word.is_digits() || (may_be_signed && token.word == Word::Dash))
}

/// Whether what follows a formula may be more of it.
fn continues(after: &Passage, text: &str, letters: &[char]) -> bool {
    let written = |token: &Token| &text[token.span.clone()];
    let spells_letters = |token: &Token| {
        written(token)
            .chars()
            .all(|sign| sign == 'x' || letters.contains(&sign.to_ascii_uppercase()))
    };
    let words = after.words();
    if after.breaks > 0 {
        let [Word::Operation(_) | Word::Dash, next, ..] = words[..] else {
            return false;
        };
        return (next.is_digits() || matches!(next, Word::Letter(_)))
            && matches!(after.role, Role::Prose);
    }
    let is_article = |index: usize| {
        written(&after.tokens[index]).eq_ignore_ascii_case("a")
            && after.tokens.get(index + 1).is_some_and(|next| {
                written(next).chars().count() > 1
                    && next.word == Word::Unknown
                    && !spells_letters(next)
            })
    };
    let is_sign = |(index, token): (usize, &Token)| match token.word {
        Word::Operation(_) | Word::Story(Topic::Projection) => true,
        Word::Spelt(number) => number > 1,
        word => word.is_digits() || (spells_letters(token) && !is_article(index)),
    };
    let is_digit_sum = matches!(
        words[..],
        [.., Word::DigitSum, _] | [.., Word::DigitSum, Word::Arrow | Word::Filler, _]
    );
    let rest = &after.tokens[..if is_digit_sum {
        words.len() - 1
    } else {
        words.len()
    }];
    rest.iter().enumerate().any(is_sign)
}

/// From a direction that has degrees behind it, to the end of the line.
fn broken_formula(passage: &Passage, text: &str) -> Option<Range<usize>> {
    let begins = |token: &&Token| {
        let rest = &text[token.span.end..passage.span.end];
        let near: String = rest.chars().take(12).collect();
        let has_degrees = near.contains(['°', 'º', '˚'])
            || near
                .trim_start()
                .starts_with(|sign: char| sign.is_ascii_digit());
        matches!(token.word.letter(), Some('N' | 'S'))
            && has_degrees
            && rest.chars().take(24).any(|sign| ".,".contains(sign))
    };
    Some(passage.tokens.iter().find(begins)?.span.start..passage.span.end)
}
