//! The shower of paper that greets a win.

use yew::prelude::*;

#[component]
pub fn Confetti() -> Html {
    // Steps that share no factor with 100 scatter the pieces without any need for chance.
    let style = |piece: u32| format!("--x:{};--wait:{}", piece * 37 % 100, piece * 61 % 100);
    html! {
        <div class="confetti" aria-hidden="true">
            for piece in 0..36 {
                <i ~style={style(piece)} />
            }
        </div>
    }
}
