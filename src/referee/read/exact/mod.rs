//! Readers for forms that leave nothing to guess. Each takes a text whole or leaves it to the next.

pub mod brackets;
mod columns;
pub mod delimited;
mod items;
pub mod lines;
