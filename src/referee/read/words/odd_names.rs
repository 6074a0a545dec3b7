//! Pegs whose names the lexer would take for something else: `from` and `to`, `der`, `10` or `*`. Only their
//! place at the end of a sentence shows what they are.

use crate::puzzle::{MAX_PEGS, MIN_PEGS};
use crate::referee::lexicon::{Meaning, meaning};

/// How many lines are studied.
const SAMPLE: usize = 200;

/// The end of a line such as `… from peg X to peg Y` or `… X -> Y`. All are slices of the line.
pub struct Ends<'a> {
    pub from: &'a str,
    pub joint: &'a str,
    pub to: &'a str,
}

pub fn ends_of(line: &str) -> Option<Ends<'_>> {
    const MOST_NOUNS: usize = 2;
    let mut words = [""; 2 * MOST_NOUNS + 4];
    for (slot, word) in words.iter_mut().zip(line.split_whitespace().rev()) {
        *slot = word;
    }
    // From the end: the target, words such as "the peg", the joint, the source, and the same words again.
    let is_joint =
        |word: &str| matches!(word, "->" | "-->" | "=>") || meaning(&word.to_lowercase()) == Meaning::To;
    let fits =
        |&nouns: &usize| words[1..nouns + 1] == words[nouns + 3..2 * nouns + 3] && is_joint(words[nouns + 1]);
    let nouns = (0..=MOST_NOUNS).rev().find(fits)?;
    let (to, joint, from) = (words[0], words[nouns + 1], words[nouns + 2]);
    // In "disk 1 from to to", a peg is missing.
    let opens = |word: &str| meaning(word) == Meaning::From;
    if opens(from) && joint == "to" && !words[2 * nouns + 3].is_empty() && !opens(words[2 * nouns + 3]) {
        return None;
    }
    let to = to.strip_suffix(['.', ',', ';']).filter(|bare| !bare.is_empty()).unwrap_or(to);
    // As in `1[10 -> 12]`.
    let bracketed = from.rsplit_once('[').map(|(_, inside)| inside).zip(to.strip_suffix(']'));
    let (from, to) = bracketed.unwrap_or((from, to));
    (is_name(from) && is_name(to)).then_some(Ends { from, joint, to })
}

fn is_name(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || c == '_') || word.len() == 1
}

/// The three pegs that the sentences of a text keep naming, if one of them has such a name.
pub fn find(text: &str) -> Vec<&str> {
    let lines = text.lines().filter(|line| !line.trim_start().is_empty()).take(SAMPLE);
    let sentences: Vec<Ends> = lines.filter_map(ends_of).collect();
    let all = || sentences.iter().flat_map(|ends| [ends.from, ends.to]);
    let mut names: Vec<&str> =
        all().filter(|&name| all().filter(|&other| other == name).count() > 1).collect();
    names.sort_unstable();
    names.dedup();
    let is_odd = |&name: &&str| match meaning(&name.to_lowercase()) {
        // The peg `a` is odd only where `a` also means "to".
        _ if name == "a" => sentences.iter().any(|ends| ends.joint == name),
        Meaning::Article | Meaning::From | Meaning::To => name.len() > 1,
        // The lexer would cut `fromPole` and `to_rod` in two.
        _ if ["from", "to"]
            .iter()
            .filter_map(|word| name.strip_prefix(word))
            .any(|rest| rest.starts_with(|c: char| c.is_uppercase() || c == '_')) =>
        {
            true
        }
        _ => {
            !name.contains(char::is_alphanumeric) || name.parse().is_ok_and(|number: usize| number > MAX_PEGS)
        }
    };
    if names.len() == MIN_PEGS && names.iter().any(is_odd) { names } else { Vec::new() }
}
