//! The pasted text, with what was understood of it.

use knobel_games::hanoi::cache::CacheModel;
use knobel_geocache::listing::Reading;
use yew::prelude::*;

use crate::components::blank;
use crate::hooks::ModelHandle;
use crate::i18n::t;

pub fn listing_as_read(store: &ModelHandle<CacheModel>) -> Html {
    let text = store.text;
    let solver = store.model();
    let Some(listing) = solver.listing() else {
        return blank();
    };
    let heading = t!(text, "cache-as-read");
    html! {
        <section class="panel as-read">
            <h2>{ &heading }</h2>
            <pre tabindex="0" role="group" aria-label={heading}>
                for (written, reading) in listing.highlighted(solver.draft()) {
                    { highlight(written, reading) }
                }
            </pre>
        </section>
    }
}

fn highlight(written: &str, reading: Option<Reading>) -> Html {
    match reading {
        Some(Reading::Understood) => html! { <mark class="understood">{ written }</mark> },
        Some(Reading::InDoubt) => html! { <mark>{ written }</mark> },
        None => written.into(),
    }
}
