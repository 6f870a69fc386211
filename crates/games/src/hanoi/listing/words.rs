//! A line as the keywords and numbers in it. Arrows, bullets and quotes of every kind fall away.

use knobel_puzzles::hanoi::Peg;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Numeral(u128),
    /// `7.`, `17th` or `siebten`.
    Ordinal(u128),
    /// `zwei` or `none`.
    Spelt(u128),
    /// A letter with `=`, `:` or the like behind it.
    Label(char),
    Letter(char),
    Peg(Peg),
    /// A peg, unless it is as in "are left" or "right after".
    Side(Peg),
    Rod,
    Move,
    Moves,
    After,
    Disk,
    Disks,
    Sum,
    Total,
    Count,
    NumberOf,
    Yes,
    No,
    Otherwise,
    Through,
    Or,
    Question,
    Example,
    DigitSum,
    /// Makes it a question of a kind that Knobel does not answer.
    Twist,
    /// Says nothing, and may stand in a line of answers.
    Filler,
    Prose,
}

impl Word {
    pub fn value(self) -> Option<u128> {
        match self {
            Word::Numeral(value) | Word::Ordinal(value) | Word::Spelt(value) => Some(value),
            _ => None,
        }
    }
}

/// The first entry that fits wins. `*` stands for any beginning or ending.
const KEYWORDS: &[(Word, &str)] = &[
    (
        Word::DigitSum,
        "quersumme* prufsumme* pruefsumme* checksum* digit",
    ),
    (
        Word::Twist,
        "vor bevor before nicht not nur only plus minus mal times produkt product grosst* groesst* kleinst* ober* untere* unterst* oben unten upper* lower* above below allein* alone fehl* missing oft often genau exactly mindestens hochstens least most beiden andere* other others differen* largest biggest smallest top topmost bottom gerade* ungerade* even odd mehr more weniger fewer less ausser except doppelt* double halb* half vorletzt* letzt* last *hundert* hundred thousand million",
    ),
    (
        Word::Peg(Peg::Start),
        "start* anfang* ausgangs* quell* source",
    ),
    (Word::Side(Peg::Start), "left links linke*"),
    (Word::Side(Peg::Goal), "right rechts rechte*"),
    (
        Word::Peg(Peg::Middle),
        "mitte* mittler* middle centre center hilfs* auxiliary spare",
    ),
    (Word::Peg(Peg::Goal), "ziel* goal target destination"),
    (Word::Rod, "stab stange stapel turm peg rod pole tower"),
    (
        Word::Moves,
        "zugen zuegen zuge zuege schritten spielzugen moves steps",
    ),
    (Word::Move, "zug zugs zuges spielzug schritt move step"),
    (Word::After, "nach after"),
    (Word::Sum, "*summe summiere* addier* sum add added"),
    (Word::Total, "total"),
    (
        Word::Count,
        "viele wieviele *anzahl zahle zaehle many count",
    ),
    (Word::NumberOf, "number nr nummer"),
    (Word::Disk, "scheibe disk disc ring"),
    (Word::Disks, "scheiben disks discs rings ringe*"),
    (Word::Yes, "ja yes"),
    (Word::No, "nein no"),
    (
        Word::Otherwise,
        "sonst ansonsten andernfalls otherwise else",
    ),
    (Word::Through, "bis through to"),
    (Word::Question, "frage aufgabe question"),
    (Word::Example, "beispiel* example"),
    (
        Word::Filler,
        "wenn falls dann bei ergibt gibt ist und der dem den if then for gives means is and the of",
    ),
    (Word::Or, "oder or"),
];

/// Each line has the same number in both languages, as a count and then as an ordinal.
const NUMBERS: [(&str, &str); 21] = [
    ("kein* null none zero leer empty", ""),
    ("ein eine einer eins one", "erste* first"),
    ("zwei two", "zweite* second"),
    ("drei three", "dritte* third"),
    ("vier four", "vierte* fourth"),
    ("funf fuenf five", "funfte* fuenfte* fifth"),
    ("sechs six", "sechste* sixth"),
    ("sieben seven", "siebte* siebente* seventh"),
    ("acht eight", "achte* eighth"),
    ("neun nine", "neunte* ninth"),
    ("zehn ten", "zehnte* tenth"),
    ("elf eleven", "elfte* eleventh"),
    ("zwolf zwoelf twelve", "zwolfte* zwoelfte* twelfth"),
    ("dreizehn thirteen", "dreizehnte* thirteenth"),
    ("vierzehn fourteen", "vierzehnte* fourteenth"),
    ("funfzehn fifteen", "funfzehnte* fifteenth"),
    ("sechzehn sixteen", "sechzehnte* sixteenth"),
    ("siebzehn seventeen", "siebzehnte* seventeenth"),
    ("achtzehn eighteen", "achtzehnte* eighteenth"),
    ("neunzehn nineteen", "neunzehnte* nineteenth"),
    ("zwanzig", "zwanzigste* twentieth"),
];

/// Undoes what Windows, mail programs and word processors do to a text.
pub fn tidy(pasted: &str) -> String {
    const MISREAD: [(&str, &str); 9] = [
        ("\r\n", "\n"),
        ("Ã¼", "ü"),
        ("Ã¤", "ä"),
        ("Ã¶", "ö"),
        ("Ãœ", "Ü"),
        ("Â", ""),
        ("&nbsp;", " "),
        ("&deg;", "°"),
        ("&gt;", ">"),
    ];
    let text = MISREAD
        .iter()
        .fold(pasted.to_owned(), |text, (wrong, right)| {
            text.replace(wrong, right)
        });
    let plain = |sign| match sign {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\0' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(sign as u32 - 0xfee0),
        _ => Some(sign),
    };
    text.chars().filter_map(plain).collect()
}

fn fits(patterns: &str, word: &str) -> bool {
    patterns.split(' ').any(|pattern| {
        match (pattern.strip_prefix('*'), pattern.strip_suffix('*')) {
            (Some(middle), Some(_)) => word.contains(middle.trim_end_matches('*')),
            (Some(ending), None) => word.ends_with(ending),
            (None, Some(beginning)) => word.starts_with(beginning),
            (None, None) => word == pattern,
        }
    })
}

fn keyword(word: &str) -> Word {
    let number = |(value, &(count, ordinal))| {
        fits(count, word)
            .then_some(Word::Spelt(value))
            .or(fits(ordinal, word).then_some(Word::Ordinal(value)))
    };
    let listed = KEYWORDS
        .iter()
        .find(|(_, patterns)| fits(patterns, word))
        .map(|&(keyword, _)| keyword);
    // "Twenty-third" must not be read as "third".
    let tens = fits(
        "twenty thirty forty fifty sixty seventy eighty ninety",
        word,
    )
    .then_some(Word::Twist);
    listed
        .or(tens)
        .or_else(|| (0..).zip(&NUMBERS).find_map(number))
        .unwrap_or(Word::Prose)
}

pub fn words(line: &str) -> Vec<Word> {
    let folded: String = line
        .chars()
        .filter(|&sign| sign != '\u{308}')
        .map(fold)
        .collect::<String>()
        .replace('ß', "ss");
    let (mut words, mut rest) = (Vec::new(), folded.as_str());
    while let Some(start) = rest.find(|sign: char| sign.is_ascii_alphanumeric()) {
        let (gap, text) = rest.split_at(start);
        let (word, after) = if text.as_bytes()[0].is_ascii_digit() {
            numeral(text)
        } else {
            alphabetic(text)
        };
        if let (Some(Word::Numeral(_)), Word::Numeral(_)) = (words.last(), word)
            && matches!(gap, "-" | "–")
        {
            words.push(Word::Through);
        }
        words.push(word);
        rest = after;
    }
    words
}

fn fold(sign: char) -> char {
    match sign {
        'ä' | 'Ä' => 'a',
        'ö' | 'Ö' => 'o',
        'ü' | 'Ü' => 'u',
        _ => sign.to_ascii_lowercase(),
    }
}

fn alphabetic(text: &str) -> (Word, &str) {
    let (word, after) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let is_marked = after.starts_with(['\t', '.'])
        || after
            .trim_start()
            .starts_with(['=', ':', ')', ']', '*', '-', '–', '—', '→', '⇒', '|']);
    // "z. B." and "e.g." are no labels.
    let is_abbreviation = after.strip_prefix('.').is_some_and(|rest| {
        rest.trim_start().as_bytes().get(1) == Some(&b'.')
            && rest
                .trim_start()
                .starts_with(|sign: char| sign.is_ascii_alphabetic())
    });
    match word.as_bytes() {
        [_] if is_abbreviation => (Word::Filler, after),
        [letter] => (
            (if is_marked { Word::Label } else { Word::Letter })(
                letter.to_ascii_uppercase().into(),
            ),
            after,
        ),
        _ => (keyword(word), after),
    }
}

fn numeral(text: &str) -> (Word, &str) {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(text);
    while let Some(group) = text[end..]
        .strip_prefix(['.', ',', '\'', '\u{a0}', '\u{202f}'])
        .filter(|group| digits(group) == 3)
    {
        end = text.len() - group.len() + 3;
    }
    let value = crate::typed_number::parse(&text[..end]).unwrap_or(u128::MAX);
    let after = &text[end..];
    let ending = after.bytes().take_while(u8::is_ascii_alphabetic).count();
    if fits("st nd rd th te ten sten", &after[..ending]) {
        (Word::Ordinal(value), &after[ending..])
    } else {
        (
            if after.starts_with('.') {
                Word::Ordinal(value)
            } else {
                Word::Numeral(value)
            },
            after,
        )
    }
}
