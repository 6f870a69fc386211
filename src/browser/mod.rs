//! Everything in the browser that can be missing, denied or throw. The app carries on without it.

pub mod address;
pub mod clipboard;
pub mod focus;
pub mod host;
pub mod motion;
pub mod page;
pub mod storage;
pub mod work;

/// A seed short enough to read aloud.
pub fn fresh_seed() -> u64 {
    // Native tests have no JavaScript.
    if cfg!(target_arch = "wasm32") {
        (js_sys::Math::random() * 1e6) as u64
    } else {
        0
    }
}

pub fn media_query(query: &str) -> Option<web_sys::MediaQueryList> {
    gloo::utils::window().match_media(query).ok().flatten()
}

pub fn media_matches(query: &str) -> bool {
    media_query(query).is_some_and(|list| list.matches())
}
