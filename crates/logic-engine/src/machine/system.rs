//! Predicates that reach into the machine. The library wraps most of them.

use super::{Bag, Machine};
use crate::code::FAIL;
use logic_base::builtins::{Cell, Exception, Outcome, Tag};

#[derive(Debug)]
pub(crate) struct System {
    pub name: &'static str,
    pub arity: usize,
    pub run: fn(&mut Machine, &[Cell]) -> Outcome,
}

const fn system(name: &'static str, arity: usize, run: fn(&mut Machine, &[Cell]) -> Outcome) -> System {
    System { name, arity, run }
}

static SYSTEMS: &[System] = &[
    system("halt", 0, |_, _| Err(Exception::Halt)),
    system("halt", 1, |_, _| Err(Exception::Halt)),
    system("$level", 1, |machine, args| Ok(machine.heap.unify(args[0], Cell::count(machine.choices.len())))),
    system("$soft_cut", 1, |machine, args| {
        machine.choices[args[0].address()].alternative = FAIL;
        Ok(true)
    }),
    system("$bound", 2, |machine, args| {
        if args[0].is_var() {
            Err(machine.heap.error("unbound_under_not", &[], &args[1..]))
        } else {
            Ok(true)
        }
    }),
    system("$leave_catch", 1, |machine, args| machine.leave_catch(args[0])),
    system("$caught", 1, |machine, args| machine.caught(args[0])),
    system("$open_bag", 0, |machine, _| {
        machine.bags.push(Bag { cells: vec![Cell::NIL], end: 0, choices: machine.choices.len() });
        Ok(true)
    }),
    system("$add_to_bag", 1, add_to_bag),
    system("$close_bag", 2, close_bag),
    system("$assert", 1, |machine, args| machine.assert("assert", args[0])),
    system("$asserta", 1, |machine, args| machine.assert("asserta", args[0])),
    system("$assertz", 1, |machine, args| machine.assert("assertz", args[0])),
    system("$erase", 2, |machine, args| machine.erase(args[0], args[1])),
    system("$open", 1, |machine, args| machine.open_predicate(args[0])),
    system("$retract", 1, |machine, args| machine.make_dynamic(args[0])),
    system("$predicates", 1, |machine, args| machine.list_predicates(args[0])),
    system("$is_built_in", 1, |machine, args| machine.is_built_in(args[0])),
    system("nb_setval", 2, |machine, args| {
        let (name, value) = (machine.heap.need_atom(args[0])?, machine.heap.store(args[1]));
        machine.global_cells += value.len();
        machine.global_cells -= machine.globals.insert(name, value).map_or(0, |old| old.len());
        Ok(true)
    }),
    system("nb_getval", 2, |machine, args| {
        let heap = &mut machine.heap;
        let stored = machine.globals.get(&heap.need_atom(args[0])?);
        let stored = stored.ok_or_else(|| heap.error("existence_error", &["variable"], &args[..1]))?;
        heap.restore(stored).map(|value| heap.unify(args[1], value))
    }),
    system("$has_global", 1, |machine, args| {
        Ok(machine.globals.contains_key(&machine.heap.need_atom(args[0])?))
    }),
    system("$op", 3, define_operator),
    system("$operators", 1, list_operators),
    system("$begin_capture", 0, |machine, _| {
        let output = &mut machine.heap.output;
        output.outer.push((std::mem::take(&mut output.text), std::mem::take(&mut output.column)));
        Ok(true)
    }),
    system("$end_capture", 1, |machine, args| {
        let output = &mut machine.heap.output;
        let (outer, column) = output.outer.pop().unwrap_or_default();
        output.column = column;
        let captured = std::mem::replace(&mut output.text, outer);
        machine.heap.send_text(args[0], &captured)
    }),
    system("$parent", 1, |machine, args| Ok(machine.heap.unify(args[0], machine.slot))),
    system("$enter", 4, |machine, args| {
        machine.slot = machine.trace.enter(&mut machine.heap, args[0], args[1], args[2]);
        Ok(machine.heap.unify(args[3], machine.slot))
    }),
    system("$leave", 2, |machine, args| {
        machine.slot = machine.trace.leave(&mut machine.heap, args[0], args[1]);
        Ok(true)
    }),
];

pub(crate) fn systems() -> impl Iterator<Item = &'static System> {
    SYSTEMS.iter()
}

pub(crate) fn system_named(name: &str) -> &'static System {
    systems()
        .find(|system| system.name == name)
        .expect("the compiler names only system predicates that exist")
}

fn add_to_bag(machine: &mut Machine, args: &[Cell]) -> Outcome {
    let Some(bag) = machine.bags.last_mut() else { return Ok(false) };
    let item = bag.cells.len();
    bag.cells.try_reserve(1024).map_err(|_| Exception::OutOfMemory)?;
    bag.cells[bag.end] = Cell::pointer(Tag::List, item);
    bag.cells.extend([Cell::NIL; 2]);
    bag.end = item + 1;
    machine.heap.copy_out(args[0], &mut bag.cells, item);
    Ok(true)
}

/// `'$close_bag'(List, Tail)`.
fn close_bag(machine: &mut Machine, args: &[Cell]) -> Outcome {
    let Some(bag) = machine.bags.pop() else { return Ok(false) };
    let heap = &mut machine.heap;
    let base = heap.cells.len();
    heap.restore(&bag.cells)?;
    heap.cells[base + bag.end] = args[1];
    Ok(heap.unify(args[0], heap.cells[base]))
}

fn define_operator(machine: &mut Machine, args: &[Cell]) -> Outcome {
    let heap = &mut machine.heap;
    let priority = heap.need_int(args[0])?;
    let priority = u16::try_from(priority).ok().filter(|&it| it <= 1200);
    let priority = priority.ok_or_else(|| heap.domain_error("operator_priority", args[0]))?;
    let (kind, name) = (heap.need_atom(args[1])?, heap.need_atom(args[2])?);
    let defined = heap.operators.define(priority, heap.terms.name(kind), heap.terms.name(name));
    if defined { Ok(true) } else { Err(heap.domain_error("operator_specifier", args[1])) }
}

fn list_operators(machine: &mut Machine, args: &[Cell]) -> Outcome {
    let heap = &mut machine.heap;
    let items = heap.operators.all().into_iter().map(|(priority, kind, name)| {
        let parts = [Cell::count(priority.into()), heap.atom(&kind), heap.atom(&name)];
        heap.named("op", &parts)
    });
    let items: Vec<Cell> = items.collect();
    heap.unify_list(args[0], &items)
}
