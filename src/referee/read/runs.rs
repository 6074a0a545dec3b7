//! Finds where a text starts over: a program run twice, or a second attempt.

use std::ops::Range;

use crate::referee::error::ReadError;
use crate::referee::parsed::ParsedMove;
use crate::referee::terms::Terms;
use crate::referee::trial::Trial;

/// How many places are tried as the end of one run.
const MOST_TRIED: usize = 40;
const MOST_RUNS: usize = 1000;

/// What stands between a move, given by its index, and the one before it.
pub trait Breaks {
    /// The moves are numbered, and this one is number 1 again.
    fn counts_anew(&self, index: usize) -> bool;
    fn has_prompt(&self, index: usize) -> bool;
    /// The title of the first run comes again.
    fn has_title(&self, index: usize) -> bool;
}

/// For a text with nothing but moves and empty lines.
pub struct NoBreaks;

impl Breaks for NoBreaks {
    fn counts_anew(&self, _: usize) -> bool {
        false
    }

    fn has_prompt(&self, _: usize) -> bool {
        false
    }

    fn has_title(&self, _: usize) -> bool {
        false
    }
}

/// Ranges of moves.
pub fn split(parsed: &[ParsedMove], breaks: &dyn Breaks, terms: &Terms) -> Vec<Range<usize>> {
    let lines_apart = |index: usize| parsed[index].line - parsed[index - 1].line;
    let mut spacings: Vec<u32> = (1..parsed.len().min(100)).map(lines_apart).collect();
    spacings.sort_unstable();
    let usual = spacings.get(spacings.len().saturating_sub(1) / 2).copied().unwrap_or(0);
    let counts_anew =
        |index: usize| parsed[index].disk.is_none_or(|disk| disk == 1) && breaks.counts_anew(index);
    let is_pause = |&index: &usize| lines_apart(index) > usual || counts_anew(index);
    let pauses: Vec<usize> = (1..parsed.len()).filter(is_pause).collect();

    let (mut runs, mut begin) = (Vec::new(), 0);
    while runs.len() < MOST_RUNS && !terms.starts_scattered() {
        let later = &pauses[pauses.partition_point(|&pause| pause <= begin)..];
        let prompted = later.iter().copied().take(MOST_TRIED).find(|&pause| breaks.has_prompt(pause));
        let end = prompted.unwrap_or(parsed.len());
        let whole = Trial::over(&parsed[begin..end]);
        let starts_over = |&pause: &usize| {
            let (before, after) = (Trial::over(&parsed[begin..pause]), Trial::over(&parsed[pause..end]));
            let outlasts = pause + after.legal > begin + whole.legal && after.legal > 1;
            let is_redone = after.is_solved() && after.disks >= before.disks.max(2);
            let is_repeated = pause - begin > 2
                && parsed[pause..].len() >= pause - begin
                && (0..pause - begin).all(|step| parsed[begin + step].is_same(&parsed[pause + step]));
            let names_smallest = parsed[pause].disk.is_some() && parsed[pause].disk == parsed[begin].disk;
            breaks.has_title(pause)
                || before.is_solved() && (outlasts || names_smallest && before.disks > 1)
                || is_redone
                || is_repeated && pause * 2 - begin == end
        };
        let from_start = |pause: &usize| *pause < end && parsed[*pause].from == parsed[begin].from;
        let found = whole.is_stuck.then(|| {
            let paused = later.iter().copied().filter(from_start).take(MOST_TRIED).find(starts_over);
            paused.or_else(|| unmarked_end(&parsed[begin..end]).map(|length| begin + length))
        });
        let Some(next) = found.flatten().or(prompted) else { break };
        runs.push(begin..next);
        begin = next;
    }
    runs.push(begin..parsed.len());
    runs
}

/// With nothing between them, two runs are told apart only if each is a whole solution.
fn unmarked_end(parsed: &[ParsedMove]) -> Option<usize> {
    let mut trial = Trial::new();
    let mut last = None;
    for &step in parsed {
        if !trial.play(step) {
            break;
        }
        last = if trial.disks > 1 && trial.is_solved() { Some((trial.legal, trial.tower())) } else { last };
    }
    let (length, goal) = last?;
    // More runs may follow the second.
    let mut rest = Trial::new();
    for &step in &parsed[length..] {
        if !rest.play(step) {
            break;
        }
        if rest.disks > 1 && rest.start() == trial.start() && rest.tower() == goal {
            return Some(length);
        }
    }
    None
}

/// The run that the user asks for, else the last with the right number of disks, else the last.
pub fn choose(runs: &[Range<usize>], parsed: &[ParsedMove], terms: &Terms) -> Result<usize, ReadError> {
    let has_the_disks = |run: &Range<usize>| {
        let named =
            parsed[run.clone()].iter().filter_map(|parsed| parsed.disk).max().map(|disk| disk as usize);
        terms
            .puzzle
            .disks
            .is_some_and(|disks| disks == named.unwrap_or_else(|| Trial::over(&parsed[run.clone()]).disks))
    };
    match terms.run {
        Some(asked) if (1..=runs.len()).contains(&asked) => Ok(asked - 1),
        Some(asked) => Err(ReadError::NoSuchRun { asked, runs: runs.len() }),
        None if runs.len() == 1 => Ok(0),
        None => Ok(runs.iter().rposition(has_the_disks).unwrap_or(runs.len() - 1)),
    }
}
