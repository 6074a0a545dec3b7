//! A run as the page sees it: the answers first, then their proof. Either can pause, and go on.

use std::mem;

use super::collector::MoveCollector;
use super::{Findings, Request, Route, Rulings, Severity};
use crate::logic::{
    By, Diagnostic, Ending, Event, Fault, Limit, Options, Place, Program, Prover, Proving, Report, Run, Term,
    Trust,
};

/// The time to find a page of answers, and again to prove them.
const SECONDS: f64 = 30.0;
const ANSWERS_A_PAGE: usize = 100;
/// Shared by a page of answers. Once it is spent, each still gets `LEAST_ANSWER_BYTES`.
const MOST_ANSWER_BYTES: usize = 200_000;
const LEAST_ANSWER_BYTES: usize = 200;
/// WebAssembly has 4 GiB in all.
const MOST_MEMORY: usize = 3 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Answering,
    Proving,
    Done,
}

/// What [`Inquiry::search_on`] would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Continuation {
    MoreAnswers,
    MoreTime,
    /// Starts again, since a search that has filled its memory is over.
    MoreMemory,
}

pub struct Inquiry {
    program: Option<Program>,
    options: Options,
    work: Work,
    /// When this phase began, in seconds on the caller's clock.
    began: f64,
    /// The search pauses when it finds an answer past this many.
    wanted: usize,
    findings: Findings,
    /// The board has been given its moves, which a search that starts again must not play twice.
    has_given_route: bool,
    /// Present once the search has begun.
    collector: Option<MoveCollector>,
    paused_search: Option<PausedSearch>,
    paused_proof: Option<PausedProof>,
    is_contradicted: bool,
    /// It is kept, since a check that has filled its memory starts again.
    saved_proof: Option<(String, Trust)>,
}

enum Work {
    Answering(Box<Run>),
    Proving(Box<Prover<'static>>),
    Done,
}

enum PausedSearch {
    /// With the first answer of the next page.
    PageFull(Box<Run>, Term),
    Waiting(Box<Run>),
    OutOfMemory,
}

enum PausedProof {
    NotBegun,
    Waiting(Box<Prover<'static>>),
    OutOfMemory,
}

impl Inquiry {
    pub fn new(request: &Request, options: Options, now: f64) -> Inquiry {
        let mut inquiry = Inquiry::idle(request, options, now);
        inquiry.work = inquiry.start_search();
        inquiry
    }

    /// Runs nothing: the proof's claims stand where the answers would.
    pub fn of_saved_proof(
        request: &Request,
        proof: String,
        trust: Trust,
        options: Options,
        now: f64,
    ) -> Inquiry {
        let mut inquiry = Inquiry::idle(request, options, now);
        inquiry.saved_proof = Some((proof, trust));
        inquiry.work = inquiry.start_proof();
        inquiry
    }

    fn idle(request: &Request, options: Options, now: f64) -> Inquiry {
        let mut findings = Findings::default();
        Inquiry {
            program: request.read().map_err(|error| findings.note(Severity::Error, error)).ok(),
            options,
            work: Work::Done,
            began: now,
            wanted: ANSWERS_A_PAGE,
            findings,
            has_given_route: false,
            collector: None,
            paused_search: None,
            paused_proof: None,
            is_contradicted: false,
            saved_proof: None,
        }
    }

    pub fn phase(&self) -> Phase {
        match self.work {
            Work::Answering(_) => Phase::Answering,
            Work::Proving(_) => Phase::Proving,
            Work::Done => Phase::Done,
        }
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// The first moves that can go on the board, once.
    pub fn take_route(&mut self) -> Option<Route> {
        if self.has_given_route {
            return None;
        }
        let (_, route) = self.findings.rulings.first_on_board()?;
        self.has_given_route = true;
        Some(route.clone())
    }

    pub fn continuation(&self) -> Option<Continuation> {
        self.paused_search.as_ref().map(|paused| match paused {
            PausedSearch::PageFull(..) => Continuation::MoreAnswers,
            PausedSearch::Waiting(_) => Continuation::MoreTime,
            PausedSearch::OutOfMemory => Continuation::MoreMemory,
        })
    }

    /// Whether [`Inquiry::prove_on`] would do anything.
    pub fn can_prove_on(&self) -> bool {
        self.paused_proof.is_some()
    }

    /// Does a little work, at a time in seconds.
    pub fn advance(&mut self, now: f64) {
        let is_late = now - self.began > SECONDS;
        self.work = match mem::replace(&mut self.work, Work::Done) {
            Work::Answering(run) => {
                self.seek_answer(run, is_late).map(Work::Answering).unwrap_or_else(|| {
                    self.began = now;
                    self.start_proof()
                })
            }
            Work::Proving(prover) if is_late => {
                let work = if self.saved_proof.is_some() { "the check" } else { "making it" };
                let reason = format!("{work} has used all of its time ({SECONDS} s)");
                self.pause_proof(Diagnostic::new(reason), Some(PausedProof::Waiting(prover)))
            }
            Work::Proving(prover) => self.follow_proof(prover.advance()),
            Work::Done => Work::Done,
        };
    }

    pub fn stop(&mut self) {
        let paused = match mem::replace(&mut self.work, Work::Done) {
            Work::Answering(run) => {
                self.findings.is_stopped = true;
                self.paused_search = Some(PausedSearch::Waiting(run));
                (self.findings.transcript.answer_count() > 0).then_some(PausedProof::NotBegun)
            }
            Work::Proving(prover) => Some(PausedProof::Waiting(prover)),
            Work::Done => return,
        };
        let work = if self.saved_proof.is_some() { "check" } else { "run" };
        self.pause_proof(Diagnostic::new(format!("the {work} was stopped")), paused);
    }

    /// Takes up a search that paused. The proof is made anew, for all the answers.
    pub fn search_on(&mut self, now: f64) {
        let Some(paused) = self.paused_search.take() else { return };
        self.began = now;
        self.work = Work::Done;
        self.paused_proof = None;
        self.findings.report = None;
        self.findings.no_proof = None;
        self.findings.is_stopped = false;
        self.findings.problems.retain(|&(severity, _)| severity != Severity::Error);
        self.work = match paused {
            PausedSearch::Waiting(run) => Work::Answering(run),
            PausedSearch::PageFull(run, answer) => {
                self.wanted += ANSWERS_A_PAGE;
                self.findings.transcript.turn_page();
                self.accept(&run, answer);
                Work::Answering(run)
            }
            PausedSearch::OutOfMemory => {
                self.options.memory = MOST_MEMORY;
                self.findings = Findings::default();
                self.start_search()
            }
        };
    }

    /// Takes up a proof that was stopped, or that ran out of time or memory.
    pub fn prove_on(&mut self, now: f64) {
        let Some(paused) = self.paused_proof.take() else { return };
        self.began = now;
        self.findings.no_proof = None;
        self.work = match paused {
            PausedProof::Waiting(prover) => Work::Proving(prover),
            PausedProof::NotBegun => self.start_proof(),
            PausedProof::OutOfMemory => {
                self.options.memory = MOST_MEMORY;
                self.start_proof()
            }
        };
    }

    fn start_search(&mut self) -> Work {
        let Some(program) = &self.program else { return Work::Done };
        for warning in program.warnings() {
            self.findings.note(Severity::Warning, warning.clone());
        }
        self.collector = Some(MoveCollector::new(program));
        match Run::new(program, self.options) {
            Ok(run) => Work::Answering(Box::new(run)),
            Err(error) => {
                self.findings.note(Severity::Error, error);
                Work::Done
            }
        }
    }

    /// Gives the run back unless the search has ended or paused.
    fn seek_answer(&mut self, mut run: Box<Run>, is_late: bool) -> Option<Box<Run>> {
        let event =
            if is_late && !run.has_news() { Event::Fault(run.out_of_time(SECONDS)) } else { run.advance() };
        match event {
            Event::Working => {}
            Event::Output(text) => {
                self.findings.transcript.print(&text);
                if let Some(collector) = &mut self.collector {
                    collector.add_output(&text);
                }
            }
            Event::Answer(answer) if self.findings.transcript.answer_count() == self.wanted => {
                self.paused_search = Some(PausedSearch::PageFull(run, answer));
                return None;
            }
            Event::Answer(answer) => self.accept(&run, answer),
            Event::NoAnswer(reason) => {
                self.findings.note(Severity::Info, reason);
                self.referee(MoveCollector::add_dead_end);
            }
            Event::Warning(warning) => self.findings.note(Severity::Warning, warning),
            Event::Fault(fault) => {
                if fault.limit.is_none() {
                    self.referee(|collector, rulings| {
                        collector.add_error(&fault.diagnostic.message, rulings)
                    });
                }
                self.paused_search = match fault.limit {
                    Some(Limit::Time) => Some(PausedSearch::Waiting(run)),
                    _ => self.may_grow(&fault).then_some(PausedSearch::OutOfMemory),
                };
                let is_final = fault.limit.is_some() && self.paused_search.is_none();
                let last_word = is_final.then(|| "The page has no more memory to give.".to_owned());
                let mut diagnostic = fault.diagnostic;
                diagnostic.notes.extend(last_word);
                self.findings.note(Severity::Error, diagnostic);
                return None;
            }
            Event::Ended(ending) => {
                self.referee(MoveCollector::add_dead_end);
                self.is_contradicted = ending == Ending::Contradiction;
                if self.is_contradicted {
                    let fired = Diagnostic::new("a contradiction fired, so the run ended there")
                        .help("the proof of 'false' shows which facts led to it");
                    self.findings.note(Severity::Error, fired);
                }
                return None;
            }
        }
        Some(run)
    }

    fn may_grow(&self, fault: &Fault) -> bool {
        matches!(fault.limit, Some(Limit::Memory | Limit::Stack)) && self.options.memory < MOST_MEMORY
    }

    fn answer_room(&self) -> usize {
        MOST_ANSWER_BYTES.saturating_sub(self.findings.transcript.page_answer_bytes()).max(LEAST_ANSWER_BYTES)
    }

    /// The first moves that stay off the board get a message. Later ones have their verdicts to say so.
    fn referee(&mut self, judge: impl FnOnce(&mut MoveCollector, &mut Rulings)) {
        let Some(collector) = &mut self.collector else { return };
        let rulings = &mut self.findings.rulings;
        let was_noted = rulings.first_refusal().is_some();
        judge(collector, rulings);
        if !was_noted && let Some(refusal) = rulings.first_refusal() {
            let remark = Diagnostic::new(refusal.to_owned());
            self.findings.note(Severity::Info, remark);
        }
    }

    fn accept(&mut self, run: &Run, answer: Term) {
        self.referee(|collector, rulings| collector.add_answer(run.terms(), answer, rulings));
        let brief = run.brief(answer, self.answer_room());
        let whole = (!brief.ends_with('…')).then(|| run.answer_text(answer).ok()).flatten();
        self.findings.transcript.answer(whole.unwrap_or(brief));
    }

    fn start_proof(&mut self) -> Work {
        let Some(program) = &self.program else { return Work::Done };
        let answers = self.findings.transcript.answer_count();
        let has_error = self.findings.problems.iter().any(|&(severity, _)| severity == Severity::Error);
        let proving = match &self.saved_proof {
            Some((text, trust)) => Prover::of_saved(program, text.clone().into(), self.options, *trust),
            None if answers > 0 || program.has_main_goals() && !has_error => {
                Prover::start(program, answers, self.options, Trust::Listed)
            }
            None => return Work::Done,
        };
        self.follow_proof(proving)
    }

    fn follow_proof(&mut self, proving: Proving<'static>) -> Work {
        match proving {
            Proving::Working(prover) => Work::Proving(prover),
            Proving::Checked(report) => {
                if let Some((_, fired)) = self.findings.problems.first_mut().filter(|_| self.is_contradicted)
                {
                    fired.place = place_of_last_claim(&report);
                }
                if self.saved_proof.is_some() {
                    self.show_claims(&report);
                }
                self.findings.report = Some(report);
                Work::Done
            }
            Proving::Failed(fault) => {
                let paused = self.may_grow(&fault).then_some(PausedProof::OutOfMemory);
                self.pause_proof(fault.diagnostic, paused)
            }
        }
    }

    fn show_claims(&mut self, report: &Report) {
        for &claim in report.claims().iter().take(ANSWERS_A_PAGE) {
            let text = report.brief(claim, self.answer_room());
            self.findings.transcript.answer(text);
        }
    }

    fn pause_proof(&mut self, reason: Diagnostic, paused: Option<PausedProof>) -> Work {
        self.findings.no_proof = Some(reason);
        self.paused_proof = paused;
        Work::Done
    }
}

/// The clause that gave the last claim. When a contradiction has fired, that is the one.
fn place_of_last_claim(report: &Report) -> Option<Place> {
    let step = report.step(report.step_for(*report.claims().last()?)?)?;
    let By::Clause(number) = step.by else { return None };
    report.program().clause_place(number as usize)
}
