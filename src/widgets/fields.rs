//! Single inputs.

use std::any::Any;
use std::ops::RangeInclusive;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};
use yew::Callback;

use super::{Button, Icon};
use crate::browser::page;
use crate::text::Text;
use crate::typed_number;
use crate::view::{On, View, dispatch, send, tag, when};

/// What the field that sent the event holds. A text area answers to the same call.
pub fn typed(event: &Event) -> Option<String> {
    Some(event.target()?.unchecked_into::<HtmlInputElement>().value())
}

/// No form element does this: in a sandboxed frame, forms never submit.
pub fn on_enter(fields: View, submit: Callback<()>) -> View {
    fields.on(On::onkeydown, move |event| {
        if page::plain_key(event).as_deref() == Some("Enter")
            && page::around(event, "input").is_some()
        {
            // The same key press would otherwise go on to press the button that gets the focus next.
            event.prevent_default();
            submit.emit(());
        }
    })
}

/// A text field rather than `type="number"`, which would read `1.000` as one and hide what was mistyped.
pub struct NumberField<'a> {
    /// Unique on the screen.
    pub id: &'static str,
    pub label: &'static str,
    pub range: RangeInclusive<u32>,
    pub typed: &'a str,
    /// A setting has buttons for one more and one fewer, shows its range, and must not be empty.
    pub is_setting: bool,
}

impl NumberField<'_> {
    pub fn view<A: Any>(&self, text: &Text, action: fn(String) -> A) -> View {
        self.calling(text, Callback::from(move |typed| dispatch(action(typed))))
    }

    pub fn calling(&self, text: &Text, on_type: Callback<String>) -> View {
        let (
            &Self {
                id,
                label,
                ref range,
                typed: shown,
                is_setting,
            },
            words,
        ) = (self, &text.common);
        let (least, most) = (*range.start(), *range.end());
        let value = typed_number::parse_within(shown, range);
        let is_invalid = value.is_none() && (is_setting || !shown.trim().is_empty());
        let stepper = |name: fn(&str) -> String, icon, target: u32| {
            let button =
                Button::calling(&name(label), on_type.reform(move |()| target.to_string()));
            when(is_setting, || {
                button
                    .only_icon(icon)
                    .enabled(range.contains(&target))
                    .into()
            })
        };
        let fewer = stepper(
            words.fewer,
            Icon::Minus,
            value.map_or(least, |number| number.wrapping_sub(1)),
        );
        let more = stepper(
            words.more,
            Icon::Plus,
            value.map_or(most, |number| number + 1),
        );
        let advice = if is_invalid {
            Some(words.number_wanted)
        } else {
            is_setting.then_some(words.range)
        };
        let input = tag!("input")
            .attr("id", id)
            .attr("data-field", id)
            .attr("type", "text")
            .attr("inputmode", "numeric")
            .attr("autocomplete", "off")
            .attr("maxlength", 20)
            .attr("aria-invalid", is_invalid)
            .attr("aria-describedby", format!("{id}-advice"))
            .value(shown)
            .on(On::oninput, move |event| {
                typed(event).map_or((), |typed| on_type.emit(typed))
            });
        let advice = tag!("small", advice.map(|say| say(least.into(), most.into())));
        tag!(
            "div.number-field",
            tag!("label", label).attr("for", id),
            tag!("div", fewer, input, more),
            advice
                .attr("id", format!("{id}-advice"))
                .attr("aria-live", "polite"),
        )
        .class_if(is_setting, "setting")
        .class_if(is_invalid, "invalid")
    }
}

/// Radio buttons drawn as one bar.
pub fn choices<T: Copy + PartialEq, A: Any + Clone>(
    legend: &'static str,
    options: &[T],
    name: impl Fn(T) -> &'static str,
    chosen: T,
    action: fn(T) -> A,
) -> View {
    radio_bar(
        legend,
        &mut options
            .iter()
            .map(|&option| (name(option), option == chosen, send(action(option)))),
    )
}

/// Each option is its label, whether it is chosen, and what choosing it does.
pub(super) fn radio_bar(
    legend: &'static str,
    options: &mut dyn Iterator<Item = (&'static str, bool, Callback<()>)>,
) -> View {
    let radio = |(label, is_chosen, choose): (&'static str, bool, Callback<()>)| {
        let input = tag!("input")
            .attr("type", "radio")
            .attr("name", legend)
            .checked(is_chosen);
        tag!(
            "label",
            input.on_emit(On::onchange, choose),
            tag!("span", label)
        )
    };
    tag!(
        "fieldset.choices",
        tag!("legend", legend),
        tag!("div").all(options.map(radio))
    )
}

/// The usual sizes, each one tap away.
pub fn presets(
    label: &'static str,
    sizes: &[u32],
    current: u32,
    choose: &dyn Fn(u32) -> Callback<()>,
) -> View {
    let button = |&size: &u32| {
        Button::calling(&size.to_string(), choose(size))
            .pressed(size == current)
            .into()
    };
    tag!("div.presets")
        .named("group", label)
        .all(sizes.iter().map(button))
}

/// A drop-down list. It reports the place of the chosen option.
pub fn select(
    label: impl Into<View>,
    options: Vec<String>,
    chosen: usize,
    choose: impl Fn(usize) + 'static,
) -> View {
    fn list(options: Vec<String>, chosen: usize) -> View {
        let option = |(place, name): (usize, String)| {
            tag!("option", name)
                .attr("value", place as u32)
                .selected(place == chosen)
        };
        tag!("select").all(options.into_iter().enumerate().map(option))
    }
    let list = list(options, chosen).on(On::onchange, move |event| {
        typed(event)
            .and_then(|place| place.parse().ok())
            .map_or((), &choose)
    });
    labelled(label, list)
}

pub fn labelled(label: impl Into<View>, input: View) -> View {
    tag!("label.field", tag!("span", label), input)
}

/// One line that the browser neither remembers nor sends to a spelling service.
pub fn text_box(value: &str) -> View {
    let input = tag!("input")
        .attr("type", "text")
        .attr("autocomplete", "off")
        .attr("spellcheck", false);
    input.attr("maxlength", 200).value(value)
}

pub fn text_input<A: Any>(hook: &'static str, value: &str, action: fn(String) -> A) -> View {
    text_box(value)
        .attr("data-field", hook)
        .on_some(On::oninput, move |event| typed(event).map(action))
}

pub fn switch(label: &'static str, is_on: bool, toggle: impl Any + Clone) -> View {
    tag!(
        "label.switch",
        tag!("input")
            .attr("type", "checkbox")
            .checked(is_on)
            .on_emit(On::onchange, send(toggle)),
        label
    )
}
