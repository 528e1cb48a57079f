//! `guseul-bindgen` does what `wasm-bindgen --target web` does, with nothing to install.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (module, folder, is_resettable) = match arguments.as_slice() {
        [module, folder] => (module, folder, false),
        [module, folder, flag] if flag == "--resettable" => (module, folder, true),
        _ => bail!("usage: guseul-bindgen MODULE FOLDER [--resettable]"),
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .reset_state_function(is_resettable)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
