//! The directives of `format/2`.

use std::vec::IntoIter;

use num_bigint::{BigInt, Sign};

use super::environment::Heap;
use super::written::{CANONICAL, PLAIN, QUOTED, column_after};
use crate::store::{Cell, Exception};
use crate::syntax::MAX_PRINTED_BYTES;
use crate::term::Number;

/// The largest number that a directive may take, as a width, a count or a precision.
const MAX_COUNT: usize = 65_000;

struct Formatter<'a> {
    heap: &'a mut Heap,
    arguments: IntoIter<Cell>,
    text: String,
    /// Where the last column stop is in `text`, and its column.
    stop: (usize, usize),
    /// The column that `~+` counts from: the start of the line, until there is a stop.
    origin: usize,
    /// Where each `~t` since then is in `text`, and its fill character.
    fills: Vec<(usize, char)>,
}

/// The text for a line that is at `column`. After an error, it is the text so far.
pub(super) fn format(
    heap: &mut Heap,
    column: usize,
    template: Cell,
    arguments: Cell,
) -> (String, Result<(), Exception>) {
    let arguments = heap.items(arguments).unwrap_or_else(|_| vec![arguments]).into_iter();
    let mut formatter =
        Formatter { heap, arguments, text: String::new(), stop: (0, column), origin: 0, fills: Vec::new() };
    let outcome = formatter.run(template);
    (formatter.text, outcome)
}

impl Formatter<'_> {
    fn run(&mut self, template: Cell) -> Result<(), Exception> {
        let template = self.heap.text(template)?;
        let mut chars = template.chars().peekable();
        while let Some(c) = chars.next() {
            if c != '~' {
                self.text.push(c);
                continue;
            }
            let count = if chars.next_if_eq(&'`').is_some() {
                chars.next().map(|fill| fill as usize)
            } else if chars.next_if_eq(&'*').is_some() {
                Some(self.next().and_then(|count| self.heap.need_count(count))?)
            } else {
                let digits = std::iter::from_fn(|| chars.next_if(char::is_ascii_digit)?.to_digit(10));
                digits
                    .map(|digit| digit as usize)
                    .reduce(|count, digit| count.saturating_mul(10).saturating_add(digit))
            };
            let directive = chars.next().ok_or_else(|| self.mistake("truncated format specification"))?;
            if (directive != 't' && count > Some(MAX_COUNT)) || self.text.len() > MAX_PRINTED_BYTES {
                return Err(self.heap.error("resource_error", &["printed_size"], &[]));
            }
            let piece = self.directive(directive, count)?;
            self.text.push_str(&piece);
        }
        if self.arguments.next().is_some() { Err(self.mistake("too many arguments")) } else { Ok(()) }
    }

    fn mistake(&mut self, message: &str) -> Exception {
        self.heap.error("format", &[message], &[])
    }

    fn next(&mut self) -> Result<Cell, Exception> {
        self.arguments.next().ok_or_else(|| self.mistake("not enough arguments"))
    }

    fn next_number(&mut self) -> Result<Number, Exception> {
        self.next().and_then(|cell| self.heap.evaluate(cell))
    }

    fn next_integer(&mut self, directive: &str) -> Result<BigInt, Exception> {
        let cell = self.next()?;
        let integer = self.heap.evaluate(cell)?.to_big();
        integer.ok_or_else(|| self.heap.error("format_argument_type", &[directive], &[cell]))
    }

    fn directive(&mut self, directive: char, count: Option<usize>) -> Result<String, Exception> {
        match directive {
            'w' => self.next().and_then(|cell| self.heap.written(cell, PLAIN)),
            'q' | 'p' => self.next().and_then(|cell| self.heap.written(cell, QUOTED)),
            'k' => self.next().and_then(|cell| self.heap.written(cell, CANONICAL)),
            'a' => self.next().and_then(|cell| self.heap.atomic_text(cell)),
            's' => self.next().and_then(|cell| self.heap.text(cell)),
            'c' => Ok(self
                .next()
                .and_then(|cell| self.heap.need_char(cell))?
                .to_string()
                .repeat(count.unwrap_or(1))),
            'i' => self.next().map(|_| String::new()),
            'd' | 'D' => Ok(decimal(&self.next_integer("d")?, count.unwrap_or(0), directive == 'D')),
            'r' | 'R' => {
                let radix =
                    count.filter(|radix| (2..=36).contains(radix)).ok_or_else(|| self.mistake("no radix"))?;
                let digits = self.next_integer("r")?.to_str_radix(radix as u32);
                Ok(if directive == 'R' { digits.to_uppercase() } else { digits })
            }
            'f' => Ok(fixed(&self.next_number()?, count.unwrap_or(6))),
            'e' => Ok(scientific(self.next_number()?.to_float(), count.unwrap_or(6))),
            'g' => Ok(general(self.next_number()?.to_float(), count.unwrap_or(6).max(1))),
            'n' => Ok("\n".repeat(count.unwrap_or(1))),
            'N' => Ok("\n".repeat(usize::from(self.column() > 0))),
            '~' => Ok("~".into()),
            't' | '|' | '+' => {
                self.align(directive, count);
                Ok(String::new())
            }
            _ => Err(self.heap.error("existence_error", &["format_character", &directive.to_string()], &[])),
        }
    }

    fn column(&self) -> usize {
        column_after(self.stop.1, &self.text[self.stop.0..])
    }

    fn align(&mut self, directive: char, count: Option<usize>) {
        if let Some(line_break) = self.text[self.stop.0..].rfind('\n') {
            self.stop = (self.stop.0 + line_break + 1, 0);
            self.origin = 0;
            self.fills.retain(|&(at, _)| at >= self.stop.0);
        }
        let column = self.column();
        let target = match directive {
            't' => {
                let fill = count.and_then(|code| char::from_u32(code.try_into().ok()?)).unwrap_or(' ');
                return self.fills.push((self.text.len(), fill));
            }
            '|' => count.unwrap_or(column),
            _ => count.unwrap_or(8) + self.origin,
        };
        if self.fills.is_empty() {
            self.fills.push((self.text.len(), ' '));
        }
        let (padding, places) = (target.saturating_sub(column), self.fills.len());
        for (index, (at, fill)) in self.fills.drain(..).rev().enumerate() {
            let width = padding / places + usize::from(index < padding % places);
            self.text.insert_str(at, &fill.to_string().repeat(width));
        }
        self.stop = (self.text.len(), column + padding);
        self.origin = self.stop.1;
    }
}

/// An integer with a point before its last `places` digits, and with commas between thousands if `grouped`.
fn decimal(value: &BigInt, places: usize, grouped: bool) -> String {
    let digits = format!("{:0>width$}", value.magnitude().to_string(), width = places + 1);
    let (whole, fraction) = digits.split_at(digits.len() - places);
    let mut text = String::from(if value.sign() == Sign::Minus { "-" } else { "" });
    for (index, digit) in whole.chars().enumerate() {
        text.extend((grouped && index > 0 && (whole.len() - index) % 3 == 0).then_some(','));
        text.push(digit);
    }
    if places > 0 { format!("{text}.{fraction}") } else { text }
}

fn fixed(number: &Number, places: usize) -> String {
    match number.to_big() {
        Some(whole) => decimal(&(whole * BigInt::from(10).pow(places as u32)), places, false),
        None => format!("{:.places$}", number.to_float()),
    }
}

/// C's `%e`, as its digits and its exponent.
fn split_scientific(value: f64, places: usize) -> (String, i32) {
    let text = format!("{value:.places$e}");
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (digits.to_owned(), exponent.parse().unwrap_or(0))
}

fn scientific(value: f64, places: usize) -> String {
    let (digits, exponent) = split_scientific(value, places);
    format!("{digits}e{exponent:+03}")
}

/// C's `%g`.
fn general(value: f64, significant: usize) -> String {
    let trimmed = |text: &str| {
        if text.contains('.') {
            text.trim_end_matches('0').trim_end_matches('.').to_owned()
        } else {
            text.to_owned()
        }
    };
    match split_scientific(value, significant - 1) {
        (digits, exponent) if exponent < -4 || exponent >= significant as i32 => {
            format!("{}e{exponent:+03}", trimmed(&digits))
        }
        (_, exponent) => trimmed(&format!("{value:.*}", (significant as i32 - 1 - exponent) as usize)),
    }
}
