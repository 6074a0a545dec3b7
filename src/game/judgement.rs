//! A ruling as the page shows it.

use serde::Serialize;

use crate::puzzle::{Position, Rule};
use crate::referee::{Ruling, Verdict};
use crate::solve::Status;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub verdict: Verdict,
    /// The moves reach the goal, no shorter route is known, and none is ruled out.
    pub is_best_known: bool,
    pub message: String,
    pub mistake: Option<String>,
    pub moves: usize,
    /// The illegal move, else the first wasted one.
    pub turning_point: Option<usize>,
    pub disks: usize,
    pub names: Vec<String>,
    pub rule: Rule,
    /// A peg's name for a whole tower, else one letter for each disk.
    pub from: String,
    pub to: String,
    /// The lines that are quoted, of `skipped_count`.
    pub skipped: Vec<SkippedLine>,
    pub skipped_count: usize,
    pub run: usize,
    pub runs: usize,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SkippedLine {
    pub line: usize,
    pub text: String,
    pub is_doubtful: bool,
}

impl Judgement {
    pub fn of(ruling: &Ruling) -> Judgement {
        let (reading, puzzle) = (&ruling.reading, ruling.reading.puzzle);
        let end = |end: Position| end.tower_peg().map_or_else(|| end.to_string(), |peg| reading.name(peg));
        let quoted = reading.skipped.iter().filter(|skipped| !skipped.text.is_empty());
        let is_open =
            ruling.best.is_some_and(|best| matches!(best.status, Status::Conjectured | Status::Legal));
        Judgement {
            verdict: ruling.verdict,
            is_best_known: is_open && ruling.best_total() >= Some(ruling.legal.len() as u128),
            message: ruling.message.clone(),
            mistake: ruling.mistake.clone(),
            moves: ruling.claims.len(),
            turning_point: ruling.first_bad().or(ruling.first_wasted),
            disks: puzzle.disk_count(),
            names: reading.peg_names(),
            rule: puzzle.board().rule(),
            from: end(puzzle.start()),
            to: end(puzzle.goal()),
            skipped: quoted
                .map(|it| SkippedLine { line: it.line, text: it.text.clone(), is_doubtful: it.is_doubtful })
                .collect(),
            skipped_count: reading.skipped.len(),
            run: reading.run,
            runs: reading.runs,
            notes: reading.notes.clone(),
        }
    }
}
