//! Puts a ruling's moves on the board.

use super::error::GameError;
use super::route::{Origin, Route};
use crate::referee::{Claim, Ruling};

/// The moves up to the first illegal one, with the list's names for the pegs.
pub fn stage(ruling: &Ruling, origin: Origin) -> Result<Route, GameError> {
    let puzzle = ruling.reading.puzzle;
    let mut names = ruling.reading.names.clone();
    names.truncate(puzzle.board().peg_count());
    let legal = ruling.legal.iter().map(|step| Claim::between(step.from, step.to));
    Route::of(puzzle).named(names, origin).claiming(&mut legal.chain(ruling.foul.map(|foul| foul.claim())))
}
