//! What the prose of a listing says plainly: the disks, the rules and checks.

use std::ops::Range;

use itertools::Itertools;
use knobel_puzzles::hanoi::Peg;

use super::passages::Passage;
use super::phrases::Sentence;
use super::vocabulary::{Topic, Word};
use crate::draft::PegName;
use crate::{Formula, Rules};

/// A check has no more tokens.
const LONGEST_CHECK: usize = 60;

/// Tell a sentence on the tower from one on the way to the cache.
const TASKS: &[&str] = &["move/bring/shift/tower/disks/discs/turm/scheiben/stapel"];
const NUMBERED_FROM_LARGEST: &[&str] = &[
    "disk/disc/number 1/one is the largest/biggest/big/large/bottom",
    "largest/biggest/bottom disk/disc/one is/has number/disk/disc 1/one",
    "numbered from the largest/biggest/bottom",
    "1/eins ist die grosste/unterste",
    "grosste/unterste scheibe hat/tragt die nummer 1/eins",
];
const START_IS_MOVE_ONE: &[&str] = &[
    "start/setup counts as move 1/one",
    "starting position counts as move 1/one",
    "ausgangsstellung/startstellung/start zahlt/gilt als zug 1/eins",
];

/// A number of disks in the story.
pub struct Mention {
    /// `None` where it is left to the reader.
    pub disks: Option<u32>,
    pub is_plain: bool,
}

pub fn disks(words: &[Word]) -> Vec<Mention> {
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
                Word::Story(Topic::Hedge | Topic::Example) | Word::Operation(_) | Word::Or
            )
        }) || matches!(
            words[..index],
            [.., Word::If]
                | [
                    ..,
                    Word::Numeral(_) | Word::Spelt(_),
                    Word::Dash | Word::To | Word::And
                ]
        );
        Some(Mention {
            disks: number.and_then(|number| u32::try_from(number).ok()),
            is_plain: !is_hedged,
        })
    };
    (0..words.len()).filter_map(counted).collect()
}

/// The rules with what the sentence says of them. Whoever pasted it still has to confirm them.
pub fn rules_after(sentence: &Sentence, mut rules: Rules) -> Rules {
    if sentence.words.contains(&Word::Story(Topic::Hedge)) || sentence.words.contains(&Word::Or) {
        return rules;
    }
    rules.numbers_from_largest |= sentence.says_any(NUMBERED_FROM_LARGEST);
    rules.start_is_move_one |= sentence.says_any(START_IS_MOVE_ONE);
    let words = sentence.telling().filter(|&word| word != Word::Rod);
    let place = |word| match word {
        Word::Side(peg) => Some(peg),
        Word::Peg(PegName::Middle) => Some(Peg::Middle),
        _ => None,
    };
    let pairs = words
        .tuple_windows()
        .filter_map(|(before, word)| Some((before, place(word)?)));
    let is_a_task = sentence.says_any(TASKS);
    match pairs.filter(|_| is_a_task).collect_vec()[..] {
        [(Word::From, from), (Word::To | Word::After | Word::On, to)] => {
            rules.starting_on(from).ending_on(to)
        }
        [(Word::To, to)] => rules.ending_on(to),
        [(Word::On, to)] if sentence.says_any(&["auf den/die"]) => rules.ending_on(to),
        _ => rules,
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

pub fn digit_sum(sentence: &Sentence) -> Option<u32> {
    let words = &sentence.words;
    words.contains(&Word::DigitSum).then_some(())?;
    let number = words.iter().rfind(|word| word.is_digits())?;
    number.value()?.try_into().ok()
}
