//! Positions in a text: the disks of each peg, as in `A: [3, 2] B: [] C: [1]`, or the peg of each disk, as
//! in `CAA` and `(2, 0, 0)`.

mod drawing;
mod route;
mod stacks;
mod vectors;

pub use drawing::{Caption, Drawing, Positions};

use super::words::text::Text;
use stacks::Spelling::{DiskPerDigit, OneDisk};
use stacks::{Spelling, bracketed, cells, listed, of_stacks, spaced, stacked};

/// Most texts hold no positions, and so many tokens show it.
const SAMPLE: usize = 4000;

/// A way to write a position.
#[derive(Clone, Copy)]
enum Layout {
    Bracketed(Spelling),
    Listed(Spelling),
    Cells,
    Stacked,
    Spaced,
    OneWord,
    Tuple,
}

/// Of two that do equally well, the earlier wins.
const LAYOUTS: [Layout; 9] = [
    Layout::Bracketed(OneDisk),
    Layout::Listed(OneDisk),
    Layout::OneWord,
    Layout::Tuple,
    Layout::Bracketed(DiskPerDigit),
    Layout::Listed(DiskPerDigit),
    Layout::Cells,
    Layout::Stacked,
    Layout::Spaced,
];

impl Layout {
    /// Reads the tokens up to `end`.
    fn read(self, text: &Text, end: usize) -> Positions {
        let mut positions = match self {
            Layout::Bracketed(spelling) => of_stacks(text, bracketed(text, end), spelling),
            Layout::Listed(spelling) => of_stacks(text, listed(text, end), spelling),
            Layout::Cells => of_stacks(text, cells(text, end), DiskPerDigit),
            Layout::Stacked => of_stacks(text, stacked(text, end), OneDisk),
            Layout::Spaced => of_stacks(text, spaced(text, end), DiskPerDigit),
            Layout::OneWord => vectors::of_pegs(text, end, true),
            Layout::Tuple => vectors::of_pegs(text, end, false),
        };
        positions.steps =
            positions.all.windows(2).filter(|pair| pair[0].changes(&pair[1]).count() == 1).count();
        positions.are_bracketed = matches!(self, Layout::Bracketed(_)) && positions.all.len() > 1;
        positions
    }

    /// A sequence of stacks beats all else, then more steps beat fewer, and then any stacks beat none.
    fn merit(self, positions: &Positions) -> (bool, usize, bool) {
        let are_stacks =
            !positions.are_words && positions.steps > 1 && positions.steps * 2 >= positions.all.len();
        match self {
            Layout::Bracketed(OneDisk) | Layout::Listed(OneDisk) => {
                (are_stacks, positions.steps, !positions.all.is_empty())
            }
            Layout::OneWord | Layout::Tuple => (false, positions.steps, false),
            // Any numbers can be cut up or grouped, so only an unbroken sequence counts.
            _ if are_stacks && positions.broken.is_none() => (true, positions.steps, false),
            _ => (false, 0, false),
        }
    }
}

impl Positions {
    pub fn find(text: &Text) -> Positions {
        let end = text.tokens.len();
        let sampled = LAYOUTS.into_iter().rev().map(|layout| (layout, layout.read(text, end.min(SAMPLE))));
        let Some((layout, mut positions)) = sampled.max_by_key(|(layout, positions)| layout.merit(positions))
        else {
            return Positions::default();
        };
        if positions.steps > 1 && end > SAMPLE {
            positions = layout.read(text, end);
        }
        if positions.steps > 0 {
            positions.idle = positions.idle_lines(text);
        }
        positions
    }

    fn idle_lines(&self, text: &Text) -> Vec<u32> {
        let mut lines = Vec::new();
        for row in text.rows(0..text.tokens.len()) {
            let next = self.all.get(self.all.partition_point(|drawing| drawing.tokens.end <= row.start));
            if next.is_none_or(|drawing| drawing.tokens.start >= row.end) && text.count_words(row.clone()) > 0
            {
                lines.push(text.lines[row.start]);
            }
        }
        lines
    }
}
