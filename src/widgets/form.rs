//! A screen's settings as a form. What it edits is the screen's link parameters.

use std::ops::RangeInclusive;

use yew::Callback;

use super::fields::radio_bar;
use super::{NumberField, labelled, presets, text_box, typed};
use crate::link::{Choices, Params, name_of};
use crate::text::Text;
use crate::typed_number;
use crate::view::{On, View, tag, when};

/// A parameter and its new value.
#[derive(Clone)]
pub struct Edit(pub &'static str, pub String);

pub enum Field {
    Number {
        key: &'static str,
        label: &'static str,
        range: RangeInclusive<u32>,
        default: u32,
        usual: &'static [u32],
    },
    /// Each option is its name in links and its label.
    Choice {
        key: &'static str,
        label: &'static str,
        options: Vec<(&'static str, &'static str)>,
        default: &'static str,
    },
    Text {
        key: &'static str,
        label: &'static str,
        example: &'static str,
    },
    Remark(&'static str),
    Warning(Option<String>),
}

impl Field {
    pub fn choice<T: Copy + PartialEq>(
        key: &'static str,
        label: &'static str,
        choices: &Choices<T>,
        default: T,
        name: impl Fn(T) -> &'static str,
    ) -> Field {
        let options = choices
            .iter()
            .map(|&(value, choice)| (value, name(choice)))
            .collect();
        Field::Choice {
            key,
            label,
            options,
            default: name_of(choices, &default),
        }
    }
}

pub fn is_usable(fields: &[Field], draft: &Params) -> bool {
    fields.iter().all(|field| match field {
        Field::Number { key, range, .. } => draft
            .as_typed(key)
            .is_none_or(|typed| typed_number::parse_within(typed, range).is_some()),
        _ => true,
    })
}

pub fn form(text: &Text, fields: &[Field], draft: &Params, on_edit: fn(Edit)) -> View {
    let set = |key: &'static str, value: String| {
        Callback::from(move |()| on_edit(Edit(key, value.clone())))
    };
    let view = |field: &Field| match *field {
        Field::Number {
            key,
            label,
            ref range,
            default,
            usual,
        } => {
            let typed = &draft
                .as_typed(key)
                .map_or(default.to_string(), str::to_owned);
            let input = NumberField {
                id: key,
                label,
                range: range.clone(),
                typed,
                is_setting: true,
            };
            let current = typed_number::parse_within(typed, range).unwrap_or(0);
            tag!(
                "div.with-presets",
                input.calling(text, Callback::from(move |typed| on_edit(Edit(key, typed)))),
                when(!usual.is_empty(), || presets(
                    label,
                    usual,
                    current,
                    &|size| set(key, size.to_string())
                )),
            )
            .class_if(usual.is_empty(), "half")
        }
        Field::Choice {
            key,
            label,
            ref options,
            default,
        } => {
            let chosen = draft.get(key).unwrap_or(default);
            radio_bar(
                label,
                &mut options
                    .iter()
                    .map(|&(value, name)| (name, value == chosen, set(key, value.to_owned()))),
            )
        }
        Field::Text {
            key,
            label,
            example,
        } => {
            let input = text_box(draft.as_typed(key).unwrap_or_default())
                .attr("data-field", key)
                .attr("placeholder", example);
            labelled(
                label,
                input.on(On::oninput, move |event| {
                    on_edit(Edit(key, typed(event).unwrap_or_default()))
                }),
            )
        }
        Field::Remark(remark) => tag!("small.soft", remark),
        Field::Warning(ref warning) => {
            tag!("p.warning", warning.clone()).attr("aria-live", "polite")
        }
    };
    tag!("div.settings-form").all(fields.iter().map(view))
}
