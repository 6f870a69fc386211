//! How any number of bottles is laid out in a box, in whole pixels so that the pattern stays crisp.

use std::fmt::Write;

/// Row lengths in which a bottle's number can be read off its place.
const ROW_LENGTHS: [u32; 15] = [2, 4, 5, 8, 10, 16, 20, 25, 40, 50, 80, 100, 125, 200, 250];
const WIDEST_CELL: u32 = 72;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shelves {
    pub bottles: u32,
    pub columns: u32,
    pub cell: (u32, u32),
}

impl Shelves {
    /// The layout with the largest bottles.
    pub fn fitted(bottles: u32, (width, height): (u32, u32)) -> Shelves {
        let with = |columns: u32| {
            let (across, down) = (
                (width / columns).clamp(1, WIDEST_CELL),
                (height / bottles.div_ceil(columns)).max(1),
            );
            Shelves {
                bottles,
                columns,
                cell: (across.min(down), down.min(across * 2)),
            }
        };
        let layouts = ROW_LENGTHS
            .iter()
            .map(|&columns| with(columns.min(bottles)));
        layouts
            .max_by_key(|shelves| shelves.cell.0 * shelves.cell.1)
            .unwrap_or(with(bottles))
    }

    pub fn size(self) -> (u32, u32) {
        (
            self.columns * self.cell.0,
            self.bottles.div_ceil(self.columns) * self.cell.1,
        )
    }

    /// The top left corner of a bottle's cell.
    pub fn corner(self, number: u32) -> (u32, u32) {
        (
            (number - 1) % self.columns * self.cell.0,
            (number - 1) / self.columns * self.cell.1,
        )
    }

    pub fn number_at(self, (x, y): (u32, u32)) -> Option<u32> {
        let (column, row) = (x / self.cell.0, y / self.cell.1);
        Some(row * self.columns + column + 1)
            .filter(|&number| column < self.columns && number <= self.bottles)
    }

    /// An SVG path over the cells that hold `wanted`. Neighbours in a row share one rectangle, and so do equal rows:
    /// the 5000 bottles of the first taster are then a few stripes.
    pub fn outline<T: PartialEq>(self, cells: &[T], wanted: T) -> String {
        let rows: Vec<&[T]> = cells.chunks(self.columns as usize).collect();
        let (mut path, mut y) = (String::new(), 0);
        for band in rows.chunk_by(PartialEq::eq) {
            let (mut x, height) = (0, band.len() as u32 * self.cell.1);
            for run in band[0].chunk_by(PartialEq::eq) {
                let width = run.len() as u32 * self.cell.0;
                if run[0] == wanted {
                    write!(path, "M{x} {y}h{width}v{height}H{x}").ok();
                }
                x += width;
            }
            y += height;
        }
        path
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cellar_fits_its_box_and_every_bottle_is_found_in_its_cell() {
        for area in [(280, 200), (720, 380)] {
            for bottles in [2, 3, 8, 17, 100, 999, 1000, 1024, 10_000] {
                let shelves = Shelves::fitted(bottles, area);
                assert!(
                    shelves.size().0 <= area.0 && shelves.size().1 <= area.1,
                    "{shelves:?}"
                );
                assert!(
                    (1..=bottles)
                        .all(|number| shelves.number_at(shelves.corner(number)) == Some(number))
                );
            }
        }
    }

    fn outline(bottles: u32, is_chosen: fn(u32) -> bool) -> String {
        let cells: Vec<bool> = (1..=bottles).map(is_chosen).collect();
        Shelves {
            bottles,
            columns: 4,
            cell: (10, 20),
        }
        .outline(&cells, true)
    }

    #[test]
    fn a_run_of_bottles_breaks_at_the_end_of_a_row() {
        assert_eq!(
            outline(8, |number| (3..=5).contains(&number)),
            "M20 0h20v20H20M0 20h10v20H0"
        );
    }

    #[test]
    fn equal_rows_are_drawn_as_one_but_a_short_last_row_is_not() {
        assert_eq!(
            outline(14, |number| number % 2 == 1),
            "M0 0h10v60H0M20 0h10v60H20M0 60h10v20H0"
        );
    }
}
