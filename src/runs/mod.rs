//! Where the puzzle meets logic: a run, from a program to its moves, its calls and its proof.

mod answer;
mod candidate;
mod collector;
mod file;
mod findings;
mod gist;
mod inquiry;
mod obligation;
mod proof_text;
mod recognition;
mod request;
mod rulings;
mod topic;
mod transcript;
pub mod views;

pub use file::OpenedFile;
pub use findings::{Findings, Severity};
pub use gist::gist;
pub use inquiry::{Continuation, Inquiry, Phase};
pub use obligation::obligation_text;
pub use proof_text::proof_text;
pub use request::Request;
pub use rulings::{Grade, Outcome, Rulings};
pub use transcript::{Entry, Transcript};
