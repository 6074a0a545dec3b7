//! A text in which every line is `Move disk 1 from A to C`, or every line is `A -> C`.

use crate::puzzle::MIN_PEGS;
use crate::referee::parsed::ParsedList;
use crate::referee::read::source::Passage;

pub fn read(passage: Passage) -> Option<ParsedList> {
    let mut list = ParsedList::default();
    for (number, line) in passage.lines() {
        let line = line.trim();
        if line.is_empty() {
            continue;
        }
        let (disk, from, to) = sentence(line).or_else(|| arrow(line))?;
        // Lines of both kinds may tell each move twice.
        if list.moves.first().is_some_and(|first| first.disk.is_some() != disk.is_some()) {
            return None;
        }
        list.push(disk, from, to, number);
        // One of four words may be a slip or a synonym.
        if list.names.len() > MIN_PEGS && list.names.iter().any(|name| name.len() > 1) {
            return None;
        }
    }
    (!list.moves.is_empty()).then_some(list)
}

fn sentence(line: &str) -> Option<(Option<u32>, &str, &str)> {
    let (disk, rest) = line.strip_prefix("Move disk ")?.split_once(' ')?;
    let (from, rest) = rest.strip_prefix("from ")?.split_once(' ')?;
    let to = rest.strip_prefix("to ")?.trim_end_matches('.');
    let disk = disk.parse().ok()?;
    (is_name(from) && is_name(to)).then_some((Some(disk), from, to))
}

fn arrow(line: &str) -> Option<(Option<u32>, &str, &str)> {
    let (from, to) = line.split_once("->").or_else(|| line.split_once('→'))?;
    let (from, to) = (from.trim_end(), to.trim_start());
    // `1 -> C` is a disk and its target, and `AA -> BA` is two positions.
    let is_number = |name: &str| name.starts_with(|c: char| c.is_ascii_digit());
    let is_short = |name: &str| name.len() == 1 || name.len() > 2 && name.ends_with(char::is_lowercase);
    let are_pegs =
        [from, to].iter().all(|name| is_name(name) && is_short(name)) && is_number(from) == is_number(to);
    are_pegs.then_some((None, from, to))
}

/// A letter, a digit, or a word with no capital inside it.
fn is_name(word: &str) -> bool {
    match word.as_bytes() {
        [only] => only.is_ascii_alphanumeric(),
        [first, rest @ ..] => first.is_ascii_alphabetic() && rest.iter().all(u8::is_ascii_lowercase),
        [] => false,
    }
}
