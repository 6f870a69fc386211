//! The device's calendar.

use js_sys::{Object, Reflect};
use knobel_games::daily::Date;
use knobel_games::engine::language::Language;
use knobel_games::engine::named::Named;

/// By the device's own clock and time zone.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::from_ymd_opt(
        now.get_full_year() as i32,
        now.get_month() + 1,
        now.get_date(),
    )
    .unwrap_or_default()
}

/// `parts` are options of JavaScript's `Intl.DateTimeFormat`.
pub fn format(date: Date, language: Language, parts: &[(&str, &str)]) -> String {
    let options = Object::new();
    for &(part, form) in parts {
        Reflect::set(&options, &part.into(), &form.into()).ok();
    }
    // Without a time, it would be read as midnight in Greenwich, which is the day before in
    // America.
    let noon = js_sys::Date::new(&format!("{date}T12:00").into());
    noon.to_locale_date_string(language.name(), &options).into()
}
