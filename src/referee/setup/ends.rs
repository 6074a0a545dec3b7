//! The start and the goal. The user's word comes first, then the text's, then the usual pegs.

use super::seating::Seating;
use crate::puzzle::Peg;
use crate::referee::parsed::{ParsedList, PegId};
use crate::referee::terms::{ANY_PEG, Terms};
use crate::referee::trial::Trial;

/// The start or the goal.
pub struct End {
    /// As a `PuzzleSpec` has it. `None` is the usual peg.
    pub letters: Option<String>,
    pub is_assumed: bool,
}

/// All that bears on the two ends.
pub struct Evidence<'a> {
    pub list: &'a ParsedList,
    pub terms: &'a Terms,
    pub trial: &'a Trial,
    pub seating: &'a Seating,
    /// The pegs' names from left to right.
    pub names: &'a [String],
    pub likely_goal: Option<PegId>,
}

/// What the user says of an end.
enum Given {
    Nothing,
    AnyPeg,
    Letters(String),
}

impl Evidence<'_> {
    pub fn start_and_goal(&self) -> [End; 2] {
        let (from, to) = (self.given(&self.terms.puzzle.from), self.given(&self.terms.puzzle.to));
        let is_start_open = matches!(from, Given::AnyPeg);
        let start = self.start(from, &to);
        let start_peg = start.letters.as_deref().map_or(Some(Peg::A), only_peg);
        let mut goal = self.goal(to, start_peg);
        // A tower that starts on the usual goal has to go somewhere.
        if is_start_open && goal.letters.is_none() && start_peg == self.last_peg() {
            goal.letters = Some(Peg::A.to_string());
        }
        [start, goal]
    }

    fn start(&self, given: Given, goal: &Given) -> End {
        let used = self.list.moves.first().and_then(|first| first.from).or(self.trial.start());
        let stated = &self.list.stated;
        match given {
            Given::Letters(letters) => End { letters: Some(letters), is_assumed: false },
            Given::AnyPeg => {
                let goal = if let Given::Letters(letters) = goal { only_peg(letters) } else { None };
                let usual = if goal == Some(Peg::A) { self.last_peg() } else { None };
                let start =
                    used.map(|name| self.seating.peg(name)).filter(|&peg| Some(peg) != goal).or(usual);
                End { letters: start.map(|peg| peg.to_string()), is_assumed: false }
            }
            Given::Nothing => match self.letters(&stated.start) {
                Some(letters) => End { letters: Some(letters), is_assumed: false },
                None => End {
                    letters: self.letters(self.trial.start().filter(|_| stated.is_open).as_slice()),
                    is_assumed: !self.seating.names_start,
                },
            },
        }
    }

    fn goal(&self, given: Given, start: Option<Peg>) -> End {
        let stated = &self.list.stated;
        match given {
            Given::Letters(letters) => End { letters: Some(letters), is_assumed: false },
            Given::AnyPeg => {
                // Every tower is finished by a move on to it.
                let last = self.list.moves.last().map(|last| last.to);
                let used = if start.is_some() { [self.likely_goal, last] } else { [last, None] };
                let used = used.into_iter().flatten().map(|name| self.seating.peg(name));
                let is_free = |peg: &Peg| Some(*peg) != start && peg.index() < self.seating.pegs;
                let goal = used.chain(self.last_peg()).chain([Peg::A]).find(is_free);
                End { letters: goal.map(|peg| peg.to_string()), is_assumed: false }
            }
            Given::Nothing => {
                match self.letters(&stated.goal).or_else(|| self.letters(&[self.called_goal()?])) {
                    Some(letters) => End { letters: Some(letters), is_assumed: false },
                    None => End {
                        letters: self.letters(self.likely_goal.filter(|_| stated.is_open).as_slice()),
                        is_assumed: !self.seating.names_goal,
                    },
                }
            }
        }
    }

    /// Programs differ on whether the goal or the spare comes second in a call.
    fn called_goal(&self) -> Option<PegId> {
        let stated = &self.list.stated;
        let (&[start], &[second, ..]) = (&stated.start[..], &stated.others[..]) else { return None };
        let place = |name: PegId| self.seating.peg(name).index();
        let is_across = place(second).abs_diff(place(start)) + 1 == self.seating.pegs;
        let reached = self.likely_goal.filter(|likely| stated.others.contains(likely));
        stated.goal_by_parameters().or(is_across.then_some(second)).or(reached).or(Some(second))
    }

    fn given(&self, end: &Option<String>) -> Given {
        let Some(text) = end else { return Given::Nothing };
        let word = text.trim().to_lowercase();
        let named = self.names.iter().position(|name| !name.is_empty() && name.to_lowercase() == word);
        match named.and_then(Peg::new) {
            Some(peg) => Given::Letters(peg.to_string()),
            None if word == ANY_PEG => Given::AnyPeg,
            None => Given::Letters(text.clone()),
        }
    }

    /// A position in the text gives way to a number of disks that does not fit it.
    fn letters(&self, end: &[PegId]) -> Option<String> {
        let fits = end.len() == 1 || self.terms.puzzle.disks.is_none_or(|disks| disks == end.len());
        (fits && !end.is_empty()).then(|| end.iter().map(|&name| self.seating.peg(name).letter()).collect())
    }

    fn last_peg(&self) -> Option<Peg> {
        Peg::new(self.seating.pegs.checked_sub(1)?)
    }
}

/// The peg of a whole tower.
fn only_peg(letters: &str) -> Option<Peg> {
    let mut pegs = letters.trim().chars().map(Peg::from_letter);
    let first = pegs.next()?;
    first.filter(|_| pegs.all(|peg| peg == first))
}

/// Where the tower ends, else where the largest disk goes, else the peg that gains most.
pub fn likely_goal(list: &ParsedList, trial: &Trial) -> Option<PegId> {
    if trial.is_solved() {
        return trial.tower();
    }
    let moves = &list.moves;
    if let Some(largest) = moves.iter().max_by_key(|step| step.disk).filter(|step| step.disk.is_some()) {
        return Some(largest.to);
    }
    let mut gains = vec![0_isize; list.names.len()];
    for step in moves {
        if let Some(from) = step.from {
            gains[from as usize] -= 1;
        }
        gains[step.to as usize] += 1;
    }
    let last = moves.last()?.to;
    let others = (0..gains.len() as PegId).filter(|&name| Some(name) != moves[0].from);
    others.max_by_key(|&name| (gains[name as usize], name == last))
}
