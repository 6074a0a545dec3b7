use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsError, JsValue};

use super::outcome::Outcome;
use super::problem::Problem;
use super::proof::{Check, ProofStep};
use super::request::{PageNotation, RunRequest};
use super::views::ProofLink;
use crate::game::route_to_bytes;
use crate::logic::{Diagnostic, Layout, Options, Report, Trust};
use crate::runs::{self, Continuation, Inquiry, Phase, Request, Severity, proof_text};
use crate::wasm::clock;
use crate::wasm::game::referee::Judgement;

/// An answer or a stretch of output. `omitted` counts the bytes of output left out before it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    is_answer: bool,
    omitted: f64,
    text: String,
}

impl Entry {
    fn of(entry: &runs::Entry) -> Entry {
        let (is_answer, omitted, text) = match entry {
            runs::Entry::Answer(text) => (true, 0, text),
            runs::Entry::Printed(text) => (false, 0, text),
            runs::Entry::Tail { omitted, text } => (false, *omitted, text),
        };
        Entry { is_answer, omitted: omitted as f64, text: text.clone() }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    #[tsify(type = r#""answering" | "proving" | "done""#)]
    phase: &'static str,
    notation: PageNotation,
    transcript: Vec<Entry>,
    answers: usize,
    problems: Vec<Problem>,
    unlisted_problems: usize,
    is_stopped: bool,
    /// What the search would get if it went on.
    #[tsify(type = r#""answers" | "time" | "memory" | undefined"#)]
    continuation: Option<&'static str>,
    /// How many moves the first answer has on the board.
    moves: Option<usize>,
    /// The first moves that can go on the board, for `PageGame`. They are sent once.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array | undefined")]
    route: JsValue,
    /// One for each answer that has moves.
    outcomes: Vec<Outcome>,
    /// The worst ruling, and the index of its outcome.
    judgement: Option<Judgement>,
    worst: Option<usize>,
    /// The first answer's moves were printed.
    is_printed: bool,
    check: Option<Check>,
    no_proof: Option<Problem>,
    can_prove_on: bool,
}

/// A run in the page's worker and then its proof, or else a saved proof.
#[wasm_bindgen]
pub struct PageRun {
    pub(super) inquiry: Inquiry,
    pub(super) request: Request,
    pub(super) link: ProofLink,
}

#[wasm_bindgen]
impl PageRun {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Ts<RunRequest>) -> Result<PageRun, JsError> {
        let request = request.to_rust()?.into();
        Ok(PageRun {
            inquiry: Inquiry::new(&request, Options::default(), clock::now() / 1000.0),
            request,
            link: ProofLink::default(),
        })
    }

    #[wasm_bindgen(js_name = ofSavedProof)]
    pub fn of_saved_proof(request: Ts<RunRequest>, proof: String, strict: bool) -> Result<PageRun, JsError> {
        let (request, trust) =
            (request.to_rust()?.into(), if strict { Trust::Refused } else { Trust::Listed });
        Ok(PageRun {
            inquiry: Inquiry::of_saved_proof(
                &request,
                proof,
                trust,
                Options::default(),
                clock::now() / 1000.0,
            ),
            request,
            link: ProofLink::default(),
        })
    }

    #[wasm_bindgen(js_name = searchOn)]
    pub fn search_on(&mut self) {
        self.link = ProofLink::default();
        self.inquiry.search_on(clock::now() / 1000.0);
    }

    #[wasm_bindgen(js_name = proveOn)]
    pub fn prove_on(&mut self) {
        self.inquiry.prove_on(clock::now() / 1000.0);
    }

    /// Works for about this long, or until the phase changes.
    pub fn advance(&mut self, milliseconds: f64) -> Result<Ts<Progress>, JsError> {
        let (phase, mut now) = (self.inquiry.phase(), clock::now());
        let end = now + milliseconds;
        while now < end && phase != Phase::Done && self.inquiry.phase() == phase {
            self.inquiry.advance(now / 1000.0);
            now = clock::now();
        }
        self.progress()
    }

    pub fn stop(&mut self) -> Result<Ts<Progress>, JsError> {
        self.inquiry.stop();
        self.progress()
    }

    /// The moves of one of the outcomes, for `PageGame`.
    #[wasm_bindgen(js_name = routeOf)]
    pub fn route_of(&self, outcome: usize) -> Result<Vec<u8>, JsError> {
        let outcomes = self.inquiry.findings().rulings.outcomes();
        let outcome = outcomes.get(outcome).ok_or_else(|| JsError::new("there is no such answer"))?;
        outcome.route.as_ref().map(route_to_bytes).map_err(|reason| JsError::new(reason))
    }

    pub fn step(&self, index: usize) -> Result<Ts<ProofStep>, JsError> {
        let step =
            ProofStep::of(self.report()?, index).ok_or_else(|| JsError::new("there is no such step"))?;
        Ok(step.into_ts()?)
    }

    /// The exact text, unless it is longer than `most` bytes.
    #[wasm_bindgen(js_name = proofText)]
    pub fn proof_text(&self, most: usize, compact: bool) -> Result<Option<String>, JsError> {
        let layout = if compact { Layout::Compact } else { Layout::Plain };
        Ok(proof_text(self.report()?, layout, &self.inquiry.findings().transcript.output(), most))
    }

    fn report(&self) -> Result<&Report, JsError> {
        self.inquiry.findings().report.as_deref().ok_or_else(|| JsError::new("this run has no proof"))
    }

    fn progress(&mut self) -> Result<Ts<Progress>, JsError> {
        let route = self.inquiry.take_route().map(|route| Uint8Array::from(&route_to_bytes(&route)[..]));
        let findings = self.inquiry.findings();
        let rulings = &findings.rulings;
        let problem = |severity, diagnostic: &Diagnostic| Problem::of(severity, diagnostic, &self.request);
        let progress = Progress {
            phase: match self.inquiry.phase() {
                Phase::Answering => "answering",
                Phase::Proving => "proving",
                Phase::Done => "done",
            },
            notation: self.request.notation().into(),
            transcript: findings.transcript.entries().iter().map(Entry::of).collect(),
            answers: findings.transcript.answer_count(),
            problems: findings
                .problems
                .iter()
                .map(|(severity, diagnostic)| problem(*severity, diagnostic))
                .collect(),
            unlisted_problems: findings.unlisted_problems,
            is_stopped: findings.is_stopped,
            continuation: self.inquiry.continuation().map(|continuation| match continuation {
                Continuation::MoreAnswers => "answers",
                Continuation::MoreTime => "time",
                Continuation::MoreMemory => "memory",
            }),
            moves: rulings.traced().map(|outcome| outcome.moves),
            route: route.into(),
            outcomes: rulings.outcomes().iter().map(Outcome::of).collect(),
            judgement: rulings.worst().map(|(_, ruling)| Judgement::of(ruling)),
            worst: rulings.worst().map(|(index, _)| index),
            is_printed: rulings.traced().is_some_and(|outcome| outcome.is_printed),
            check: findings.report.as_deref().map(Check::of),
            no_proof: findings.no_proof.as_ref().map(|reason| problem(Severity::Info, reason)),
            can_prove_on: self.inquiry.can_prove_on(),
        };
        Ok(progress.into_ts()?)
    }
}
