//! The WebAssembly edge.

mod clock;
mod game;
mod input;
#[cfg(feature = "logic")]
mod logic;
mod puzzle;
mod referee;
#[cfg(feature = "logic")]
mod runs;
mod types;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

/// A panic traps without a word, unless this hook has printed its message first.
#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A result as JavaScript gets it: plain objects, `null` for `None`, and `bigint` for `u128`.
///
/// Every error crosses in one way too: `?` makes a JavaScript `Error` of its message.
fn to_js<T: Serialize + Tsify>(value: &T) -> Result<Ts<T>, JsError> {
    let plain = Serializer::new().serialize_missing_as_null(true).serialize_maps_as_objects(true);
    Ok(Ts::new_unchecked(value.serialize(&plain)?))
}
