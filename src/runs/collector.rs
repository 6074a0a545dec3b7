//! Follows a run, and hands each answer's moves to the referee.

use std::mem;

use rustc_hash::FxHashSet;

use super::answer::{context_of, holders_of_structures, listed_moves};
use super::candidate::{Candidate, Judge};
use super::grade::Grade;
use super::recognition::Context;
use super::rulings::Rulings;
use super::topic::{Topic, Topics, topic_of};
use super::towers::separate_towers;
use crate::logic::{Program, Term, Terms};

pub(super) struct MoveCollector {
    program: Program,
    topics: Topics,
    judge: Judge,
    /// The output since the last answer.
    printed: String,
    answers: usize,
    /// The goal behind the latest printed moves that were judged, and how many they were.
    last_printed: Option<(Context, usize)>,
    /// The predicates that have given moves of this puzzle.
    solvers: FxHashSet<String>,
    /// Answers that count once their predicate is among those, so that a good answer hides no earlier one.
    waiting: Vec<(Option<usize>, Vec<Candidate>)>,
}

impl MoveCollector {
    pub fn new(program: &Program, most_printed_bytes: usize) -> MoveCollector {
        MoveCollector {
            program: program.clone(),
            topics: Topics::new(program),
            judge: Judge::new(program.text(), most_printed_bytes),
            printed: String::new(),
            answers: 0,
            last_printed: None,
            solvers: FxHashSet::default(),
            waiting: Vec::new(),
        }
    }

    pub fn add_output(&mut self, output: &str) {
        if self.judge.can_read(&self.printed) {
            self.printed.push_str(output);
        }
    }

    /// Judges the moves in an answer, else those that were printed since the one before.
    pub fn add_answer(&mut self, terms: &Terms, answer: Term, rulings: &mut Rulings) {
        let mut candidates = Vec::new();
        for list in listed_moves(terms, answer, &mut self.topics) {
            candidates.extend(self.judge.listed(list));
        }
        let printed = mem::take(&mut self.printed);
        if !printed.is_empty() && !candidates.iter().any(|candidate| candidate.is_sure) {
            let calls = self.topics.main_calls(terms, answer);
            // Each branch of a choice such as `tower(3) ; tower(2)` is a call of its own.
            if calls.len() > 1 && terms.call(answer).is_some_and(|(name, _)| name == ";") {
                self.last_printed = None;
            }
            let mut context = context_of(terms, answer, &calls);
            if self.answers == 0 {
                context.topic = context.topic.max(self.topic_of_directives());
            }
            candidates.extend(self.judge_printed(&printed, context));
        }
        if candidates.is_empty() {
            for goal in holders_of_structures(terms, answer) {
                let context = context_of(terms, goal, &self.topics.main_calls(terms, goal));
                candidates.push(Candidate::unjudged("not all of them name two pegs".into(), false, &context));
            }
        }
        self.settle(Some(self.answers), candidates, rulings);
        self.answers += 1;
    }

    /// Judges what was printed on the way to no answer: before a failure or the end.
    pub fn add_dead_end(&mut self, rulings: &mut Rulings) {
        self.add_unanswered(None, rulings);
    }

    /// Judges what was printed before an error, as a list that is not whole.
    pub fn add_error(&mut self, error: &str, rulings: &mut Rulings) {
        self.add_unanswered(Some(error.to_owned()), rulings);
    }

    fn add_unanswered(&mut self, error: Option<String>, rulings: &mut Rulings) {
        let printed = mem::take(&mut self.printed);
        if printed.is_empty() {
            return;
        }
        let context = Context { error, ..self.context_of_questions() };
        let candidates = self.judge_printed(&printed, context);
        self.settle(None, candidates, rulings);
    }

    fn topic_of_directives(&mut self) -> Topic {
        let program = self.program.contents();
        let mut calls = Vec::new();
        for directive in &program.directives {
            calls.extend(self.topics.main_calls(&program.terms, directive.goal));
        }
        topic_of(&calls)
    }

    fn context_of_questions(&mut self) -> Context {
        let program = self.program.contents();
        let mut contexts = Vec::new();
        for question in program.directives.iter().chain(program.questions()) {
            let calls = self.topics.main_calls(&program.terms, question.goal);
            if !calls.is_empty() {
                contexts.push(context_of(&program.terms, question.goal, &calls));
            }
        }
        let is_ambiguous = contexts.len() > 1;
        let mut context = contexts.into_iter().max_by_key(|context| context.topic).unwrap_or_default();
        if is_ambiguous {
            context.arguments.clear();
        }
        context
    }

    /// A search that backs into a call prints only the moves after its last choice, and those are no tower.
    fn judge_printed(&mut self, printed: &str, context: Context) -> Vec<Candidate> {
        let mut candidates = self.judge.printed(printed, &context);
        if candidates.iter().any(|candidate| candidate.grade() > Grade::NotJudged)
            && let Some(towers) = separate_towers(&mut self.judge, printed, &context)
        {
            return towers;
        }
        let Some(first) = candidates.first_mut() else { return candidates };
        // A question's open variables are missing from its arguments.
        let is_same_call = |earlier: &Context| {
            earlier.predicate == context.predicate && earlier.arguments.ends_with(&context.arguments)
        };
        let is_shorter = self
            .last_printed
            .as_ref()
            .is_some_and(|(earlier, moves)| is_same_call(earlier) && first.moves < *moves);
        let is_whole = !context.arguments.is_empty() && first.grade() < Grade::NotJudged;
        if is_shorter && !is_whole && first.ruling.is_ok() {
            first.ruling =
                Err("the search went back into the same call, and they may be only its last few".into());
        } else {
            self.last_printed = Some((context, first.moves));
        }
        candidates
    }

    fn settle(&mut self, answer: Option<usize>, candidates: Vec<Candidate>, rulings: &mut Rulings) {
        if candidates.is_empty() {
            return;
        }
        let known_solvers = self.solvers.len();
        for candidate in candidates.iter().filter(|candidate| candidate.is_sure) {
            self.solvers.insert(candidate.predicate.clone());
        }
        let mut due =
            if self.solvers.len() > known_solvers { mem::take(&mut self.waiting) } else { Vec::new() };
        due.push((answer, candidates));
        for (answer, mut candidates) in due {
            let counts = |candidate: &Candidate| self.solvers.contains(&candidate.predicate);
            if !candidates.iter().any(counts) {
                self.waiting.push((answer, candidates));
                continue;
            }
            // A table beside the moves, whether listed or printed, is no second solution.
            let sure_kind = candidates.iter().find(|candidate| candidate.is_sure).map(|sure| sure.is_printed);
            candidates
                .retain(|it| counts(it) && sure_kind.is_none_or(|is_printed| is_printed == it.is_printed));
            if let Some(worst) = candidates.into_iter().max_by_key(|it| (it.grade(), it.moves)) {
                rulings.add(answer, worst);
            }
        }
    }
}
