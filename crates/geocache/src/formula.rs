//! The grammar of arithmetic, from the loosest bond to the tightest:
//!
//! ```text
//! sum     = product { (+ | -) product }
//! product = power { (* | / | %) power }
//! power   = joined [ ^ joined | ² | ³ ]
//! joined  = run { & run }
//! run     = place { place }
//! place   = digit | letter | ( sum ) | QS( sum )
//! ```

use std::ops::Range;

use winnow::combinator::{alt, delimited, not, opt, peek, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::stream::Location;
use winnow::token::{one_of, take_till, take_while};

use crate::Problem;
use crate::signs::{
    CLOSING, Context, DIVIDE, Input, LONGEST_TEMPLATE, MINUS, OPENING, Parsed, TIMES, gap, input,
    is_too_deep, sign, word,
};

const DIGIT_SUM: &[&str] = &[
    "quersumme",
    "qs",
    "checksum",
    "cs",
    "cross sum",
    "crosssum",
    "digit sum",
    "digitsum",
];
const REPEATED_DIGIT_SUM: &[&str] = &[
    "iterierte quersumme",
    "einstellige quersumme",
    "iqs",
    "eqs",
    "ichecksum",
    "ics",
    "digital root",
    "digitalroot",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Term {
    pub span: Range<usize>,
    pub node: Node,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Node {
    Digit(u32),
    Letter(char),
    Bracket(Box<Term>),
    /// A bracket that holds no sum. It is kept, so that a message can point at it.
    Broken,
    DigitSum {
        of: Box<Term>,
        is_repeated: bool,
    },
    /// Places side by side.
    Run(Vec<Term>),
    Operation(Operator, Box<[Term; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    /// Writes digits side by side, where that alone would be ambiguous.
    Join,
}

impl Term {
    pub fn run(places: Vec<Term>) -> Term {
        let span = places[0].span.start..places[places.len() - 1].span.end;
        Term {
            span,
            node: Node::Run(places),
        }
    }

    fn operation(left: Term, (operator, right): (Operator, Term)) -> Term {
        Term {
            span: left.span.start..right.span.end,
            node: Node::Operation(operator, Box::new([left, right])),
        }
    }

    /// Arithmetic without a bracket is one place.
    pub fn places(&self) -> &[Term] {
        match &self.node {
            Node::Run(places) => places,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn is_operation(&self) -> bool {
        matches!(self.node, Node::Operation(..))
    }

    pub fn is_plain_number(&self) -> bool {
        self.places()
            .iter()
            .all(|place| matches!(place.node, Node::Digit(_)))
    }

    /// Each letter, and where it stands.
    pub fn letters(&self) -> Vec<(usize, char)> {
        match &self.node {
            Node::Digit(_) | Node::Broken => Vec::new(),
            Node::Letter(letter) => vec![(self.span.start, *letter)],
            Node::Bracket(inner) | Node::DigitSum { of: inner, .. } => inner.letters(),
            Node::Run(terms) => terms.iter().flat_map(Term::letters).collect(),
            Node::Operation(_, terms) => terms.iter().flat_map(Term::letters).collect(),
        }
    }
}

/// Arithmetic on its own, such as `A + B`.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    pub(crate) text: String,
    pub(crate) term: Term,
}

impl Formula {
    /// `letters` are those that have a value.
    pub fn read(text: &str, letters: &[char]) -> Result<Formula, Problem> {
        if text.len() > LONGEST_TEMPLATE {
            return Err(Problem::TooLong);
        }
        if is_too_deep(text) {
            return Err(Problem::TooDeep);
        }
        let context = Context {
            letters,
            ends_with_direction: false,
        };
        let term = delimited(gap, bracketed_sum, gap).parse(input(text, 0..text.len(), context));
        let term = term.map_err(|_| Problem::BadArithmetic {
            place: text.trim().into(),
        })?;
        Ok(Formula {
            text: text.into(),
            term,
        })
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.term.letters().into_iter().map(|(_, letter)| letter)
    }
}

/// Reads a run. What belongs to one differs inside and outside of brackets.
pub(crate) type Run = fn(&mut Input) -> Parsed<Term>;

pub(crate) fn sum(input: &mut Input, run: Run) -> Parsed<Term> {
    let first = product(input, run)?;
    chain(input, first, plus_or_minus, &|input| product(input, run))
}

/// It may begin with a minus, which takes from 0.
fn bracketed_sum(input: &mut Input) -> Parsed<Term> {
    let start = input.current_token_start();
    let zero = peek(sign(MINUS)).value(Term {
        span: start..start,
        node: Node::Digit(0),
    });
    let next = |input: &mut Input| product(input, bracketed_run);
    let first = alt((zero, next)).parse_next(input)?;
    chain(input, first, plus_or_minus, &next)
}

fn product(input: &mut Input, run: Run) -> Parsed<Term> {
    let first = power(input, run)?;
    chain(input, first, product_operator, &|input| power(input, run))
}

fn power(input: &mut Input, run: Run) -> Parsed<Term> {
    let joined = |input: &mut Input| {
        let first = run(input)?;
        chain(
            input,
            first,
            |input| '&'.value(Operator::Join).parse_next(input),
            &run,
        )
    };
    let base = joined(input)?;
    let raised = alt(('²'.value(2), '³'.value(3))).map(Node::Digit);
    let written = preceded((gap, alt(("^", "**")), gap), joined);
    Ok(match opt(alt((term(raised), written))).parse_next(input)? {
        Some(exponent) => Term::operation(base, (Operator::Power, exponent)),
        None => base,
    })
}

/// Operations of one rank, from left to right.
fn chain(
    input: &mut Input,
    first: Term,
    operator: fn(&mut Input) -> Parsed<Operator>,
    operand: &dyn Fn(&mut Input) -> Parsed<Term>,
) -> Parsed<Term> {
    let rest: Vec<_> = repeat(0.., (delimited(gap, operator, gap), operand)).parse_next(input)?;
    Ok(rest.into_iter().fold(first, Term::operation))
}

pub(crate) fn plus_or_minus(input: &mut Input) -> Parsed<Operator> {
    alt((
        '+'.value(Operator::Add),
        sign(MINUS).value(Operator::Subtract),
    ))
    .parse_next(input)
}

fn product_operator(input: &mut Input) -> Parsed<Operator> {
    alt((
        sign(TIMES).value(Operator::Multiply),
        sign(DIVIDE).value(Operator::Divide),
        '%'.value(Operator::Remainder),
        lettered_operator,
    ))
    .parse_next(input)
}

/// X is the times sign, unless it has a value.
pub(crate) fn lettered_operator(input: &mut Input) -> Parsed<Operator> {
    let x_is_free = !input.state.letters.contains(&'X');
    let times = sign("xX").verify(|_| x_is_free).value(Operator::Multiply);
    alt((
        times,
        (|input: &mut Input| name(input, &["mod"])).value(Operator::Remainder),
    ))
    .parse_next(input)
}

/// A short name whose letters all have values is those letters.
fn name(input: &mut Input, names: &[&'static str]) -> Parsed<()> {
    let name = word(input, names)?;
    let has_value = |letter: char| input.state.letters.contains(&letter.to_ascii_uppercase());
    (name.len() > 3 || !name.chars().all(has_value))
        .then_some(())
        .ok_or(EmptyError)
}

/// Spaces within it are kept, to be asked about.
fn bracketed_run(input: &mut Input) -> Parsed<Term> {
    let further = repeat(0.., preceded((gap, not(lettered_operator)), place));
    let (first, further): (_, Vec<_>) = (place, further).parse_next(input)?;
    Ok(Term::run([vec![first], further].concat()))
}

pub(crate) fn place(input: &mut Input) -> Parsed<Term> {
    let digit = one_of('0'..='9').map(|digit: char| Node::Digit(digit as u32 - '0' as u32));
    let letter = one_of(('a'..='z', 'A'..='Z')).map(|letter: char| letter.to_ascii_uppercase());
    term(alt((digit, bracket, digit_sum, letter.map(Node::Letter)))).parse_next(input)
}

fn bracket(input: &mut Input) -> Parsed<Node> {
    let whole = terminated(bracketed_sum, (gap, sign(CLOSING)));
    let inside = alt((
        whole.map(Box::new).map(Node::Bracket),
        rest_of_bracket.value(Node::Broken),
    ));
    preceded((sign(OPENING), gap), inside).parse_next(input)
}

fn rest_of_bracket(input: &mut Input) -> Parsed<()> {
    let plain = take_till(1.., |sign| {
        OPENING.contains(sign) || CLOSING.contains(sign) || sign == '\n'
    });
    let inner = preceded(sign(OPENING), rest_of_bracket);
    terminated(repeat(0.., alt((plain.void(), inner))), opt(sign(CLOSING))).parse_next(input)
}

/// `QS(A+B)`, or `digit sum of AB`.
pub(crate) fn digit_sum(input: &mut Input) -> Parsed<Node> {
    peek(take_while(2, char::is_alphabetic)).parse_next(input)?;
    let is_repeated = alt((
        (|input: &mut Input| name(input, REPEATED_DIGIT_SUM)).value(true),
        (|input: &mut Input| name(input, DIGIT_SUM)).value(false),
    ))
    .parse_next(input)?;
    let of = |input: &mut Input| word(input, &["of", "von", "aus"]);
    // Whether "of A + B" takes in the B is unclear, so nothing may follow.
    let bare = delimited(
        (of, gap),
        repeat(1.., place).map(Term::run),
        not((gap, any_operator)),
    );
    let argument = alt((term(bracket), preceded((opt(of), gap), term(bracket)), bare));
    let of = preceded(gap, argument).map(Box::new).parse_next(input)?;
    Ok(Node::DigitSum { of, is_repeated })
}

fn any_operator(input: &mut Input) -> Parsed<()> {
    alt((
        plus_or_minus.void(),
        product_operator.void(),
        sign("^²³&").void(),
    ))
    .parse_next(input)
}

fn term<'a>(
    node: impl Parser<Input<'a>, Node, EmptyError>,
) -> impl Parser<Input<'a>, Term, EmptyError> {
    node.with_span().map(|(node, span)| Term { span, node })
}
