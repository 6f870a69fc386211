//! `#/teach/print`: which sheet to print, and for which activity.

use strum::{IntoStaticStr, VariantArray};

use super::activity::{Activity, Ready};
use super::{link_to, linked_activity};
use crate::link::Options;
use crate::link::Params;
use crate::link::{Area, Choice};
use crate::link::{LinkError, excerpt};
use crate::model::Problem;
use crate::model::{Model, Opened, Snapshot, Visit};
use crate::named::Named;

pub const PUZZLES: [Area; 3] = [Area::Juniper, Area::Hanoi, Area::Poison];
const SHEET: Choice<Sheet> = Choice {
    key: "sheet",
    default: Sheet::Worksheet,
};
/// More bottles than this get no number card each.
const MOST_BOTTLE_CARDS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sheet {
    Worksheet,
    Cards,
    Key,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    ChoosePuzzle(Area),
    ChooseSheet(Sheet),
}

pub struct Printer {
    /// One of [`PUZZLES`].
    pub puzzle: Area,
    pub sheet: Sheet,
    /// With hints off there is no answer key.
    pub sheets: Vec<Sheet>,
    planned: Activity,
}

impl Model for Printer {
    type Action = Action;

    fn open(visit: &Visit) -> Opened<Self> {
        let params = &visit.params;
        let sheets: Vec<Sheet> = Sheet::all()
            .filter(|&sheet| visit.options.hints || sheet != Sheet::Key)
            .collect();
        let (sheet, puzzle) = (SHEET.read(params), read_puzzle(params));
        let problem = sheet
            .clone()
            .err()
            .or(puzzle.clone().err())
            .map(Problem::Option);
        let opened = linked_activity(params);
        let opened = Opened {
            problem: opened.problem.or(problem),
            ..opened
        };
        opened.map(|planned| Printer {
            puzzle: puzzle.ok().flatten().unwrap_or(planned.route.area()),
            sheet: sheet
                .ok()
                .filter(|sheet| sheets.contains(sheet))
                .unwrap_or(SHEET.default),
            sheets,
            planned,
        })
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::ChoosePuzzle(puzzle) => self.puzzle = puzzle,
            Action::ChooseSheet(sheet) => self.sheet = sheet,
        }
    }

    fn snapshot(&self) -> Snapshot {
        let carried = link_to(&self.planned);
        let mut params = carried.clone();
        params.set_unless(
            "puzzle",
            self.puzzle.name(),
            self.planned.route.area().name(),
        );
        SHEET.write(&mut params, self.sheet);
        Snapshot {
            params,
            carried,
            ..Snapshot::default()
        }
    }
}

fn read_puzzle(params: &Params) -> Result<Option<Area>, LinkError> {
    let Some(value) = params.get("puzzle") else {
        return Ok(None);
    };
    let puzzle = PUZZLES.into_iter().find(|puzzle| puzzle.name() == value);
    puzzle.map(Some).ok_or_else(|| LinkError::NotAChoice {
        key: "puzzle",
        value: excerpt(value),
        choices: PUZZLES.map(Area::name).join(", "),
    })
}

impl Printer {
    /// The planned one, or the first ready one of another puzzle.
    pub fn activity(&self) -> Activity {
        let ready = Ready::all().find(|ready| ready.link().route.area() == self.puzzle);
        match ready.filter(|_| self.puzzle != self.planned.route.area()) {
            Some(ready) => Activity {
                options: Options {
                    story: ready.activity().options.story,
                    ..self.planned.options
                },
                ..ready.activity()
            },
            None => self.planned.clone(),
        }
    }

    /// One for each card, disk or bottle.
    pub fn number_cards(&self) -> u32 {
        let params = self.activity().params;
        let number = |key| params.number(key, 1..=u32::MAX).ok().flatten();
        let bottles = number("bottles").map(|bottles| bottles.min(MOST_BOTTLE_CARDS));
        number("cards").or(number("disks")).or(bottles).unwrap_or(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{open, query};

    #[test]
    fn another_puzzle_prints_a_ready_activity_and_the_planned_one_is_not_lost() {
        let mut printer: Printer = open("teach/print?code=XAQXCM");
        assert_eq!(printer.number_cards(), 100);
        printer.apply(Action::ChoosePuzzle(Area::Hanoi));
        printer.apply(Action::ChooseSheet(Sheet::Cards));
        assert_eq!(printer.number_cards(), 3);
        assert_eq!(query(&printer), "code=XAQXCM&puzzle=hanoi&sheet=cards");
    }

    #[test]
    fn with_hints_off_no_link_leads_to_the_key() {
        assert_eq!(open::<Printer>("teach/print?sheet=key").sheet, Sheet::Key);
        assert_eq!(
            open::<Printer>("teach/print?sheet=key&hints=off").sheet,
            Sheet::Worksheet
        );
    }
}
