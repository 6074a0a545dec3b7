//! Any stretch of the timeline, as rows or as text.

use serde::Serialize;

use crate::game::timeline::Timeline;
use crate::puzzle::{Disk, Move, Position};

/// The most moves that [`moves_text`] writes.
pub const MOST_SAVED_MOVES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Row {
    /// How many moves have been made.
    pub number: u128,
    /// Row 0 is the start, and has none.
    pub last_move: Option<Move>,
    pub position: Position,
}

/// The rows from number `first` to the timeline's end, each made when it is asked for.
pub fn rows(timeline: &Timeline, first: u128) -> impl Iterator<Item = Row> {
    let start = (first <= timeline.length()).then(|| Row {
        number: first,
        last_move: first.checked_sub(1).and_then(|count| timeline.move_after(count)),
        position: timeline.position_after(first),
    });
    std::iter::successors(start, |row| {
        let step = timeline.move_after(row.number)?;
        Some(Row { number: row.number + 1, last_move: Some(step), position: row.position.after(step) })
    })
}

/// A row of the list of moves.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ListedRow {
    pub row: Row,
    /// The disks on each peg, from the top down.
    pub pegs: Vec<Vec<Disk>>,
}

pub fn listed_rows(timeline: &Timeline, first: u128) -> impl Iterator<Item = ListedRow> {
    rows(timeline, first).map(|row| {
        let pegs = timeline.board().pegs().map(|peg| row.position.stack(peg).collect()).collect();
        ListedRow { row, pegs }
    })
}

/// The moves that Copy and Download take: all of them, or if they are too many, the next ones from the cursor.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SavedMoves {
    pub before: u128,
    pub count: u128,
}

impl SavedMoves {
    pub fn of(timeline: &Timeline) -> SavedMoves {
        let count = timeline.length().min(MOST_SAVED_MOVES as u128);
        SavedMoves { before: timeline.cursor().min(timeline.length() - count), count }
    }
}

/// The moves after the first `before`, as `hanoi solve` prints them, or with the pegs, as `--trace` does.
pub fn moves_text(timeline: &Timeline, before: u128, with_pegs: bool) -> String {
    let mut text = String::new();
    for row in rows(timeline, before).take(MOST_SAVED_MOVES + 1) {
        if let Some(step) = row.last_move.filter(|_| row.number > before) {
            text += &format!("{step}\n");
        }
        if with_pegs {
            text += &format!("{}\n", timeline.board().listing(&row.position));
        }
    }
    text
}
