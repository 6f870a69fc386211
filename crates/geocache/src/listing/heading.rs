//! A line that gives the questions under it a part of their words: "After move 10:", or the head of
//! a table.

use itertools::Itertools;

use super::question::{self, ParsedQuestion};
use super::tokens::Token;
use super::vocabulary::Word;

const BETWEEN_CELLS: [char; 2] = ['\t', '|'];

/// The question with its heading's words, if every one of those is understood.
pub fn read(letter: char, heading: &[Token], body: &[Token], text: &str) -> Option<ParsedQuestion> {
    let (head, first) = (heading.first()?, body.first()?);
    if heading.len() + body.len() > question::MOST_WORDS {
        return None;
    }
    let columns = |token: &Token| line_of(token, text).matches(BETWEEN_CELLS).count();
    let is_table = heading
        .iter()
        .any(|token| column(token, text) > column(head, text));
    if is_table && columns(head) != columns(first) {
        return None;
    }
    let column = |token: &&Token| if is_table { column(token, text) } else { 0 };
    let cells = heading
        .iter()
        .chain(body)
        .sorted_by_key(column)
        .chunk_by(column);
    let mut tokens = Vec::new();
    for (_, cell) in &cells {
        let is_border = |token: &&Token| text[token.span.clone()].starts_with(BETWEEN_CELLS);
        tokens.extend(cell.filter(|token| !is_border(token)).cloned());
        // A number belongs to its own cell only.
        tokens.push(Token {
            word: Word::Comma,
            span: first.span.clone(),
        });
    }
    let is_of_the_body = |token: &Token| token.span.start >= first.span.start;
    question::read(letter, &tokens, text).filter(|read| read.left_over.iter().all(is_of_the_body))
}

fn column(token: &Token, text: &str) -> usize {
    let before = text[..token.span.start].rsplit('\n').next();
    before.unwrap_or_default().matches(BETWEEN_CELLS).count()
}

fn line_of<'a>(token: &Token, text: &'a str) -> &'a str {
    let start = text[..token.span.start]
        .rfind('\n')
        .map_or(0, |end| end + 1);
    text[start..].lines().next().unwrap_or_default().trim_end()
}
