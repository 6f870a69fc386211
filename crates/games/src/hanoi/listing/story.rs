//! What the prose of a listing says: the tower, checks, and anything that would change the result.

use std::ops::Range;

use itertools::Itertools;
use knobel_geocache::Formula;
use knobel_puzzles::hanoi::Peg;

use super::passages::Passage;
use super::tokens::Token;
use super::vocabulary::{Topic, Word};

/// In words, before and after a number of disks.
const NEARBY: usize = 30;
/// A check has no more tokens.
const LONGEST_CHECK: usize = 60;

pub struct Mention<T> {
    pub what: T,
    pub span: Range<usize>,
}

/// A number of disks, and whether it is stated plainly. `None` where it is left to the reader.
pub fn disks(passage: &Passage) -> Vec<Mention<(Option<u32>, bool)>> {
    let (words, tokens) = (passage.words(), &passage.tokens);
    let counted = |index: usize| {
        let rest = words[index + 1..].iter().copied().take(4);
        let (length, number) = match (words[index], &rest.collect_vec()[..]) {
            (Word::Numeral(number) | Word::Spelt(number @ 2..), rest) => {
                let adjectives = rest
                    .iter()
                    .take_while(|word| {
                        matches!(word, Word::Unknown | Word::Dash | Word::Story(Topic::Hedge))
                    })
                    .count();
                matches!(
                    rest[adjectives..],
                    [Word::Disks, ..] | [Word::Disk, Word::Rod, ..]
                )
                .then_some((adjectives + 2, Some(number)))?
            }
            (Word::Count | Word::NumberOf, rest) => {
                let glue = rest
                    .iter()
                    .take_while(|word| matches!(word, Word::Filler | Word::Disks | Word::Arrow))
                    .count();
                rest[..glue].contains(&Word::Disks).then_some(())?;
                let number = rest.get(glue).and_then(|word| word.value());
                (glue + 1 + usize::from(number.is_some()), number)
            }
            _ => return None,
        };
        let near = &words[index.saturating_sub(3)..(index + length + 2).min(words.len())];
        let is_hedged = near.iter().any(|word| {
            matches!(
                word,
                Word::Story(Topic::Hedge) | Word::Operation(_) | Word::Or
            )
        }) || matches!(
            words[..index],
            [
                ..,
                Word::Numeral(_) | Word::Spelt(_),
                Word::Dash | Word::To | Word::And
            ]
        );
        // As in "The picture shows 5 disks. You need 6."
        let is_rival = |at: usize| {
            let is_other = words[at]
                .value()
                .is_some_and(|other| (4..=100).contains(&other) && Some(other) != number);
            is_other
                && !words[at + 1..]
                    .iter()
                    .take(3)
                    .any(|word| matches!(word, Word::Disks | Word::Moves))
        };
        let is_hedged = is_hedged
            || (index.saturating_sub(NEARBY)..words.len().min(index + NEARBY)).any(is_rival);
        let number = number.and_then(|number| u32::try_from(number).ok());
        let span = tokens[index].span.start..tokens[index + length - 1].span.end;
        Some(Mention {
            what: (number, !is_hedged),
            span,
        })
    };
    (0..words.len()).filter_map(counted).collect()
}

/// Where a sentence sends the tower. `None` where it speaks of the pegs, and not plainly.
pub fn goals(passage: &Passage) -> impl Iterator<Item = Mention<Option<Peg>>> {
    passage
        .tokens
        .split(|token| token.word == Word::Stop)
        .filter_map(|sentence| {
            let span = sentence.first()?.span.start..sentence.last()?.span.end;
            Some(Mention {
                what: goal(sentence)?,
                span,
            })
        })
}

fn goal(sentence: &[Token]) -> Option<Option<Peg>> {
    let words = sentence
        .iter()
        .map(|token| token.word)
        .filter(|&word| word != Word::Filler)
        .collect_vec();
    let has = |word| words.contains(&word);
    let is_about_the_end = has(Word::Story(Topic::Ending)) || has(Word::Move);
    let peg_at = |index: usize| {
        let (before, next) = (words.get(index.wrapping_sub(1)), words.get(index + 1));
        let peg = match (words[index], before, next) {
            (Word::Peg(peg), ..)
            | (Word::Side(peg), _, Some(Word::Rod | Word::To | Word::After)) => peg,
            (Word::Side(peg), Some(Word::From | Word::To | Word::After | Word::On), _) => peg,
            (Word::Letter(letter), Some(Word::To | Word::After), _)
                if index > 1 && words[index - 2].letter().is_some() =>
            {
                Peg::from_letter(letter)?
            }
            (
                Word::Letter(letter),
                None | Some(Word::From | Word::Rod),
                Some(Word::To | Word::After),
            ) => return Some((Some(&Word::From), Peg::from_letter(letter)?)),
            (Word::Letter(letter) | Word::Label(letter), Some(Word::Rod), _) => {
                return Some((words.get(index.wrapping_sub(2)), Peg::from_letter(letter)?));
            }
            (Word::Numeral(number @ 1..=3) | Word::Ordinal(number @ 1..=3), Some(Word::Rod), _) => {
                return Some((
                    words.get(index.wrapping_sub(2)),
                    Peg::ALL[number as usize - 1],
                ));
            }
            (Word::Ordinal(number @ 1..=3), _, Some(Word::Rod)) => Peg::ALL[number as usize - 1],
            _ => return None,
        };
        Some((before, peg))
    };
    let pegs = (0..words.len()).filter_map(peg_at).collect_vec();
    let is_destination = |before: Option<&Word>| match before {
        Some(Word::To | Word::After) => true,
        Some(Word::On) => is_about_the_end,
        _ => false,
    };
    let (destinations, others): (Vec<_>, Vec<_>) =
        pegs.iter().partition(|(before, _)| is_destination(*before));
    let named =
        |pegs: &[&(Option<&Word>, Peg)]| pegs.iter().map(|(_, peg)| *peg).unique().collect_vec();
    let starts_elsewhere = others
        .iter()
        .any(|&&(before, peg)| before == Some(&Word::From) && peg != Peg::Start);
    let is_about_the_tower = has(Word::Rod) || has(Word::Disks) || pegs.len() > 1;
    let is_plain = !has(Word::Story(Topic::Hedge)) && !has(Word::Or) && !starts_elsewhere;
    match (&named(&destinations)[..], &named(&others)[..]) {
        _ if !is_about_the_tower => None,
        ([], [Peg::Goal] | [Peg::Start, Peg::Goal]) if has(Word::Side(Peg::Goal)) => Some(None),
        ([], [] | [Peg::Start] | [Peg::Goal] | [_, _, _] | [Peg::Start, Peg::Goal]) => None,
        ([Peg::Goal], _) if is_plain => Some(Some(Peg::Goal)),
        ([Peg::Middle], [] | [Peg::Start]) if is_plain => Some(Some(Peg::Middle)),
        _ => Some(None),
    }
}

/// An equation such as `A+B+C+D = 25`.
pub fn check(passage: &Passage, text: &str, letters: &[char]) -> Option<Range<usize>> {
    let tokens = &passage.tokens;
    let equals = tokens
        .iter()
        .rposition(|token| &text[token.span.clone()] == "=")?;
    let result = tokens
        .get(equals + 1)
        .filter(|token| token.word.is_digits())?;
    let end = text[..result.span.end].trim_end_matches('.').len();
    let is_formula = |&start: &usize| {
        let read = Formula::read(&text[start..tokens[equals].span.start], letters);
        read.is_ok_and(|formula| {
            formula.letters().count() > 1
                && formula.letters().all(|letter| letters.contains(&letter))
        })
    };
    let earlier = &tokens[equals.saturating_sub(LONGEST_CHECK)..equals];
    let starts = earlier
        .iter()
        .map(|token| text[..token.span.start].trim_end_matches('(').len());
    starts
        .filter(|&start| start >= passage.span.start)
        .find(is_formula)
        .map(|start| start..end)
}

pub fn digit_sum(passage: &Passage) -> Option<u32> {
    let (words, _) = (passage.words(), passage.has(Word::DigitSum).then_some(())?);
    words
        .iter()
        .rfind(|word| word.is_digits())?
        .value()?
        .try_into()
        .ok()
}

/// Whether it looks like a question whose letter was not found.
pub fn asks(passage: &Passage, text: &str) -> bool {
    let words = passage.words();
    let has_any = |wanted: &[Word]| words.iter().any(|word| wanted.contains(word));
    (text[passage.span.clone()].contains('?') || has_any(&[Word::Sum, Word::Count, Word::Yes]))
        && has_any(&[Word::Move, Word::Moves, Word::After])
        && words
            .iter()
            .any(|word| matches!(word, Word::Peg(_) | Word::Side(_)))
        && words.iter().any(|word| word.value().is_some())
}

/// Whether it may tell the reader to do something to the values, the disks or the place.
pub fn instructs(
    passage: &Passage,
    text: &str,
    letters: &[char],
    follows_a_question: bool,
) -> bool {
    let words = passage.words();
    let operates = words
        .iter()
        .any(|word| matches!(word, Word::Operation(_) | Word::Sum));
    let names_a_letter = passage.tokens.iter().enumerate().any(|(index, token)| {
        let is_capital =
            |letter| letters.contains(&letter) && text[token.span.clone()].starts_with(letter);
        token
            .word
            .letter()
            .is_some_and(|letter| is_capital(letter) && (index > 0 || letter != 'A'))
    });
    let is_about_values = names_a_letter || passage.is_about(Topic::Each);
    let has_number = words.iter().any(|word| word.value().is_some());
    let is_brief = words.len() < 8;
    let changes_the_rules = passage.is_about(Topic::OtherRule)
        || words
            .windows(2)
            .any(|pair| pair[1] == Word::Rods && pair[0].value().is_some_and(|rods| rods > 3))
        || (passage.has(Word::Peg(Peg::Start))
            && words.windows(2).any(|pair| {
                pair[0] == Word::Move && pair[1].is_digits() && pair[1].value() == Some(1)
            }));
    (operates && (is_about_values || (follows_a_question && (has_number || is_brief))))
        || (passage.has(Word::DigitSum) && is_about_values && !has_number)
        || (passage.is_about(Topic::Projection) && has_number)
        || (follows_a_question
            && has_number
            && (names_a_letter || passage.is_about(Topic::Compass)))
        || changes_the_rules
        || words
            .split(|&word| word == Word::Stop)
            .any(numbers_disks_otherwise)
}

/// Whether the disks may not count up from 1, the smallest.
fn numbers_disks_otherwise(sentence: &[Word]) -> bool {
    let is_size = |word: &&Word| matches!(word, Word::Story(Topic::Largest | Topic::Smallest));
    let are_largest = sentence
        .iter()
        .filter(is_size)
        .map(|&word| word == Word::Story(Topic::Largest))
        .collect_vec();
    let is_label = |&at: &usize| {
        sentence[at].is_digits()
            && !matches!(
                sentence.get(at + 1),
                Some(Word::Disks | Word::Rods | Word::Moves)
            )
    };
    let labels = (0..sentence.len())
        .filter(is_label)
        .filter_map(|at| sentence[at].value())
        .collect_vec();
    let is_numbering = sentence.contains(&Word::Story(Topic::Numbering));
    let is_upside_down = are_largest
        .iter()
        .zip(&labels)
        .any(|(&is_largest, &label)| is_largest == (label == 1));
    let is_about_disks =
        is_numbering || sentence.contains(&Word::Disk) || sentence.contains(&Word::Disks);
    let counts_from_one = matches!(labels[..], [1, _])
        || (1..)
            .zip(&labels)
            .all(|(expected, &label)| label == expected);
    (is_about_disks && is_upside_down)
        || (is_numbering
            && (!counts_from_one || (labels.is_empty() && are_largest.first() == Some(&true))))
}
