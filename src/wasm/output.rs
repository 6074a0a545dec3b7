use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

/// A result as JavaScript gets it: plain objects, `null` for `None`, and `bigint` for `u128`.
///
/// Every error crosses in one way too: `?` makes a JavaScript `Error` of its message.
pub(super) fn to_js<T: Serialize + Tsify>(value: &T) -> Result<Ts<T>, JsError> {
    let plain = Serializer::new().serialize_missing_as_null(true).serialize_maps_as_objects(true);
    Ok(Ts::new_unchecked(value.serialize(&plain)?))
}
