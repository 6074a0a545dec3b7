//! A place in a text, and the lexing that both notations share.

use crate::diagnostic::{Diagnostic, Origin, Place, Span};
use crate::term::Number;

/// Reading longer numbers takes time that grows with the square of their length.
const MAX_DIGITS: usize = 1_000_000;

#[derive(Clone)]
pub struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
    pub origin: Origin,
    /// The first character that a web page or word processor put in place of a plain one.
    pasted: Option<(usize, char)>,
}

pub(super) fn is_name_char(c: char) -> bool {
    c == '_' || c.is_alphanumeric()
}

pub(super) fn starts_variable(c: char) -> bool {
    c == '_' || c.is_uppercase()
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}')
}

/// The plain character that a typographic one stands for.
pub(super) fn plain(c: char) -> char {
    match c {
        '‘' | '’' | '‚' | '′' => '\'',
        '“' | '”' | '„' => '"',
        '−' | '–' | '‑' => '-',
        _ => c,
    }
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, origin: Origin) -> Self {
        Self { text, at: 0, origin, pasted: None }
    }

    /// A cursor over one part of the text, whose spans still count from the start of the whole.
    pub fn within(&self, span: Span) -> Self {
        Self { text: &self.text[..span.end], at: span.start, origin: self.origin, pasted: None }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn peek_second(&self) -> Option<char> {
        self.rest().chars().nth(1)
    }

    pub fn bump(&mut self) -> Option<char> {
        self.peek().inspect(|c| self.at += c.len_utf8())
    }

    /// Takes a character as its plain form.
    pub fn bump_plain(&mut self) -> Option<char> {
        let start = self.at;
        let c = self.bump()?;
        if plain(c) != c {
            self.pasted.get_or_insert((start, c));
        }
        Some(plain(c))
    }

    pub fn eat(&mut self, prefix: &str) -> bool {
        let found = self.rest().starts_with(prefix);
        self.at += if found { prefix.len() } else { 0 };
        found
    }

    pub fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !keep(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    pub fn take_line(&mut self) -> &'a str {
        self.take_while(|c| c != '\n' && c != '\r')
    }

    /// Skips white space and `/* */` comments.
    pub fn skip_blanks(&mut self) -> Result<(), Diagnostic> {
        while let Some(c) = self.peek() {
            if c.is_whitespace() || is_invisible(c) {
                if !c.is_ascii() && c != '\u{feff}' {
                    self.pasted.get_or_insert((self.at, c));
                }
                self.at += c.len_utf8();
            } else if self.eat("/*") {
                let unclosed =
                    || self.error(self.at - 2..self.at, "this comment never ends").help("close it with */");
                self.at += self.rest().find("*/").ok_or_else(unclosed)? + 2;
            } else {
                break;
            }
        }
        Ok(())
    }

    /// Reads a number that starts with a digit: decimal, `0x`, `0o`, `0b`, or a float.
    pub fn number(&mut self) -> Result<Number, Diagnostic> {
        let start = self.at;
        let radix = [("0x", 16), ("0o", 8), ("0b", 2)].into_iter().find(|&(prefix, radix)| {
            self.rest()
                .strip_prefix(prefix)
                .is_some_and(|digits| digits.starts_with(|c: char| c.is_digit(radix)))
        });
        if let Some((prefix, radix)) = radix {
            self.at += prefix.len();
            return self.integer(radix);
        }
        let whole = self.integer(10)?;
        let whole_end = self.at;
        let digit_after = |text: &str, prefix: &[char]| {
            text.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        if digit_after(self.rest(), &['.']) {
            self.at += 1;
            self.take_while(|c| c.is_ascii_digit());
        }
        let signed = self.rest().strip_prefix(['e', 'E']).is_some_and(|rest| digit_after(rest, &['+', '-']));
        if signed || digit_after(self.rest(), &['e', 'E']) {
            self.at += 2;
            self.take_while(|c| c.is_ascii_digit());
        }
        if self.at == whole_end {
            return Ok(whole);
        }
        match self.text[start..self.at].replace('_', "").parse::<f64>() {
            Ok(value) if value.is_finite() => Ok(Number::Float(value)),
            _ => Err(self.error(start..self.at, "this number is too large for a float")),
        }
    }

    /// Reads digits, which underscores may group.
    pub fn integer(&mut self, radix: u32) -> Result<Number, Diagnostic> {
        let start = self.at;
        self.take_while(|c| c.is_digit(radix));
        while self.peek() == Some('_') && self.peek_second().is_some_and(|c| c.is_digit(radix)) {
            self.at += 1;
            self.take_while(|c| c.is_digit(radix));
        }
        let digits = &self.text[start..self.at];
        if digits.len() > MAX_DIGITS {
            return Err(self.error(start..start + 1, "a number may be written with at most 1,000,000 digits"));
        }
        Number::from_digits(digits, radix)
            .or_else(|| Number::from_digits(&digits.replace('_', ""), radix))
            .ok_or_else(|| self.error(start..self.at, "this is not a number"))
    }

    /// Reads quoted text. `escape` reads what follows a backslash; `doubling` makes `''` one quote.
    pub fn quoted(
        &mut self,
        doubling: bool,
        escape: fn(&mut Self) -> Result<Option<char>, Diagnostic>,
    ) -> Result<String, Diagnostic> {
        let start = self.at;
        let written = self.peek();
        let quote = self.bump_plain();
        let opening = start..self.at;
        let mut text = String::new();
        loop {
            match self.bump() {
                None | Some('\n' | '\r') => {
                    return Err(self.error(opening, "this quote is not closed on its line").help(
                        "add the closing quote; inside quotes, write \\' for a quote and \\n for a new line",
                    ));
                }
                Some('\\') => text.extend(escape(self)?),
                // Inside plain quotes a curly one is just text, and inside curly ones so is the ’ of “don’t”.
                Some(c)
                    if Some(c) == quote
                        || (written != quote && Some(plain(c)) == quote && !self.in_word()) =>
                {
                    if !(doubling && self.peek() == Some(c)) {
                        return Ok(text);
                    }
                    self.bump();
                    text.push(plain(c));
                }
                Some(c) => text.push(c),
            }
        }
    }

    fn in_word(&self) -> bool {
        self.peek().is_some_and(char::is_alphabetic)
    }

    /// The character with the code that `digits` spell, for an escape that began at `start`.
    pub fn code_point(&self, start: usize, digits: &str, radix: u32) -> Result<Option<char>, Diagnostic> {
        let c = u32::from_str_radix(digits, radix).ok().and_then(char::from_u32);
        c.map(Some).ok_or_else(|| self.error(start..self.at, "this escape is not the code of a character"))
    }

    /// Reads an escape of exactly `count` hexadecimal digits.
    pub fn hex_escape(&mut self, start: usize, count: usize) -> Result<Option<char>, Diagnostic> {
        let digits = self.rest().get(..count).unwrap_or("");
        self.at += digits.len();
        self.code_point(start, digits, 16)
    }

    pub fn place(&self, span: Span) -> Place {
        Place { origin: self.origin, span }
    }

    pub fn error(&self, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(message).at(self.place(span))
    }

    pub fn has_line_break(&self, span: Span) -> bool {
        self.text[span].contains(['\n', '\r'])
    }

    /// The blanks that start the line which holds `at`.
    pub fn indentation(&self, at: usize) -> usize {
        let line = self.text[..at].rsplit(['\n', '\r']).next().unwrap_or("");
        line.chars().take_while(|c| c.is_whitespace()).count()
    }

    /// Where a bracket opened at `opening` most likely should have closed, given the ends of the lines since.
    /// A line that is indented no further than the bracket's own is taken to be outside it,
    /// unless it starts with a mark that continues the line before.
    pub fn likely_close(&self, opening: usize, line_breaks: &[Span], otherwise: usize) -> usize {
        let own = self.indentation(opening);
        line_breaks
            .iter()
            .filter(|gap| !self.text[gap.end..].starts_with([';', '-', '*', ',', '|']))
            .find(|gap| gap.start > opening && gap.start <= otherwise && self.indentation(gap.end) <= own)
            .map_or(otherwise, |gap| gap.start - usize::from(self.text[..gap.start].ends_with(',')))
    }

    pub fn paste_warning(&self) -> Option<Diagnostic> {
        let (at, c) = self.pasted?;
        let (what, reading) = match plain(c) {
            '\'' | '"' => ("curly quotes", "plain quotes"),
            '-' => ("typographic dashes", "minus signs"),
            _ => ("no-break or invisible spaces", "plain spaces"),
        };
        let warning =
            self.error(at..at + c.len_utf8(), format!("this text has {what}, as if pasted from a page"));
        Some(warning.help(format!("they are read as {reading} here, but other tools may refuse them")))
    }
}

/// The control character that a one-letter escape stands for.
pub(super) fn simple_escape(letter: char) -> Option<char> {
    let at = "abfnrtv\\'\"`".find(letter)?;
    "\x07\x08\x0c\n\r\t\x0b\\'\"`".chars().nth(at)
}
