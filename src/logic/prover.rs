//! Where the engine meets the checker: a proof is recorded, and shown only once it has been checked.

use std::borrow::Cow;

use logic_base::diagnostic::Diagnostic;
use logic_base::program::Program;
use logic_check::{Check, OutOfMemory, Report, Trust};
use logic_engine::{Fault, Limit, Options, Recording};

use super::no_proof;

/// Proves the answers that a [`Run`](super::Run) has given, by running the program again with recording on.
/// It can also check a saved proof, whose text it may borrow.
pub struct Prover<'a> {
    stage: Stage<'a>,
    memory: usize,
}

enum Stage<'a> {
    Recording(Box<Recording>, Trust),
    CheckingOwn(Check<'a>),
    CheckingSaved(Check<'a>),
}

/// How far a [`Prover`] has come.
pub enum Proving<'a> {
    Working(Box<Prover<'a>>),
    Checked(Box<Report>),
    /// There is no proof, or no verdict, for this reason. The answers stand.
    Failed(Fault),
}

impl<'a> Prover<'a> {
    /// Starts on the first `answers` answers. The options must have the seed of the run that found them.
    pub fn start(program: &Program, answers: usize, options: Options, trust: Trust) -> Proving<'a> {
        if answers == 0 && !program.has_main_goals() {
            return Proving::Failed(no_proof::nothing_claimed(program.contents()).into());
        }
        match Recording::new(program, answers, options) {
            Ok(recording) => Self::working(Stage::Recording(Box::new(recording), trust), options.memory),
            Err(diagnostic) => Proving::Failed(diagnostic.into()),
        }
    }

    pub fn of_saved(program: &Program, text: Cow<'a, str>, options: Options, trust: Trust) -> Proving<'a> {
        let check = Check::of_saved(program, text, trust, options.memory);
        Self::working(Stage::CheckingSaved(check), options.memory)
    }

    fn working(stage: Stage<'a>, memory: usize) -> Proving<'a> {
        Proving::Working(Box::new(Self { stage, memory }))
    }

    /// Does a slice of work.
    pub fn advance(mut self: Box<Self>) -> Proving<'a> {
        let outcome = match &mut self.stage {
            Stage::Recording(recording, _) => {
                return match recording.advance() {
                    Ok(false) => Proving::Working(self),
                    Ok(true) => self.start_check(),
                    Err(fault) => Proving::Failed(fault),
                };
            }
            Stage::CheckingOwn(check) | Stage::CheckingSaved(check) => check.advance(),
        };
        match outcome {
            None => Proving::Working(self),
            Some(Err(OutOfMemory)) => Proving::Failed(self.out_of_memory()),
            Some(Ok(report)) => self.conclude(report),
        }
    }

    fn start_check(self) -> Proving<'a> {
        let Stage::Recording(recording, trust) = self.stage else { return Proving::Working(Box::new(self)) };
        let proof = recording.finish();
        if proof.claims.is_empty() {
            return Proving::Failed(no_proof::nothing_claimed(proof.program.contents()).into());
        }
        Self::working(Stage::CheckingOwn(Check::new(proof, trust, self.memory)), self.memory)
    }

    fn conclude(&self, report: Report) -> Proving<'a> {
        let is_own = matches!(self.stage, Stage::CheckingOwn(_));
        match no_proof::failed_check(&report).filter(|_| is_own) {
            Some(reason) => Proving::Failed(reason.into()),
            None => Proving::Checked(Box::new(report)),
        }
    }

    fn out_of_memory(&self) -> Fault {
        let outcome = match self.stage {
            Stage::CheckingSaved(_) => ", so there is no verdict",
            _ => "; the answers stand, but are not checked",
        };
        let message = format!("the check has used all of its memory ({} MiB){outcome}", self.memory >> 20);
        Fault::spent(Limit::Memory, Diagnostic::new(message))
    }
}
