//! The game on the board: its timeline, undo, links, lab and exercises, and what each view shows of it. It
//! draws nothing, reads no clock and knows no language.

mod error;
mod exercise;
mod guide;
mod lab;
mod link;
mod move_list;
mod play;
mod review;
mod route;
mod setup;
mod staging;
mod timeline;
pub mod views;

pub use error::GameError;
pub use exercise::{Exercise, Mark};
pub use guide::{Advice, SearchResult};
pub use lab::{Experiment, Frame, Lab};
pub use link::{
    LinkError, NotationChoice, Texts, decode, encode, read_pairs, read_puzzle, route_from_bytes,
    route_to_bytes, spell_pairs, spell_puzzle,
};
pub use play::{Finish, Game, Source};
pub use review::Review;
pub use route::{Origin, Route};
pub use setup::{Change, End};
pub use staging::stage;
pub use timeline::Timeline;
