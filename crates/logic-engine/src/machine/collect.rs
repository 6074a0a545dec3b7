//! The garbage collector. It slides live cells down in order, so older cells stay below newer ones.

use logic_base::store::{Bits, Cell, GROUND_MARK, Tag};

use super::{FRAME_HEADER, Machine};
use crate::instruction::{Address, Instruction};

/// The least that is allocated between collections: small enough to stay in the cache.
pub(super) const NURSERY_CELLS: usize = 1 << 17;

/// The live cells at and above `base`.
struct Marks {
    base: usize,
    live: Bits,
    /// For each word of `live`, how many cells are live before it.
    before: Vec<u32>,
    pending: Vec<Cell>,
}

impl Marks {
    fn mark(&mut self, cells: &[Cell], root: Cell) {
        let mut next = Some(root).filter(|root| root.is_pointer());
        while let Some(cell) = next.take().or_else(|| self.pending.pop()) {
            let address = cell.address();
            let end = match cell.tag() {
                _ if address < self.base => continue,
                Tag::Ref => address + 1,
                Tag::List => address + 2,
                _ if self.live.has(address - self.base) => continue,
                Tag::Struct => address + 1 + cells[address].arity(),
                _ => address + 1 + cells[address].boxed_words(),
            };
            // Backwards, so that a list's tail waits beneath its head and the stack stays short.
            for part in (address..end).rev() {
                if self.live.add(part - self.base)
                    && cell.tag() != Tag::Boxed
                    && cells[part].is_pointer()
                    && let Some(waiting) = next.replace(cells[part])
                {
                    self.pending.push(waiting);
                }
            }
        }
    }

    fn count(&mut self) {
        let counts = self.live.0.iter().map(|word| word.count_ones());
        self.before = counts.scan(0, |total, count| Some(std::mem::replace(total, *total + count))).collect();
    }

    #[inline(always)]
    fn new_address(&self, address: usize) -> usize {
        let Some(offset) = address.checked_sub(self.base) else { return address };
        let below = self.live.0[offset / 64] & ((1 << (offset % 64)) - 1);
        self.base + (self.before[offset / 64] + below.count_ones()) as usize
    }

    #[inline(always)]
    fn moved(&self, cell: Cell) -> Cell {
        if cell.is_pointer() { Cell::pointer(cell.tag(), self.new_address(cell.address())) } else { cell }
    }
}

impl Machine {
    /// Runs only while the machine is paused at a call, when the live registers are that call's arguments.
    #[inline(never)]
    pub(super) fn collect(&mut self) {
        let (base, arity) = (self.constants_len, self.code.predicate(self.calling).functor.1);
        let slots = self.live_slots();
        let mut marks = Marks {
            base,
            live: Bits::with_room(self.heap.cells.len() - base),
            before: Vec::new(),
            pending: Vec::new(),
        };
        let roots = [&self.registers[..arity], &self.saved, &[self.slot, self.result, self.derivation]];
        roots.into_iter().flatten().for_each(|&root| marks.mark(&self.heap.cells, root));
        self.choices.iter().for_each(|choice| marks.mark(&self.heap.cells, choice.slot));
        slots.for_each(|slot| marks.mark(&self.heap.cells, self.frames[slot]));
        marks.count();

        self.compact_trail(&marks);
        let own = [&mut self.slot, &mut self.result, &mut self.derivation];
        for root in self.registers[..arity].iter_mut().chain(&mut self.saved).chain(own) {
            *root = marks.moved(*root);
        }
        slots.for_each(|slot| self.frames[slot] = marks.moved(self.frames[slot]));
        for choice in &mut self.choices {
            (choice.slot, choice.heap_len) =
                (marks.moved(choice.slot), marks.new_address(choice.heap_len as usize) as u32);
        }
        self.restore_boundary();

        let (cells, mut to, mut raw_words) = (&mut self.heap.cells, base, 0);
        marks.live.for_each(|offset| {
            let cell = cells[base + offset];
            cells[to] = if raw_words > 0 { cell } else { marks.moved(cell) };
            raw_words = match cell.tag() {
                _ if raw_words > 0 => raw_words - 1,
                Tag::Header => cell.boxed_words(),
                _ => 0,
            };
            to += 1;
        });
        cells.truncate(to);
    }

    /// The slots of every frame that a return or a backtrack can still reach.
    fn live_slots(&self) -> Bits {
        let top = self.frames_top();
        let (mut slots, mut visited) = (Bits::with_room(top), Bits::with_room(top));
        let starts = self.choices.iter().map(|choice| (choice.frame, choice.continuation));
        for (frame, mut continuation) in starts.chain([(self.frame, self.continuation)]) {
            let mut frame = frame as usize;
            while let Instruction::Call { live, .. } = self.code.instructions[continuation as usize - 1] {
                for slot in (frame + FRAME_HEADER..).take(live.into()) {
                    slots.add(slot);
                }
                if frame == 0 || !visited.add(frame) {
                    break;
                }
                (frame, continuation) =
                    (self.frames[frame].0 as u32 as usize, self.frames[frame + 1].0 as Address);
            }
        }
        slots
    }

    /// Keeps the entries for live cells that are older than the choice point which would undo them.
    fn compact_trail(&mut self, marks: &Marks) {
        let (trail, mut kept) = (&mut self.heap.trail, 0);
        for index in 0..self.choices.len() {
            let end = self.choices.get(index + 1).map_or(trail.len(), |next| next.trail_len as usize);
            let choice = &mut self.choices[index];
            for at in std::mem::replace(&mut choice.trail_len, kept as u32) as usize..end {
                let address = trail[at] as usize;
                if trail[at] & GROUND_MARK == 0
                    && address < choice.heap_len as usize
                    && marks.live.has(address - marks.base)
                {
                    trail[kept] = marks.new_address(address) as u32;
                    kept += 1;
                }
            }
        }
        trail.truncate(kept);
        self.heap.forget_ground_marks();
    }
}
