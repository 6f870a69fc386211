//! An address as a QR code.

use itertools::{Itertools, iproduct};
use qrcodegen::QrCodeEcc;
use yew::prelude::*;

use super::blank::blank;

/// The empty border that scanners need, in modules.
const QUIET: i32 = 4;

#[derive(PartialEq, Properties)]
pub struct QrCodeProps {
    pub address: AttrValue,
    pub label: AttrValue,
}

/// Draws nothing for an address that is too long for any code.
#[component]
pub fn QrCode(QrCodeProps { address, label }: &QrCodeProps) -> Html {
    let Ok(code) = qrcodegen::QrCode::encode_text(address, QrCodeEcc::Medium) else {
        return blank();
    };
    let path = iproduct!(0..code.size(), 0..code.size())
        .filter(|&(y, x)| code.get_module(x, y))
        .map(|(y, x)| format!("M{} {}h1v1h-1z", x + QUIET, y + QUIET))
        .join("");
    let side = code.size() + 2 * QUIET;
    html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={label}>
            <path d={path} />
        </svg>
    }
}
