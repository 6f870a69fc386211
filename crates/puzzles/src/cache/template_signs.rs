//! A template's text, cut into the signs that matter.

use super::Problem;

pub const DEEPEST_BRACKETS: usize = 16;
/// In bytes.
pub const LONGEST_TEMPLATE: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Sign {
    /// A digit, a capital letter or a whole bracket.
    Place(String),
    Degree,
    Point,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub sign: Sign,
    pub follows_gap: bool,
    /// Where it ends in the text.
    pub end: usize,
}

impl Token {
    pub fn place(&self) -> Option<&str> {
        match &self.sign {
            Sign::Place(place) => Some(place),
            _ => None,
        }
    }
}

/// Undoes what word processors and keyboards do to a sum.
fn plain(sign: char) -> char {
    match sign {
        '[' | '{' => '(',
        ']' | '}' => ')',
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '×' | '·' | '⋅' | '∙' => '*',
        ':' | '÷' => '/',
        'º' | '˚' | '⁰' => '°',
        _ => sign.to_ascii_uppercase(),
    }
}

/// The letter for a direction that the text starts by spelling out, and that word's length.
pub fn compass_word(text: &str) -> Option<(char, usize)> {
    let length = text
        .find(|sign: char| !sign.is_ascii_alphabetic() && sign != 'ü')
        .unwrap_or(text.len());
    let is_known = "nord north süd south ost east west"
        .split(' ')
        .any(|word| word.eq_ignore_ascii_case(&text[..length]));
    text.chars()
        .next()
        .filter(|_| is_known)
        .map(|letter| (letter.to_ascii_uppercase(), length))
}

/// Anything else, such as spaces, quotes and bullets, is a gap.
pub(super) fn tokens(text: &str) -> Result<Vec<Token>, Problem> {
    let (mut tokens, mut bracket, mut depth, mut follows_gap) =
        (Vec::new(), String::new(), 0, false);
    let mut word_end = 0;
    for (start, written) in text
        .char_indices()
        .take_while(|&(start, _)| start < LONGEST_TEMPLATE)
    {
        if start < word_end {
            continue;
        }
        if let Some((_, length)) =
            compass_word(&text[start..]).filter(|_| depth == 0 && (follows_gap || start == 0))
        {
            word_end = start + length;
        }
        let sign = match plain(written) {
            sign if depth > 0 || sign == '(' => {
                depth = depth + usize::from(sign == '(') - usize::from(sign == ')');
                if depth > DEEPEST_BRACKETS {
                    return Err(Problem::TooDeep);
                }
                bracket.extend(Some(sign).filter(|sign| !sign.is_whitespace()));
                if depth > 0 {
                    continue;
                }
                Sign::Place(std::mem::take(&mut bracket))
            }
            '°' => Sign::Degree,
            '.' | ',' => Sign::Point,
            // A sum without brackets must not pass for two places.
            sign @ ('0'..='9' | 'A'..='Z' | '+' | ')') => Sign::Place(sign.into()),
            sign @ ('-' | '*') if !follows_gap => Sign::Place(sign.into()),
            _ => {
                follows_gap = true;
                continue;
            }
        };
        tokens.push(Token {
            sign,
            follows_gap: std::mem::take(&mut follows_gap),
            end: start + written.len_utf8(),
        });
    }
    if depth > 0 {
        tokens.push(Token {
            sign: Sign::Place(bracket),
            follows_gap,
            end: text.len(),
        });
    }
    Ok(tokens)
}
