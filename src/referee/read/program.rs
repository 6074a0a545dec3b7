//! What a program's own text says about the moves that it gives.

use std::ops::Range;

use super::source::{Passage, head};
use super::words::lexer::{Lexer, Pictures};
use super::words::text::{Kind, Text, Token};
use crate::referee::lexicon::Meaning;

const MOST_BYTES: usize = 1 << 18;

/// Whether its function takes the goal before the spare, if the parameters' names say.
pub fn takes_goal_first(program: &str) -> Option<bool> {
    let passage = Passage { text: head(program, MOST_BYTES), first_line: 1 };
    let text = Lexer::lex(passage, Pictures::Decoration, &[]);
    goal_comes_first(&text, 0..text.tokens.len())
}

/// Whether some definition calls itself.
pub fn is_recursive(program: &str) -> bool {
    definitions(head(program, MOST_BYTES)).iter().any(|definition| calls_itself(definition))
}

/// Each line that is not indented, with the indented ones under it.
fn definitions(program: &str) -> Vec<String> {
    let mut definitions = vec![String::new()];
    for line in program.lines().filter(|line| !line.trim_start().starts_with(['%', '#'])) {
        let last = definitions.last().map_or("", |last| last.trim_end());
        if line.starts_with(char::is_alphabetic) && !last.ends_with([',', '-', '>', '(', '&', ';']) {
            definitions.push(String::new());
        }
        if let Some(definition) = definitions.last_mut() {
            definition.push_str(line);
        }
    }
    definitions
}

fn calls_itself(definition: &str) -> bool {
    let words = definition.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_');
    let mut calls = words.filter(|word| word.len() > 1 && word.ends_with('(') && *word != "implied_by(");
    let own = calls.next();
    calls.any(|call| Some(call) == own)
}

/// Looks for parameters such as `(N, From, To, Via)`.
pub fn goal_comes_first(text: &Text, range: Range<usize>) -> Option<bool> {
    text.tokens[range].split(|token| token.is_one_of("()\n")).find_map(|list| {
        let place = |test: fn(Meaning) -> bool| {
            let mut parameters = list.split(|&token| token == Token::COMMA);
            parameters.position(|words| {
                words.len() < 4
                    && words.iter().any(|&word| text.kind(word) == Kind::Word && test(text.meaning(word)))
            })
        };
        let (source, goal) = (place(Meaning::marks_source)?, place(Meaning::marks_target)?);
        let is_signature = list.iter().filter(|&&token| token == Token::COMMA).count() > 2 && source < goal;
        is_signature.then_some(goal == source + 1)
    })
}
