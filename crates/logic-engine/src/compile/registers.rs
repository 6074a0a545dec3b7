//! Where each variable of a rule lives. A rule is cut into chunks that each end with a call, and
//! a variable that outlives its chunk is saved in a slot of the frame.

use rustc_hash::FxHashMap;

use super::TooLarge;
use crate::instruction::Reg;

#[derive(Default)]
pub(super) struct Variable {
    pub reg: Option<Reg>,
    pub slot: Option<u16>,
    /// Occurrences in this chunk that are not compiled yet.
    pub uses_left: usize,
    pub last_chunk: usize,
    /// Its place among the arguments of this chunk's call.
    pub wanted: Option<Reg>,
}

impl Variable {
    pub fn is_new(&self) -> bool {
        self.reg.is_none() && self.slot.is_none()
    }
}

/// A register with a value in it, and the variable that it belongs to. Without one it is a temporary.
#[derive(Clone, Copy)]
pub(super) struct Operand {
    pub reg: Reg,
    pub variable: Option<u32>,
}

impl Operand {
    pub fn temporary(reg: Reg) -> Self {
        Self { reg, variable: None }
    }
}

#[derive(Default)]
pub(super) struct Registers {
    pub variables: FxHashMap<u32, Variable>,
    pub chunk: usize,
    /// Until the neck, the arguments must survive for the next clause.
    pub pinned: usize,
    /// The variables that were given a register in this chunk.
    pub placed: Vec<u32>,
    /// For each argument register, whether it holds something that is still needed.
    busy_arguments: Vec<bool>,
    spare: Vec<Reg>,
    next: usize,
}

impl Registers {
    /// `incoming` arguments are in their registers, and the chunk's call takes `outgoing`.
    pub fn start_chunk(&mut self, chunk: usize, incoming: usize, outgoing: usize) {
        for variable in self.placed.drain(..) {
            self.variables.entry(variable).or_default().reg = None;
        }
        (self.chunk, self.next) = (chunk, incoming.max(outgoing));
        self.busy_arguments = (0..self.next).map(|reg| reg < incoming).collect();
        self.spare.clear();
    }

    pub fn variable(&mut self, number: u32) -> &mut Variable {
        self.variables.entry(number).or_default()
    }

    /// A free register: the wanted one if that is free.
    pub fn take(&mut self, wanted: Option<Reg>) -> Result<Reg, TooLarge> {
        if let Some(reg) =
            wanted.filter(|&reg| usize::from(reg) >= self.pinned && !self.busy_arguments[usize::from(reg)])
        {
            self.busy_arguments[usize::from(reg)] = true;
            return Ok(reg);
        }
        self.spare.pop().map(Ok).unwrap_or_else(|| {
            self.next += 1;
            Reg::try_from(self.next - 1).map_err(|_| TooLarge)
        })
    }

    pub fn assign(&mut self, number: u32, reg: Reg) -> Operand {
        self.variable(number).reg = Some(reg);
        self.placed.push(number);
        Operand { reg, variable: Some(number) }
    }

    pub fn place(&mut self, number: u32) -> Result<Operand, TooLarge> {
        let wanted = self.variable(number).wanted;
        self.take(wanted).map(|reg| self.assign(number, reg))
    }

    /// Whether this is the variable's first occurrence and also its last.
    pub fn is_void(&mut self, number: u32) -> bool {
        let chunk = self.chunk;
        let variable = self.variable(number);
        variable.is_new() && variable.uses_left == 1 && variable.last_chunk == chunk
    }

    /// Counts one use, and frees the register after the last.
    pub fn release(&mut self, operand: Operand) {
        if let Some(number) = operand.variable {
            let chunk = self.chunk;
            let variable = self.variable(number);
            variable.uses_left -= 1;
            if variable.uses_left > 0 || (variable.last_chunk > chunk && variable.slot.is_none()) {
                return;
            }
        }
        match self.busy_arguments.get_mut(usize::from(operand.reg)) {
            Some(busy) => *busy = false,
            None => self.spare.push(operand.reg),
        }
    }
}
