//! The grammar of a latitude or a longitude, whose digits may be formulas.

use std::ops::Range;

use winnow::combinator::{alt, delimited, not, opt, peek, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use crate::formula::{self, Node, Operator, Term, lettered_operator, plus_or_minus, sum};
use crate::signs::{DEGREE, Input, MINUS, MINUTE, OPENING, Parsed, SECOND, gap, sign, word};

/// Of a minute, as listings write them.
pub(crate) const DECIMALS: usize = 3;

/// How both angles of a place say their direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    Before,
    After,
    Signed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Axis {
    Latitude,
    Longitude,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Angle {
    pub axis: Option<Axis>,
    pub is_negative: bool,
    pub size: Size,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Size {
    pub span: Range<usize>,
    /// Degrees, then perhaps minutes and seconds.
    pub wholes: Vec<Term>,
    /// Of the last of those.
    pub decimals: Option<Term>,
    pub offsets: Vec<Offset>,
}

/// `+ 0.137`, in the unit of the last whole part.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offset {
    pub is_negative: bool,
    pub whole: Term,
    pub decimals: Term,
}

impl Size {
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        let offsets = self
            .offsets
            .iter()
            .flat_map(|offset| [&offset.whole, &offset.decimals]);
        self.wholes.iter().chain(&self.decimals).chain(offsets)
    }

    pub fn has_usual_decimals(&self) -> bool {
        self.decimals
            .as_ref()
            .is_some_and(|decimals| match decimals.places() {
                [only] => !only.is_plain_number(),
                places => places.len() == DECIMALS,
            })
    }
}

pub(crate) fn angle(input: &mut Input, style: Style) -> Parsed<Angle> {
    let size = |input: &mut Input| size(input, style);
    let (axis, is_negative, size) = match style {
        Style::Before => {
            let name = terminated(alt((named_axis, direction)), (gap, opt(sign(":=")), gap));
            let ((axis, is_negative), size) = (name, size).parse_next(input)?;
            (Some(axis), is_negative, size)
        }
        Style::After => {
            let (size, (axis, is_negative)) =
                (size, preceded(gap, last_direction)).parse_next(input)?;
            (Some(axis), is_negative, size)
        }
        Style::Signed => {
            let (is_negative, size) = (minus, size).parse_next(input)?;
            (None, is_negative, size)
        }
    };
    Ok(Angle {
        axis,
        is_negative,
        size,
    })
}

fn minus(input: &mut Input) -> Parsed<bool> {
    opt(plus_or_minus)
        .map(|sign| sign == Some(Operator::Subtract))
        .parse_next(input)
}

/// `Lat: -`
fn named_axis(input: &mut Input) -> Parsed<(Axis, bool)> {
    let axis = match word(input, &["latitude", "lat", "breite"]) {
        Ok(_) => Axis::Latitude,
        Err(_) => {
            word(input, &["longitude", "long", "lon", "lng", "länge"]).map(|_| Axis::Longitude)?
        }
    };
    let is_negative = preceded((opt('.'), gap, opt(sign(":=")), gap), minus).parse_next(input)?;
    Ok((axis, is_negative))
}

/// The axis, and whether it is south or west.
pub(crate) fn direction(input: &mut Input) -> Parsed<(Axis, bool)> {
    const NAMES: &[&str] = &[
        "north", "nord", "south", "süd", "sÜd", "sued", "east", "ost", "west",
    ];
    let spelt = |input: &mut Input| word(input, NAMES).map(|name| char::from(name.as_bytes()[0]));
    Ok(
        match alt((spelt, sign("NSEOWnseow")))
            .parse_next(input)?
            .to_ascii_uppercase()
        {
            'N' => (Axis::Latitude, false),
            'S' => (Axis::Latitude, true),
            'W' => (Axis::Longitude, true),
            _ => (Axis::Longitude, false),
        },
    )
}

/// One that has a value is a letter to fill in where the angle goes on, as in `44.ABE W`.
fn last_direction(input: &mut Input) -> Parsed<(Axis, bool)> {
    let letters = input.state.letters;
    let has_value = input.starts_with(|sign: char| letters.contains(&sign.to_ascii_uppercase()));
    let alone = || terminated(direction, not(one_of(char::is_alphanumeric)));
    let goes_on = alt((
        (gap, opt(mark), gap, alone()).void(),
        (sign(".,"), formula::place).void(),
    ));
    terminated(alone(), not(goes_on.verify(|()| has_value))).parse_next(input)
}

fn size(input: &mut Input, style: Style) -> Parsed<Size> {
    // Without directions, only the spaces tell the parts from each other.
    let spaced = move |most| {
        move |input: &mut Input| spaced_run(input, if style == Style::Signed { 0 } else { most })
    };
    let degree_mark = alt((sign(DEGREE).void(), '*'.void(), |input: &mut Input| {
        word(input, &["grad", "deg"]).map(drop)
    }));
    let degrees = alt((terminated(spaced(3), (gap, degree_mark)), run));
    let minutes = alt((
        terminated(|input: &mut Input| arithmetic(input, run), peek(point)),
        terminated(spaced(2), peek(alt((point, (gap, mark).void())))),
        run,
    ));
    let short = |most| move |term: &Term| term.places().len() <= most;
    let wholes = (
        degrees.verify(short(3)),
        opt(delimited(
            gap,
            minutes.verify(short(4)),
            opt((gap, sign(MINUTE))),
        )),
        opt(preceded(gap, run.verify(short(2)))),
    );
    let decimals = alt((
        |input: &mut Input| arithmetic(input, operand),
        spaced(DECIMALS),
    ));
    let offset = (
        delimited(gap, plus_or_minus, gap),
        terminated(run, sign(".,")),
        run,
    )
        .map(|(sign, whole, decimals)| Offset {
            is_negative: sign == Operator::Subtract,
            whole,
            decimals,
        })
        .verify(|_| style != Style::Signed);
    let closing = || opt((gap, mark));
    let parts = (
        wholes,
        opt(preceded(point, decimals)),
        closing(),
        repeat(0.., offset),
        closing(),
    );
    let (((degrees, minutes, seconds), decimals, _, offsets, _), span) =
        parts.with_span().parse_next(input)?;
    let wholes = [Some(degrees), minutes, seconds]
        .into_iter()
        .flatten()
        .collect();
    let mut size = Size {
        span,
        wholes,
        decimals,
        offsets,
    };
    if let Some((decimals, offset)) = size
        .decimals
        .as_ref()
        .filter(|_| size.wholes.len() == 2)
        .and_then(thousandths)
    {
        size.decimals = Some(decimals);
        size.offsets.push(offset);
    }
    Ok(size)
}

/// `345 + (A*B)/1000` is the decimals 345 and an offset.
fn thousandths(decimals: &Term) -> Option<(Term, Offset)> {
    let Node::Operation(sign @ (Operator::Add | Operator::Subtract), terms) = &decimals.node else {
        return None;
    };
    let Node::Operation(Operator::Divide, fraction) = &terms[1].node else {
        return None;
    };
    let [above, below] = fraction.as_ref();
    let is_thousand = below
        .places()
        .iter()
        .map(|place| &place.node)
        .eq(&[1, 0, 0, 0].map(Node::Digit));
    let term = |node| Term {
        span: above.span.clone(),
        node,
    };
    let offset = Offset {
        is_negative: *sign == Operator::Subtract,
        whole: term(Node::Digit(0)),
        decimals: term(Node::Bracket(above.clone().into())),
    };
    is_thousand.then(|| (terms[0].clone(), offset))
}

fn point(input: &mut Input) -> Parsed<()> {
    (gap, sign(".,"), gap).void().parse_next(input)
}

fn mark(input: &mut Input) -> Parsed<()> {
    let is_mark = |sign| {
        [DEGREE, MINUTE, SECOND]
            .iter()
            .any(|marks| marks.contains(sign))
    };
    take_while(1..=2, is_mark).void().parse_next(input)
}

/// Outside brackets it needs a letter: `44.123 + 5` does not say five of what.
fn arithmetic(input: &mut Input, run: formula::Run) -> Parsed<Term> {
    let term = sum(input, run)?;
    (term.is_operation() && !term.letters().is_empty())
        .then_some(term)
        .ok_or(EmptyError)
}

/// Of arithmetic in the decimals. It is neither an offset nor a word of the prose.
fn operand(input: &mut Input) -> Parsed<Term> {
    not(prose).parse_next(input)?;
    terminated(run, not((sign(".,"), place))).parse_next(input)
}

/// A word with a small letter that has no value, or the article before one.
fn prose(input: &mut Input) -> Parsed<()> {
    let letters = input.state.letters;
    let is_strange =
        |sign: char| sign.is_lowercase() && !letters.contains(&sign.to_ascii_uppercase());
    let is_word = |word: &str| word.len() > 1 && word.replace('x', "").contains(is_strange);
    let word = take_while(1.., char::is_alphabetic).verify(is_word);
    (
        opt(sign(OPENING)),
        not(formula::digit_sum),
        opt((sign("aAI"), ' ')),
        word,
    )
        .void()
        .parse_next(input)
}

/// Spaces may stand in it while it has at most so many places.
fn spaced_run(input: &mut Input, most: usize) -> Parsed<Term> {
    let mut places = run(input)?.places().to_vec();
    loop {
        let room = most.saturating_sub(places.len());
        let fits = move |more: &Term| more.places().len() <= room;
        let more = preceded((gap, not(prose), not(lettered_operator)), run.verify(fits));
        match opt(more).parse_next(input)? {
            Some(more) => places.extend_from_slice(more.places()),
            None => return Ok(Term::run(places)),
        }
    }
}

fn run(input: &mut Input) -> Parsed<Term> {
    let further = repeat(0.., preceded(not(lettered_operator), place));
    let (first, further): (_, Vec<_>) = (place, further).parse_next(input)?;
    Ok(Term::run([vec![first], further].concat()))
}

fn place(input: &mut Input) -> Parsed<Term> {
    if input.state.ends_with_direction {
        not(last_direction).parse_next(input)?;
    }
    formula::place(input)
}

/// What may begin an angle in this style. It spares the parser most of a text.
pub(crate) fn may_begin(sign: char, style: Style) -> bool {
    match style {
        Style::Before => "NSEOWLB".contains(sign.to_ascii_uppercase()),
        Style::After => sign.is_ascii_digit(),
        Style::Signed => sign.is_ascii_digit() || sign == '+' || MINUS.contains(sign),
    }
}
