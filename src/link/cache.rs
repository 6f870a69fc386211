//! A riddle in a link: `1`, for the format, and then its fields as lines of text in base 32.

use knobel_puzzles::hanoi::Peg;

use super::{LinkError, Linked, Params, Route, base32};
use crate::hanoi::{Draft, MOST_ROWS, Row, RowKind};

/// A link that a mail program has cut short lacks it.
const END: &str = "\n.";

fn line(fields: &[&str]) -> String {
    let fields: Vec<String> = fields
        .iter()
        .map(|field| field.replace(['\t', '\n'], " "))
        .collect();
    fields.join("\t").trim_end_matches('\t').to_owned()
}

fn fields<const N: usize>(line: &str) -> [String; N] {
    let mut fields = line.split('\t');
    std::array::from_fn(|_| fields.next().unwrap_or_default().to_owned())
}

fn read_row(line: &str) -> Option<Row> {
    let mut signs = line.chars();
    let kind = *RowKind::ALL.get(signs.next()?.to_digit(10)? as usize)?;
    Some(Row {
        kind,
        peg: Peg::from_letter(signs.next()?)?,
        typed: fields(signs.as_str()),
    })
}

fn read_riddle(written: &str) -> Option<Draft> {
    let text = base32::decode(written.strip_prefix('1')?)?;
    let mut lines = text.strip_suffix(END)?.split('\n');
    let [disks, template, title, digit_sum, switches] = fields(lines.next()?);
    let rows = lines
        .map(read_row)
        .collect::<Option<Vec<_>>>()
        .filter(|rows| rows.len() <= MOST_ROWS)?;
    Some(Draft {
        title,
        disks,
        template,
        digit_sum,
        ends_on_middle: switches.contains('m'),
        uses_digit_sums: switches.contains('s'),
        rows,
    })
}

impl Linked for Draft {
    const ROUTE: Route = Route::Cache;
    const PARAMETERS: &[&str] = &["riddle"];

    fn read(params: &Params) -> Result<Self, LinkError> {
        params.get("riddle").map_or_else(
            || Ok(Draft::example()),
            |written| read_riddle(written).ok_or(LinkError::NotARiddle),
        )
    }

    fn write(&self) -> Params {
        let switches = [
            if self.ends_on_middle { "m" } else { "" },
            if self.uses_digit_sums { "s" } else { "" },
        ]
        .concat();
        let mut text = line(&[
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
                line(&row.typed.each_ref().map(String::as_str))
            );
        }
        Params::default().with("riddle", format!("1{}", base32::encode(&(text + END))))
    }
}
