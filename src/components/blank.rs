//! What a component draws when it has nothing to show.

use yew::prelude::*;

/// An empty text node. Yew 0.23 loses the place of a component that has no node at all, and panics
/// when its neighbours come and go: <https://github.com/yewstack/yew/issues/4092>.
pub fn blank() -> Html {
    Html::from("")
}
