//! Writes `protocol.ts` in the folder that `TS_RS_EXPORT_DIR` names.

use ts_rs::{Config, ExportError};

fn main() -> Result<(), ExportError> {
    gagnant_wasm::export_typescript(&Config::from_env().with_large_int("number"))
}
