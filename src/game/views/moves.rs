//! Any stretch of the timeline, as rows or as text.

use crate::game::Timeline;
use crate::puzzle::{Move, Position};

/// The most moves that [`moves_text`] writes.
pub const MOST_SAVED_MOVES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
