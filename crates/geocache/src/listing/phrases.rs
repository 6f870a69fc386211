//! The phrases that Knobel understands in a story. A sentence is understood only if it is made of
//! the usual ones from end to end.

use itertools::Itertools;

use super::tokens::Token;
use super::vocabulary::{Word, plain};

/// In small letters without umlauts or punctuation. `#` is a number, and `/` parts the choices.
const USUAL: &[&str] = &[
    "tower/towers of hanoi",
    "turm/turme von hanoi",
    "# disks/discs/scheiben",
    "number of disks/discs #",
    "anzahl der scheiben #",
    "the tower has",
    "it has",
    "there are",
    "use/move/and/und",
    "play with",
    "solve the tower with",
    "der turm hat",
    "gespielt wird mit",
    "numbered from 1 the smallest",
    "die kleinste tragt die 1",
    "bring it/ihn",
    "from start/left to goal/right",
    "von start/links ins/nach ziel/rechts",
    "in as few moves as possible",
    "in as few moves as you can",
    "mit moglichst wenigen zugen",
    "with middle as a spare peg",
    "mitte dient als ablage",
    "move one disk/disc at a time",
    "never onto a smaller one",
    "bewege immer nur eine scheibe",
    "nie auf eine kleinere",
    "final/finale",
    "the cache is at",
    "der/die cache/dose liegt bei",
    "check/kontrolle",
    "to/zur check/kontrolle",
    "the digit sum of these coordinates is #",
    "die quersumme dieser koordinaten ist #",
];

/// A sentence without its punctuation.
pub struct Sentence {
    pub words: Vec<Word>,
    written: Vec<String>,
}

impl Sentence {
    pub fn new(tokens: &[Token], text: &str) -> Sentence {
        let is_punctuation = |word| matches!(word, Word::Comma | Word::Stop | Word::Arrow);
        let each = |token: &Token| {
            let written = plain(text[token.span.clone()].trim_end_matches('.'));
            // "Digit sum" is one token.
            let parts = written
                .split_whitespace()
                .map(|part| (token.word, part.to_owned()));
            parts.collect_vec()
        };
        let telling = tokens.iter().filter(|token| !is_punctuation(token.word));
        let (words, written) = telling.flat_map(each).unzip();
        Sentence { words, written }
    }

    pub fn is_usual(&self) -> bool {
        let mut at = 0;
        while at < self.words.len() {
            match USUAL
                .iter()
                .filter_map(|phrase| self.end_of(phrase, at))
                .max()
            {
                Some(end) => at = end,
                None => return false,
            }
        }
        true
    }

    /// Without its fillers. In a question "von" is one, and here it tells where from.
    pub fn telling(&self) -> impl Iterator<Item = Word> {
        self.words
            .iter()
            .zip(&self.written)
            .filter_map(|(&word, written)| match word {
                _ if written == "von" || written == "vom" => Some(Word::From),
                Word::Filler => None,
                word => Some(word),
            })
    }

    pub fn says_any(&self, phrases: &[&str]) -> bool {
        let begins_at = |at| {
            phrases
                .iter()
                .any(|phrase| self.end_of(phrase, at).is_some())
        };
        (0..self.words.len()).any(begins_at)
    }

    /// Where the phrase ends, if it begins at this word.
    fn end_of(&self, phrase: &str, start: usize) -> Option<usize> {
        phrase.split(' ').try_fold(start, |at, wanted| {
            let written = self.written.get(at)?;
            let fits = match wanted {
                "#" => self.words[at].value().is_some(),
                _ => wanted.split('/').any(|choice| choice == written),
            };
            fits.then_some(at + 1)
        })
    }
}
