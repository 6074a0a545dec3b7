//! Where the puzzle meets logic: the page's timeline, its undo, its links and its runs. It draws nothing and
//! reads no clock.

mod answer;
mod candidate;
mod collector;
mod error;
mod exercise;
mod file;
mod findings;
mod game;
mod gist;
mod guide;
mod inquiry;
mod lab;
mod link;
mod move_list;
mod obligation;
mod proof_text;
mod recognition;
mod request;
mod review;
mod route;
mod rulings;
mod setup;
mod staging;
mod timeline;
mod topic;
mod transcript;
pub mod views;

pub use error::GameError;
pub use exercise::{Exercise, Mark};
pub use file::OpenedFile;
pub use findings::{Findings, Severity};
pub use game::{Finish, Game, Source};
pub use gist::gist;
pub use guide::{Advice, SearchResult};
pub use inquiry::{Continuation, Inquiry, Phase};
pub use lab::{Experiment, Frame, Lab};
pub use link::{
    LinkError, Texts, decode, encode, read_pairs, read_puzzle, route_from_bytes, route_to_bytes, spell_pairs,
    spell_puzzle,
};
pub use obligation::obligation_text;
pub use proof_text::proof_text;
pub use request::Request;
pub use review::Review;
pub use route::{Origin, Route};
pub use rulings::{Grade, Outcome, Rulings};
pub use setup::{Change, End};
pub use staging::stage;
pub use timeline::Timeline;
pub use transcript::{Entry, Transcript};
