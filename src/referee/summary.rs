use serde::Serialize;

use super::reading::Assumption;
use super::ruling::{Ruling, Verdict};
use crate::puzzle::{Position, Rule};
use crate::solve::Status;

/// A ruling as the command and the package give it. They differ in how they write a number of moves.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary<Count> {
    verdict: Verdict,
    disks: usize,
    moves: Count,
    first_bad: Option<usize>,
    message: String,
    mistake: Option<String>,
    crash: Option<String>,
    first_wasted: Option<usize>,
    best: Option<Count>,
    remaining: Option<Count>,
    status: Option<Status>,
    position: Position,
    reading: ReadingSummary,
}

#[derive(Clone, Debug, Serialize)]
struct ReadingSummary {
    names: Vec<String>,
    rule: Rule,
    from: Position,
    to: Position,
    skipped: Vec<usize>,
    run: usize,
    runs: usize,
    notes: Vec<String>,
    assumed: Vec<Assumption>,
}

impl<Count> Summary<Count> {
    pub fn of(ruling: &Ruling, count: fn(u128) -> Count) -> Summary<Count> {
        let (reading, puzzle) = (&ruling.reading, ruling.reading.puzzle);
        Summary {
            verdict: ruling.verdict,
            disks: puzzle.disk_count(),
            moves: count(ruling.claims.len() as u128),
            first_bad: ruling.first_bad(),
            message: ruling.message.clone(),
            mistake: ruling.mistake.clone(),
            crash: ruling.crash.as_ref().map(|crash| crash.error.clone()),
            first_wasted: ruling.first_wasted,
            best: ruling.best_total().map(count),
            remaining: ruling.remaining().map(count),
            status: ruling.best.map(|best| best.status),
            position: ruling.position,
            reading: ReadingSummary {
                names: reading.peg_names(),
                rule: puzzle.board().rule(),
                from: puzzle.start(),
                to: puzzle.goal(),
                skipped: reading.skipped.iter().map(|skipped| skipped.line).collect(),
                run: reading.run,
                runs: reading.runs,
                notes: reading.notes.clone(),
                assumed: reading.assumed.clone(),
            },
        }
    }
}
