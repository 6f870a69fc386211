//! A text as its words, numbers and signs. Only quotes, brackets and bullets fall away.

use std::ops::Range;

use super::vocabulary::{Operation, Word, is_among, look_up};

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub word: Word,
    pub span: Range<usize>,
}

/// Undoes what Windows, mail programs and word processors do to a text.
pub fn tidy(pasted: &str) -> String {
    const MISREAD: [(&str, &str); 6] = [
        ("\r\n", "\n"),
        ("Ã¼", "ü"),
        ("Ã¤", "ä"),
        ("Ã¶", "ö"),
        ("Ãœ", "Ü"),
        ("â‡’", "⇒"),
    ];
    let decoded = html_escape::decode_html_entities(pasted).into_owned();
    let text = MISREAD
        .iter()
        .fold(decoded, |text, (wrong, right)| text.replace(wrong, right));
    let plain = |sign| match sign {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\0' | 'Â' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(sign as u32 - 0xfee0),
        _ => Some(sign),
    };
    text.chars().filter_map(plain).collect()
}

/// Of one part of the text. Their spans count from the start of the whole.
pub fn tokens(text: &str, part: Range<usize>) -> Vec<Token> {
    let (mut tokens, mut at) = (Vec::<Token>::new(), part.start);
    while let Some(sign) = text[at..part.end].chars().next() {
        let (before, rest) = (&text[part.start..at], &text[at..part.end]);
        let (word, length) = match sign {
            '0'..='9' => numeral(rest),
            _ if is_letter(sign) => alphabetic(before, rest),
            _ => symbol(before, rest, sign),
        };
        let mut span = at..at + length;
        at = span.end;
        let Some(mut word) = word else { continue };
        let is_of_digits = |last: &mut Token| is_among("digit cross", &text[last.span.clone()]);
        if word == Word::Sum
            && let Some(last) = tokens.pop_if(is_of_digits)
        {
            (word, span.start) = (Word::DigitSum, last.span.start);
        }
        tokens.push(Token { word, span });
    }
    tokens
}

/// What was read, if it means anything, and its length.
type Read = (Option<Word>, usize);

fn is_letter(sign: char) -> bool {
    (sign.is_alphabetic() && sign != 'º') || sign == '\u{308}'
}

fn alphabetic(before: &str, text: &str) -> Read {
    let (written, after) = text.split_at(text.find(|sign| !is_letter(sign)).unwrap_or(text.len()));
    let word = match written.as_bytes() {
        // "z. B." and "e.g." are no labels.
        [_] if is_abbreviation(after) => Word::Unknown,
        [b's'] if before.ends_with(['\'', '’']) => Word::Filler,
        [_] if before.ends_with(|sign: char| sign.is_ascii_digit()) => Word::Unknown,
        &[letter] if marks_a_label(after) => Word::Label(letter.to_ascii_uppercase().into()),
        &[letter] => Word::Letter(letter.to_ascii_uppercase().into()),
        // Word's arrow, without its font.
        _ if written == "è" => Word::Arrow,
        _ => look_up(written),
    };
    (Some(word), written.len())
}

fn is_abbreviation(after: &str) -> bool {
    let next = after
        .strip_prefix('.')
        .map(|rest| rest.trim_start().as_bytes());
    matches!(next, Some([letter, b'.', ..]) if letter.is_ascii_alphabetic())
}

fn marks_a_label(after: &str) -> bool {
    let next = after.trim_start_matches("**").trim_start();
    let is_dash = next
        .strip_prefix(['-', '–', '—'])
        .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
    after.starts_with(['\t', '.'])
        || next.starts_with(['=', ':', ')', ']', '→', '⇒', '|'])
        || is_dash
}

fn numeral(text: &str) -> Read {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(text);
    while let Some(group) = text[end..]
        .strip_prefix(['.', ',', '\'', '\u{a0}', '\u{202f}'])
        .filter(|group| digits(group) == 3)
    {
        end = text.len() - group.len() + 3;
    }
    let value = typed_number::parse(&text[..end]).unwrap_or(u128::MAX);
    let after = &text[end..];
    let ending = after.bytes().take_while(u8::is_ascii_alphabetic).count();
    if is_among("st nd rd th te ten sten", &after[..ending]) {
        (Some(Word::Ordinal(value)), end + ending)
    } else if after.starts_with('.') {
        (Some(Word::Ordinal(value)), end + 1)
    } else {
        (Some(Word::Numeral(value)), end)
    }
}

fn symbol(before: &str, text: &str, sign: char) -> Read {
    let shaft = text
        .chars()
        .take(3)
        .take_while(|&sign| "-–=".contains(sign))
        .map(char::len_utf8)
        .sum();
    if shaft > 0 && text[shaft..].starts_with('>') {
        return (Some(Word::Arrow), shaft + 1);
    }
    if text.starts_with("**") {
        return (None, 2);
    }
    let signs_a_number = text[sign.len_utf8()..].starts_with(|next: char| next.is_ascii_digit())
        && !before.ends_with(char::is_alphanumeric);
    let word = match sign {
        '-' | '–' | '—' | '−' if signs_a_number => Word::Operation(Operation::Minus),
        '-' | '–' | '—' | '−' | '‑' => Word::Dash,
        '+' => Word::Operation(Operation::Plus),
        '*' | '×' => Word::Operation(Operation::Times),
        '÷' => Word::Operation(Operation::Divide),
        '²' => Word::Operation(Operation::Square),
        '^' | '%' | '³' | '√' => Word::Operation(Operation::Other),
        '=' | ':' | '←'..='⇿' | '➔'..='➿' | '⟵'..='⟿' | '\u{f0e0}' | '\u{f0e8}' => {
            Word::Arrow
        }
        ',' | ';' | '/' | '|' => Word::Comma,
        '.' | '!' | '?' => Word::Stop,
        '&' => Word::And,
        '\u{f000}'..='\u{f0ff}' => return (None, sign.len_utf8()),
        _ if sign.is_whitespace() || "()[]{}\"„“”‚‘’'«»•·◦▪_#…".contains(sign) =>
        {
            return (None, sign.len_utf8());
        }
        _ => Word::Unknown,
    };
    (Some(word), sign.len_utf8())
}
