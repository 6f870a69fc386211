//! A listing, cut into coordinates, labelled questions and the prose between them.

use std::ops::Range;

use itertools::Itertools;

use super::answers::is_answer_line;
use super::question;
use super::tokens::{Token, tokens};
use super::vocabulary::{Topic, Word};
use crate::Template;

/// One question may run over this many lines.
const MOST_LINES: usize = 12;

pub enum Role {
    Coordinates(Box<Template>),
    /// The letter, and how many of the tokens are its label.
    Labelled(char, usize),
    Prose,
}

pub struct Passage {
    pub role: Role,
    pub span: Range<usize>,
    pub tokens: Vec<Token>,
    /// Line breaks before it: 0 on the same line, 2 after a blank one.
    pub breaks: usize,
}

impl Passage {
    pub fn words(&self) -> Vec<Word> {
        self.tokens.iter().map(|token| token.word).collect()
    }
}

pub fn cut(text: &str, letters: &[char]) -> Vec<Passage> {
    let (mut passages, mut done) = (Vec::new(), 0);
    for (start, sign) in text.char_indices() {
        let begins_a_word =
            !text[..start].ends_with(|sign: char| sign.is_alphanumeric() || ".,+".contains(sign));
        if start >= done
            && begins_a_word
            && !sign.is_whitespace()
            && let Some((template, length)) = Template::find(&text[start..], letters)
        {
            cut_lines(text, done..start, &mut passages);
            done = start + length;
            passages.push(Passage {
                role: Role::Coordinates(template.into()),
                span: start..done,
                tokens: Vec::new(),
                breaks: 0,
            });
        }
    }
    cut_lines(text, done..text.len(), &mut passages);
    let mut end = 0;
    for passage in &mut passages {
        passage.breaks = text[end..passage.span.start].matches('\n').count();
        end = passage.span.end;
    }
    join_questions(passages, text)
}

/// Each letter that is given a value, before it is known whether the text does give it one.
pub fn labelled_letters(text: &str) -> Vec<char> {
    let mut passages = Vec::new();
    cut_lines(text, 0..text.len(), &mut passages);
    let letter = |passage: Passage| match passage.role {
        Role::Labelled(letter, _) => Some(letter),
        _ => None,
    };
    passages.into_iter().filter_map(letter).unique().collect()
}

fn cut_lines(text: &str, part: Range<usize>, passages: &mut Vec<Passage>) {
    let mut line_start = part.start;
    for line in text[part].split_inclusive('\n') {
        let tokens = tokens(text, line_start..line_start + line.len());
        let (mut first, mut start, mut role) = (0, line_start, role_of(&tokens, text));
        for index in 1..=tokens.len() {
            let is_last = index == tokens.len();
            if !is_last && !starts_another(&tokens[first..], index - first, &role, text) {
                continue;
            }
            let end = if is_last {
                line_start + line.len()
            } else {
                tokens[index].span.start
            };
            let trimmed = text[start..end].trim_end_matches(|sign: char| {
                sign.is_whitespace() || (!is_last && ";,|(".contains(sign))
            });
            let span = start + trimmed.len() - trimmed.trim_start().len()..start + trimmed.len();
            let next_role = role_of(&tokens[index..], text);
            let role = std::mem::replace(&mut role, next_role);
            let within = tokens[first..index]
                .iter()
                .filter(|token| token.span.end <= span.end);
            let tokens = within.cloned().collect();
            passages.push(Passage {
                role,
                span,
                tokens,
                breaks: 0,
            });
            (first, start) = (index, end);
        }
        line_start += line.len();
    }
}

fn role_of(tokens: &[Token], text: &str) -> Role {
    let is_lead_in = |token: &&Token| {
        let is_bullet = !text[token.span.clone()].contains(char::is_alphanumeric);
        is_bullet || token.word.is_digits() || token.word == Word::Question
    };
    let lead_in = tokens.iter().take(4).take_while(is_lead_in).count();
    let is_announced = tokens[..lead_in]
        .iter()
        .any(|token| token.word == Word::Question);
    // "1. How many …" is numbered, and "7. Zug: …" is not.
    let is_numbered = !tokens
        .get(lead_in)
        .is_some_and(|token| matches!(token.word, Word::Move | Word::Moves));
    match (tokens.get(lead_in).map(|token| token.word), tokens) {
        (Some(Word::Label(_)), _) if is_item(&tokens[lead_in..], text) => Role::Prose,
        (Some(Word::Label(letter)), _) => Role::Labelled(letter, lead_in + 1),
        (Some(Word::Letter(letter)), _) if is_announced => Role::Labelled(letter, lead_in + 1),
        _ => letter_at_the_end(tokens, text).map_or(Role::Prose, |letter| {
            Role::Labelled(letter, lead_in * usize::from(is_numbered))
        }),
    }
}

/// Such as "a) Move one disk at a time", in a list of rules.
fn is_item(tokens: &[Token], text: &str) -> bool {
    use Word::{After, Arrow, Count, Sum, Total};
    let asks = |token: &Token| {
        matches!(token.word, After | Arrow | Count | Sum | Total) || token.word.is_digits()
    };
    text[tokens[0].span.clone()].starts_with(char::is_lowercase) && !tokens.iter().any(asks)
}

/// As in "… = A" or "… The answer is A."
fn letter_at_the_end(tokens: &[Token], text: &str) -> Option<char> {
    let last = tokens.iter().rposition(|token| token.word != Word::Stop)?;
    let letter = tokens[last]
        .word
        .letter()
        .filter(|&letter| text[tokens[last].span.clone()].starts_with(letter))?;
    question::read(letter, &tokens[..last], text).map(|_| letter)
}

/// Whether a question or the final's heading begins in the middle of a line. A label there may also
/// be a peg, or a part of a formula.
fn starts_another(tokens: &[Token], index: usize, role: &Role, text: &str) -> bool {
    let ends_a_sentence = matches!(
        tokens[index - 1].word,
        Word::Stop | Word::Comma | Word::Ordinal(_)
    );
    if let [
        Token {
            word: Word::Story(Topic::Final),
            ..
        },
        rest @ ..,
    ] = &tokens[index..]
    {
        return ends_a_sentence
            && rest
                .iter()
                .all(|token| matches!(token.word, Word::Arrow | Word::On));
    }
    let (Word::Label(letter), label) = (tokens[index].word, &tokens[index].span) else {
        return false;
    };
    let is_set = text[label.end..].trim_start().starts_with('=');
    let is_marked = is_set
        || (text[label.clone()].starts_with(letter) && text[label.end..].starts_with([':', ')']));
    let previous = &tokens[index - 1];
    let stands_apart = text[previous.span.end..label.start]
        .chars()
        .all(char::is_whitespace);
    let may_follow = match (role, previous.word) {
        (Role::Labelled(own, length), _) if *own == letter || index < *length => false,
        (_, Word::Stop) => true,
        (_, Word::Comma) => &text[previous.span.clone()] != "/",
        (Role::Prose, Word::Arrow) => &text[previous.span.clone()] == ":",
        (Role::Prose, _) => false,
        (_, word) => {
            word.value().is_some() || matches!(word, Word::Move | Word::Moves | Word::Peg(_))
        }
    };
    is_marked && stands_apart && may_follow
}

/// A question takes in its answers, and every line that stands right under it and is no heading.
fn join_questions(passages: Vec<Passage>, text: &str) -> Vec<Passage> {
    let (mut joined, mut has_headings) = (Vec::new(), false);
    let mut passages = passages.into_iter().multipeek();
    while let Some(mut passage) = passages.next() {
        has_headings |=
            matches!(passage.role, Role::Prose) && question::is_only_a_move(&passage.tokens, text);
        for _ in 1..MOST_LINES {
            let Role::Labelled(letter, _) = passage.role else {
                break;
            };
            let Some(next) = passages.peek() else { break };
            let words = next.words();
            let is_answer = is_answer_line(&words)
                && words
                    .iter()
                    .filter_map(|word| word.letter())
                    .all(|own| own == letter);
            let is_heading = text[next.span.clone()].ends_with(':')
                || (has_headings && question::is_only_a_move(&next.tokens, text));
            let is_check = words.contains(&Word::DigitSum)
                || words.iter().filter(|word| word.letter().is_some()).count() > 2;
            let is_attached = next.breaks == 1
                && !is_heading
                && !(is_check && words.iter().any(|word| word.is_digits()));
            let is_prose = matches!(next.role, Role::Prose);
            let coordinates = passages
                .peek()
                .filter(|after| matches!(after.role, Role::Coordinates(_)));
            let shares_their_line = coordinates.is_some_and(|after| after.breaks == 0);
            let heads_them = coordinates.is_some() && !words.iter().any(|word| word.is_digits());
            if !is_prose || shares_their_line || !(is_answer || (is_attached && !heads_them)) {
                break;
            }
            let next = passages.next().expect("it has been peeked at");
            passage.span.end = next.span.end;
            passage.tokens.extend(next.tokens);
        }
        joined.push(passage);
    }
    joined
}
