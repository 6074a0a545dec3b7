//! `search`, and the searching that the other puzzle commands do under a budget.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use clap::Args;
use serde::Serialize;

use super::failure::Failure;
use super::options::{Budget, PuzzleOptions};
use super::rows::{write_row, write_status};
use super::words::counted;
use super::write_json;
use crate::puzzle::{MAX_DISKS, Puzzle};
use crate::solve::{self, DEFAULT_SEARCH_BYTES, Solution, Status, Unsettled};

const DEFAULT_TIME: Duration = Duration::from_secs(60);
const REPORT_EVERY: Duration = Duration::from_millis(250);

#[derive(Args)]
#[command(after_help = "\
It has 60 seconds and 2048 MiB, unless --seconds and --memory say otherwise. If they run out, it reports
the best route known and the lower bound that it reached.

Examples:
  hanoi search 16 --pegs 5
  hanoi search --pegs 4 --rule cyclic --from ABCDABCD --to DDCCBBAA
  hanoi search 40 --pegs 5 --seconds 1")]
pub(super) struct Search {
    #[command(flatten)]
    puzzle: PuzzleOptions,
}

impl Search {
    pub fn perform(&self, json: bool, budget: &Budget, out: &mut impl Write) -> Result<(), Failure> {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Json {
            total: String,
            status: Status,
            lower_bound: String,
        }

        let puzzle = self.puzzle.spec(MAX_DISKS)?.build()?;
        let mut search = solve::Search::new(&puzzle, budget.bytes.unwrap_or(DEFAULT_SEARCH_BYTES));
        let mut watch = Watch::new(budget.seconds.unwrap_or(DEFAULT_TIME));
        let outcome = search.run(move |lower_bound| watch.may_go_on(lower_bound));
        let Solution { plan, status, basis } = outcome.as_ref().unwrap_or(search.best_known());
        let (total, lower_bound) = (plan.total(), search.lower_bound());
        if json {
            let (total, lower_bound) = (total.to_string(), lower_bound.to_string());
            return Ok(write_json(out, &Json { total, status: *status, lower_bound })?);
        }
        write_row(out, "Total", &counted(total, "move"))?;
        write_status(out, *basis)?;
        let (limit, flag) = match outcome {
            Ok(_) => return Ok(()),
            Err(Unsettled::Stopped) => ("time", "--seconds"),
            Err(Unsettled::OutOfMemory) => ("memory", "--memory"),
        };
        let shown = format!("It showed that every route has at least {}.", counted(lower_bound, "move"));
        Ok(write_row(out, "Search", &format!("ran out of {limit}; {flag} gives it more. {shown}"))?)
    }
}

/// The route for a command other than `search`. Only `--seconds` makes it depend on the machine's speed.
pub(super) fn solve_under(budget: &Budget, puzzle: &Puzzle) -> Solution {
    let bytes = budget.bytes.unwrap_or(DEFAULT_SEARCH_BYTES);
    let mut watch = Watch::new(budget.seconds.unwrap_or(Duration::MAX));
    let may_go_on = move |lower_bound| watch.may_go_on(lower_bound);
    if budget.seconds.is_none() {
        return solve::solve_within(puzzle, bytes, may_go_on);
    }
    let known = solve::solve_at_once(puzzle);
    if known.status == Status::Proved {
        return known;
    }
    solve::Search::knowing(puzzle, known.clone(), bytes).run(may_go_on).unwrap_or(known)
}

/// Keeps the time, and a line of progress on a terminal. Dropping it wipes the line.
struct Watch {
    started: Instant,
    allowed: Duration,
    next_report: Duration,
    width: usize,
}

impl Watch {
    fn new(allowed: Duration) -> Watch {
        let next_report = if io::stderr().is_terminal() { REPORT_EVERY } else { Duration::MAX };
        Watch { started: Instant::now(), allowed, next_report, width: 0 }
    }

    fn may_go_on(&mut self, lower_bound: u128) -> bool {
        let spent = self.started.elapsed();
        if spent >= self.next_report {
            let line =
                format!("Searching: at least {}, after {} s", counted(lower_bound, "move"), spent.as_secs());
            let _ = write!(io::stderr(), "\r{line}");
            (self.next_report, self.width) = (spent + REPORT_EVERY, line.len());
        }
        spent < self.allowed
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if self.width > 0 {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", self.width);
        }
    }
}
