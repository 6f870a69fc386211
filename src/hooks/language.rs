//! The texts of a language that may have to be fetched first.

use knobel_games::engine::language::Language;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::i18n::Text;

#[derive(Clone, Copy, PartialEq)]
pub enum Missing {
    OnItsWay,
    Failed,
}

/// A new `attempt` asks again for a language that has failed.
#[hook]
pub fn use_language(language: Language, attempt: u32) -> Result<Text, Missing> {
    let (failed, redraw) = (use_state(|| None), use_force_update());
    let set_failed = failed.setter();
    use_effect_with((language, attempt), move |&asked| {
        if Text::of(language).is_none() {
            spawn_local(async move {
                match Text::load(language).await {
                    Some(_) => redraw.force_update(),
                    None => set_failed.set(Some(asked)),
                }
            });
        }
    });
    Text::of(language).ok_or(match *failed == Some((language, attempt)) {
        true => Missing::Failed,
        false => Missing::OnItsWay,
    })
}
