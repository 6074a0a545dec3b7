//! What the page says of a check.

use serde::Serialize;

use super::gist::gist;
use super::obligation::obligation_text;
use crate::logic::{Condition, Failure, Obligation, Report, Tally};

const MOST_FINDINGS: usize = 20;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Check {
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""checked" | "checked_with_obligations" | "failed""#))]
    pub verdict: &'static str,
    pub steps: usize,
    pub verified: usize,
    pub recomputed: usize,
    pub composed: usize,
    pub trusted: usize,
    pub conditions: Vec<CheckedCondition>,
    /// The first failures, or if there are none, the first obligations.
    pub findings: Vec<Finding>,
    pub unlisted: usize,
    /// What the claims had to answer.
    pub questions: Vec<String>,
    /// The steps of the answers.
    pub claims: Vec<usize>,
    pub claim_count: usize,
}

/// A sentence, with code between backticks, and the step that it is about.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Finding {
    pub text: String,
    pub step: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CheckedCondition {
    pub id: &'static str,
    pub name: String,
    pub meaning: &'static str,
    pub count: usize,
    pub failed: usize,
}

fn name_of(condition: Condition) -> String {
    condition.name().replace('_', "-")
}

pub(super) fn fault(failure: &Failure) -> String {
    format!("{} ({}) fails: {}", failure.condition.id(), name_of(failure.condition), failure.detail)
}

impl Finding {
    fn of_failure(report: &Report, failure: &Failure) -> Finding {
        let subject = match report.tally() {
            Tally { steps: 0, claims: 0, .. } => String::new(),
            _ => format!(", in `{}`", gist(report, failure.term)),
        };
        Finding { text: fault(failure) + &subject, step: failure.step }
    }

    fn of_obligation(report: &Report, obligation: &Obligation) -> Finding {
        Finding {
            text: format!("Taken on trust: {}", obligation_text(report, obligation)),
            step: obligation.step,
        }
    }
}

impl Check {
    pub(in crate::runs) fn of(report: &Report) -> Check {
        let Tally { steps, verified, recomputed, composed, trusted, claims, .. } = report.tally();
        let conditions = Condition::all().map(|condition| CheckedCondition {
            id: condition.id(),
            name: name_of(condition),
            meaning: condition.meaning(),
            count: report.count(condition),
            failed: report.failed(condition),
        });
        let (total, findings): (usize, Vec<Finding>) = match report.failures() {
            [] => {
                let listed = report.obligations().iter().take(MOST_FINDINGS);
                (report.obligations().len(), listed.map(|it| Finding::of_obligation(report, it)).collect())
            }
            failures => (
                Condition::all().map(|condition| report.failed(condition)).iter().sum(),
                failures.iter().take(MOST_FINDINGS).map(|it| Finding::of_failure(report, it)).collect(),
            ),
        };
        let questions = match report.program().goals() {
            [] => report.program().own_questions(),
            goals => goals.to_vec(),
        };
        Check {
            verdict: report.verdict().name(),
            steps,
            verified,
            recomputed,
            composed,
            trusted,
            conditions: conditions.into(),
            unlisted: total - findings.len(),
            findings,
            questions,
            claim_count: claims,
            claims: report.claims().iter().filter_map(|&claim| report.step_for(claim)).collect(),
        }
    }
}
