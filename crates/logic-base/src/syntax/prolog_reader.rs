//! Reads Prolog terms, by operator precedence on an explicit stack.

use super::cursor::Cursor;
use super::operators::{Operator, Operators};
use super::prolog_lexer::{Kind, Token, next_token};
use super::statement::{Notes, Statement};
use crate::diagnostic::{Diagnostic, Origin, Span};
use crate::term::{Symbol, Term, Terms};

/// What `"text"` reads as.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum DoubleQuotes {
    #[default]
    String,
    Codes,
    Chars,
    Atom,
}

/// What the next operand may be.
#[derive(Clone, Copy)]
struct Context {
    most: u16,
    /// Among arguments and list items, `,` and `|` separate and are not operators.
    in_items: bool,
}

const WHOLE: Context = Context { most: 1200, in_items: false };
const ITEM: Context = Context { most: 1200, in_items: true };

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Waiting {
    Prefix(Symbol, u16),
    Infix(Symbol, u16),
    Arguments(Symbol),
    List,
    ListTail,
    Parenthesis,
    Braces,
}

/// A construct that waits for an operand.
pub(super) struct Frame {
    pub waiting: Waiting,
    /// Where its operator or opening bracket stands.
    pub mark: Span,
    start: usize,
    first_item: usize,
    outer: Context,
}

struct Operand {
    term: Term,
    priority: u16,
    start: usize,
}

pub struct PrologReader<'a> {
    pub cursor: Cursor<'a>,
    pub double_quotes: DoubleQuotes,
    pub comments: Vec<Span>,
    pub(super) notes: Notes<'a>,
    pub(super) token: Token<'a>,
    pub(super) previous: Token<'a>,
    pub(super) frames: Vec<Frame>,
    /// A `:-` inside brackets, which is legal but more often means that a bracket was left open.
    pub(super) inner_neck: Option<usize>,
    items: Vec<Term>,
    context: Context,
}

impl<'a> PrologReader<'a> {
    pub fn new(cursor: Cursor<'a>) -> Self {
        let token = Token { kind: Kind::End, span: cursor.at..cursor.at };
        Self {
            notes: Notes::new(cursor.origin),
            cursor,
            double_quotes: DoubleQuotes::default(),
            comments: Vec::new(),
            previous: token.clone(),
            token,
            frames: Vec::new(),
            inner_neck: None,
            items: Vec::new(),
            context: WHOLE,
        }
    }

    pub fn share(&mut self, term: Term) {
        self.notes.shared.push(term);
    }

    /// Reads a term and its full stop, or nothing at the end of the text.
    pub fn statement(
        &mut self,
        terms: &mut Terms,
        operators: &Operators,
    ) -> Result<Option<Statement>, Diagnostic> {
        self.read(terms, operators, false)
    }

    /// Reads a text that is one term, whose full stop may be left out.
    pub fn lone_term(
        &mut self,
        terms: &mut Terms,
        operators: &Operators,
    ) -> Result<Option<Statement>, Diagnostic> {
        let statement = self.read(terms, operators, true)?;
        self.advance()?;
        if self.token.kind != Kind::End {
            let error = self.cursor.error(self.token.span.clone(), "there is more after the full stop");
            return Err(error.help("join goals with a comma"));
        }
        Ok(statement)
    }

    fn read(
        &mut self,
        terms: &mut Terms,
        operators: &Operators,
        lone: bool,
    ) -> Result<Option<Statement>, Diagnostic> {
        self.advance()?;
        if self.token.kind == Kind::End {
            return Ok(None);
        }
        (self.context, self.inner_neck) = (WHOLE, None);
        loop {
            let mut operand = self.primary(terms, operators)?;
            while let Some(left) = operand {
                operand = if let Some((name, operator)) = self.infix(terms, operators, left.priority) {
                    self.open_infix(name, operator, &left)?;
                    None
                } else if let Some((name, operator)) = self.postfix(terms, operators, left.priority) {
                    self.advance()?;
                    Some(self.operand(terms.compound(name, &[left.term]), operator.priority, left.start))
                } else if !self.frames.is_empty() {
                    self.reduce(terms, operators, left.term)?
                } else if self.token.kind == Kind::FullStop || (lone && self.token.kind == Kind::End) {
                    return Ok(Some(self.notes.finish(left.term, left.start..self.previous.span.end)));
                } else {
                    return Err(self.unexpected_after_operand(operators));
                };
            }
        }
    }

    fn advance(&mut self) -> Result<(), Diagnostic> {
        let next = next_token(&mut self.cursor, &mut self.comments)?;
        let gap = self.token.span.end..next.span.start;
        if self.cursor.origin != Origin::Proof && self.cursor.has_line_break(gap.clone()) {
            self.notes.line_breaks.push(gap);
        }
        self.previous = std::mem::replace(&mut self.token, next);
        Ok(())
    }

    fn operand(&mut self, term: Term, priority: u16, start: usize) -> Operand {
        Operand { term: self.notes.written(term, start..self.previous.span.end), priority, start }
    }

    /// Starts a construct whose mark is the token just read.
    fn open(&mut self, waiting: Waiting, start: usize, inner: Context) {
        let outer = std::mem::replace(&mut self.context, inner);
        let mark = self.previous.span.clone();
        self.frames.push(Frame { waiting, mark, start, first_item: self.items.len(), outer });
    }

    fn open_infix(&mut self, name: Symbol, operator: Operator, left: &Operand) -> Result<(), Diagnostic> {
        if name == Symbol::NECK && self.context.in_items {
            self.inner_neck.get_or_insert(self.previous.span.end);
        }
        self.advance()?;
        self.open(
            Waiting::Infix(name, operator.priority),
            left.start,
            Context { most: operator.right, ..self.context },
        );
        self.items.push(left.term);
        Ok(())
    }

    fn touches(&self) -> bool {
        self.previous.span.end == self.token.span.start
    }

    /// Reads an operand, or opens a construct that needs one.
    fn primary(&mut self, terms: &mut Terms, operators: &Operators) -> Result<Option<Operand>, Diagnostic> {
        if matches!(self.token.kind, Kind::Mark(')' | ']' | '}' | ',' | '|') | Kind::FullStop | Kind::End) {
            return Err(self.missing_operand());
        }
        self.advance()?;
        let span = self.previous.span.clone();
        let term = match &self.previous.kind {
            Kind::Variable(name) => {
                let term = self.notes.variable(terms, name, span.clone());
                return Ok(Some(Operand { term, priority: 0, start: span.start }));
            }
            Kind::Number(number) => terms.number(number),
            Kind::String(text) => text_term(terms, text, self.double_quotes),
            Kind::Codes(text) => text_term(terms, text, DoubleQuotes::Codes),
            Kind::Name(name) => {
                let (name, prefix) = (terms.symbols.intern(name), operators.get(name).prefix);
                return self.after_name(terms, operators, name, prefix, span.start);
            }
            Kind::Quoted(name) => {
                let name = terms.symbols.intern(name);
                return self.after_name(terms, operators, name, None, span.start);
            }
            Kind::Mark(open @ ('[' | '{')) if self.token.kind == Kind::Mark(closer(*open)) => {
                let name = if *open == '[' { Symbol::NIL } else { Symbol::CURLY };
                self.advance()?;
                return self.after_name(terms, operators, name, None, span.start);
            }
            opening => {
                let (waiting, inner) = match opening {
                    Kind::Mark('[') => (Waiting::List, ITEM),
                    Kind::Mark('{') => (Waiting::Braces, WHOLE),
                    _ => (Waiting::Parenthesis, WHOLE),
                };
                self.open(waiting, span.start, inner);
                return Ok(None);
            }
        };
        Ok(Some(Operand { term, priority: 0, start: span.start }))
    }

    fn after_name(
        &mut self,
        terms: &mut Terms,
        operators: &Operators,
        name: Symbol,
        prefix: Option<Operator>,
        start: usize,
    ) -> Result<Option<Operand>, Diagnostic> {
        match (&self.token.kind, prefix) {
            (Kind::Mark('('), _) if self.touches() => {
                self.advance()?;
                self.open(Waiting::Arguments(name), start, ITEM);
            }
            (Kind::Number(number), Some(_))
                if self.touches() && matches!(name, Symbol::MINUS | Symbol::PLUS) =>
            {
                let term = terms.number(&if name == Symbol::MINUS {
                    number.clone().negated()
                } else {
                    number.clone()
                });
                self.advance()?;
                return Ok(Some(Operand { term, priority: 0, start }));
            }
            (_, Some(operator)) if self.starts_operand(operators) => {
                let Context { most, in_items } = self.context;
                let inner = Context { most: operator.right.min(most), in_items };
                self.open(Waiting::Prefix(name, operator.priority.min(most)), start, inner);
            }
            _ => return Ok(Some(self.operand(terms.atom(name), 0, start))),
        }
        Ok(None)
    }

    fn starts_operand(&self, operators: &Operators) -> bool {
        match &self.token.kind {
            Kind::Mark(mark) => matches!(mark, '(' | '[' | '{'),
            Kind::FullStop | Kind::End => false,
            Kind::Name(name) => {
                let uses = operators.get(name);
                uses.infix.is_none() || uses.prefix.is_some() || self.cursor.peek() == Some('(')
            }
            _ => true,
        }
    }

    fn infix(&self, terms: &mut Terms, operators: &Operators, left: u16) -> Option<(Symbol, Operator)> {
        let name = match &self.token.kind {
            Kind::Name(name) => name,
            Kind::Quoted(name) if name != "," && name != "|" => name.as_str(),
            Kind::Mark(',') if !self.context.in_items => ",",
            Kind::Mark('|') if !self.context.in_items => "|",
            _ => return None,
        };
        let operator =
            operators.get(name).infix.filter(|it| it.priority <= self.context.most && left <= it.left)?;
        Some((terms.symbols.intern(name), operator))
    }

    fn postfix(&self, terms: &mut Terms, operators: &Operators, left: u16) -> Option<(Symbol, Operator)> {
        let Kind::Name(name) = &self.token.kind else { return None };
        let operator =
            operators.get(name).postfix.filter(|it| it.priority <= self.context.most && left <= it.left)?;
        Some((terms.symbols.intern(name), operator))
    }

    /// Hands an operand to the innermost construct, and returns that construct if it is now whole.
    fn reduce(
        &mut self,
        terms: &mut Terms,
        operators: &Operators,
        last: Term,
    ) -> Result<Option<Operand>, Diagnostic> {
        let top = self.frames.len() - 1;
        let Frame { waiting, start, first_item, outer, .. } = self.frames[top];
        self.items.push(last);
        let items = &self.items[first_item..];
        let (term, priority) = match (waiting, &self.token.kind) {
            (Waiting::Prefix(name, priority) | Waiting::Infix(name, priority), _) => {
                (terms.compound(name, items), priority)
            }
            (Waiting::Arguments(_) | Waiting::List, Kind::Mark(',')) => return self.advance().map(|()| None),
            (Waiting::List, Kind::Mark('|')) => {
                self.frames[top].waiting = Waiting::ListTail;
                return self.advance().map(|()| None);
            }
            (Waiting::Arguments(name), Kind::Mark(')')) => (terms.compound(name, items), 0),
            (Waiting::List, Kind::Mark(']')) => (terms.list(items), 0),
            (Waiting::ListTail, Kind::Mark(']')) => (terms.list_onto(&items[..items.len() - 1], last), 0),
            (Waiting::Parenthesis, Kind::Mark(')')) => (last, 0),
            (Waiting::Braces, Kind::Mark('}')) => (terms.compound(Symbol::CURLY, items), 0),
            _ => return Err(self.unexpected_after_operand(operators)),
        };
        if !matches!(waiting, Waiting::Prefix(..) | Waiting::Infix(..)) {
            self.advance()?;
        }
        self.frames.pop();
        self.items.truncate(first_item);
        self.context = outer;
        Ok(Some(self.operand(term, priority, start)))
    }
}

pub(super) fn closer(open: char) -> char {
    match open {
        '[' => ']',
        '{' => '}',
        _ => ')',
    }
}

fn text_term(terms: &mut Terms, text: &str, flag: DoubleQuotes) -> Term {
    let items: Vec<Term> = match flag {
        DoubleQuotes::String => return terms.string(text),
        DoubleQuotes::Atom => return terms.named(text, &[]),
        DoubleQuotes::Codes => text.chars().map(|c| terms.int(i64::from(u32::from(c)))).collect(),
        DoubleQuotes::Chars => text.chars().map(|c| terms.named(c.encode_utf8(&mut [0; 4]), &[])).collect(),
    };
    terms.list(&items)
}
