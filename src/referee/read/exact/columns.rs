//! Which field of a row or an object holds which part of a move.

use crate::referee::lexicon::{Meaning, meaning};

/// These may or may not stand for the disk.
const UNCLEAR: &[&str] = &["d", "n", "k", "size", "piece", "value", "item"];
const MOST_NAME_BYTES: usize = 24;

/// Places among the fields.
#[derive(Clone, Copy)]
pub struct Columns {
    pub disk: Option<usize>,
    pub from: usize,
    pub to: usize,
}

/// A move's disk, source and target.
pub type Fields<'a> = (Option<u32>, &'a str, &'a str);

impl Columns {
    /// From names such as `disk`, `from_peg` and `dst`, if they leave no doubt.
    pub fn named(names: &[&str]) -> Option<Columns> {
        let places = |test: fn(Meaning) -> bool| -> Vec<usize> {
            (0..names.len()).filter(|&place| words(names[place]).any(|word| test(meaning(&word)))).collect()
        };
        let (&[from], &[to]) = (&places(Meaning::marks_source)[..], &places(Meaning::marks_target)[..])
        else {
            return None;
        };
        let disk = match places(|it| it == Meaning::Disk)[..] {
            [disk] => Some(disk),
            [] if !names.iter().any(|name| UNCLEAR.contains(&name.to_lowercase().as_str())) => None,
            _ => return None,
        };
        // With a spare beside them, the columns are stacks or the arguments of calls.
        let has_spare = !places(|it| matches!(it, Meaning::Role(1) | Meaning::Via)).is_empty();
        let are_apart = from != to && disk != Some(from) && disk != Some(to);
        (are_apart && !has_spare).then_some(Columns { disk, from, to })
    }

    pub fn read<'a>(self, field: impl Fn(usize) -> Option<&'a str>) -> Option<Fields<'a>> {
        let value = |place| field(place).map(|text| text.strip_suffix(".0").unwrap_or(text));
        let disk = match self.disk {
            Some(place) => Some(value(place)?.parse().ok()?),
            None => None,
        };
        let (from, to) = (value(self.from)?, value(self.to)?);
        (is_peg_name(from) && is_peg_name(to) && is_number(from) == is_number(to)).then_some((disk, from, to))
    }
}

pub fn is_number(field: &str) -> bool {
    !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_peg_name(field: &str) -> bool {
    let is_word = field.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let is_missing =
        ["none", "null", "nil", "nan", "undefined"].iter().any(|word| field.eq_ignore_ascii_case(word));
    (1..=MOST_NAME_BYTES).contains(&field.len()) && is_word && !is_missing
}

/// The words of `from_peg` or `fromPeg`, in lower case. A single letter is a peg or a variable, and says nothing.
fn words(name: &str) -> impl Iterator<Item = String> {
    let mut spaced = String::new();
    for c in name.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    let words = spaced.split(|c: char| !c.is_alphabetic()).filter(|word| word.chars().count() > 1);
    words.map(str::to_lowercase).collect::<Vec<_>>().into_iter()
}
