//! A report as plain data: the JSON of the command, and the objects of the package.

use logic_check::{Condition, Report};
use serde::Serialize;

/// A failure or an obligation shows this much of its term.
const TERM_BYTES: usize = 500;

#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    verdict: &'static str,
    steps: usize,
    verified: usize,
    recomputed: usize,
    composed: usize,
    trusted: usize,
    claims: usize,
    conditions: Vec<ConditionRow>,
    failures: Vec<FailureRow>,
    obligations: Vec<ObligationRow>,
}

#[derive(Clone, Debug, Serialize)]
struct ConditionRow {
    id: &'static str,
    name: &'static str,
    failed: usize,
    count: usize,
}

/// Steps are numbered from 1.
#[derive(Clone, Debug, Serialize)]
struct FailureRow {
    condition: &'static str,
    step: Option<usize>,
    term: String,
    detail: String,
}

#[derive(Clone, Debug, Serialize)]
struct ObligationRow {
    kind: &'static str,
    step: Option<usize>,
    term: String,
}

impl From<&Report> for Summary {
    fn from(report: &Report) -> Self {
        let (tally, brief) = (report.tally(), |term| report.brief(term, TERM_BYTES));
        let condition = |it: Condition| ConditionRow {
            id: it.id(),
            name: it.name(),
            failed: report.failed(it),
            count: report.count(it),
        };
        let failures = report.failures().iter().map(|it| FailureRow {
            condition: it.condition.id(),
            step: it.step.map(|index| index + 1),
            term: brief(it.term),
            detail: it.detail.clone(),
        });
        let obligations = report.obligations().iter().map(|it| ObligationRow {
            kind: it.kind,
            step: it.step.map(|index| index + 1),
            term: brief(it.term),
        });
        Self {
            verdict: report.verdict().name(),
            steps: tally.steps,
            verified: tally.verified,
            recomputed: tally.recomputed,
            composed: tally.composed,
            trusted: tally.trusted,
            claims: tally.claims,
            conditions: Condition::all().map(condition).into(),
            failures: failures.collect(),
            obligations: obligations.collect(),
        }
    }
}
