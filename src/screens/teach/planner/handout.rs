//! An activity as a code, a link and a QR code.

use itertools::Itertools;
use knobel_games::teach::activity::Activity;
use knobel_games::teach::code;
use yew::prelude::*;

use crate::components::{Button, Copyable, Dialog, Fact, QrCode};
use crate::frame::{SiteField, use_site};
use crate::hooks::{use_text, use_toggle};
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct HandoutProps {
    pub activity: Activity,
    /// If the form is not, the last usable activity keeps its room, so that nothing jumps.
    pub is_usable: bool,
}

#[component]
pub fn Handout(
    HandoutProps {
        activity,
        is_usable,
    }: &HandoutProps,
) -> Html {
    let (text, site) = (use_text(), use_site());
    let projector = use_toggle();
    let address = site.map(|site| AttrValue::from(site.address_of(&activity.link())));
    let code = html! { <Code code={code::write(activity)} /> };
    html! {
        <>
            <section class="panel">
                <h2>{ t!(text, "teach-hand-it-out") }</h2>
                <div class="layers">
                    <div class={classes!("stack", (!is_usable).then_some("covered"))}>
                        { code.clone() }
                        <small class="soft">{ t!(text, "teach-code-explained") }</small>
                        <Button
                            label={t!(text, "teach-project")}
                            action="project"
                            main=true
                            on_press={&projector.open}
                        />
                        <SiteField />
                        if let Some(content) = &address {
                            <Copyable field="link" label={t!(text, "sharing-link")} {content} />
                        }
                    </div>
                    if !is_usable {
                        <p class="warning">{ t!(text, "teach-mend-first") }</p>
                    }
                </div>
            </section>
            if projector.is_open {
                <Dialog
                    title={text.title(activity.route.area())}
                    class="projector"
                    on_close={&projector.close}
                >
                    <div class="projected">
                        if let Some(address) = &address {
                            <QrCode {address} label={t!(text, "teach-qr-code")} />
                        }
                        <div><p>{ t!(text, "teach-type-this") }</p>{ code }</div>
                    </div>
                </Dialog>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct CodeProps {
    code: AttrValue,
}

/// It comes in groups, which the reader ignores.
#[component]
fn Code(CodeProps { code }: &CodeProps) -> Html {
    let size = if code.len() == 6 { 3 } else { 4 };
    let grouped = code
        .as_bytes()
        .chunks(size)
        .map(String::from_utf8_lossy)
        .join(" ");
    html! {
        <p class={classes!("code", (code.len() > 12).then_some("long"))}>
            <Fact name="code" value={code}>{ grouped }</Fact>
        </p>
    }
}
