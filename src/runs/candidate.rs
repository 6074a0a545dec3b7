//! Judges what may be moves, and says how sure it is that they are.

use std::cmp::Reverse;

use super::answer::ListedMoves;
use super::grade::Grade;
use super::recognition::{Context, Likeness, Wording, likeness};
use super::topic::Topic;
use crate::puzzle::Puzzle;
use crate::referee::{Listing, Ruling, Terms};
use crate::solve::{Solution, Status, solve, solve_at_once};

/// So much of an output that is too long to judge is read, to learn whether it is moves at all.
const SAMPLE_BYTES: usize = 16 << 10;

/// One list, or one printed tower.
pub(super) struct Candidate {
    /// The ruling, or why there is none.
    pub ruling: Result<Box<Ruling>, String>,
    pub moves: usize,
    pub is_printed: bool,
    /// That of the list, if the moves are listed.
    pub fingerprint: Option<u32>,
    pub is_sure: bool,
    /// It is not judged, but with more room it would be.
    pub is_too_long: bool,
    /// The name of the goal that made it.
    pub predicate: String,
}

impl Candidate {
    pub fn grade(&self) -> Grade {
        self.ruling.as_deref().map_or(Grade::NotJudged, Grade::of)
    }

    pub fn unjudged(reason: String, is_sure: bool, context: &Context) -> Candidate {
        Candidate::new(Err(reason), is_sure, context)
    }

    fn new(ruling: Result<Box<Ruling>, String>, is_sure: bool, context: &Context) -> Candidate {
        Candidate {
            moves: ruling.as_ref().map_or(0, |ruling| ruling.claims.len()),
            ruling,
            is_printed: matches!(context.wording, Wording::PrintedPairs | Wording::PrintedMoves),
            fingerprint: None,
            is_sure,
            is_too_long: false,
            predicate: context.predicate.clone(),
        }
    }
}

pub(super) struct Judge {
    program: String,
    /// Output that holds several towers is read once for each, within the same.
    most_printed_bytes: usize,
    /// Many answers to one puzzle share a search.
    searched: Vec<(Puzzle, Solution)>,
}

impl Judge {
    pub fn new(program: &str, most_printed_bytes: usize) -> Judge {
        Judge { program: program.to_owned(), most_printed_bytes, searched: Vec::new() }
    }

    pub fn can_read(&self, output: &str) -> bool {
        output.len() <= self.most_printed_bytes
    }

    /// The version of the list that plays best.
    pub fn listed(&mut self, moves: ListedMoves) -> Option<Candidate> {
        let mut candidates = Vec::new();
        for list in moves.versions {
            let candidate = self.judge(list.listing, &moves.context);
            candidates.push(Candidate { fingerprint: Some(list.fingerprint), ..candidate });
        }
        candidates.into_iter().min_by_key(|candidate| {
            let legal_moves = candidate.ruling.as_ref().map(|ruling| ruling.legal.len()).ok();
            (!candidate.is_sure, legal_moves.is_none(), candidate.grade(), Reverse(legal_moves))
        })
    }

    fn judge(&mut self, mut listing: Listing, context: &Context) -> Candidate {
        // The program is read only to learn what its parameters mean, so a goal with no arguments skips that.
        let program = if context.arguments.is_empty() { "" } else { &self.program };
        listing.reply_to(&context.arguments, program);
        if let Some(error) = &context.error {
            listing.ended_in_error(error);
        }
        // No search is spent on what may not be moves at all.
        let quick = match listing.clone().judge(&Terms::default(), &mut solve_at_once) {
            Ok(ruling) => ruling,
            Err(error) => {
                let is_sure = context.topic == Topic::Tower && listing.move_count() > listing.peg_count();
                return Candidate::unjudged(error.to_string(), is_sure, context);
            }
        };
        let likeness = likeness(&quick, context);
        if likeness == Likeness::Unlike {
            return Candidate::unjudged("they do not look like moves of this puzzle".into(), false, context);
        }
        let is_sure = likeness == Likeness::Sure;
        let is_settled =
            quick.best.is_none_or(|best| matches!(best.status, Status::Proved | Status::Searched));
        let ruling = if is_sure && !is_settled {
            listing.judge(&Terms::default(), &mut |puzzle| self.search(puzzle)).unwrap_or(quick)
        } else {
            quick
        };
        Candidate::new(Ok(Box::new(ruling)), is_sure, context)
    }

    /// One for each tower in the output, in order.
    pub fn printed(&mut self, output: &str, context: &Context) -> Vec<Candidate> {
        let context = Context { wording: Wording::PrintedPairs, ..context.clone() };
        if !self.can_read(output) {
            let is_sure = context.topic == Topic::Tower || self.begins_with_moves(output, &context);
            return vec![self.too_long(is_sure, &context)];
        }
        let Some(chosen) = self.printed_run(output, None, &context) else { return Vec::new() };
        let (chosen_run, runs) =
            chosen.ruling.as_ref().map_or((1, 1), |it| (it.reading.run, it.reading.runs));
        if runs * output.len() > self.most_printed_bytes {
            return vec![self.too_long(chosen.is_sure, &context), chosen];
        }
        // The goal's arguments can describe only one of the towers, and an error can end only one.
        let context = Context { arguments: Vec::new(), error: None, ..context };
        let mut candidates = Vec::new();
        for run in (1..=runs).filter(|&run| run != chosen_run) {
            candidates.extend(self.printed_run(output, Some(run), &context));
        }
        candidates.push(chosen);
        candidates
    }

    fn too_long(&self, is_sure: bool, context: &Context) -> Candidate {
        let reason = format!("no more than {} MiB of output is read", self.most_printed_bytes >> 20);
        Candidate { is_too_long: true, ..Candidate::unjudged(reason, is_sure, context) }
    }

    fn begins_with_moves(&mut self, output: &str, context: &Context) -> bool {
        let last_break = output.bytes().take(SAMPLE_BYTES).rposition(|byte| byte == b'\n');
        let sample = &output[..last_break.unwrap_or(0)];
        self.printed_run(sample, None, context).is_some_and(|candidate| candidate.is_sure)
    }

    fn printed_run(&mut self, output: &str, run: Option<usize>, context: &Context) -> Option<Candidate> {
        let read = |skip| Listing::read(output, &Terms { run, skip, ..Terms::default() });
        let error = match read(Vec::new()) {
            Ok(listing) => return Some(self.printed_listing(listing, context)),
            Err(error) => error,
        };
        let is_sure = match read(vec![error.line()?]) {
            Ok(other_lines) => self.printed_listing(other_lines, context).is_sure,
            Err(_) => false,
        };
        Some(Candidate::unjudged(format!("their {error}"), is_sure, context))
    }

    fn printed_listing(&mut self, listing: Listing, context: &Context) -> Candidate {
        let wording = if listing.is_evident() { Wording::PrintedMoves } else { Wording::PrintedPairs };
        self.judge(listing, &Context { wording, ..context.clone() })
    }

    fn search(&mut self, puzzle: &Puzzle) -> Solution {
        if let Some((_, solution)) = self.searched.iter().find(|(known, _)| known == puzzle) {
            return solution.clone();
        }
        let solution = solve(puzzle);
        self.searched.push((*puzzle, solution.clone()));
        solution
    }
}
