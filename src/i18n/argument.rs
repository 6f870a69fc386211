//! What may be passed to a message.

use fluent_bundle::FluentValue;
use knobel_puzzles::hanoi::Disk;
use knobel_puzzles::juniper::{Card, Player};
use knobel_puzzles::poison::{Bottle, Taster};

pub trait Argument {
    fn for_fluent(self) -> FluentValue<'static>;
}

/// Amounts go in as numbers, so that a message can choose its plural by them.
macro_rules! amounts {
    ($($kind:ty),+) => {$(
        impl Argument for $kind {
            fn for_fluent(self) -> FluentValue<'static> {
                self.into()
            }
        }
    )+};
}

/// Names go in as text. So do the widest integers, which Fluent's `f64` would round.
macro_rules! names {
    ($($kind:ty),+) => {$(
        impl Argument for $kind {
            fn for_fluent(self) -> FluentValue<'static> {
                self.to_string().into()
            }
        }
    )+};
}

amounts!(u32, usize, f64);
names!(
    String, &String, &str, char, u64, u128, Card, Disk, Bottle, Taster
);

impl Argument for Player {
    fn for_fluent(self) -> FluentValue<'static> {
        self.number().into()
    }
}

/// A small number that takes the same plural as `amount`. The rules of all languages look at no
/// more than the last six digits, and at whether there are others.
pub fn plural_of(amount: u128) -> u32 {
    const MILLION: u128 = 1_000_000;
    amount.min(MILLION + amount % MILLION) as u32
}
