//! Finds the answer in a text, by telling what is none and by the marks that its author put on it.

pub mod code;
pub mod marks;
pub mod restart;
pub mod rivals;
pub mod struck;
pub mod table;
pub mod thinking;
