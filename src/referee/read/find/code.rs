//! Quoted source code, whose calls and constants are neither moves nor the puzzle.

use std::ops::Range;

use crate::referee::read::source::{Source, spans};

/// How a function, a class or a file begins.
const OPENINGS: &[&str] = &[
    "def ",
    "class ",
    "function ",
    "func ",
    "fn ",
    "fun ",
    "sub ",
    "void ",
    "int ",
    "public ",
    "private ",
    "static ",
    "procedure ",
    "(define ",
    "(defun ",
];
/// How a statement begins, where it also ends as one.
const STATEMENTS: &[&str] =
    &["if ", "if(", "elif ", "else", "for ", "for(", "while ", "while(", "import ", "using ", "return "];
const PRINTS: &[&str] =
    &["print(", "printf(", "println(", "println!(", "console.log(", "cout <<", "WriteLine("];
/// A block of code that opens with none of the above has one of these.
const OTHER_SIGNS: &[&str] = &["#include", ") => {", ":-", "implied_by("];

/// How much of a text is code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Share {
    None,
    Some,
    /// Nothing in it is prose or output.
    All,
}

/// Blanks the code. A call that stands by itself stays, since it may be the question, and so does a list.
pub fn set_aside(source: &mut Source) -> Share {
    if ![OPENINGS, STATEMENTS, PRINTS, OTHER_SIGNS].concat().iter().any(|sign| source.may_hold(sign)) {
        return Share::None;
    }
    let text = source.visible();
    let has_prints = PRINTS.iter().any(|print| source.holds(print));
    let has_rules = source.holds(":-") || source.holds("implied_by(");
    let mut code: Vec<Range<usize>> = Vec::new();
    let mut rest = Remainder::default();
    // The indentation of the line that opened the block of code that is being read.
    let mut block: Option<usize> = None;
    let mut fence = Fence::Outside;
    for (span, line) in spans(text) {
        let words = line.trim();
        let indentation = line.len() - line.trim_start().len();
        if words.is_empty() {
            continue;
        }
        if words.starts_with("```") {
            fence = if fence == Fence::Outside { Fence::Inside } else { Fence::Outside };
            block = None;
            rest.has_prose = true;
            continue;
        }
        let is_in_block = block
            .is_some_and(|outer| indentation > outer || words.starts_with(['{', '}']) && words.len() < 9);
        let opens_block = is_definition(words)
            || is_statement(words)
            || has_rules && is_rule(words)
            || has_prints && PRINTS.iter().any(|print| words.contains(print));
        if !is_in_block {
            block = opens_block.then_some(indentation);
        }
        if opens_block && fence == Fence::Inside {
            fence = Fence::AroundCode;
        }
        let is_driver =
            fence == Fence::AroundCode && (is_call(words) || is_assignment(words) && !words.contains('['));
        if block.is_some() || is_driver {
            code.push(span);
        } else {
            rest.add(words, indentation);
        }
    }
    let share = match code.len() {
        0 => Share::None,
        _ if rest.has_prose => Share::Some,
        _ => Share::All,
    };
    source.blank(code);
    share
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fence {
    Outside,
    Inside,
    AroundCode,
}

/// The lines outside the blocks of code.
#[derive(Default)]
struct Remainder {
    has_prose: bool,
    calls: usize,
    /// The last line that was not indented is an assignment, which may go on.
    is_assigning: bool,
}

impl Remainder {
    fn add(&mut self, words: &str, indentation: usize) {
        // More calls than this are moves that are printed as terms.
        const MOST_CALLS: usize = 2;
        if self.has_prose || self.is_assigning && (indentation > 0 || words.starts_with([']', ')', '}'])) {
            return;
        }
        self.is_assigning = is_assignment(words) && words.starts_with(|c: char| !c.is_uppercase());
        self.calls += usize::from(is_call(words));
        let is_comment = words.starts_with(['#', '%']) || words.starts_with("//");
        let tells_a_move = words.contains("->") || words.contains(" to ");
        self.has_prose =
            !(self.is_assigning || is_comment && !tells_a_move || is_call(words) && self.calls <= MOST_CALLS);
    }
}

fn is_definition(line: &str) -> bool {
    let has_body = line.ends_with([':', '{', ')', ';']) || line.starts_with("def ");
    let is_opening = OPENINGS.iter().any(|opening| line.starts_with(opening));
    is_opening && has_body && line.contains(['(', '{'])
        || line.starts_with("#include")
        || line.ends_with(") => {")
}

fn is_statement(line: &str) -> bool {
    let has_operator =
        || line.contains(['=', '<', '(', '[', ';']) || line.contains(" in ") || line == "else:";
    line.ends_with([':', '{', ';', ')'])
        && STATEMENTS.iter().any(|start| line.starts_with(start))
        && has_operator()
        && !line.contains(" to ")
}

/// A clause of a logic program, in either notation.
fn is_rule(line: &str) -> bool {
    let head = line.split_once(":-").map(|(head, _)| head.trim_end());
    head.is_some_and(|head| head.ends_with(')')) || line.starts_with("implied_by(")
}

fn is_name(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "_.".contains(c))
}

/// A call with no list among its arguments, which would be an answer.
fn is_call(line: &str) -> bool {
    let is_closed = line.trim_end_matches([';', '.']).ends_with(')');
    is_closed && line.split_once('(').is_some_and(|(name, _)| is_name(name)) && !line.contains('[')
}

fn is_assignment(line: &str) -> bool {
    line.split_once(" = ").is_some_and(|(name, _)| name.split(", ").all(is_name))
}
