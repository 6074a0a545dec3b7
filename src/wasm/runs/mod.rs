//! Runs, as the page's workers call them. The package does not export them.

mod outcome;
mod problem;
mod proof;
mod request;
mod run;
mod views;
