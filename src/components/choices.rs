//! Ways to pick one of a few.

use std::sync::atomic::{AtomicU32, Ordering};

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::button::Button;
use super::text_field::Labelled;

#[derive(Clone, PartialEq)]
pub struct Offer<T> {
    pub value: T,
    pub label: String,
}

pub fn offers<T: Copy>(
    values: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) -> Vec<Offer<T>> {
    values
        .into_iter()
        .map(|value| Offer {
            value,
            label: label(value),
        })
        .collect()
}

#[derive(PartialEq, Properties)]
pub struct ChoicesProps<T: PartialEq> {
    pub label: AttrValue,
    pub offers: Vec<Offer<T>>,
    pub chosen: T,
    pub on_choose: Callback<T>,
    #[prop_or_default]
    pub class: Classes,
}

/// Radio buttons drawn as one bar.
#[component]
pub fn Choices<T: Copy + PartialEq + 'static>(props: &ChoicesProps<T>) -> Html {
    // Radio buttons of one name uncheck each other, even across a dialog.
    static GROUPS: AtomicU32 = AtomicU32::new(0);
    let name = use_memo((), |()| {
        format!("choices-{}", GROUPS.fetch_add(1, Ordering::Relaxed))
    });
    let choose = |value: T| props.on_choose.reform(move |_| value);
    html! {
        <fieldset class={classes!("choices", props.class.clone())}>
            <legend>{ &props.label }</legend>
            <div>
                for (place, offer) in props.offers.iter().enumerate() {
                    <label key={place}>
                        <input
                            type="radio"
                            name={name.to_string()}
                            checked={offer.value == props.chosen}
                            onchange={choose(offer.value)}
                        />
                        <span>{ &offer.label }</span>
                    </label>
                }
            </div>
        </fieldset>
    }
}

/// A drop-down list.
#[component]
pub fn Select<T: Copy + PartialEq + 'static>(props: &ChoicesProps<T>) -> Html {
    let values: Vec<T> = props.offers.iter().map(|offer| offer.value).collect();
    let list = use_node_ref();
    {
        // An option's `selected` attribute counts only until the user has chosen.
        let (list, place) = (
            list.clone(),
            values.iter().position(|&value| value == props.chosen),
        );
        use_effect(move || {
            if let (Some(list), Some(place)) = (list.cast::<HtmlSelectElement>(), place) {
                list.set_selected_index(place as i32);
            }
        });
    }
    let on_choose = props.on_choose.clone();
    let onchange = move |event: Event| {
        let list: HtmlSelectElement = event.target_unchecked_into();
        if let Some(&value) = values.get(list.selected_index() as usize) {
            on_choose.emit(value);
        }
    };
    html! {
        <Labelled label={&props.label} class={props.class.clone()}>
            <select ref={list} {onchange}>
                for (place, offer) in props.offers.iter().enumerate() {
                    <option key={place} value={place.to_string()}>{ &offer.label }</option>
                }
            </select>
        </Labelled>
    }
}

#[derive(PartialEq, Properties)]
pub struct PresetsProps {
    pub label: AttrValue,
    pub sizes: &'static [u32],
    pub current: Option<u32>,
    pub on_choose: Callback<u32>,
}

/// The usual sizes, each one tap away.
#[component]
pub fn Presets(props: &PresetsProps) -> Html {
    html! {
        <div class="presets" role="group" aria-label={&props.label}>
            for &size in props.sizes {
                <Button
                    label={size.to_string()}
                    pressed={props.current == Some(size)}
                    on_press={props.on_choose.reform(move |()| size)}
                />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SwitchProps {
    pub label: AttrValue,
    pub is_on: bool,
    pub on_toggle: Callback<()>,
}

#[component]
pub fn Switch(
    SwitchProps {
        label,
        is_on,
        on_toggle,
    }: &SwitchProps,
) -> Html {
    html! {
        <label class="switch">
            <input type="checkbox" checked={*is_on} onchange={on_toggle.reform(|_| ())} />
            { label }
        </label>
    }
}
