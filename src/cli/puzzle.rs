//! `solve`, `count`, `step` and `best-move`.

use std::io::{self, Write};
use std::iter;

use clap::Args;
use serde::{Serialize, Serializer};

use super::failure::Failure;
use super::options::{Budget, PuzzleOptions, amount};
use super::rows::{write_row, write_status};
use super::search::solve_under;
use super::words::{counted, duration};
use super::write_json;
use crate::puzzle::{MAX_COUNTED_DISKS, MAX_DISKS, Move, Position};
use crate::solve::{self, Status};

#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi solve 3 --trace
  hanoi solve --from AACBA --to B
  hanoi solve 64 --offset 9223372036854775807 --limit 1")]
pub(super) struct Solve {
    /// Skip the first K moves, at no cost
    #[arg(long, value_name = "K", default_value = "0", allow_negative_numbers = true, value_parser = amount)]
    offset: u128,

    /// Stop after N moves
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = amount)]
    limit: Option<u128>,

    /// Show the pegs before the first move and after each, top disk first
    #[arg(long)]
    trace: bool,

    #[command(flatten)]
    puzzle: PuzzleOptions,
}

impl Solve {
    pub fn perform(&self, json: bool, budget: &Budget, out: &mut impl Write) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Json<Moves, Positions> {
            total: String,
            status: Status,
            moves: Moves,
            #[serde(skip_serializing_if = "Option::is_none")]
            positions: Option<Positions>,
        }

        let puzzle = self.puzzle.spec(MAX_DISKS)?.build()?;
        let solve::Solution { plan, status, .. } = solve_under(budget, &puzzle);
        let cursor = plan.moves_from(self.offset);
        let first = cursor.position();
        let moves = (0..self.limit.unwrap_or(u128::MAX)).zip(cursor).map(|(_, step)| step);
        let positions = moves.clone().scan(first, |position, step| {
            *position = position.after(step);
            Some(*position)
        });

        if json {
            let positions = self.trace.then_some(Streamed(iter::once(first).chain(positions)));
            write_json(
                out,
                &Json { total: plan.total().to_string(), status, moves: Streamed(moves), positions },
            )?;
        } else if self.trace {
            writeln!(out, "{}", puzzle.board().listing(&first))?;
            for (step, position) in moves.zip(positions) {
                writeln!(out, "{step}")?;
                writeln!(out, "{}", puzzle.board().listing(&position))?;
            }
        } else {
            for step in moves {
                writeln!(out, "{step}")?;
            }
        }
        Ok(())
    }
}

/// A JSON array that is written as it is made, since it may be longer than any memory.
struct Streamed<Items>(Items);

impl<Items: Iterator<Item: Serialize> + Clone> Serialize for Streamed<Items> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

#[derive(Args)]
#[command(after_help = "\
A whole tower may have up to 10000 disks.

Examples:
  hanoi count 64
  hanoi count --from AACBA
  hanoi count 10000 --json")]
pub(super) struct Count {
    #[command(flatten)]
    puzzle: PuzzleOptions,
}

impl Count {
    pub fn perform(&self, json: bool, budget: &Budget, out: &mut impl Write) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Json {
            total: String,
            status: Status,
        }

        let spec = self.puzzle.spec(MAX_COUNTED_DISKS)?;
        let solve::Count { total, status, basis } =
            solve::count_by(&spec, |puzzle| solve_under(budget, puzzle))?;
        if json {
            return Ok(write_json(out, &Json { total: total.to_string(), status })?);
        }
        write_row(out, "Total", &counted(&total, "move"))?;
        write_status(out, basis)?;
        Ok(write_row(out, "Time", &format!("{}, at one move a second", duration(&total)))?)
    }
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi step 5 --move 12
  hanoi step 64 --move 9223372036854775808 --json")]
pub(super) struct Step {
    /// How many moves have been made, from 0 to the solution's length
    #[arg(long = "move", value_name = "K", allow_negative_numbers = true, value_parser = amount)]
    moves: u128,

    #[command(flatten)]
    puzzle: PuzzleOptions,
}

impl Step {
    pub fn perform(&self, json: bool, budget: &Budget, out: &mut impl Write) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Json {
            #[serde(rename = "move")]
            last_move: Option<Move>,
            position: Position,
            remaining: String,
            #[serde(skip_serializing_if = "Option::is_none")]
            binary: Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            gray: Option<String>,
        }

        let puzzle = self.puzzle.spec(MAX_DISKS)?.build()?;
        let solve::Step { last_move, position, remaining } =
            solve_under(budget, &puzzle).plan.step(self.moves)?;
        let counters = puzzle.counters(&position).map(|counters| (counters.binary(), counters.gray()));
        if json {
            let (binary, gray) = counters.unzip();
            return Ok(write_json(
                out,
                &Json { last_move, position, remaining: remaining.to_string(), binary, gray },
            )?);
        }
        write_move(out, last_move, "No move has been made yet")?;
        writeln!(out, "{}", puzzle.board().listing(&position))?;
        write_row(out, "Position", &position.to_string())?;
        write_row(out, "Remaining", &counted(remaining, "move"))?;
        if let Some((binary, gray)) = counters {
            write_row(out, "Binary", &binary)?;
            write_row(out, "Gray code", &gray)?;
        }
        Ok(())
    }
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi best-move --from AACBA
  hanoi best-move --from AACBA --to B --json")]
pub(super) struct BestMove {
    #[command(flatten)]
    puzzle: PuzzleOptions,
}

impl BestMove {
    pub fn perform(&self, json: bool, budget: &Budget, out: &mut impl Write) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Json {
            #[serde(rename = "move")]
            next_move: Option<Move>,
            remaining: String,
            status: Status,
        }

        let puzzle = self.puzzle.spec(MAX_DISKS)?.build()?;
        let solve::Hint { next_move, remaining, status, basis } = solve_under(budget, &puzzle).hint();
        if json {
            return Ok(write_json(out, &Json { next_move, remaining: remaining.to_string(), status })?);
        }
        write_move(out, next_move, "The disks are already at the goal")?;
        if next_move.is_some() {
            write_row(out, "Remaining", &format!("{}, this one included", counted(remaining, "move")))?;
            write_status(out, basis)?;
        }
        Ok(())
    }
}

fn write_move(out: &mut impl Write, step: Option<Move>, otherwise: &str) -> io::Result<()> {
    match step {
        Some(step) => writeln!(out, "{step}"),
        None => writeln!(out, "{otherwise}"),
    }
}
