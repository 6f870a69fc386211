//! Knobel's web app. `docs/architecture.md` is the map.

mod app;
mod browser;
mod frame;
#[cfg(test)]
mod fuzz;
mod hanoi;
mod home;
mod juniper;
mod link;
mod poison;
mod records;
mod routes;
mod screen;
mod session;
mod share;
mod teach;
mod text;
mod typed_number;
mod view;
mod widgets;

fn main() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        root.set_inner_html("");
        yew::Renderer::<app::App>::with_root(root).render();
    }
}

#[cfg(test)]
fn seeded(cases: u32) -> proptest::prelude::ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1883);
    proptest::prelude::ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
