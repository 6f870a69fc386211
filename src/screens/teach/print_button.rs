//! Opens the browser's print dialog. The styles decide what is on the paper.

use yew::prelude::*;

use crate::browser::page;
use crate::components::Button;
use crate::hooks::use_text;
use crate::i18n::t;

#[component]
pub fn PrintButton() -> Html {
    let text = use_text();
    html! {
        <Button
            label={t!(text, "sheets-print")}
            action="print"
            main=true
            on_press={|()| page::print()}
        />
    }
}
