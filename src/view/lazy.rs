//! Skips drawing what has not changed.

use std::any::Any;
use std::rc::Rc;

use yew::prelude::*;

use super::View;

/// Calls `draw` only when `data` differs from last time. `draw` must give at least one element.
pub fn lazy<D: PartialEq + 'static>(data: D, draw: fn(&D) -> View) -> View {
    patched(data, draw, |before, now| before == now)
}

/// As [`lazy`], where `patch` may bring the page from the old data to the new by itself, and says whether it has.
/// Yew knows nothing of a patch, so where `patch` gives up, `draw` must give its elements a new key.
pub fn patched<D: 'static>(data: D, draw: fn(&D) -> View, patch: fn(&D, &D) -> bool) -> View {
    component(Rc::new(Drawing { data, draw, patch }))
}

fn component(part: Rc<dyn Part>) -> View {
    html! { <Lazy {part} /> }.into()
}

struct Drawing<D> {
    data: D,
    draw: fn(&D) -> View,
    patch: fn(&D, &D) -> bool,
}

trait Part: Any {
    fn draw(&self) -> View;
    fn patch_from(&self, before: &dyn Any) -> bool;
}

impl<D: 'static> Part for Drawing<D> {
    fn draw(&self) -> View {
        (self.draw)(&self.data)
    }

    fn patch_from(&self, before: &dyn Any) -> bool {
        before
            .downcast_ref::<Self>()
            .is_some_and(|before| (self.patch)(&before.data, &self.data))
    }
}

#[derive(Properties)]
struct Props {
    part: Rc<dyn Part>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.part, &other.part)
    }
}

struct Lazy;

impl Component for Lazy {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Lazy
    }

    fn changed(&mut self, context: &Context<Self>, before: &Props) -> bool {
        !context.props().part.patch_from(&*before.part)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().part.draw().into_html()
    }
}
