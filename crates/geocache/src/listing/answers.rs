//! The values that a question gives to its answers.

use std::ops::Range;

use itertools::Itertools;

use super::vocabulary::Word;

/// Such as `ja ⇒ C = 8` or `two disks: 7`.
pub fn is_answer_line(words: &[Word]) -> bool {
    use Word::{Label, Letter, No, Otherwise, Yes};
    let is_part = |&word: &Word| {
        word.value().is_some()
            || is_glue(word)
            || matches!(word, Yes | No | Otherwise | Label(_) | Letter(_))
    };
    words.iter().all(is_part) && words.iter().any(|word| word.value().is_some())
}

fn is_glue(word: Word) -> bool {
    use Word::{And, Arrow, Comma, Dash, Disk, Disks, Filler, If, Stop};
    matches!(
        word,
        Filler | Arrow | Dash | Comma | Stop | If | And | Disk | Disks
    )
}

/// `none → 2, one → 1`, or `2 for none, 1 for one`. The words begin and end with a number.
pub fn table(words: &[Word]) -> Option<Vec<(u32, u32)>> {
    let number = |word: Word| {
        if word == Word::No {
            Some(0)
        } else {
            word.value()
        }
    };
    let places = words
        .iter()
        .positions(|&word| number(word).is_some())
        .collect_vec();
    let is_whole = places.len().is_multiple_of(2)
        && words
            .iter()
            .all(|&word| is_glue(word) || number(word).is_some());
    // An arrow between two entries shows that they were paired wrongly, as in `1-2 → 5, 3-4 → 7`.
    let is_in_step = places
        .iter()
        .skip(1)
        .tuples()
        .all(|(&end, &next)| !words[end..next].contains(&Word::Arrow));
    (is_whole && is_in_step).then_some(())?;
    let entry = |(&first, &second): (&usize, &usize)| {
        let is_reversed = words[first..second].contains(&Word::If);
        let (count, value) = if is_reversed {
            (second, first)
        } else {
            (first, second)
        };
        let is_spelt_backwards = words[count].is_digits() && !words[value].is_digits();
        let is_split = words[first..second].contains(&Word::And);
        let [count, value] = [count, value].map(|index| u32::try_from(number(words[index])?).ok());
        count
            .zip(value)
            .filter(|_| !is_spelt_backwards && !is_split)
    };
    let entries: Vec<_> = places.iter().tuples().map(entry).collect::<Option<_>>()?;
    entries
        .iter()
        .map(|(count, _)| count)
        .all_unique()
        .then_some(entries)
}

/// The values for yes and for no, and the words that give them.
pub fn check_values(words: &[Word]) -> Option<(Range<usize>, [u32; 2])> {
    use Word::{If, No, Otherwise, Yes};
    let places = words.iter().positions(|&word| !is_glue(word)).collect_vec();
    let value = |word: Word| u32::try_from(word.value()?).ok();
    let is_conditional = words.contains(&If) && !words.contains(&Yes);
    (0..places.len()).find_map(|start| {
        let next = places[start..]
            .iter()
            .take(4)
            .map(|&index| words[index])
            .collect_vec();
        let (length, yes, no) = match next[..] {
            [Yes, yes, No | Otherwise, no] | [No, no, Yes | Otherwise, yes] => (4, yes, no),
            [yes, Yes, no, No | Otherwise] | [no, No, yes, Yes]
                if words[places[start]..].starts_with(&[next[0], If]) =>
            {
                (4, yes, no)
            }
            [yes, Yes, Otherwise, no] => (4, yes, no),
            [yes, Otherwise, no, ..] if is_conditional => (3, yes, no),
            _ => return None,
        };
        Some((
            places[start]..places[start + length - 1] + 1,
            [value(yes)?, value(no)?],
        ))
    })
}
