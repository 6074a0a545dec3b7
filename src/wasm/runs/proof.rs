use serde::Serialize;
use tsify::Tsify;

use crate::logic::{Condition, Failure, Obligation, Report, Sentence, Tally};
use crate::runs::{gist, obligation_text};

const TERM_BYTES: usize = 48;
const MOST_FINDINGS: usize = 20;

#[derive(Serialize, Tsify)]
pub struct Check {
    #[tsify(type = r#""checked" | "checked_with_obligations" | "failed""#)]
    verdict: &'static str,
    steps: usize,
    verified: usize,
    recomputed: usize,
    composed: usize,
    trusted: usize,
    conditions: Vec<CheckedCondition>,
    /// The first failures, or if there are none, the first obligations.
    findings: Vec<Finding>,
    unlisted: usize,
    /// What the claims had to answer.
    questions: Vec<String>,
    /// The steps of the answers.
    claims: Vec<usize>,
    #[serde(rename = "claimCount")]
    claim_count: usize,
}

/// A sentence, with code between backticks, and the step that it is about.
#[derive(Serialize, Tsify)]
pub struct Finding {
    text: String,
    step: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct CheckedCondition {
    id: &'static str,
    name: String,
    meaning: &'static str,
    count: usize,
    failed: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProofStep {
    index: usize,
    statement: String,
    is_code: bool,
    reason: String,
    bindings: Vec<Binding>,
    uses: Vec<usize>,
    faults: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct Binding {
    name: String,
    value: String,
}

fn name_of(condition: Condition) -> String {
    condition.name().replace('_', "-")
}

fn fault(failure: &Failure) -> String {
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
    pub fn of(report: &Report) -> Check {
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

impl ProofStep {
    pub fn of(report: &Report, index: usize) -> Option<ProofStep> {
        let (step, Sentence { statement, is_code, reason }) =
            (report.step(index)?, report.sentence(index, TERM_BYTES)?);
        let binding = |(name, value)| Binding { name, value: gist(report, value) };
        Some(ProofStep {
            index,
            statement: if is_code { gist(report, step.goal) } else { statement },
            is_code,
            reason,
            bindings: step.bindings.into_iter().map(binding).collect(),
            uses: step.uses.iter().filter_map(|&(_, index)| index).collect(),
            faults: report.failures().iter().filter(|it| it.step == Some(index)).map(fault).collect(),
        })
    }
}
