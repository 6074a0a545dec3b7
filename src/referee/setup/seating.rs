//! How many pegs the board has, and which of them each name is.

use super::row::{self, Row};
use crate::puzzle::{MAX_PEGS, MIN_PEGS, Peg};
use crate::referee::error::ReadError;
use crate::referee::lexicon::same_name;
use crate::referee::parsed::{ParsedList, ParsedMove, PegId};
use crate::referee::terms::Terms;
use crate::referee::trial::Trial;

#[derive(Default)]
pub struct Seating {
    pub pegs: usize,
    /// The peg of each name. A name too many stands beyond the board.
    pub seats: Vec<Peg>,
    /// A name such as `source` says where the tower starts.
    pub names_start: bool,
    pub names_goal: bool,
    pub notes: Vec<String>,
}

impl Seating {
    pub fn of(
        list: &ParsedList,
        terms: &Terms,
        trial: &Trial,
        likely_goal: Option<PegId>,
    ) -> Result<Seating, ReadError> {
        let named = list.names.len();
        if !terms.names.is_empty() {
            return Seating::as_given(list, terms);
        }
        if list.is_ordered {
            return Seating::new(terms.puzzle.pegs.unwrap_or(named.max(MIN_PEGS)), (0..named).collect());
        }
        let mut uses = vec![0_usize; named];
        for name in list.moves.iter().flat_map(ends) {
            uses[name] += 1;
        }
        let pegs = terms.puzzle.pegs.unwrap_or(named).clamp(MIN_PEGS, MAX_PEGS);
        let mut notes = Vec::new();
        if terms.puzzle.pegs.is_none() && named > MIN_PEGS {
            // A disk that is put on a real peg is taken off again, or the tower ends there.
            let is_suspect = !trial.is_solved() || list.moves.len() > 2 * named;
            if let Some(once) = uses.iter().rposition(|&uses| uses == 1).filter(|_| is_suspect) {
                let others = most_used(&uses, named - 1).into_iter().map(|name| list.names[name].clone());
                return Err(stray(list, once, others.collect()));
            }
            notes.push(format!("The moves name {pegs} pegs, so they are judged on {pegs}."));
        }
        if let Some(name) = beyond_a_gap(list).filter(|_| pegs == MIN_PEGS) {
            let first = usize::from(list.find("0").is_none());
            return Err(stray(list, name, (first..first + pegs).map(|number| number.to_string()).collect()));
        }
        let seated = most_used(&uses, pegs);
        let among_seated =
            |name: Option<PegId>| seated.iter().position(|&seated| Some(seated as PegId) == name);
        let stated = &list.stated;
        let start = stated
            .start
            .last()
            .copied()
            .or(list.moves.first().and_then(|first| first.from))
            .or(trial.start());
        let asked = stated.goal.last().copied().or_else(|| stated.goal_by_parameters());
        let built = likely_goal
            .filter(|goal| stated.others.is_empty() || trial.is_solved() && stated.others.contains(goal));
        let goal = asked.or(built).or(stated.others.first().copied());
        let spellings: Vec<&str> = seated.iter().map(|&name| list.names[name].as_str()).collect();
        let Row { places, is_guessed, names_start, names_goal } =
            row::arrange(&spellings, pegs, among_seated(start), among_seated(goal));
        if is_guessed && asked.is_none() && stated.others.is_empty() && terms.puzzle.to.is_none() {
            notes.push(
                "The names do not say which peg is the goal, so it is taken to be where the disks go.".into(),
            );
        }
        let place = |name: usize| match among_seated(Some(name as PegId)) {
            Some(index) => places[index],
            None => pegs + (0..name).filter(|other| !seated.contains(other)).count(),
        };
        let seating = Seating::new(terms.puzzle.pegs.unwrap_or(pegs), (0..named).map(place).collect())?;
        Ok(Seating { names_start, names_goal, notes, ..seating })
    }

    fn new(pegs: usize, places: Vec<usize>) -> Result<Seating, ReadError> {
        let seats = places.iter().copied().map(Peg::new).collect::<Option<Vec<Peg>>>();
        let seats = seats.ok_or(ReadError::TooManyPegs { named: places.len() })?;
        Ok(Seating { pegs, seats, ..Seating::default() })
    }

    fn as_given(list: &ParsedList, terms: &Terms) -> Result<Seating, ReadError> {
        terms.check_names()?;
        let given = &terms.names;
        let place = |(id, name): (usize, &String)| {
            let exact = given.iter().position(|given| given == name);
            let alike = || given.iter().position(|given| same_name(given, name) || same_name(name, given));
            exact.or_else(alike).ok_or_else(|| stray(list, id, given.clone()))
        };
        Seating::new(given.len(), list.names.iter().enumerate().map(place).collect::<Result<_, _>>()?)
    }

    pub fn peg(&self, name: PegId) -> Peg {
        self.seats[name as usize]
    }

    /// From left to right, and empty for a peg that is never named.
    pub fn names(&self, list: &ParsedList, terms: &Terms) -> Vec<String> {
        let mut names = terms.names.clone();
        let pegs = self.seats.iter().map(|peg| peg.index() + 1).fold(self.pegs.min(MAX_PEGS), usize::max);
        names.resize(pegs, String::new());
        for (name, peg) in list.names.iter().zip(&self.seats) {
            names[peg.index()].clone_from(name);
        }
        names
    }
}

/// The peg 3 among 0, 1 and 3: a list that counts both from 0 and from 1, or that uses a fourth peg.
fn beyond_a_gap(list: &ParsedList) -> Option<usize> {
    let numbers: Vec<usize> = list.names.iter().map(|name| name.parse().ok()).collect::<Option<_>>()?;
    let first = numbers.iter().min().filter(|&&first| first <= 1)?;
    let are_given = list.stated.is_open || !list.stated.others.is_empty();
    let beyond = numbers.iter().position(|number| (first + MIN_PEGS..=MAX_PEGS).contains(number));
    beyond.filter(|_| numbers.len() == MIN_PEGS && !are_given)
}

fn ends(step: &ParsedMove) -> impl Iterator<Item = usize> {
    step.from.into_iter().chain([step.to]).map(|name| name as usize)
}

/// So many names, in the order in which they first occur.
fn most_used(uses: &[usize], count: usize) -> Vec<usize> {
    let rank =
        |name: usize| (0..uses.len()).filter(|&other| (uses[other], name) > (uses[name], other)).count();
    (0..uses.len()).filter(|&name| rank(name) < count).collect()
}

fn stray(list: &ParsedList, name: usize, pegs: Vec<String>) -> ReadError {
    let first_use = list.moves.iter().find(|step| ends(step).any(|end| end == name));
    let line = first_use.map_or(0, |step| step.line as usize);
    ReadError::StrayPeg { line, name: list.names[name].clone(), pegs }
}
