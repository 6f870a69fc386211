//! The room that the styles give an element.

use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// In CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

/// `None` for the first drawing, which is replaced before anyone sees it.
#[hook]
pub fn use_size(node: &NodeRef) -> Option<Size> {
    let size = use_state_eq(|| None);
    let set_size = size.setter();
    use_effect_with(node.clone(), |node| {
        let element: Element = node
            .cast()
            .expect("the node is drawn before its effects run");
        let measure = {
            let element = element.clone();
            move || {
                let width = element.client_width() as u32;
                let height = element.client_height() as u32;
                set_size.set(Some(Size { width, height }));
            }
        };
        measure();
        let on_resize = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        if let Some(observer) = &observer {
            observer.observe(&element);
        }
        move || {
            observer.inspect(ResizeObserver::disconnect);
            drop(on_resize);
        }
    });
    *size
}
