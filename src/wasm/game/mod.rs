//! What the page's workers do for the game. The package does not export it.

pub(super) mod referee;
mod search;
