//! The game, as the page calls it. The package does not export it.

mod lab;
mod lesson;
mod play;
pub(super) mod referee;
mod scene;
mod search;
mod views;
