//! Whether the app works offline, and the ways to get it there.

use yew::prelude::*;

use crate::browser::offline::{self, Readiness};
use crate::components::{Covered, Fact, Glyph, Icon, Prose};
use crate::hooks::{use_redraw_on, use_text};
use crate::i18n::{section, t};

#[component]
pub fn OfflinePanel() -> Html {
    let text = use_text();
    use_redraw_on(offline::CHANGE_EVENT);
    let readiness = offline::readiness();
    let news = match readiness {
        Readiness::Working => t!(text, "sharing-offline-working"),
        Readiness::Ready => t!(text, "sharing-offline-ready"),
        Readiness::Insecure => t!(text, "sharing-offline-insecure"),
        Readiness::Unavailable => t!(text, "sharing-offline-unavailable"),
        Readiness::SingleFile => t!(text, "sharing-offline-single-file"),
    };
    html! {
        <section class="panel offline">
            <p role="status">
                if readiness == Readiness::Ready {
                    <b class="won">
                        <Icon glyph={Glyph::Tick} />
                        <Fact name="offline" value="true">{ news }</Fact>
                    </b>
                } else {
                    { news }
                }
            </p>
            if readiness != Readiness::SingleFile {
                <a href="knobel.html" download="knobel.html">{ t!(text, "sharing-download") }</a>
                <Covered question={t!(text, "sharing-how-to-install")}>
                    <Prose sections={vec![section!(text, "sharing-installing")]} />
                </Covered>
            }
        </section>
    }
}
