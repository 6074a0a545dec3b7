//! The referee's word on each answer of a run.

use super::candidate::Candidate;
use crate::game::{Origin, Route, stage};
use crate::referee::{Ruling, Verdict};

/// From the best news to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Shortest,
    /// No shorter route is known, and none is ruled out.
    BestKnown,
    NotShortest,
    NotJudged,
    Unfinished,
    Illegal,
}

impl Grade {
    pub(super) fn of(ruling: &Ruling) -> Grade {
        match ruling.verdict {
            Verdict::Shortest => Grade::Shortest,
            Verdict::Solved if ruling.best_total() >= Some(ruling.legal.len() as u128) => Grade::BestKnown,
            Verdict::Solved => Grade::NotShortest,
            Verdict::Unfinished => Grade::Unfinished,
            Verdict::Illegal => Grade::Illegal,
        }
    }
}

/// How one answer's moves came out. If it holds several towers, this is the worst of them.
pub struct Outcome {
    /// Counted from 0. Moves that were printed on the way to no answer have none.
    pub answer: Option<usize>,
    pub grade: Grade,
    pub moves: usize,
    pub message: String,
    /// The moves were printed, and so no proof covers them.
    pub is_printed: bool,
    /// The moves for the board, or why there are none.
    pub route: Result<Route, String>,
}

#[derive(Default)]
pub struct Rulings {
    outcomes: Vec<Outcome>,
    /// The first of the worst rulings, and the index of its outcome. The others would fill the memory.
    worst: Option<(usize, Box<Ruling>)>,
}

impl Rulings {
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The ruling that speaks for the whole run, with the index of its outcome.
    pub fn worst(&self) -> Option<(usize, &Ruling)> {
        self.worst.as_ref().map(|(index, ruling)| (*index, &**ruling))
    }

    /// The first outcome that can go on the board, with its index.
    pub fn first_on_board(&self) -> Option<(usize, &Route)> {
        self.outcomes
            .iter()
            .enumerate()
            .find_map(|(index, outcome)| Some((index, outcome.route.as_ref().ok()?)))
    }

    /// That outcome, if it is the one whose moves the proof and the calls are tied to: the first answer's.
    pub fn traced(&self) -> Option<&Outcome> {
        let (index, _) = self.first_on_board()?;
        Some(&self.outcomes[index]).filter(|outcome| index == 0 && outcome.answer.unwrap_or(0) == 0)
    }

    /// Why the first outcome that cannot go on the board cannot.
    pub(super) fn first_refusal(&self) -> Option<&str> {
        self.outcomes.iter().find_map(|outcome| outcome.route.as_ref().err()).map(String::as_str)
    }

    pub(super) fn add(&mut self, answer: Option<usize>, candidate: Candidate) {
        let grade = candidate.grade();
        let Candidate { ruling, moves, is_printed, .. } = candidate;
        let (message, route) = match &ruling {
            Ok(ruling) => {
                let route = stage(ruling, Origin::Program);
                (
                    ruling.message.clone(),
                    route.map_err(|error| format!("The board is left alone, since {error}.")),
                )
            }
            Err(reason) => {
                let kind = if is_printed { "printed" } else { "listed" };
                let message = format!("The {kind} moves are not judged, since {reason}");
                (message.clone(), Err(message))
            }
        };
        let is_worst = self.worst.as_ref().is_none_or(|&(index, _)| grade > self.outcomes[index].grade);
        if let Ok(ruling) = ruling
            && is_worst
        {
            self.worst = Some((self.outcomes.len(), ruling));
        }
        self.outcomes.push(Outcome { answer, grade, moves, message, is_printed, route });
    }
}
