//! Judges what may be moves, and says how sure it is that they are.

use super::recognition::{Context, Likeness, Wording, likeness};
use super::rulings::Grade;
use super::topic::Topic;
use crate::puzzle::Puzzle;
use crate::referee::{Listing, Ruling, Terms};
use crate::solve::{Solution, Status, solve, solve_at_once};

/// Room for a million printed moves. Output that holds several towers is read once for each, within the same.
pub(super) const MOST_PRINTED_BYTES: usize = 48 << 20;

/// One list, or one printed tower.
pub(super) struct Candidate {
    /// The ruling, or why there is none.
    pub ruling: Result<Box<Ruling>, String>,
    pub moves: usize,
    pub is_printed: bool,
    pub is_sure: bool,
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
            is_sure,
            predicate: context.predicate.clone(),
        }
    }
}

pub(super) struct Judge {
    program: String,
    /// Many answers to one puzzle share a search.
    searched: Vec<(Puzzle, Solution)>,
}

impl Judge {
    pub fn new(program: &str) -> Judge {
        Judge { program: program.to_owned(), searched: Vec::new() }
    }

    pub fn listed(&mut self, mut listing: Listing, context: &Context) -> Candidate {
        listing.reply_to(&context.arguments, &self.program);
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
        let too_long = || format!("no more than {} MiB of output is read", MOST_PRINTED_BYTES >> 20);
        if output.len() > MOST_PRINTED_BYTES {
            return vec![Candidate::unjudged(too_long(), context.topic == Topic::Tower, &context)];
        }
        let Some(chosen) = self.printed_run(output, None, &context) else { return Vec::new() };
        let (chosen_run, runs) =
            chosen.ruling.as_ref().map_or((1, 1), |it| (it.reading.run, it.reading.runs));
        if runs * output.len() > MOST_PRINTED_BYTES {
            return vec![Candidate::unjudged(too_long(), chosen.is_sure, &context), chosen];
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
        self.listed(listing, &Context { wording, ..context.clone() })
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
