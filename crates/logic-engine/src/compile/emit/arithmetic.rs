//! Instructions for `is` and the comparisons, which build no expression on the heap.

use logic_base::arithmetic::{Function, Shortcut};
use logic_base::builtins::Accepts;
use logic_base::term::{Term, View};

use super::Emitter;
use crate::compile::TooLarge;
use crate::compile::registers::Operand;
use crate::instruction::{Instruction, Reg};

/// Deeper parts of an expression are built as terms, and evaluated when the clause runs.
const MAX_DEPTH: usize = 40;

impl Emitter<'_, '_> {
    pub(super) fn is(&mut self, result: Term, expression: Term) -> Result<(), TooLarge> {
        let wanted = self.new_variable_of(result).and_then(|number| self.registers.variable(number).wanted);
        let mut value = self.expression(expression, wanted, 0)?;
        if self.function_of(expression).is_none() && self.compiler.heap.terms.as_number(expression).is_none()
        {
            self.registers.release(value);
            let to = self.registers.take(wanted)?;
            self.emit_blamed(Instruction::Evaluate { to, a: value.reg }, &[value]);
            value = Operand::temporary(to);
        }
        self.get(value, result)
    }

    pub(super) fn compare(&mut self, accepts: Accepts, a: Term, b: Term) -> Result<(), TooLarge> {
        let mut held = vec![self.expression(a, None, 0)?];
        let instruction = match self.immediate(b).filter(|value| value.as_small().is_some()) {
            Some(value) => Instruction::CompareInt { commits: false, accepts, a: held[0].reg, value },
            None => {
                held.push(self.expression(b, None, 0)?);
                Instruction::Compare { commits: false, accepts, a: held[0].reg, b: held[1].reg }
            }
        };
        self.emit_blamed(instruction, &held);
        held.into_iter().for_each(|operand| self.registers.release(operand));
        Ok(())
    }

    fn function_of(&self, term: Term) -> Option<&'static Function> {
        let heap = &self.compiler.heap;
        heap.environment.functions.get(&heap.terms.functor(term).filter(|&(_, arity)| arity > 0)?).copied()
    }

    /// What adding or subtracting `term` adds, if it is a small constant.
    fn addend(&self, shortcut: Shortcut, term: Term) -> Option<i32> {
        match (shortcut, self.compiler.heap.terms.view(term)) {
            (Shortcut::Add, View::Int(value)) => value.try_into().ok(),
            (Shortcut::Subtract, View::Int(value)) => value.checked_neg()?.try_into().ok(),
            _ => None,
        }
    }

    /// A register with the value of a function, or with a term that its user must still evaluate.
    fn expression(&mut self, term: Term, wanted: Option<Reg>, depth: usize) -> Result<Operand, TooLarge> {
        let Some(function) = self.function_of(term).filter(|_| depth < MAX_DEPTH) else {
            return self.put(term, wanted);
        };
        let mut args = self.compiler.heap.terms.args(term).to_vec();
        let addend = args.get(1).and_then(|&second| self.addend(function.shortcut, second));
        let constant =
            args.get(1).and_then(|&second| i16::try_from(self.immediate(second)?.as_small()?).ok());
        args.truncate(if addend.is_some() || constant.is_some() { 1 } else { 2 });
        let held = args
            .into_iter()
            .map(|arg| self.expression(arg, None, depth + 1))
            .collect::<Result<Vec<_>, _>>()?;
        held.iter().for_each(|&operand| self.registers.release(operand));
        let (to, a, b) = (self.registers.take(wanted)?, held[0].reg, held[held.len() - 1].reg);
        let instruction = match (addend, constant, function.shortcut) {
            (Some(value), ..) => Instruction::AddInt { to, a, value },
            (_, Some(value), shortcut) => Instruction::ApplyInt { to, a, value, shortcut, function },
            (.., Shortcut::Add) => Instruction::Add { to, a, b },
            (.., Shortcut::Subtract) => Instruction::Subtract { to, a, b },
            (.., Shortcut::Multiply) => Instruction::Multiply { to, a, b },
            (.., shortcut) => Instruction::Apply { to, a, b, shortcut, function },
        };
        self.emit_blamed(instruction, &held);
        Ok(Operand::temporary(to))
    }
}
