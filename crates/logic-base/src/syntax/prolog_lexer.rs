//! Prolog's tokens.

use std::borrow::Cow;

use super::cursor::{Cursor, is_name_char, plain, simple_escape, starts_variable};
use crate::diagnostic::{Diagnostic, Origin, Span};
use crate::term::Number;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind<'a> {
    Name(Cow<'a, str>),
    Quoted(String),
    Variable(&'a str),
    Number(Number),
    String(String),
    Codes(String),
    /// One of `( ) [ ] { } , |`.
    Mark(char),
    FullStop,
    End,
}

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind<'a>,
    pub span: Span,
}

pub(super) fn is_symbol_char(c: char) -> bool {
    "+-*/\\^<>=~:.?@#&$".contains(c) || matches!(c, '\u{2190}'..='\u{22ff}' | '¬' | '×' | '÷')
}

/// Reads the next token. The spans of the `%` comments before it go into `comments`.
pub(super) fn next_token<'a>(
    cursor: &mut Cursor<'a>,
    comments: &mut Vec<Span>,
) -> Result<Token<'a>, Diagnostic> {
    cursor.skip_blanks()?;
    while cursor.peek() == Some('%') || (cursor.at == 0 && cursor.rest().starts_with("#!")) {
        let start = cursor.at;
        cursor.take_line();
        comments.push(start..cursor.at);
        cursor.skip_blanks()?;
    }
    let start = cursor.at;
    let kind = match cursor.peek().map(plain) {
        None => Kind::End,
        Some('0'..='9') => Kind::Number(number(cursor)?),
        Some(c) if starts_variable(c) => Kind::Variable(cursor.take_while(is_name_char)),
        Some(c) if is_name_char(c) => Kind::Name(cursor.take_while(is_name_char).into()),
        Some('\'') => Kind::Quoted(cursor.quoted(true, escape)?),
        Some('"') => Kind::String(cursor.quoted(true, escape)?),
        Some('`') => Kind::Codes(cursor.quoted(true, escape)?),
        Some('.') if cursor.peek_second().is_none_or(|c| c.is_whitespace() || c == '%') => {
            cursor.bump();
            Kind::FullStop
        }
        Some(c) if is_symbol_char(c) => {
            let mut name = String::new();
            while cursor.peek().map(plain).is_some_and(is_symbol_char) && !cursor.rest().starts_with("/*") {
                name.extend(cursor.bump_plain());
            }
            if name == "." && cursor.rest().starts_with("/*") {
                Kind::FullStop
            } else {
                Kind::Name(name.into())
            }
        }
        Some(c) => {
            cursor.bump();
            match c {
                '!' | ';' => Kind::Name(cursor.text[start..cursor.at].into()),
                '(' | ')' | '[' | ']' | '{' | '}' | ',' | '|' => Kind::Mark(c),
                _ => {
                    let message = format!("the character {c:?} has no meaning in Prolog");
                    return Err(cursor
                        .error(start..cursor.at, message)
                        .help("remove it, or put it in quotes"));
                }
            }
        }
    };
    Ok(Token { kind, span: start..cursor.at })
}

fn number(cursor: &mut Cursor<'_>) -> Result<Number, Diagnostic> {
    let start = cursor.at;
    if cursor.eat("0'") {
        let c = if cursor.eat("\\") { escape(cursor)? } else { cursor.bump() };
        if c == Some('\'') && !cursor.text[start..cursor.at].contains('\\') {
            cursor.eat("'");
        }
        let c = c.ok_or_else(|| cursor.error(start..cursor.at, "a character must follow 0'"))?;
        return Ok(Number::Int(i64::from(u32::from(c))));
    }
    match cursor.number()? {
        Number::Int(radix @ 2..=36)
            if cursor.peek() == Some('\'')
                && cursor.peek_second().is_some_and(|c| c.is_digit(radix as u32)) =>
        {
            cursor.bump();
            cursor.integer(radix as u32)
        }
        Number::Float(_) if cursor.eat("Inf") => Ok(Number::Float(f64::INFINITY)),
        Number::Float(_) if cursor.eat("NaN") => Ok(Number::Float(f64::NAN)),
        number => Ok(number),
    }
}

fn escape(cursor: &mut Cursor<'_>) -> Result<Option<char>, Diagnostic> {
    let start = cursor.at - 1;
    if cursor.eat("\r\n") || cursor.eat("\n") || cursor.eat("\r") {
        return Ok(None);
    }
    let hexadecimal = cursor.eat("x");
    if hexadecimal || cursor.peek().is_some_and(|c| c.is_digit(8)) {
        let radix = if hexadecimal { 16 } else { 8 };
        let digits = cursor.take_while(|c| c.is_digit(radix));
        cursor.eat("\\");
        return cursor.code_point(start, digits, radix);
    }
    match cursor.bump() {
        Some('e') => Ok(Some('\x1b')),
        Some('s') => Ok(Some(' ')),
        Some('u') => cursor.hex_escape(start, 4),
        Some('U') => cursor.hex_escape(start, 8),
        Some('c') => {
            cursor.take_while(char::is_whitespace);
            Ok(None)
        }
        letter => letter.and_then(simple_escape).map(Some).ok_or_else(|| {
            cursor.error(start..cursor.at, "there is no such escape").help("for a backslash, write \\\\")
        }),
    }
}

/// Reads a text that is just one number, with an optional sign.
pub fn read_number(text: &str) -> Option<Number> {
    let mut cursor = Cursor::new(text.trim_start(), Origin::Program);
    let negative = !cursor.eat("+") && cursor.eat("-");
    cursor.peek().filter(char::is_ascii_digit)?;
    let number = number(&mut cursor).ok().filter(|_| cursor.rest().is_empty())?;
    Some(if negative { number.negated() } else { number })
}
