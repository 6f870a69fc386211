//! The oldest browsers that a release must run on.

use wasmparser::{Validator, WasmFeatures};

use crate::command::Result;

/// What iPadOS 15.8 and Chrome 96 both run. Reference types stay out, since Safari 15 miscompiles `externref`.
pub fn check(wasm: &[u8]) -> Result {
    let floor = WasmFeatures::WASM1
        | WasmFeatures::BULK_MEMORY
        | WasmFeatures::SIGN_EXTENSION
        | WasmFeatures::SATURATING_FLOAT_TO_INT
        | WasmFeatures::MULTI_VALUE;
    // The standard library pads the table index of `call_indirect`, which browsers with reference types read.
    let checked = Validator::new_with_features(floor | WasmFeatures::CALL_INDIRECT_OVERLONG)
        .validate_all(wasm);
    checked
        .map(drop)
        .map_err(|why| format!("old tablets could not run this wasm: {why}").into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_of_externref_is_refused() {
        let with_table =
            |kind: u8| [b"\0asm\x01\0\0\0\x04\x04\x01".as_slice(), &[kind, 0, 0]].concat();
        assert!(check(&with_table(0x70)).is_ok());
        assert!(check(&with_table(0x6f)).is_err());
    }
}
