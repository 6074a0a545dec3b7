//! `xtask MODULE.wasm FOLDER NAME [--strip]` writes the module and its JavaScript bindings into the folder. With
//! `--strip` the module loses the names of its functions.
//!
//! The generator must be the very version of the `wasm-bindgen` crate. As a workspace member it shares
//! `Cargo.lock` with that crate, so the two cannot drift apart.

use std::env;

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (module, folder, name, strips) = match &arguments[..] {
        [module, folder, name] => (module, folder, name, false),
        [module, folder, name, flag] if flag == "--strip" => (module, folder, name, true),
        _ => bail!("usage: xtask MODULE.wasm FOLDER NAME [--strip]"),
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(true)
        .remove_name_section(strips)
        .remove_producers_section(strips)
        .generate(folder)
        .context("could not write the bindings")
}
