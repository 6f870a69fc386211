//! An activity as a code, a link and a QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};
use yew::Callback;

use super::Activity;
use super::planner::Action;
use crate::screen::Shell;
use crate::share::Site;
use crate::view::{View, tag};
use crate::widgets::{Button, copyable, dialog, fact};

/// The empty border that scanners need, in modules.
const QUIET: i32 = 4;

fn address(shell: &Shell, activity: &Activity) -> Option<String> {
    Site::current(&shell.given_address)
        .map(|site| format!("{}{}", site.page(), activity.link().fragment()))
}

/// Long codes come in groups, which the reader ignores.
fn code(activity: &Activity) -> View {
    let code = activity.code();
    let size = if code.len() == 6 { 3 } else { 4 };
    let groups: Vec<&str> = (0..code.len())
        .step_by(size)
        .map(|start| &code[start..code.len().min(start + size)])
        .collect();
    tag!("p.code", fact("code", &code, groups.join(" "))).class_if(code.len() > 12, "long")
}

/// While the settings are unusable, the last usable activity keeps its room, so that the form does not jump.
pub fn handout(shell: &Shell, activity: &Activity, is_usable: bool) -> View {
    let (text, words) = (shell.text(), &shell.text().teach);
    let ways = tag!(
        "div.stack",
        code(activity),
        tag!("small.soft", words.code_explained),
        Button::new(words.project, Action::Project(true))
            .action("project")
            .main(),
        Site::field(text, &shell.given_address),
        address(shell, activity).map(|address| copyable(
            shell,
            "link",
            text.sharing.link,
            &address
        )),
    );
    let warning = (!is_usable).then(|| tag!("p.warning", words.mend_first));
    tag!(
        "section.panel",
        tag!("h2", words.hand_it_out),
        tag!("div.layers", ways.class_if(!is_usable, "covered"), warning)
    )
}

pub fn projector(shell: &Shell, activity: &Activity, on_close: Callback<()>) -> View {
    let (text, words) = (shell.text(), &shell.text().teach);
    let qr = address(shell, activity)
        .and_then(|address| qr_code(&address))
        .map(|qr| qr.named("img", words.qr_code));
    let body = tag!(
        "div.projected",
        qr,
        tag!("div", tag!("p", words.type_this), code(activity))
    );
    dialog(text, activity.route.title(text), on_close, body).class("projector")
}

fn qr_code(address: &str) -> Option<View> {
    let qr = QrCode::encode_segments(
        &[QrSegment::make_bytes(address.as_bytes())],
        QrCodeEcc::Medium,
    )
    .ok()?;
    let mut path = String::new();
    for y in 0..qr.size() {
        for x in (0..qr.size()).filter(|&x| qr.get_module(x, y)) {
            path += &format!("M{} {}h1v1h-1z", x + QUIET, y + QUIET);
        }
    }
    Some(
        tag!("svg.qr", tag!("path").attr("d", path))
            .attr("viewBox", format!("0 0 {0} {0}", qr.size() + 2 * QUIET)),
    )
}
