//! A board with a goal that the rules can check.

mod act;
mod question;
mod rules;

pub use act::{Act, Clue, Refusal, Touch};
pub use question::{Ask, Law, Question, Row};
pub use rules::{GoalState, Rules, Secret};
