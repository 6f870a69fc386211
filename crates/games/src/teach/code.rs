//! An activity as a typed code. Like its signs, this may only grow.

use super::activity::Activity;
use crate::catalogue;
use crate::engine::activity_kind::Field;
use crate::engine::code_alphabet::{self, Digits};
use crate::engine::link::{CodeError, Options, Params};
use crate::engine::view_data::Story;

pub fn write(activity: &Activity) -> Result<String, CodeError> {
    let (kind, options) = (activity.kind(), activity.options);
    // A code that names no story leaves it to the tablet.
    let story = options.story.filter(|&story| story != Story::Classic);
    let params = Options { story, ..options }.appended_to(activity.params.clone());
    let digits = |field: &Field| field.digits(params.get(field.key));
    code_alphabet::write(
        kind.code,
        options,
        kind.fields.iter().flat_map(digits).collect(),
    )
}

pub fn read(typed: &str) -> Result<Activity, CodeError> {
    let meaning = |code, options, digits: &mut Digits| {
        let (route, kind) = catalogue::activities().find(|(_, kind)| kind.code == code)?;
        let mut params = Params::default();
        for field in kind.fields {
            if let Some(value) = field.value(digits) {
                params.set(field.key, value);
            }
        }
        Activity::new(route, &params, options).ok()
    };
    code_alphabet::read(typed, meaning, write)
}

#[cfg(test)]
mod tests;
