//! `#/teach/print`: which sheet to print, and for which activity.

use strum::{IntoStaticStr, VariantArray};

use super::activity::Activity;
use super::handout::Handout;
use super::{CARRIED, is_stale, linked_handout};
use crate::learn::exercise::Exercise;
use crate::link::{Area, Choice, LinkError, Params, excerpt};
use crate::model::{Model, Opened, Problem, Snapshot, Visit};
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
    Plan,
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
    /// Whether the teacher's form has a mistake, so that this is what it held before.
    pub is_stale: bool,
    planned: Handout,
    carried: Params,
}

impl Model for Printer {
    type Action = Action;

    fn open(visit: &Visit) -> Opened<Self> {
        let params = &visit.params;
        let opened = linked_handout(params);
        let has_plan = matches!(&opened.value, Handout::Lesson(lesson) if lesson.as_ready().is_some())
            && params.get("puzzle").is_none();
        let sheets: Vec<Sheet> = Sheet::all()
            .filter(|&sheet| has_plan || sheet != Sheet::Plan)
            .filter(|&sheet| visit.options.hints || !matches!(sheet, Sheet::Key | Sheet::Plan))
            .collect();
        let (sheet, puzzle) = (SHEET.read(params), read_puzzle(params));
        let problem = sheet
            .clone()
            .err()
            .or(puzzle.clone().err())
            .map(Problem::Option);

        let opened = Opened {
            problem: opened.problem.or(problem),
            ..opened
        };
        opened.map(|planned| Printer {
            puzzle: puzzle.ok().flatten().unwrap_or(planned.area()),
            sheet: sheet
                .ok()
                .filter(|sheet| sheets.contains(sheet))
                .unwrap_or(SHEET.default),
            sheets,
            is_stale: is_stale(params),
            carried: params
                .only(CARRIED)
                .with("code", planned.code())
                .in_order(CARRIED),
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
        let carried = self.carried.clone();
        let mut params = carried.clone();
        params.set_unless("puzzle", self.puzzle.name(), self.planned.area().name());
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
    /// The planned one, or a usual activity of another puzzle.
    pub fn handout(&self) -> Handout {
        match self.puzzle == self.planned.area() {
            true => self.planned.clone(),
            false => Handout::Activity(Activity::usual(self.puzzle, self.planned.options())),
        }
    }

    /// One for each card, disk or bottle of the largest board.
    pub fn number_cards(&self) -> u32 {
        let most = match self.handout() {
            Handout::Activity(Activity { params, .. }) => {
                let number = |key| params.number(key, 1..=u32::MAX).ok().flatten();
                let bottles = number("bottles").map(|bottles| bottles.min(MOST_BOTTLE_CARDS));
                number("cards").or(number("disks")).or(bottles)
            }
            Handout::Lesson(lesson) | Handout::Progress(lesson, _) => {
                let pieces = |exercise| match exercise {
                    Exercise::Duel(duel) => duel.start.setup().cards,
                    Exercise::Tower(tower) => tower.start.disk_count(),
                    Exercise::Tasting(tasting) => tasting.plan.bottle_count(),
                    _ => 1,
                };
                lesson.tasks[..lesson.core()]
                    .iter()
                    .map(|task| pieces(task.exercise()))
                    .max()
            }
        };
        most.unwrap_or(1)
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
