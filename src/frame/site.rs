//! Where other people can reach this copy of Knobel.

use knobel_games::engine::preferences::Preference;
use knobel_games::sharing::Site;
use yew::prelude::*;

use crate::browser::address;
use crate::components::{TextField, blank};
use crate::hooks::{use_preferences, use_text};
use crate::i18n::t;

/// The app's own address if that is on the web, or else the one that the user has given.
#[hook]
pub fn use_site() -> Option<Site> {
    let preferences = use_preferences();
    Site::own(&address::page()).or_else(|| Site::read(&preferences.public_address))
}

/// Asks for the address where the app has none of its own, as on `file://`.
#[component]
pub fn SiteField() -> Html {
    let (text, preferences) = (use_text(), use_preferences());
    let typed = &preferences.public_address;
    html! {
        if Site::own(&address::page()).is_none() {
            <div class="stack">
                <p>{ t!(text, "sharing-no-address") }</p>
                <TextField
                    field="address"
                    label={t!(text, "sharing-address")}
                    example="https://example.org/knobel/"
                    value={typed}
                    is_invalid={!typed.is_empty() && Site::read(typed).is_none()}
                    on_type={preferences.on_choose.reform(Preference::PublicAddress)}
                />
            </div>
        } else {
            { blank() }
        }
    }
}
