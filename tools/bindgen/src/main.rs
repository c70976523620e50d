//! `dice-bindgen MODULE.wasm OUT_DIR`. Stands in for wasm-bindgen's own command, which would have
//! to be installed apart and kept at the same version as the crate.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, out_dir] = &arguments[..] else {
        return Err("usage: dice-bindgen MODULE.wasm OUT_DIR".into());
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)?;
    Ok(())
}
