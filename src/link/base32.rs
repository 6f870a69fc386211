//! Crockford's alphabet: letter case does not matter, and it has no I, L, O or U to mistake.

const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

pub fn sign(value: u32) -> char {
    ALPHABET[value as usize % 32].into()
}

/// Takes a look-alike for the sign that was meant.
pub fn value(sign: char) -> Option<u32> {
    let meant = match sign.to_ascii_lowercase() {
        'o' => '0',
        'i' | 'l' => '1',
        sign => sign,
    };
    ALPHABET
        .iter()
        .position(|&known| char::from(known) == meant)
        .map(|value| value as u32)
}

/// Deals the same bits into groups of another width. A last, incomplete group is filled up if `pads`.
fn regroup(values: impl Iterator<Item = u32>, from: u32, to: u32, pads: bool) -> Vec<u32> {
    let (mut groups, mut held, mut bits) = (Vec::new(), 0, 0);
    for value in values {
        (held, bits) = (held << from | value, bits + from);
        while bits >= to {
            bits -= to;
            groups.push(held >> bits);
            held &= (1 << bits) - 1;
        }
    }
    groups.extend((pads && bits > 0).then(|| held << (to - bits)));
    groups
}

pub fn encode(text: &str) -> String {
    regroup(text.bytes().map(u32::from), 8, 5, true)
        .into_iter()
        .map(sign)
        .collect()
}

pub fn decode(signs: &str) -> Option<String> {
    let values: Vec<u32> = signs.chars().map(value).collect::<Option<_>>()?;
    String::from_utf8(
        regroup(values.into_iter(), 5, 8, false)
            .into_iter()
            .map(|byte| byte as u8)
            .collect(),
    )
    .ok()
}
