//! A ruling as the page shows it.

use serde::Serialize;

use crate::puzzle::Rule;
use crate::referee::{ANY_PEG, Assumption, Reading, Ruling, Verdict};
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
    /// The run ended in an error, which the message gives.
    pub has_crashed: bool,
    /// In words, what neither the user nor the text gave.
    pub assumptions: Option<String>,
    pub other_reading: Option<OtherReading>,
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

/// The pegs between which the moves do carry the tower, where only an assumption speaks against them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OtherReading {
    pub from: String,
    pub to: String,
    /// What to add to the options, to judge it so.
    pub corrections: OpenEnds,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OpenEnds {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<&'static str>,
}

impl OtherReading {
    fn of(reading: &Reading) -> Option<OtherReading> {
        let [from, to] = reading.other_ends?.map(|peg| reading.name(peg));
        let open = |end| reading.ends_to_open().contains(&end).then_some(ANY_PEG);
        Some(OtherReading {
            from,
            to,
            corrections: OpenEnds { from: open(Assumption::From), to: open(Assumption::To) },
        })
    }
}

impl Judgement {
    pub fn of(ruling: &Ruling) -> Judgement {
        let (reading, puzzle) = (&ruling.reading, ruling.reading.puzzle);
        let quoted = reading.skipped.iter().filter(|skipped| !skipped.text.is_empty());
        let is_open =
            ruling.best.is_some_and(|best| matches!(best.status, Status::Conjectured | Status::Legal));
        Judgement {
            verdict: ruling.verdict,
            is_best_known: is_open && ruling.best_total() >= Some(ruling.legal.len() as u128),
            message: ruling.message.clone(),
            mistake: ruling.mistake.clone(),
            has_crashed: ruling.crash.is_some(),
            assumptions: reading.assumptions(),
            other_reading: OtherReading::of(reading),
            moves: ruling.claims.len(),
            turning_point: ruling.first_bad().or(ruling.first_wasted),
            disks: puzzle.disk_count(),
            names: reading.peg_names(),
            rule: puzzle.board().rule(),
            from: reading.spell(puzzle.start()),
            to: reading.spell(puzzle.goal()),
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
