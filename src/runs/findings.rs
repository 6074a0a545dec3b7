//! What the page shows of a run.

use super::{Rulings, Transcript};
use crate::logic::{Diagnostic, Report};

const MOST_PROBLEMS: usize = 100;

/// In the order in which problems are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Info,
    Warning,
}

/// All that a run has come to so far.
#[derive(Default)]
pub struct Findings {
    pub transcript: Transcript,
    pub problems: Vec<(Severity, Diagnostic)>,
    pub unlisted_problems: usize,
    /// The user stopped the search before it was over.
    pub is_stopped: bool,
    pub rulings: Rulings,
    pub report: Option<Box<Report>>,
    /// Why answers that were found have no proof.
    pub no_proof: Option<Diagnostic>,
}

impl Findings {
    pub(super) fn note(&mut self, severity: Severity, diagnostic: Diagnostic) {
        let place = self.problems.partition_point(|&(known, _)| known <= severity);
        self.problems.insert(place, (severity, diagnostic));
        self.unlisted_problems += self.problems.len().saturating_sub(MOST_PROBLEMS);
        self.problems.truncate(MOST_PROBLEMS);
    }
}
