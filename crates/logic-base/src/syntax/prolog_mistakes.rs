//! Says why a Prolog text does not read, and points at the gap where something is missing.

use super::operators::Operators;
use super::prolog_lexer::Kind;
use super::prolog_reader::{Frame, PrologReader, Waiting, closer};
use crate::diagnostic::Diagnostic;

/// Operators from other languages, and Prolog's own.
const FOREIGN: &[(&str, &str)] = &[
    ("<=", "=<"),
    ("≤", "=<"),
    ("≥", ">="),
    ("≠", "\\="),
    ("<>", "\\="),
    ("/=", "\\="),
    ("=/=", "=\\="),
    ("&&", "a comma"),
    ("&", "a comma"),
    ("and", "a comma"),
    ("or", "a semicolon"),
    ("<-", ":-"),
    ("if", ":-"),
];

impl PrologReader<'_> {
    fn at_gap(&self, at: usize, message: impl Into<String>) -> Diagnostic {
        self.cursor.error(at..at, message)
    }

    fn at_token(&self, message: impl Into<String>) -> Diagnostic {
        self.cursor.error(self.token.span.clone(), message)
    }

    fn open_bracket(&self) -> Option<&Frame> {
        self.frames
            .iter()
            .rev()
            .find(|frame| !matches!(frame.waiting, Waiting::Prefix(..) | Waiting::Infix(..)))
    }

    fn missing_full_stop(&self, at: usize) -> Diagnostic {
        self.at_gap(at, "a full stop is missing at the end of this clause").help("end the clause with `.`")
    }

    fn missing_bracket(&self, frame: &Frame) -> Diagnostic {
        let open = self.cursor.text[frame.mark.clone()].chars().next().unwrap_or('(');
        let here = self.previous.span.end;
        let neck = self.inner_neck.filter(|&neck| neck > frame.mark.start);
        let at =
            neck.unwrap_or_else(|| self.cursor.likely_close(frame.mark.start, &self.notes.line_breaks, here));
        let (line, column) = self.cursor.place(frame.mark.clone()).line_and_column(self.cursor.text);
        self.at_gap(at, format!("a closing bracket `{}` is missing", closer(open)))
            .help(format!("the `{open}` at line {line}, column {column} is never closed"))
    }

    pub(super) fn missing_operand(&self) -> Diagnostic {
        let before = &self.cursor.text[self.previous.span.clone()];
        let here = self.previous.span.clone();
        match (&self.previous.kind, &self.token.kind) {
            (Kind::Mark('('), Kind::Mark(')')) => self
                .at_token("there is nothing between these brackets")
                .help("with no arguments, leave them out"),
            (Kind::Mark(','), Kind::End) if self.open_bracket().is_none() => {
                self.cursor.error(here, "this clause ends with a comma").help("end it with a full stop")
            }
            (Kind::Mark(','), _) => self
                .cursor
                .error(here, "nothing follows this comma")
                .help("remove it, or add what is missing"),
            _ if self.frames.is_empty() => self
                .at_token(format!(
                    "a clause cannot start with `{}`",
                    &self.cursor.text[self.token.span.clone()]
                ))
                .help("remove it, or the full stop before it"),
            _ => self.at_gap(here.end, format!("something is missing after `{before}`")),
        }
    }

    pub(super) fn unexpected_after_operand(&self, operators: &Operators) -> Diagnostic {
        let gap = self.previous.span.end;
        let new_line = self.cursor.has_line_break(gap..self.token.span.start);
        let at_margin = new_line && self.cursor.indentation(self.token.span.start) == 0;
        let written = &self.cursor.text[self.token.span.clone()];
        let bracket = self.open_bracket();
        if let Some(error) = self.foreign_syntax(written, new_line) {
            return error;
        }
        match (&self.token.kind, bracket) {
            (Kind::Mark(','), Some(_)) => self
                .at_token("only one term may follow the `|` of a list")
                .help("write the items first and the rest last, as in [A, B|Rest]"),
            (Kind::Mark('|'), Some(_)) => {
                self.at_token("this `|` is out of place").help("a list is [First|Rest]")
            }
            (Kind::FullStop | Kind::End | Kind::Mark(')' | ']' | '}'), Some(frame)) => {
                self.missing_bracket(frame)
            }
            (Kind::Mark(')' | ']' | '}'), None) => self
                .at_token(format!("this closing bracket `{written}` has no opening one"))
                .help("remove it, or open it earlier"),
            (Kind::End, None) => self.missing_full_stop(gap),
            (Kind::Name(name), None) if matches!(&**name, ":-" | "-->") && !at_margin => self.second_neck(),
            (_, Some(frame)) if at_margin => self.missing_bracket(frame),
            (_, None) if at_margin || (new_line && !self.inside_rule()) => self.missing_full_stop(gap),
            (Kind::Name(name), _) if operators.get(name).infix.is_some() => self
                .at_token(format!("`{name}` cannot follow the operator before it"))
                .help("add brackets, or split this into two goals joined by a comma"),
            (Kind::Mark('('), _) if matches!(self.previous.kind, Kind::Name(_) | Kind::Quoted(_)) => self
                .cursor
                .error(gap..self.token.span.start, "there is a space between a name and its bracket")
                .help("remove the space"),
            (Kind::Name(name), _) if !name.starts_with(char::is_alphabetic) && name != "!" => self
                .at_token(format!("`{name}` is not an operator"))
                .help("put a space between two operators, as in `X = -1`"),
            _ if new_line => {
                self.at_gap(gap, "a comma is missing here").help("or a full stop, if the clause ends here")
            }
            _ => self
                .at_gap(gap, "a comma or an operator is missing here")
                .help("text with spaces needs quotes, as in 'two words'"),
        }
    }

    /// Whether the line that starts here is indented further than the clause's first.
    fn inside_rule(&self) -> bool {
        let first = self.notes.line_breaks.iter().find(|gap| !self.cursor.text[..gap.start].ends_with('.'));
        first.is_none_or(|gap| {
            self.cursor.indentation(self.token.span.start) > self.cursor.indentation(gap.start)
        })
    }

    fn second_neck(&self) -> Diagnostic {
        match self.notes.line_breaks.last().filter(|gap| self.cursor.text[..gap.start].ends_with(',')) {
            Some(gap) => self
                .cursor
                .error(gap.start - 1..gap.start, "this clause ends with a comma, and runs on into the next")
                .help("end it with a full stop"),
            None => {
                self.at_token("a clause has only one `:-`").help("a full stop may be missing before this one")
            }
        }
    }

    fn foreign_syntax(&self, written: &str, new_line: bool) -> Option<Diagnostic> {
        let touching = self.previous.span.end == self.token.span.start;
        if let (Kind::Variable(name), "(", true) = (&self.previous.kind, written, touching) {
            let error = self
                .cursor
                .error(self.previous.span.clone(), format!("{name} is a variable, not a predicate"));
            return Some(error.help(format!("start the name with a small letter, or write call({name}, …)")));
        }
        if matches!(&self.previous.kind, Kind::Name(name) if name == "not") && written != "(" && !new_line {
            let error = self.cursor.error(self.previous.span.clone(), "`not` is not an operator");
            return Some(error.help("write \\+ Goal, or not(Goal)"));
        }
        if matches!(&self.previous.kind, Kind::Name(name) if name.starts_with("//") || name.starts_with('#'))
        {
            let error =
                self.cursor.error(self.previous.span.clone(), "this does not start a comment in Prolog");
            return Some(error.help("start it with %, or put it between /* and */"));
        }
        let unequal = (written == "!" && self.cursor.peek() == Some('=')).then_some(("!=", "\\= or =\\="));
        let foreign = FOREIGN.iter().copied().find(|&(foreign, _)| foreign == written && !new_line);
        if let Some((foreign, own)) = unequal.or(foreign) {
            return Some(
                self.at_token(format!("Prolog has no operator `{foreign}`")).help(format!("write {own}")),
            );
        }
        match written {
            "." if self.token.kind != Kind::FullStop => {
                Some(self.at_token("a full stop needs a space or a new line after it"))
            }
            "#=" | "#\\=" | "#<" | "#>" | "#=<" | "#>=" | "in" | "ins" if !new_line => Some(
                self.at_token(format!(
                    "`{written}` belongs to library(clpfd), and there are no constraints here"
                ))
                .help("generate values with between/3, and test them with is/2 and the comparisons"),
            ),
            _ => None,
        }
    }
}
