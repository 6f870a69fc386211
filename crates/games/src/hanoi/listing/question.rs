//! One question from its words, in any order. A number that it cannot account for makes it give up.

use knobel_puzzles::cache::{Kind, Question};
use knobel_puzzles::hanoi::Peg;

use super::words::Word;

/// No real question has more, and the search for its parts is quadratic.
const MOST_WORDS: usize = 200;

/// Such as `ja ⇒ C = 8` or `two disks: 7`.
pub fn is_answer_line(words: &[Word]) -> bool {
    use Word::{Disk, Disks, Filler, Label, Letter, No, Or, Otherwise, Yes};
    let is_part = |word: &Word| {
        word.value().is_some()
            || matches!(
                word,
                Yes | No | Or | Otherwise | Label(_) | Letter(_) | Disk | Disks | Filler
            )
    };
    words.iter().all(is_part) && words.iter().any(|word| word.value().is_some())
}

pub fn read_question(letter: char, words: &[Word]) -> Option<Question> {
    if words.len() > MOST_WORDS
        || words
            .iter()
            .any(|word| matches!(word, Word::Twist | Word::DigitSum))
    {
        return None;
    }
    let mut words: Vec<Word> = words
        .iter()
        .copied()
        .filter(|&word| word != Word::Filler)
        .collect();
    let after = take_move(&mut words)?;
    let peg = take_peg(&mut words)?;
    let has = |word| words.contains(&word);
    let counts = has(Word::Count)
        || (!has(Word::Sum)
            && words
                .windows(2)
                .any(|pair| pair == [Word::NumberOf, Word::Disks]));
    let kind = match (has(Word::Sum), counts, has(Word::Yes)) {
        (false, false, true) => check(&words)?,
        (false, true, false) => count(&words)?,
        (is_sum, false, false) if (is_sum || has(Word::Total)) && !words.iter().any(is_numeral) => {
            Kind::Sum
        }
        _ => return None,
    };
    Some(Question {
        letter,
        kind,
        peg,
        after,
    })
}

fn is_numeral(word: &Word) -> bool {
    matches!(word, Word::Numeral(_) | Word::Ordinal(_))
}

/// Finds the move number, and leaves a plain word in its place.
fn take_move(words: &mut [Word]) -> Option<u128> {
    let at = |index: usize| words.get(index).copied().unwrap_or(Word::Prose);
    let number = |index: usize| at(index).value().map(|_| index);
    let beside_move = |index: usize| {
        let before = number(index.wrapping_sub(1));
        let is_bound_to_it = at(index) == Word::Moves
            || matches!(at(index.wrapping_sub(1)), Word::Ordinal(_))
            || at(index.wrapping_sub(2)) == Word::After;
        let behind = number(index + 1)
            .or(number(index + 2).filter(|_| matches!(at(index + 1), Word::No | Word::NumberOf)));
        before.filter(|_| is_bound_to_it).or(behind).or(before)
    };
    let places = |word: fn(Word) -> bool| (0..words.len()).filter(move |&index| word(at(index)));
    let mut found: Vec<usize> = places(|word| matches!(word, Word::Move | Word::Moves))
        .filter_map(beside_move)
        .collect();
    if found.is_empty() {
        found = places(|word| word == Word::After)
            .filter_map(|index| number(index + 1))
            .collect();
    }
    let [index] = found[..] else { return None };
    if index > 1 && words[index - 2] == Word::Move {
        words[index - 1] = Word::Move;
    }
    std::mem::replace(&mut words[index], Word::Move).value()
}

/// By name, or as `peg B`, `Stab 2` or `second peg`.
fn take_peg(words: &mut [Word]) -> Option<Peg> {
    for index in 1..words.len() {
        let (place, number) = match words[index - 1..=index] {
            [
                Word::Rod,
                Word::Letter(letter @ 'A'..='C') | Word::Label(letter @ 'A'..='C'),
            ] => (index, letter as usize - 'A' as usize),
            [Word::Ordinal(number @ 1..=3), Word::Rod] => (index - 1, number as usize - 1),
            [
                Word::Rod,
                Word::Numeral(number @ 1..=3) | Word::Ordinal(number @ 1..=3),
            ] if !words.iter().any(|word| matches!(word, Word::Peg(_))) => {
                (index, number as usize - 1)
            }
            _ => continue,
        };
        words[place] = Word::Peg(Peg::ALL[number]);
    }
    for index in 0..words.len() {
        if let Word::Side(peg) = words[index] {
            let (next, is_alone) = (
                words.get(index + 1),
                words
                    .iter()
                    .filter(|word| matches!(word, Word::Peg(_) | Word::Side(_)))
                    .count()
                    == 1,
            );
            if next == Some(&Word::Rod) || (is_alone && next != Some(&Word::After)) {
                words[index] = Word::Peg(peg);
            }
        }
    }
    let mut named = Peg::ALL
        .into_iter()
        .filter(|&peg| words.contains(&Word::Peg(peg)));
    named.next().filter(|_| named.next().is_none())
}

fn values(words: &[Word]) -> Option<Vec<u32>> {
    words
        .iter()
        .filter_map(|&word| {
            if word == Word::No {
                Some(0)
            } else {
                word.value()
            }
        })
        .map(|value| value.try_into().ok())
        .collect()
}

/// The table is what follows the question.
fn count(words: &[Word]) -> Option<Kind> {
    let end = words
        .iter()
        .rposition(|word| matches!(word, Word::Move | Word::Moves | Word::Peg(_) | Word::Count))?;
    let entries = values(&words[end..])?;
    let is_whole = entries.len().is_multiple_of(2)
        && !words[..end].iter().any(is_numeral)
        && !words.contains(&Word::Otherwise);
    is_whole.then(|| Kind::Count {
        table: entries.chunks(2).map(|pair| (pair[0], pair[1])).collect(),
    })
}

fn check(words: &[Word]) -> Option<Kind> {
    let yes = words.iter().rposition(|&word| word == Word::Yes)?;
    let no = words
        .iter()
        .rposition(|word| matches!(word, Word::No | Word::Otherwise))?;
    let numbers: Vec<usize> = (0..words.len())
        .filter(|&index| words[index].value().is_some())
        .collect();
    // The last two numbers are the values. Each stands behind its word, or each before it.
    let [ref named @ .., first, second] = numbers[..] else {
        return None;
    };
    let value = |index: usize| u32::try_from(words[index].value()?).ok();
    let (earlier, later) = (yes.min(no), yes.max(no));
    let is_in_step =
        first < later && earlier < second && named.last().is_some_and(|&disk| disk < earlier);
    // "Disk 2 or 3", "2 disks" and "empty" all ask something else than "disks 2 and 3".
    let (&first_disk, is_disk) = (named.first()?, |word: &Word| {
        matches!(word, Word::Disk | Word::Disks)
    });
    let is_count = !words[..first_disk].last().is_some_and(is_disk)
        && is_disk(&words[first_disk + 1])
        && !matches!(words[first_disk], Word::Ordinal(_));
    if is_count || value(first_disk)? == 0 || words[first_disk..*named.last()?].contains(&Word::Or)
    {
        return None;
    }
    let mut disks = Vec::new();
    for &index in named {
        let from = disks
            .last()
            .filter(|_| words[index - 1..].starts_with(&[Word::Through]))
            .map(|last: &u32| last.saturating_add(1));
        disks.extend((from.or(value(index))?..=value(index)?).take(100));
    }
    let (yes, no) = if yes < no {
        (first, second)
    } else {
        (second, first)
    };
    is_in_step.then_some(Kind::Check {
        disks,
        yes: value(yes)?,
        no: value(no)?,
    })
}
