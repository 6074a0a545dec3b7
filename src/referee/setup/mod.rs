//! Sets the board for a list: which peg is which, how many disks, the start and the goal. It records each part
//! that it had to assume.

mod ends;
mod numbering;
mod row;
mod seating;

use super::claim::{Claim, count_legal, replay};
use super::error::ReadError;
use super::height::disks_needed;
use super::parsed::{Ending, ParsedList, ParsedMove};
use super::reading::{Assumption, Reading};
use super::terms::Terms;
use super::trial::Trial;
use crate::puzzle::{MAX_DISKS, MIN_PEGS, Peg, Position, Puzzle, PuzzleSpec};
use ends::Evidence;
use seating::Seating;

pub fn set_up(mut list: ParsedList, terms: &Terms) -> Result<(Reading, Vec<Claim>), ReadError> {
    let widths = numbering::number_by_size(&mut list.moves);
    list.notes.extend(widths.map(String::from));
    let mut board = on_a_board(&list, terms)?;
    if let Some(from_zero) = with_pegs_from_zero(&list, terms, &board) {
        board = from_zero;
    }
    let (mut reading, claims) = board;
    reading.notes.extend(notes_on_text(&list));
    reading.skipped = list.skipped;
    Ok((reading, claims))
}

fn on_a_board(list: &ParsedList, terms: &Terms) -> Result<(Reading, Vec<Claim>), ReadError> {
    let trial = Trial::over(&list.moves);
    let likely_goal = ends::likely_goal(list, &trial);
    let seating = Seating::of(list, terms, &trial, likely_goal)?;
    let names = seating.names(list, terms);
    let mut notes = [&list.notes[..], &seating.notes].concat();
    let [start, goal] =
        Evidence { list, terms, trial: &trial, seating: &seating, names: &names, likely_goal }
            .start_and_goal();

    let lengths =
        [&start, &goal].into_iter().filter_map(|end| Some(end.letters.as_ref()?.trim().chars().count()));
    let known_disks =
        terms.puzzle.disks.or(lengths.into_iter().find(|&disks| disks != 1)).or(list.stated.disks);
    let mut disks = known_disks.unwrap_or_else(|| disks_needed(&list.moves, &trial, seating.pegs));
    // Every solution begins with the solutions of smaller towers.
    if known_disks.is_none() && list.ending != Ending::Whole && trial.is_solved() && disks < MAX_DISKS {
        disks += 1;
        notes.push(format!(
            "The list breaks off, and nothing says how many disks there are. It is judged as the start of a tower of {disks}: give the number of disks if that is wrong."
        ));
    }
    let parts = [
        (Assumption::Disks, known_disks.is_none()),
        (Assumption::From, start.is_assumed),
        (Assumption::To, goal.is_assumed),
    ];
    let assumed = parts.into_iter().filter(|&(_, is_assumed)| is_assumed).map(|(part, _)| part).collect();
    let spec = PuzzleSpec {
        disks: Some(disks),
        pegs: Some(seating.pegs),
        rule: terms.puzzle.rule,
        from: start.letters,
        to: goal.letters,
    };
    let puzzle = spec.build()?;

    let claim = |(index, step): (usize, &ParsedMove)| Claim {
        is_leap: list.leap == Some(index),
        disk: step.disk,
        from: step.from.map(|name| seating.peg(name)),
        to: seating.peg(step.to),
        line: step.line,
    };
    let mut claims: Vec<Claim> = list.moves.iter().enumerate().map(claim).collect();
    let used_ends = trial.start().zip(trial.tower()).map(|(from, to)| [seating.peg(from), seating.peg(to)]);
    let as_played = used_ends.and_then(|ends| between(&puzzle, ends));
    let renumbered = numbering::renumber(&mut claims, &puzzle, list.numbers_upward);
    notes.extend(renumbered.map(String::from));

    let (run, runs) = (list.run.0.max(1), list.run.1.max(1));
    let mut reading = Reading { names, run, runs, notes, assumed, ..Reading::of(puzzle) };
    if as_played.is_some_and(|other| other != puzzle && is_solved_by(&other, &claims, list)) {
        offer_other_ends(&mut reading, used_ends);
    }
    Ok((reading, claims))
}

/// The same tower between two other pegs.
fn between(puzzle: &Puzzle, ends: [Peg; 2]) -> Option<Puzzle> {
    let [start, goal] = ends.map(|peg| Position::tower(puzzle.disk_count(), peg).ok());
    Puzzle::new(puzzle.board(), start?, goal?).ok()
}

fn is_solved_by(puzzle: &Puzzle, claims: &[Claim], list: &ParsedList) -> bool {
    let mut claims = claims.to_vec();
    numbering::renumber(&mut claims, puzzle, list.numbers_upward);
    replay(puzzle, &claims, &mut |_| {}) == (puzzle.goal(), None)
}

/// The moves solve the puzzle between other pegs. That is another reading only if nobody has said otherwise.
fn offer_other_ends(reading: &mut Reading, ends: Option<[Peg; 2]>) {
    reading.other_ends = ends;
    let differing = reading.ends_to_open();
    if differing.iter().all(|end| reading.assumed.contains(end)) {
        return;
    }
    reading.other_ends = None;
    if let Some(ends) = ends.filter(|_| differing.contains(&Assumption::From)) {
        let [from, to] = ends.map(|peg| reading.name(peg));
        reading.notes.push(format!(
            "The moves would carry a tower from {from} to {to}. If that is meant, give that start and goal."
        ));
    }
}

/// Moves that use neither peg 0 nor the last peg do not show where the count begins. The user's start may.
fn with_pegs_from_zero(
    list: &ParsedList,
    terms: &Terms,
    usual: &(Reading, Vec<Claim>),
) -> Option<(Reading, Vec<Claim>)> {
    let pegs = terms.puzzle.pegs.unwrap_or(MIN_PEGS);
    let is_inner = |name: &String| name.parse().is_ok_and(|number: usize| (1..pegs).contains(&number));
    if terms.puzzle.from.is_none() || !terms.names.is_empty() || !list.names.iter().all(is_inner) {
        return None;
    }
    let legal = |(reading, claims): &(Reading, Vec<Claim>)| count_legal(&reading.puzzle, claims);
    let names = (0..pegs).map(|number| number.to_string()).collect();
    let mut other = on_a_board(list, &Terms { names, ..terms.clone() }).ok()?;
    other.0.notes.push(
        "The pegs are taken to count from 0, since only then does the first move fit the start.".into(),
    );
    (legal(usual) == 0 && legal(&other) > 0).then_some(other)
}

/// What the reader passed over that could have changed the verdict.
fn notes_on_text(list: &ParsedList) -> Vec<String> {
    let mut notes = Vec::new();
    let (run, runs) = list.run;
    if runs > 1 {
        let line = list.moves.first().map_or(0, |first| first.line);
        notes.push(format!("The text holds {runs} runs. This is run {run}, which starts on line {line}."));
    }
    let mut doubtful = list.skipped.iter().filter(|skipped| skipped.is_doubtful);
    if let Some(first) = doubtful.next() {
        let more = match doubtful.count() {
            0 => String::new(),
            1 => " So was 1 more like it.".to_owned(),
            more => format!(" So were {more} more like it."),
        };
        notes.push(format!(
            "Line {} could be a move, but is worded unlike the others, and was skipped.{more}",
            first.line
        ));
    }
    notes
}
