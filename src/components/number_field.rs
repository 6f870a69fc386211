//! A field for a whole number.
//!
//! It is a text field, since `type="number"` would read `1.000` as one and hide what was mistyped.

use std::ops::RangeInclusive;

use yew::prelude::*;

use super::button::Button;
use super::icon::Glyph;
use super::text_field::typed_in;
use crate::hooks::use_text;
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct NumberFieldProps {
    /// Unique on the screen. It is also the public `data-field` hook.
    pub id: &'static str,
    pub label: AttrValue,
    pub range: RangeInclusive<u32>,
    pub typed: AttrValue,
    pub on_type: Callback<String>,
    /// A setting has buttons for one more and one fewer, shows its range, and must not be empty.
    #[prop_or_default]
    pub is_setting: bool,
}

#[component]
pub fn NumberField(props: &NumberFieldProps) -> Html {
    let &NumberFieldProps {
        id,
        ref label,
        ref range,
        ref typed,
        ref on_type,
        is_setting,
    } = props;
    let text = use_text();
    let (least, most) = (*range.start(), *range.end());
    let value = typed_number::parse_within(typed, range);
    let is_invalid = value.is_none() && (is_setting || !typed.trim().is_empty());

    let advice = if is_invalid {
        Some(t!(text, "number-wanted", least = least, most = most))
    } else {
        is_setting.then(|| t!(text, "range", least = least, most = most))
    };
    let stepper = |label: String, icon: Glyph, target: u32| {
        let on_press = on_type.reform(move |()| target.to_string());
        html! {
            <Button {label} {icon} icon_only=true enabled={range.contains(&target)} {on_press} />
        }
    };
    let one_fewer = value.map_or(least, |number| number.wrapping_sub(1));
    let one_more = value.map_or(most, |number| number + 1);

    let class = classes!(
        "number-field",
        is_setting.then_some("setting"),
        is_invalid.then_some("invalid")
    );
    html! {
        <div {class}>
            <label for={id}>{ label }</label>
            <div>
                if is_setting {
                    { stepper(t!(text, "fewer", label = label.as_str()), Glyph::Minus, one_fewer) }
                }
                <input
                    {id}
                    data-field={id}
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    maxlength="20"
                    aria-invalid={is_invalid.to_string()}
                    aria-describedby={format!("{id}-advice")}
                    value={typed}
                    oninput={on_type.reform(typed_in)}
                />
                if is_setting {
                    { stepper(t!(text, "more", label = label.as_str()), Glyph::Plus, one_more) }
                }
            </div>
            <small id={format!("{id}-advice")} aria-live="polite">{ advice }</small>
        </div>
    }
}
