//! Knobel's web app. `docs/architecture.md` is the map.

mod app;
mod browser;
mod components;
mod frame;
mod hooks;
mod i18n;
mod screens;

fn main() {
    // Yew empties the element first, which takes the loading state away.
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
