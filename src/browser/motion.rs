//! Short animations that start from the app's side. They never block input, and reduced motion turns them off.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    /// `web-sys` still counts the Web Animations API as unstable.
    type Animatable;

    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animatable, keyframes: &Object, options: &Object)
    -> Result<JsValue, JsValue>;
}

/// Takes the element through these CSS transforms.
pub fn animate<T: AsRef<str>>(element: &Element, transforms: &[T], ms: u32) {
    if super::media_matches("(prefers-reduced-motion: reduce)") {
        return;
    }
    let transforms: Array = transforms
        .iter()
        .map(|transform| JsValue::from_str(transform.as_ref()))
        .collect();
    let keyframes = object(&[("transform", transforms.into())]);
    let options = object(&[("duration", ms.into()), ("easing", "ease-in-out".into())]);
    element
        .unchecked_ref::<Animatable>()
        .animate(&keyframes, &options)
        .ok();
}

/// Says no.
pub fn shake(element: &Element) {
    animate(
        element,
        &[
            "none",
            "translateX(-6px)",
            "translateX(5px)",
            "translateX(-3px)",
            "none",
        ],
        260,
    );
}

fn object(entries: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (key, value) in entries {
        Reflect::set(&object, &JsValue::from_str(key), value).ok();
    }
    object
}
