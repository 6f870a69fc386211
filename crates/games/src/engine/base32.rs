//! Users' text in links and records, which lose their letter case and escape nothing.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

/// Crockford's alphabet has no I, L, O or U to mistake, and reads a look-alike as what was meant.
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut crockford = Specification::new();
    crockford
        .symbols
        .push_str("0123456789abcdefghjkmnpqrstvwxyz");
    crockford.translate.from.push_str("oil");
    crockford.translate.to.push_str("011");
    crockford.check_trailing_bits = false;
    crockford.encoding().expect("the alphabet has 32 signs")
});

pub fn encode(text: &str) -> String {
    BASE_32.encode(text.as_bytes())
}

pub fn decode(signs: &str) -> Option<String> {
    String::from_utf8(BASE_32.decode(signs.to_ascii_lowercase().as_bytes()).ok()?).ok()
}
