//! Sorting lists in the standard order.

use std::cmp::Ordering;

use super::builtin::{Builtin, pure};
use super::environment::Heap;
use crate::store::{Cell, Exception, Outcome};
use crate::term::Symbol;

/// How many parts of terms a sort may compare, beyond a few for each comparison.
const SPARE_WORK: u64 = 1 << 28;

pub(super) static BUILTINS: &[Builtin] = &[
    pure("sort", 2, |heap, args| sort(heap, 0, "@<", args)),
    pure("msort", 2, |heap, args| sort(heap, 0, "@=<", args)),
    pure("keysort", 2, |heap, args| {
        match heap.items(args[0])?.into_iter().find(|&item| heap.functor(item) != Some((Symbol::MINUS, 2))) {
            Some(item) => Err(heap.type_error("pair", item)),
            None => sort(heap, 1, "@=<", args),
        }
    }),
    pure("sort", 4, |heap, args| {
        let (key, order) = (heap.need_count(args[0])?, heap.need_atom(args[1])?);
        let name = heap.terms.name(order).trim_start_matches('@');
        match ["@<", "@=<", "@>", "@>="].into_iter().find(|known| known[1..] == *name) {
            Some(order) => sort(heap, key, order, &args[2..]),
            None => Err(heap.domain_error("order", args[1])),
        }
    }),
];

fn key_of(heap: &mut Heap, key: usize, item: Cell) -> Result<Cell, Exception> {
    match key.checked_sub(1).map(|skip| heap.arg_addresses(item).nth(skip)) {
        None => Ok(item),
        Some(Some(address)) => Ok(heap.at(address)),
        Some(None) => Err(heap.type_error("compound", item)),
    }
}

/// Sorts `args[0]` into `args[1]` on argument `key` (0 for the whole item). An order without `=` drops repeats.
fn sort(heap: &mut Heap, key: usize, order: &str, args: &[Cell]) -> Outcome {
    let items = heap.items(args[0])?;
    let mut keyed =
        items.into_iter().map(|item| Ok((key_of(heap, key, item)?, item))).collect::<Result<Vec<_>, _>>()?;
    let descending = order.contains('>');
    let (mut work, most) = (0, SPARE_WORK + 32 * keyed.len() as u64 * u64::from(keyed.len().max(1).ilog2()));
    let mut compare = |a: (Cell, Cell), b: (Cell, Cell)| {
        let order = if work > most { Ordering::Equal } else { heap.compare(a.0, b.0) };
        work += std::mem::take(&mut heap.work) as u64;
        if descending { order.reverse() } else { order }
    };
    merge_sort(&mut keyed, |a, b| compare(a, b).is_le());
    if !order.contains('=') {
        keyed.dedup_by(|a, b| compare(*a, *b).is_eq());
    }
    heap.work = work.min(SPARE_WORK) as usize;
    heap.afford_work(work, most)?;
    heap.unify_list(args[1], &keyed.into_iter().map(|(_, item)| item).collect::<Vec<_>>())
}

/// A stable sort. The standard library's may panic on an order that is not total, as that of cyclic terms is not.
fn merge_sort<T: Copy>(items: &mut Vec<T>, mut in_order: impl FnMut(T, T) -> bool) {
    let (mut merged, mut width) = (Vec::with_capacity(items.len()), 1);
    while width < items.len() {
        for pair in items.chunks(width * 2) {
            let (mut left, mut right) = pair.split_at(width.min(pair.len()));
            // Lists often come sorted already.
            if width > 2 && pair.get(width).is_some_and(|&first| in_order(pair[width - 1], first)) {
                (left, right) = (pair, &[]);
            }
            while let (Some(&a), Some(&b)) = (left.first(), right.first()) {
                let side = if in_order(a, b) { &mut left } else { &mut right };
                merged.push(side[0]);
                *side = &side[1..];
            }
            merged.extend(left.iter().chain(right));
        }
        std::mem::swap(items, &mut merged);
        merged.clear();
        width *= 2;
    }
}
