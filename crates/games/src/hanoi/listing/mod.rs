//! Reads a cache listing, in German or English, by its keywords. What it cannot be sure of, it
//! reports.

mod question;
mod words;

use knobel_puzzles::cache::{Problem, Question, Template, compass_word};

use knobel_puzzles::hanoi::Peg;
use question::{is_answer_line, read_question};
use words::{Word, tidy, words};

/// In bytes.
const LONGEST: usize = 100 * 1024;
/// One question may run over this many lines.
const MOST_LINES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    TooLong,
    TooDeep,
    NothingFound,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub title: String,
    pub questions: Vec<Question>,
    pub template: Option<String>,
    /// Lines that look like a question, or like other coordinates to fill in.
    pub unread: Vec<String>,
    /// What the story says. It is offered, and never assumed.
    pub disks: Option<u32>,
    pub digit_sum: Option<u32>,
    /// The story names the middle peg and not the last one.
    pub may_end_on_middle: bool,
}

struct Line<'a> {
    text: &'a str,
    words: Vec<Word>,
    follows_blank: bool,
}

pub fn read(pasted: &str) -> Result<Listing, Refusal> {
    if pasted.len() > LONGEST {
        return Err(Refusal::TooLong);
    }
    let text = tidy(pasted);
    let (mut lines, mut follows_blank) = (Vec::new(), false);
    for text in text.lines().map(str::trim) {
        if !text.is_empty() {
            lines.push(Line {
                text,
                words: words(text),
                follows_blank,
            });
        }
        follows_blank = text.is_empty();
    }
    let (mut listing, mut rest) = (Listing::default(), &lines[..]);
    while let Some(line) = rest.first() {
        let used = if let Some((template, used)) = find_template(rest)? {
            listing.unread.extend(
                listing
                    .template
                    .replace(template.clone())
                    .filter(|earlier| *earlier != template),
            );
            used
        } else if let Some((letter, words)) = label(line) {
            listing.take_question(letter, words, rest)
        } else {
            listing.take_prose(line, rest.len() == lines.len());
            1
        };
        rest = &rest[used..];
    }
    let is_empty =
        listing.questions.is_empty() && listing.template.is_none() && listing.unread.is_empty();
    if is_empty {
        Err(Refusal::NothingFound)
    } else {
        Ok(listing)
    }
}

impl Listing {
    /// Returns how many lines the question has.
    fn take_question(&mut self, letter: char, mut words: Vec<Word>, lines: &[Line]) -> usize {
        let mut used = 1;
        for line in lines.iter().take(MOST_LINES).skip(1) {
            let is_other = label(line).is_some_and(|(other, _)| other != letter);
            let is_wrapped = || {
                let is_unfinished = lines[used - 1]
                    .text
                    .ends_with(|sign: char| !".?!)".contains(sign));
                let joined = [&words[..], &line.words].concat();
                !line.follows_blank
                    && match read_question(letter, &words) {
                        Some(_) => {
                            is_unfinished
                                && line
                                    .text
                                    .starts_with(|sign: char| sign.is_ascii_lowercase())
                        }
                        None => {
                            (is_unfinished && !line.text.contains(':') && !line.text.ends_with('?'))
                                || read_question(letter, &joined).is_some()
                        }
                    }
            };
            if is_other
                || find_template(&lines[used..]) != Ok(None)
                || !(is_answer_line(&line.words) || is_wrapped())
            {
                break;
            }
            words.extend(&line.words);
            used += 1;
        }
        match read_question(letter, &words)
            .filter(|_| self.questions.iter().all(|asked| asked.letter != letter))
        {
            Some(question) => self.questions.push(question),
            None => self.unread.push(
                lines[..used]
                    .iter()
                    .map(|line| line.text)
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
        }
        used
    }

    fn take_prose(&mut self, line: &Line, is_first: bool) {
        let has = |word| line.words.contains(&word);
        let has_peg = line
            .words
            .iter()
            .any(|word| matches!(word, Word::Peg(_) | Word::Side(_)));
        let numbers = || line.words.iter().filter_map(|word| word.value());
        let asks = line.text.contains('?') || has(Word::Sum) || has(Word::Count) || has(Word::Yes);
        let is_about_a_move = has(Word::Move) || has(Word::Moves) || has(Word::After);
        if asks && has_peg && is_about_a_move && numbers().next().is_some() && !has(Word::Example) {
            return self.unread.push(line.text.to_owned());
        }
        self.may_end_on_middle |= has(Word::Peg(Peg::Middle))
            && has(Word::Rod)
            && !has(Word::Peg(Peg::Goal))
            && !has(Word::Side(Peg::Goal));
        if has(Word::DigitSum) {
            self.digit_sum = numbers()
                .next_back()
                .and_then(|sum| sum.try_into().ok())
                .or(self.digit_sum);
        } else if is_first {
            self.title = line.text.chars().take(80).collect();
        }
        let counted = line
            .words
            .windows(2)
            .filter(|pair| pair[1] == Word::Disks)
            .find_map(|pair| pair[0].value());
        self.disks = self
            .disks
            .or(counted.and_then(|disks| disks.try_into().ok()));
    }
}

/// The letter that the line gives a value to, and its other words.
fn label(line: &Line) -> Option<(char, Vec<Word>)> {
    let lead_in = line
        .words
        .iter()
        .take(2)
        .take_while(|word| matches!(word, Word::Numeral(_) | Word::Ordinal(_) | Word::Question))
        .count();
    match (&line.words[lead_in..], &line.words[..]) {
        ([Word::Label(letter), rest @ ..], _) => Some((*letter, rest.to_vec())),
        ([Word::Letter(letter), rest @ ..], [Word::Question, ..]) => Some((*letter, rest.to_vec())),
        // At the end, as in "… = A" or "… The answer is A."
        (_, [rest @ .., Word::Letter(letter) | Word::Label(letter)])
            if rest.last() != Some(&Word::Rod) =>
        {
            let is_capital = line
                .text
                .trim_end_matches(|sign: char| !sign.is_ascii_alphabetic())
                .ends_with(*letter);
            (is_capital && read_question(*letter, rest).is_some()).then(|| (*letter, rest.to_vec()))
        }
        _ => None,
    }
}

/// A template with letters that starts in the first line, and how many lines it takes.
fn find_template(lines: &[Line]) -> Result<Option<(String, usize)>, Refusal> {
    let first = lines[0].text;
    let is_start = |&start: &usize| {
        let follows = first
            [start + compass_word(&first[start..]).map_or(1, |(_, length)| length)..]
            .trim_start_matches(|sign: char| sign == ':' || sign.is_whitespace());
        let has_degrees = follows.chars().take(5).any(|sign| "°º˚".contains(sign));
        !first[..start].ends_with(|sign: char| sign.is_ascii_alphanumeric())
            && (has_degrees
                || follows.starts_with(|sign: char| sign.is_ascii_digit() || sign == '('))
    };
    for start in first
        .match_indices(['N', 'S', 'n', 's'])
        .map(|(start, _)| start)
        .filter(is_start)
        .take(4)
    {
        let next = lines.get(1).map_or("", |line| line.text);
        let text: String = first[start..]
            .chars()
            .chain([' '])
            .chain(next.chars())
            .take(500)
            .collect();
        match Template::read_start(&text) {
            Ok((template, end)) if template.has_letters() => {
                let shown = text[..end]
                    .replace(['•', '\t'], " ")
                    .split_whitespace()
                    .collect::<Vec<_>>()
                    .join(" ");
                return Ok(Some((
                    shown,
                    if end > first.len() - start {
                        lines.len().min(2)
                    } else {
                        1
                    },
                )));
            }
            Err(Problem::TooDeep) => return Err(Refusal::TooDeep),
            _ => {}
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests;
