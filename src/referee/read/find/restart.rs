//! Where an author gives up an attempt, and begins the list again.

use crate::referee::read::source::Source;

/// Each speaks of the whole list. After "oops" or "that is wrong", only a move or two may be mended.
const PHRASES: &[&str] = &[
    "start over",
    "start again",
    "starting over",
    "from scratch",
    "try again",
    "attempt is wrong",
    "attempt was wrong",
    "real solution",
    "real answer",
    "actual solution",
    "actual answer",
    "corrected solution",
    "corrected sequence",
    "corrected list",
];

/// Where the last such words end.
pub fn last(source: &Source) -> Option<usize> {
    let phrases: Vec<&&str> = PHRASES.iter().filter(|phrase| source.may_hold(phrase)).collect();
    if phrases.is_empty() {
        return None;
    }
    let lower = source.visible().to_ascii_lowercase();
    let held = phrases.into_iter().filter(|phrase| lower.contains(**phrase));
    held.filter_map(|phrase| Some(lower.rfind(phrase)? + phrase.len())).max()
}
