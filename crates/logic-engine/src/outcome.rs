//! What a run is given, and what can come of it.

use logic_base::diagnostic::Diagnostic;
use logic_base::term::Term;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The budget in bytes.
    pub memory: usize,
    /// Runs with one seed draw the same random numbers.
    pub seed: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self { memory: if cfg!(target_arch = "wasm32") { 1 << 30 } else { 2 << 30 }, seed: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// Every answer has been given.
    Complete,
    /// The program called `halt`.
    Halted,
    Contradiction,
    /// A [`Fault`] or a limit on answers came first, and there may be more.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    Time,
    Memory,
    Stack,
}

/// Why a run stopped early: an error in the program, or else the limit that it reached.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fault {
    pub diagnostic: Diagnostic,
    pub limit: Option<Limit>,
}

impl Fault {
    #[doc(hidden)]
    pub fn spent(limit: Limit, diagnostic: Diagnostic) -> Self {
        Self { diagnostic, limit: Some(limit) }
    }
}

impl From<Diagnostic> for Fault {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { diagnostic, limit: None }
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    /// Nothing new yet.
    Working,
    /// Text that the program printed.
    Output(String),
    /// A term of [`Run::terms`](crate::Run::terms).
    Answer(Term),
    /// A question has no answer, or the program asks none. The message says which, and why.
    NoAnswer(Diagnostic),
    Warning(Diagnostic),
    /// The next event is [`Ending::Stopped`].
    Fault(Fault),
    Ended(Ending),
}
