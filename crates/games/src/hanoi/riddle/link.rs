//! A riddle in a link: `1`, for the format, and then its fields as lines of text in base 32.

use itertools::Itertools;
use knobel_puzzles::hanoi::Peg;
use strum::{EnumCount, VariantArray};

use super::doubt::{Doubt, DoubtKind};
use super::draft::{Draft, MOST_ROWS};
use super::row::{Field, Row, RowKind};
use crate::base32::{decode, encode};
use crate::link::{LinkError, Linked, Params};

const FORMAT: char = '1';
/// Begins the line of a doubt.
const DOUBT: char = '?';
/// A link that a mail program has cut short lacks it.
const END: &str = "\n.";

impl Linked for Draft {
    const PARAMETERS: &[&str] = &["riddle"];

    fn read(params: &Params) -> Result<Self, LinkError> {
        match params.get("riddle") {
            Some(written) => read_riddle(written).ok_or(LinkError::NotARiddle),
            None => Ok(Draft::example()),
        }
    }

    fn write(&self) -> Params {
        let mut switches = String::new();
        switches.extend(self.ends_on_middle.then_some('m'));
        switches.extend(self.uses_digit_sums.then_some('s'));
        let mut text = line([
            &self.disks,
            &self.template,
            &self.title,
            &self.digit_sum,
            &switches,
        ]);
        for row in &self.rows {
            text += &format!(
                "\n{}{}{}",
                row.kind as u8,
                row.peg.letter(),
                line(row.typed.iter().chain([&row.doubt]))
            );
        }
        for Doubt { kind, words } in &self.doubts {
            text += &format!("\n{DOUBT}{}{}", *kind as u8, line([words]));
        }
        text += END;
        Params::default().with("riddle", format!("{FORMAT}{}", encode(&text)))
    }
}

fn read_riddle(written: &str) -> Option<Draft> {
    let text = decode(written.strip_prefix(FORMAT)?)?;
    let mut lines = text.strip_suffix(END)?.split('\n');
    let [disks, template, title, digit_sum, switches] = fields(lines.next()?);
    let (doubts, rows): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with(DOUBT));
    let rows: Vec<Row> = rows.into_iter().map(read_row).collect::<Option<_>>()?;
    let doubts: Vec<Doubt> = doubts.into_iter().map(read_doubt).collect::<Option<_>>()?;
    (rows.len().max(doubts.len()) <= MOST_ROWS).then(|| Draft {
        doubts,
        title,
        disks,
        template,
        digit_sum,
        ends_on_middle: switches.contains('m'),
        uses_digit_sums: switches.contains('s'),
        rows,
    })
}

fn read_row(line: &str) -> Option<Row> {
    let mut signs = line.chars();
    let kind = *RowKind::VARIANTS.get(signs.next()?.to_digit(10)? as usize)?;
    let peg = Peg::from_letter(signs.next()?)?;
    let [typed @ .., doubt] = fields::<{ Field::COUNT + 1 }>(signs.as_str());
    Some(Row {
        kind,
        peg,
        typed,
        doubt,
    })
}

fn read_doubt(line: &str) -> Option<Doubt> {
    let mut signs = line.strip_prefix(DOUBT)?.chars();
    let kind = *DoubtKind::VARIANTS.get(signs.next()?.to_digit(10)? as usize)?;
    Some(Doubt {
        kind,
        words: signs.collect(),
    })
}

fn line<'a>(fields: impl IntoIterator<Item = &'a String>) -> String {
    let line = fields
        .into_iter()
        .map(|field| field.replace(['\t', '\n'], " "))
        .join("\t");
    line.trim_end_matches('\t').to_owned()
}

fn fields<const N: usize>(line: &str) -> [String; N] {
    let mut fields = line.split('\t');
    std::array::from_fn(|_| fields.next().unwrap_or_default().to_owned())
}
