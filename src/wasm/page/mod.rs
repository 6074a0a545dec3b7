//! What the playground's own page calls. The package does not export it.

mod game;
mod lab;
mod outcome;
mod problem;
mod proof;
mod referee;
mod request;
mod run;
mod scene;
mod search;
mod views;
