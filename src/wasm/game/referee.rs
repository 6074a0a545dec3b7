//! The referee as the page shows it.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsError, JsValue};

use crate::game::{Origin, route_to_bytes, stage};
use crate::puzzle::Rule;
use crate::referee::{self, ANY_PEG, Assumption, Reading, Ruling, Verdict};
use crate::solve::Status;
use crate::wasm::referee::read_terms;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    verdict: Verdict,
    /// The moves reach the goal, no shorter route is known, and none is ruled out.
    is_best_known: bool,
    message: String,
    mistake: Option<String>,
    /// The run ended in an error, which the message gives.
    has_crashed: bool,
    /// In words, what neither the user nor the text gave.
    assumptions: Option<String>,
    other_reading: Option<OtherReading>,
    moves: usize,
    /// The illegal move, else the first wasted one.
    turning_point: Option<usize>,
    disks: usize,
    names: Vec<String>,
    rule: Rule,
    /// A peg's name for a whole tower, else one letter for each disk.
    from: String,
    to: String,
    /// The lines that are quoted, of `skipped_count`.
    skipped: Vec<SkippedLine>,
    skipped_count: usize,
    run: usize,
    runs: usize,
    notes: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SkippedLine {
    line: usize,
    text: String,
    is_doubtful: bool,
}

/// The pegs between which the moves do carry the tower, where only an assumption speaks against them.
#[derive(Serialize, Tsify)]
pub struct OtherReading {
    from: String,
    to: String,
    /// What to add to the options, to judge it so.
    #[tsify(type = "VerifyOptions")]
    corrections: OpenEnds,
}

#[derive(Serialize)]
struct OpenEnds {
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<&'static str>,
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
    pub(crate) fn of(ruling: &Ruling) -> Judgement {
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

#[derive(Serialize, Tsify)]
pub struct ListReport {
    judgement: Option<Judgement>,
    /// The moves, for `PageGame`.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array | undefined")]
    route: JsValue,
    /// Why there is no judgement, or no route.
    problem: Option<String>,
    /// The line that the problem is on.
    line: Option<usize>,
}

#[wasm_bindgen(js_name = judgeList)]
pub fn judge_list(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "VerifyOptions")] options: JsValue,
) -> Result<Ts<ListReport>, JsError> {
    let mut report = ListReport { judgement: None, route: JsValue::UNDEFINED, problem: None, line: None };
    match referee::verify(text, &read_terms(options)?) {
        Ok(ruling) => {
            report.judgement = Some(Judgement::of(&ruling));
            match stage(&ruling, Origin::List) {
                Ok(route) => report.route = Uint8Array::from(&route_to_bytes(&route)[..]).into(),
                Err(error) => report.problem = Some(error.to_string()),
            }
        }
        Err(error) => (report.problem, report.line) = (Some(error.to_string()), error.line()),
    }
    Ok(report.into_ts()?)
}
