//! The eight conditions that a proof must meet.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Condition {
    Resolution,
    WellFounded,
    Justification,
    Coverage,
    ReDecision,
    BoundaryConsistency,
    Relevance,
    WitnessIntegrity,
}

const CONDITIONS: [(Condition, &str, &str, &str); 8] = [
    (
        Condition::Resolution,
        "C1",
        "resolution",
        "Each step that cites a clause is an instance of that clause.",
    ),
    (Condition::WellFounded, "C2", "well_founded", "No step rests on itself."),
    (
        Condition::Justification,
        "C3",
        "justification",
        "Each step has a known form, and no goal has two steps.",
    ),
    (
        Condition::Coverage,
        "C4",
        "coverage",
        "Each claim, and each goal that a step uses, has a step or is a fact.",
    ),
    (
        Condition::ReDecision,
        "C5",
        "re_decision",
        "Each calculation comes out the same when it is done again, with the values that it met.",
    ),
    (
        Condition::BoundaryConsistency,
        "C6",
        "boundary_consistency",
        "Nothing that is known goes against what is taken on trust.",
    ),
    (
        Condition::Relevance,
        "C7",
        "relevance",
        "There is a claim, each claim answers the question, and each step serves a claim.",
    ),
    (
        Condition::WitnessIntegrity,
        "C8",
        "witness_integrity",
        "Each invented name is the one that its rule must give.",
    ),
];

impl Condition {
    pub fn all() -> [Self; 8] {
        CONDITIONS.map(|row| row.0)
    }

    /// `C1` to `C8`.
    pub fn id(self) -> &'static str {
        CONDITIONS[self as usize].1
    }

    pub fn name(self) -> &'static str {
        CONDITIONS[self as usize].2
    }

    /// What it asks, in a sentence.
    pub fn meaning(self) -> &'static str {
        CONDITIONS[self as usize].3
    }
}
