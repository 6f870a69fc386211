//! A form that edits link parameters. Each field finds the draft through context.

use knobel_games::engine::link::{Choice, Number, Params, Switch};
use knobel_games::engine::named::Named;
use yew::prelude::*;

use crate::components::{Choices, Form, NumberField, Offer, Presets, TextField, offers};

/// A parameter's new value, as typed.
pub struct Edit {
    pub key: &'static str,
    pub value: String,
}

#[derive(Clone, PartialEq)]
pub struct FormContext {
    pub draft: Params,
    on_edit: Callback<Edit>,
}

impl FormContext {
    pub fn setter<T: ToString + 'static>(&self, key: &'static str) -> Callback<T> {
        self.on_edit.reform(move |value: T| Edit {
            key,
            value: value.to_string(),
        })
    }
}

#[hook]
pub fn use_form() -> FormContext {
    use_context().expect("a setting stands inside a `SettingsForm`")
}

#[derive(PartialEq, Properties)]
pub struct SettingsFormProps {
    pub draft: Params,
    pub on_edit: Callback<Edit>,
    #[prop_or_default]
    pub on_submit: Option<Callback<()>>,
    #[prop_or_default]
    pub node: NodeRef,
    /// The fields.
    pub children: Html,
}

#[component]
pub fn SettingsForm(props: &SettingsFormProps) -> Html {
    let context = FormContext {
        draft: props.draft.clone(),
        on_edit: props.on_edit.clone(),
    };
    html! {
        <ContextProvider<FormContext> {context}>
            <Form class="settings-form" node={&props.node} on_submit={props.on_submit.clone()}>
                { props.children.clone() }
            </Form>
        </ContextProvider<FormContext>>
    }
}

#[derive(PartialEq, Properties)]
pub struct NumberSettingProps {
    pub parameter: Number,
    pub label: AttrValue,
    /// These are one tap away.
    #[prop_or_default]
    pub usual: &'static [u32],
}

#[component]
pub fn NumberSetting(
    NumberSettingProps {
        parameter,
        label,
        usual,
    }: &NumberSettingProps,
) -> Html {
    let form = use_form();
    let (key, range) = (parameter.key, parameter.range());
    let typed = form
        .draft
        .as_typed(key)
        .map_or(parameter.default.to_string(), str::to_owned);
    let current = typed_number::parse_within(&typed, &range);
    html! {
        <div class={classes!("with-presets", usual.is_empty().then_some("half"))}>
            <NumberField
                id={key}
                {label}
                {range}
                {typed}
                is_setting=true
                on_type={form.setter(key)}
            />
            if !usual.is_empty() {
                <Presets {label} sizes={*usual} {current} on_choose={form.setter(key)} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoiceSettingProps<T: PartialEq> {
    pub parameter: Choice<T>,
    pub label: AttrValue,
    /// Gives each value its label.
    pub name: Callback<T, String>,
}

#[component]
pub fn ChoiceSetting<T: Named>(props: &ChoiceSettingProps<T>) -> Html {
    let (form, parameter) = (use_form(), props.parameter);
    html! {
        <Choices<T>
            label={&props.label}
            offers={offers(T::all(), |value| props.name.emit(value))}
            chosen={parameter.read(&form.draft).unwrap_or(parameter.default)}
            on_choose={form.setter(parameter.key).reform(T::name)}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct SwitchSettingProps {
    pub parameter: Switch,
    pub label: AttrValue,
    pub on_label: String,
    pub off_label: String,
}

#[component]
pub fn SwitchSetting(props: &SwitchSettingProps) -> Html {
    let (form, parameter) = (use_form(), props.parameter);
    let offers = vec![
        Offer {
            value: true,
            label: props.on_label.clone(),
        },
        Offer {
            value: false,
            label: props.off_label.clone(),
        },
    ];
    html! {
        <Choices<bool>
            label={&props.label}
            {offers}
            chosen={parameter.read(&form.draft).unwrap_or(parameter.default)}
            on_choose={form.setter(parameter.key).reform(Switch::name)}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct TextSettingProps {
    pub parameter: &'static str,
    pub label: AttrValue,
    pub example: &'static str,
}

#[component]
pub fn TextSetting(
    &TextSettingProps {
        parameter,
        ref label,
        example,
    }: &TextSettingProps,
) -> Html {
    let form = use_form();
    let value = form
        .draft
        .as_typed(parameter)
        .unwrap_or_default()
        .to_owned();
    html! {
        <TextField field={parameter} {label} {example} {value} on_type={form.setter(parameter)} />
    }
}
