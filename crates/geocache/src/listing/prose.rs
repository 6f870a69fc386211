//! The sentences round the questions and the formula. Each is understood, or listed as unread.

use std::ops::Range;

use itertools::Itertools;
use knobel_puzzles::hanoi::LEGENDARY_DISKS;

use super::passages::Passage;
use super::phrases::Sentence;
use super::tokens::Token;
use super::vocabulary::Word;
use super::{Reader, quote, story};
use crate::MOST_DISKS;
use crate::draft::DoubtKind;

/// In characters.
const LONGEST_TITLE: usize = 80;
/// A link holds no more unread sentences.
const MOST_LINKED: usize = 12;
const MOST_OFFERED_DISKS: usize = 4;

impl Reader<'_> {
    pub(super) fn take_prose(&mut self, prose: &[&Passage]) {
        let mut sure_disks = Vec::new();
        let mut unread: Vec<Range<usize>> = Vec::new();
        for passage in prose {
            let mut tokens = passage.tokens.clone();
            if let Some(check) = story::check(passage, self.text, self.letters) {
                tokens.retain(|token| !check.contains(&token.span.start));
                self.doubt(DoubtKind::Check, check);
            }
            let mut follows_unread = false;
            for tokens in tokens.split_inclusive(|token| token.word == Word::Stop) {
                let (sentence, span) = (Sentence::new(tokens, self.text), span_of(tokens));
                let is_usual = sentence.is_usual();
                self.fill_in(&sentence);
                match unread.last_mut() {
                    _ if is_usual && !sentence.words.is_empty() => {
                        sure_disks.extend(
                            story::disks(&sentence.words)
                                .iter()
                                .map(|mention| mention.disks),
                        );
                        self.understand(span);
                    }
                    // A full stop need not end a sentence, so neighbours stay together.
                    Some(last) if follows_unread => last.end = span.end,
                    _ if is_usual => {}
                    _ => unread.push(span),
                }
                follows_unread = !is_usual || (follows_unread && sentence.words.is_empty());
            }
        }
        self.take_title(prose);
        self.take_disks(prose, &sure_disks);
        self.list_unread(unread);
    }

    fn fill_in(&mut self, sentence: &Sentence) {
        let draft = &mut self.listing.draft;
        draft.rules = story::rules_after(sentence, draft.rules);
        if let Some(sum) = story::digit_sum(sentence) {
            draft.digit_sum = sum.to_string();
        }
    }

    /// "Tower of Hanoi" would tell no cache from another.
    fn take_title(&mut self, prose: &[&Passage]) {
        if let Some(first) = prose.first()
            && self.text[..first.span.start].trim().is_empty()
            && !Sentence::new(&first.tokens, self.text).is_usual()
        {
            let line = &self.text[first.span.clone()];
            self.listing.draft.title = line.chars().take(LONGEST_TITLE).collect();
        }
    }

    fn take_disks(&mut self, prose: &[&Passage], sure: &[Option<u32>]) {
        let mentions = prose
            .iter()
            .flat_map(|passage| story::disks(&passage.words()))
            .collect_vec();
        // Many a story tells of the legend's tower before it comes to its own.
        let own = mentions
            .iter()
            .filter(|mention| mention.disks != Some(LEGENDARY_DISKS));
        let plain = own
            .clone()
            .map(|mention| mention.disks.filter(|_| mention.is_plain));
        let sure = sure.iter().copied().all_equal_value().ok().flatten();
        let disks = sure.or(plain.clone().all_equal_value().ok().flatten());
        let is_possible = |disks: &u32| (1..=MOST_DISKS).contains(disks);
        let listing = &mut self.listing;
        listing.is_sure_of_disks = sure.is_some_and(|disks| is_possible(&disks));
        listing.draft.disks = disks
            .filter(is_possible)
            .map(|disks| disks.to_string())
            .unwrap_or_default();
        let mentioned = own.filter_map(|mention| mention.disks).filter(is_possible);
        listing.possible_disks = mentioned.unique().take(MOST_OFFERED_DISKS).collect();
    }

    fn list_unread(&mut self, spans: Vec<Range<usize>>) {
        let sentences = spans
            .into_iter()
            .map(|span| self.text[span].split_whitespace().join(" "));
        let listing = &mut self.listing;
        listing.unread = sentences.unique().collect();
        let linked = listing.unread.iter().take(MOST_LINKED);
        listing.draft.unread = linked.map(|sentence| quote(sentence)).collect();
        if listing.draft.unread != listing.unread {
            listing.draft.unread.push("…".into());
        }
    }
}

fn span_of(tokens: &[Token]) -> Range<usize> {
    tokens[0].span.start..tokens[tokens.len() - 1].span.end
}
