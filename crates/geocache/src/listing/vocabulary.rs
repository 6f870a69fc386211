//! Every word that the reader knows, in English and German. Any other in a question is asked about.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use knobel_puzzles::hanoi::Peg;

use crate::draft::PegName;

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
    Peg(PegName),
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
    /// Before "disks" it asks for a count.
    NumberOf,
    /// `Nr.`, which never does.
    Numbered,
    /// In a count, they say that a sum may be meant.
    Values,
    Rods,
    DigitSum,
    Yes,
    No,
    Otherwise,
    If,
    And,
    Or,
    On,
    To,
    From,
    Question,
    Arrow,
    Comma,
    Dash,
    Stop,
    Operation(Operation),
    /// Says nothing that matters, and may stand anywhere in a question.
    Filler,
    /// In the story these matter. In a question they are as unknown as any other.
    Story(Topic),
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    Plus,
    Minus,
    Times,
    Divide,
    Square,
    Double,
    Halve,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Example,
    /// Makes a statement less plain.
    Hedge,
    Repeated,
    /// A walk from the coordinates to somewhere else.
    Projection,
    Final,
    /// Coordinates that are not the final ones.
    Waypoint,
}

impl Word {
    pub fn value(self) -> Option<u128> {
        match self {
            Word::Numeral(value) | Word::Ordinal(value) | Word::Spelt(value) => Some(value),
            _ => None,
        }
    }

    pub fn letter(self) -> Option<char> {
        match self {
            Word::Label(letter) | Word::Letter(letter) => Some(letter),
            _ => None,
        }
    }

    pub fn is_digits(self) -> bool {
        matches!(self, Word::Numeral(_) | Word::Ordinal(_))
    }
}

/// In small letters without umlauts. A whole word wins over a beginning, which ends in `*`.
/// Only a word that makes the reader ask may have one.
const KEYWORDS: &[(Word, &str)] = &[
    (
        Word::Filler,
        "the of is are was were be has have had do does what which how there then this that it \
         its up with all lie lies lying sit sits stand stands hold holds contain contains \
         remain remains found located placed stacked both made done been completed played you \
         get gives give means answer result value write down note take use   hand \
         der die das dem den des ist sind war waren hat haben wie was welche welcher welches \
         gross hoch dann dort da liegt liegen steht stehen befindet befinden sich es gibt \
         ergibt ergeben betragt lautet alle aller mit von vom    wert antwort \
         ergebnis notiere bilde nimm du man ihr now jetzt nun",
    ),
    (
        Word::DigitSum,
        "quersumme prufsumme pruefsumme checksum crosssum digitsum qs",
    ),
    (
        Word::Side(Peg::Start),
        "left links linke linken linker linkem",
    ),
    (
        Word::Side(Peg::Goal),
        "right rechts rechte rechten rechter rechtem",
    ),
    (
        Word::Moves,
        "zugen zuegen zuge zuege schritten spielzugen moves steps",
    ),
    (Word::Move, "zug zugs zuges spielzug schritt move step"),
    (Word::After, "nach after once"),
    (
        Word::Sum,
        "summe scheibensumme gesamtsumme summiere addiere addiert sum add added",
    ),
    (Word::Total, "total insgesamt altogether  "),
    (
        Word::Count,
        "viele wieviele wieviel anzahl scheibenanzahl scheibenzahl zahle zaehle zahlt many count",
    ),
    (
        Word::Filler,
        "sitting standing resting remaining stecken steckt",
    ),
    (
        Word::Values,
        "numbers values together nummern zahlen werte zusammen",
    ),
    (Word::Rods, "pegs rods poles posts stabe staben stangen"),
    (Word::NumberOf, "number zahl"),
    (Word::Numbered, "nr nummer"),
    (Word::Disk, "scheibe disk disc ring"),
    (
        Word::Disks,
        "scheiben scheibennummern disks discs rings ringe ringen",
    ),
    (Word::Yes, "ja yes true wahr"),
    (Word::No, "nein no false falsch"),
    (
        Word::Otherwise,
        "sonst ansonsten andernfalls otherwise else",
    ),
    (Word::If, "wenn falls bei fur fuer if for"),
    (Word::And, "und and"),
    (Word::Or, "oder or"),
    (Word::On, "auf in im am an on at"),
    (Word::To, "bis through to onto zum zur ins"),
    (Word::From, "from"),
    (
        Word::Question,
        "frage aufgabe gesucht buchstabe variable question wanted letter",
    ),
    (Word::Operation(Operation::Plus), "plus"),
    (
        Word::Operation(Operation::Minus),
        "minus subtract* abzieh* abzug* subtrahier* ziehe",
    ),
    (Word::Operation(Operation::Times), "mal times multipl*"),
    (Word::Operation(Operation::Divide), "geteilt teile divid*"),
    (
        Word::Operation(Operation::Square),
        "quadrat quadrier* square squared",
    ),
    (
        Word::Operation(Operation::Double),
        "doppelt* verdoppel* verdoppl* double doubled twice",
    ),
    (
        Word::Operation(Operation::Halve),
        "halfte halbier* half halve halved",
    ),
    (
        Word::Operation(Operation::Other),
        "mod modulo hoch wurzel root cubed triple* swap* tausch* vertausch* revers* ruckwarts \
         backwards increas* decreas* reduc* erhoh* verringer* verminder* replace* ersetz*",
    ),
    (Word::Story(Topic::Example), "beispiel* example*"),
    (
        Word::Story(Topic::Hedge),
        "not never nicht nie niemals more fewer less mehr weniger another extra \
         further weitere* remove* entfern* without ohne except ausser twenty thirty forty fifty \
         sixty seventy eighty ninety hundred",
    ),
    (
        Word::Story(Topic::Repeated),
        "iterier* einstellig* iterated repeated",
    ),
    (
        Word::Story(Topic::Projection),
        "peil* projek* project* bearing azimut* offset versatz",
    ),
    (
        Word::Story(Topic::Waypoint),
        "bonus* park* header* posted listing* startkoord* startpunkt stage station* trailhead \
         referen* fake",
    ),
    (
        Word::Story(Topic::Final),
        "final* cache dose box versteck* schatz treasure zielkoord*",
    ),
];

const RODS: &str = "stab stabs stabes stange stapel turm turms saule pfosten platz position peg rod pole \
         post tower stack";
/// In German a rod may be joined to them.
const PEGS: [(PegName, &str); 4] = [
    (
        PegName::Start,
        "start starting anfang anfangs ausgangs quell source",
    ),
    (
        PegName::Middle,
        "mitte mittel mittlere mittleren mittlerer middle centre center",
    ),
    (PegName::Spare, "hilfs auxiliary spare"),
    (PegName::Goal, "ziel goal target destination"),
];

/// Each line has the same number as a count, and then as an ordinal without its German ending.
const NUMBERS: [(&str, &str); 21] = [
    ("kein keine keiner null none zero leer empty", ""),
    ("ein eine einer eins one", "erste first"),
    ("zwei two", "zweite second"),
    ("drei three", "dritte third"),
    ("vier four", "vierte fourth"),
    ("funf fuenf five", "funfte fuenfte fifth"),
    ("sechs six", "sechste sixth"),
    ("sieben seven", "siebte siebente seventh"),
    ("acht eight", "achte eighth"),
    ("neun nine", "neunte ninth"),
    ("zehn ten", "zehnte tenth"),
    ("elf eleven", "elfte eleventh"),
    ("zwolf zwoelf twelve", "zwolfte zwoelfte twelfth"),
    ("dreizehn thirteen", "dreizehnte thirteenth"),
    ("vierzehn fourteen", "vierzehnte fourteenth"),
    ("funfzehn fifteen", "funfzehnte fifteenth"),
    ("sechzehn sixteen", "sechzehnte sixteenth"),
    ("siebzehn seventeen", "siebzehnte seventeenth"),
    ("achtzehn eighteen", "achtzehnte eighteenth"),
    ("neunzehn nineteen", "neunzehnte nineteenth"),
    ("zwanzig", "zwanzigste twentieth"),
];

static DICTIONARY: LazyLock<BTreeMap<String, Word>> = LazyLock::new(|| {
    let mut dictionary = BTreeMap::new();
    let mut add = |word, stems: &str, endings: &str| {
        for stem in stems.split_ascii_whitespace() {
            dictionary.insert(stem.to_owned(), word);
            dictionary.extend(
                endings
                    .split_ascii_whitespace()
                    .map(|ending| (format!("{stem}{ending}"), word)),
            );
        }
    };
    add(Word::Rod, RODS, "");
    for (peg, names) in PEGS {
        add(Word::Peg(peg), names, RODS);
    }
    for (value, (count, ordinal)) in (0..).zip(NUMBERS) {
        add(Word::Spelt(value), count, "");
        add(Word::Ordinal(value), ordinal, "n m r s");
    }
    for &(word, spellings) in KEYWORDS {
        add(word, spellings, "");
    }
    dictionary
});
/// Of the beginnings that end in `*`.
const LONGEST_BEGINNING: usize = 10;

pub fn is_among(words: &str, written: &str) -> bool {
    words
        .split(' ')
        .any(|word| word.eq_ignore_ascii_case(written))
}

/// In small letters without umlauts.
pub fn plain(written: &str) -> String {
    let plain = |sign| match sign {
        'ä' => 'a',
        'ö' => 'o',
        'ü' => 'u',
        _ => sign,
    };
    let small = written
        .to_lowercase()
        .replace('ß', "ss")
        .replace('\u{308}', "");
    small.chars().map(plain).collect()
}

pub fn look_up(written: &str) -> Word {
    let word = plain(written);
    let by_beginning = |length| DICTIONARY.get(&format!("{}*", word.get(..length)?));
    let found = DICTIONARY
        .get(&word)
        .or_else(|| (3..=LONGEST_BEGINNING).find_map(by_beginning));
    found.copied().unwrap_or(Word::Unknown)
}
