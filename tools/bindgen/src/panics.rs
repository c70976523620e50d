//! Makes every panic a bare trap. The messages, and the code that passes and formats them, would be
//! 6 kB of the first load; the engine's native tests show them for the same input.

use walrus::ir::{Unreachable, Value};
use walrus::{ConstExpr, DataKind, Module};

/// Parts of the names of the standard library's functions that only panic.
const PANICKING: [&str; 8] = [
    "core::panicking::",
    "slice_error_fail",
    "slice_index_fail",
    "len_mismatch_fail",
    "unwrap_failed",
    "expect_failed",
    "raw_vec::capacity_overflow",
    "raw_vec::handle_error",
];

pub fn make_traps(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANICKING.iter().any(|part| name.contains(part)) {
            let body = function.kind.unwrap_local_mut();
            let entry = body.entry_block();
            body.block_mut(entry).instrs = vec![(Unreachable {}.into(), Default::default())];
        }
    }
}

/// Zeroes the source locations that the messages would have named, and with them the build
/// machine's paths. A location is four words: a path's address and length, a line and a column.
pub fn erase_locations(module: &mut Module) {
    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = segment.kind
        else {
            continue;
        };
        let original = segment.value.clone();
        let word =
            |at: usize| u32::from_le_bytes(original[at..at + 4].try_into().unwrap()) as usize;
        for at in (0..original.len().saturating_sub(15)).step_by(4) {
            let Some(start) = word(at).checked_sub(base as usize) else { continue };
            let path = start..start + word(at + 4);
            if original.get(path.clone()).is_some_and(is_source_path) {
                segment.value[path].fill(0);
                segment.value[at..at + 16].fill(0);
            }
        }
    }
}

fn is_source_path(bytes: &[u8]) -> bool {
    bytes.ends_with(b".rs") && str::from_utf8(bytes).is_ok_and(|path| !path.contains('\0'))
}
