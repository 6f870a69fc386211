//! The oldest browsers that a release must run on.

use anyhow::{Context, Result};
use wasmparser::{Validator, WasmFeatures};

/// What iPadOS 15.8 and Chrome 96 both run.
/// Reference types stay out, since Safari 15 miscompiles `externref`.
pub fn check(wasm: &[u8]) -> Result<()> {
    let floor = WasmFeatures::WASM1
        | WasmFeatures::BULK_MEMORY
        | WasmFeatures::SIGN_EXTENSION
        | WasmFeatures::SATURATING_FLOAT_TO_INT
        | WasmFeatures::MULTI_VALUE;
    // The standard library pads the table index of `call_indirect`, which these browsers can read.
    Validator::new_with_features(floor | WasmFeatures::CALL_INDIRECT_OVERLONG)
        .validate_all(wasm)
        .context("old tablets could not run this wasm")?;
    Ok(())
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
