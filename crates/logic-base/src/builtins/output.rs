//! Printing. The core does no I/O: text waits here until the caller takes it.

use super::cell::Cell;
use super::exception::{Exception, Outcome};
use super::format::format;
use super::heap::Heap;
use super::{Builtin, printing, pure};
use crate::notation::Notation;
use crate::syntax::{MAX_PRINTED_BYTES, Names, Style, Writer};

pub(super) const PLAIN: Style = Style { quoted: false, ..QUOTED };
pub(super) const QUOTED: Style =
    Style { spaced: false, numbered_variables: true, names: Names::Addresses, ..Style::EXACT };
pub(super) const CANONICAL: Style = Style { ignore_operators: true, numbered_variables: false, ..QUOTED };

#[derive(Default)]
pub struct Output {
    pub text: String,
    /// Characters since the last line break, for `format`'s columns.
    pub column: usize,
    /// The output that each open `with_output_to` has set aside.
    pub outer: Vec<(String, usize)>,
}

pub(super) static BUILTINS: &[Builtin] = &[
    printing("nl", 0, |heap, _| heap.print("\n")),
    printing("nl", 1, |heap, args| heap.send_text(args[0], "\n")),
    printing("write", 1, |heap, args| write(heap, args, PLAIN, "")),
    printing("write", 2, |heap, args| write(heap, args, PLAIN, "")),
    printing("writeln", 1, |heap, args| write(heap, args, PLAIN, "\n")),
    printing("writeln", 2, |heap, args| write(heap, args, PLAIN, "\n")),
    printing("print", 1, |heap, args| write(heap, args, QUOTED, "")),
    printing("print", 2, |heap, args| write(heap, args, QUOTED, "")),
    printing("writeq", 1, |heap, args| write(heap, args, QUOTED, "")),
    printing("writeq", 2, |heap, args| write(heap, args, QUOTED, "")),
    printing("display", 1, |heap, args| write(heap, args, Style { quoted: false, ..CANONICAL }, "")),
    printing("write_term", 2, write_term),
    printing("write_term", 3, write_term),
    printing("put_char", 1, put_char),
    printing("put_char", 2, put_char),
    printing("put", 1, put_char),
    printing("put_code", 1, put_char),
    printing("put_code", 2, put_char),
    printing("tab", 1, tab),
    printing("tab", 2, tab),
    printing("flush_output", 0, |_, _| Ok(true)),
    printing("flush_output", 1, |heap, args| heap.need_stream(args[0]).map(|()| true)),
    printing("ttyflush", 0, |_, _| Ok(true)),
    printing("format", 1, |heap, args| print_formatted(heap, args[0], Cell::NIL)),
    printing("format", 2, |heap, args| print_formatted(heap, args[0], args[1])),
    pure("$printable", 1, |heap, args| heap.written(args[0], QUOTED).map(|_| true)),
    pure("format", 3, |heap, args| {
        if !args[0].is_compound() {
            heap.need_stream(args[0])?;
            return print_formatted(heap, args[1], args[2]);
        }
        let (text, outcome) = format(heap, 0, args[1], args[2]);
        outcome.and_then(|()| heap.send_text(args[0], &text))
    }),
];

impl Output {
    pub fn bytes(&self) -> usize {
        self.text.len() + self.outer.iter().map(|(text, _)| text.len()).sum::<usize>()
    }
}

impl Heap {
    pub fn print(&mut self, text: &str) -> Outcome {
        let output = &mut self.output;
        if output.text.len() + text.len() > MAX_PRINTED_BYTES {
            return Err(self.error("resource_error", &["printed_size"], &[]));
        }
        output.column = column_after(output.column, text);
        output.text.push_str(text);
        self.work += text.len();
        Ok(true)
    }

    pub(super) fn need_stream(&mut self, stream: Cell) -> Result<(), Exception> {
        match self.as_atom(stream) {
            Some("user" | "user_output" | "user_error" | "current_output") => Ok(()),
            _ if stream.is_var() => Err(self.instantiation_error()),
            _ => Err(self.domain_error("stream_or_alias", stream)),
        }
    }

    /// A term as Prolog text.
    pub(super) fn written(&mut self, cell: Cell, style: Style<'_>) -> Result<String, Exception> {
        if !style.quoted && !cell.is_var() && !cell.is_compound() {
            return self.atomic_text(cell);
        }
        let (before, mut text) = (self.terms.len(), String::new());
        let exported = self.export(cell);
        self.has_used_addresses |= exported.as_ref().is_ok_and(|&term| !self.terms.is_ground(term));
        let outcome = exported.map(|term| {
            Writer { style, ..Writer::new(&self.terms, &self.operators, Notation::Prolog) }
                .write(&mut text, term)
        });
        self.terms.truncate(before);
        match outcome {
            Ok(Ok(())) => Ok(text),
            Ok(Err(_)) => Err(self.error("resource_error", &["printed_size"], &[])),
            Err(_) => Err(self.error("representation_error", &["acyclic_term"], &[])),
        }
    }
}

pub(super) fn column_after(column: usize, text: &str) -> usize {
    text.bytes().fold(column, |column, byte| match byte {
        b'\n' | b'\r' => 0,
        b'\t' => (column | 7) + 1,
        // The later bytes of a character.
        0x80..0xc0 => column,
        _ => column + 1,
    })
}

/// The last argument, after checking the stream that may stand before it.
fn subject(heap: &mut Heap, args: &[Cell]) -> Result<Cell, Exception> {
    if let &[stream, _] = args {
        heap.need_stream(stream)?;
    }
    Ok(args[args.len() - 1])
}

fn write(heap: &mut Heap, args: &[Cell], style: Style<'_>, ending: &str) -> Outcome {
    let term = subject(heap, args)?;
    let text = heap.written(term, style)?;
    heap.print(&text).and_then(|_| heap.print(ending))
}

fn write_term(heap: &mut Heap, args: &[Cell]) -> Outcome {
    let (args, options) = (&args[..args.len() - 1], args[args.len() - 1]);
    let options =
        heap.items(options)?.into_iter().map(|it| heap.written(it, PLAIN)).collect::<Result<Vec<_>, _>>()?;
    let has = |wanted: &str| options.iter().any(|option| option == wanted);
    let style = Style {
        quoted: has("quoted(true)"),
        spaced: has("spacing(next_argument)"),
        ignore_operators: has("ignore_ops(true)"),
        numbered_variables: has("numbervars(true)"),
        ..PLAIN
    };
    let ending = match (has("fullstop(true)"), has("nl(true)")) {
        (true, true) => ".\n",
        (true, false) => ". ",
        (false, true) => "\n",
        (false, false) => "",
    };
    write(heap, args, style, ending)
}

fn put_char(heap: &mut Heap, args: &[Cell]) -> Outcome {
    let c = subject(heap, args)?;
    let c = heap.need_char(c)?;
    heap.print(c.encode_utf8(&mut [0; 4]))
}

fn tab(heap: &mut Heap, args: &[Cell]) -> Outcome {
    let count = subject(heap, args).and_then(|count| heap.evaluate(count))?;
    let count = heap.number(&count);
    let count = heap.need_int(count)?.clamp(0, MAX_PRINTED_BYTES as i64 + 1);
    heap.print(&" ".repeat(count as usize))
}

fn print_formatted(heap: &mut Heap, template: Cell, arguments: Cell) -> Outcome {
    let (text, outcome) = format(heap, heap.output.column, template, arguments);
    heap.print(&text)?;
    outcome.map(|()| true)
}
