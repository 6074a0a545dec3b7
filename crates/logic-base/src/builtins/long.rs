//! The commonest steps on long integers, done on the heap's own words. Going through a `BigInt` would copy each
//! number three times: on 128 to 2,000 bits, sums here measure 5 to 8 times as fast, and the other steps 1.4 to 6
//! times. Like any shortcut, these give the general rule's result or none.

use std::ops::Range;

use super::environment::Heap;
use crate::arithmetic::Shortcut;
use crate::store::{Boxed, Cell};
use crate::term::MAX_INTEGER_BITS;

const LOW_HALF: u64 = u32::MAX as u64;

/// A box starts with its header and its sign.
const FRONT: usize = 2;

/// Past this many words, the library's cleverer methods are worth the copying.
const MOST_BY_HAND: usize = 32;

impl Heap {
    #[inline(never)]
    pub(super) fn on_long(&mut self, shortcut: Shortcut, a: Cell, b: Cell) -> Option<Cell> {
        let commutes = matches!(shortcut, Shortcut::Add | Shortcut::Multiply);
        let (first, second) = (self.magnitude(a), self.magnitude(b));
        let length = |words: &Option<Range<usize>>| words.as_ref().map_or(0, Range::len);
        let swaps = commutes && length(&first) < length(&second);
        let (long, other, b) = if swaps { (second?, first, a) } else { (first?, second, b) };
        let short = b.as_small().and_then(|value| u32::try_from(value).ok()).map(u64::from);
        match (shortcut, other, short) {
            (Shortcut::Add, Some(other), _) => Some(self.derive(long, |words, old| {
                add(words, &old[other]);
            })),
            (Shortcut::Add, _, Some(short)) => Some(self.derive(long, |words, _| {
                add(words, &[Cell(short)]);
            })),
            (Shortcut::Multiply, Some(other), _) if long.len() <= MOST_BY_HAND => {
                Some(self.product(long, other))
            }
            (Shortcut::Multiply, _, Some(short)) => {
                Some(self.derive(long, |words, _| multiply(words, short)))
            }
            (Shortcut::Quotient | Shortcut::FloorDivide, _, Some(short @ 1..)) => {
                Some(self.derive(long, |words, _| {
                    words.iter_mut().rev().fold(0, |rest, word| divide(word, rest, short));
                }))
            }
            (Shortcut::Remainder | Shortcut::Modulo, _, Some(short @ 1..)) => {
                self.work += long.len();
                let words = self.cells[long].iter().copied().rev();
                Cell::small(words.fold(0, |rest, mut word| divide(&mut word, rest, short)) as i64)
            }
            (Shortcut::Remainder | Shortcut::Modulo, Some(other), _) if other.len() <= MOST_BY_HAND => {
                self.work += long.len() * other.len();
                Some(self.derive(long, |words, old| reduce(words, &old[other])))
            }
            _ => None,
        }
    }

    /// Where the words of a long positive integer are, if it may have one more.
    #[inline]
    fn magnitude(&self, cell: Cell) -> Option<Range<usize>> {
        let cells = (self.boxed_kind(cell)? == Boxed::Big).then(|| self.boxed_cells(cell))?;
        (cells[1].0 == 0 && cells.len() < MAX_INTEGER_BITS as usize / 64)
            .then(|| cell.address() + FRONT..cell.address() + cells.len())
    }

    /// A new integer: a copy of `words` with a zero on top, which `change` works on beside the older cells.
    #[inline(always)]
    fn derive(&mut self, words: Range<usize>, change: impl FnOnce(&mut [Cell], &[Cell])) -> Cell {
        let (start, big) = (self.cells.len(), self.start_big(false, words.len()));
        self.cells.extend_from_within(words);
        self.cells.push(Cell(0));
        let (older, copy) = self.cells.split_at_mut(start + FRONT);
        change(copy, older);
        self.trim(big)
    }

    fn product(&mut self, long: Range<usize>, other: Range<usize>) -> Cell {
        self.work += long.len() * other.len();
        let (start, big) = (self.cells.len(), self.start_big(false, long.len() + other.len()));
        self.cells.resize(start + FRONT + long.len() + other.len(), Cell(0));
        let (older, words) = self.cells.split_at_mut(start + FRONT);
        for (row, factor) in older[other].iter().enumerate() {
            let mut carry = 0;
            for (word, digit) in words[row..].iter_mut().zip(&older[long.clone()]) {
                let sum = u128::from(digit.0) * u128::from(factor.0) + u128::from(word.0) + u128::from(carry);
                (word.0, carry) = (sum as u64, (sum >> 64) as u64);
            }
            words[row + long.len()].0 = carry;
        }
        self.trim(big)
    }

    /// Drops the leading zeros of the last integer on the heap, and its box if a cell can hold it.
    fn trim(&mut self, big: Cell) -> Cell {
        let start = big.address();
        while self.cells.len() > start + FRONT + 1 && self.cells.pop_if(|word| word.0 == 0).is_some() {}
        self.cells[start] = Cell::header(Boxed::Big, 8 * (self.cells.len() - start - 1));
        self.as_word(big).and_then(Cell::small).inspect(|_| self.cells.truncate(start)).unwrap_or(big)
    }
}

/// `other` is no longer than `words`. Says whether the sum overflowed.
fn add(words: &mut [Cell], other: &[Cell]) -> bool {
    let ((low, high), mut carry) = (words.split_at_mut(other.len()), false);
    for (word, addend) in low.iter_mut().zip(other) {
        let (sum, first) = word.0.overflowing_add(addend.0);
        let (sum, second) = sum.overflowing_add(carry.into());
        (word.0, carry) = (sum, first | second);
    }
    for word in high {
        if !carry {
            break;
        }
        (word.0, carry) = word.0.overflowing_add(1);
    }
    carry
}

/// Half a word at a time, because WebAssembly has no wider arithmetic.
fn multiply(words: &mut [Cell], factor: u64) {
    let mut carry = 0;
    for word in words {
        let low = (word.0 & LOW_HALF) * factor + carry;
        let high = (word.0 >> 32) * factor + (low >> 32);
        word.0 = high << 32 | low & LOW_HALF;
        carry = high >> 32;
    }
}

/// Divides a word that has `rest` above it, and returns the new rest. WebAssembly takes it in halves.
#[inline(always)]
fn divide(word: &mut Cell, rest: u64, divisor: u64) -> u64 {
    if !cfg!(target_arch = "wasm32") {
        let (low, wide) = (word.0, u128::from(rest) << 64 | u128::from(word.0));
        word.0 = (wide / u128::from(divisor)) as u64;
        return low.wrapping_sub(word.0.wrapping_mul(divisor));
    }
    let high = rest << 32 | word.0 >> 32;
    let low = (high % divisor) << 32 | word.0 & LOW_HALF;
    word.0 = (high / divisor) << 32 | (low / divisor);
    low % divisor
}

/// Leaves the remainder in `words`, whose top word is zero, by long division.
fn reduce(words: &mut [Cell], divisor: &[Cell]) {
    let (length, shift) = (divisor.len(), divisor[divisor.len() - 1].0.leading_zeros());
    let shifted = |words: &[Cell], at: usize| {
        let below = at.checked_sub(1).map_or(0, |below| words[below].0);
        (u128::from(words[at].0) << 64 | u128::from(below)) << shift >> 64
    };
    for low in (0..words.len().saturating_sub(length)).rev() {
        let window = &mut words[low..=low + length];
        // With the divisor's top bit set, this digit of the quotient is at most 2 too large.
        let leading = shifted(window, length) << 64 | shifted(window, length - 1);
        let digit = (leading / shifted(divisor, length - 1)).min(u64::MAX.into());
        let mut borrow = 0;
        for (word, part) in window.iter_mut().zip(divisor.iter().chain([&Cell(0)])) {
            let taken = digit * u128::from(part.0) + borrow;
            let (rest, is_under) = word.0.overflowing_sub(taken as u64);
            (word.0, borrow) = (rest, (taken >> 64) + u128::from(is_under));
        }
        while borrow > 0 && !add(window, divisor) {}
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigInt;

    use super::{Heap, Shortcut};
    use crate::notation::Notation;

    #[test]
    fn products_and_remainders_agree_with_the_library() {
        let mut random = fastrand::Rng::with_seed(7);
        let mut heap = Heap::new(Default::default(), Default::default(), Notation::Prolog, 1 << 30);
        // Words at the edges are what make a guessed digit too large.
        let mut long = || {
            let words =
                (0..random.usize(..6)).map(|_| [0, 1, 1 << 63, u64::MAX, random.u64(..)][random.usize(..5)]);
            let words: Vec<u64> = words.collect();
            let top = [1, 1 << 63, u64::MAX, random.u64(1..)][random.usize(..4)];
            let least = if words.is_empty() { 1 << 63 } else { 0 };
            words.iter().fold(BigInt::from(top | least), |high, &word| (high << 64) + word)
        };
        for _ in 0..50_000 {
            let (a, b) = (long(), long());
            for (shortcut, wanted) in [(Shortcut::Multiply, &a * &b), (Shortcut::Modulo, &a % &b)] {
                heap.cells.clear();
                let [first, second, wanted] = [&a, &b, &wanted].map(|it| heap.number(&it.clone().into()));
                let found = heap.on_long(shortcut, first, second);
                assert!(found.is_some_and(|found| heap.unify(found, wanted)), "{shortcut:?} of {a} and {b}");
            }
        }
    }
}
