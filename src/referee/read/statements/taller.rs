//! A whole tower in a text that is about a taller one, as when a reply shows a small case and gives up.

use super::counts::{LEGEND, count_at};
use super::without_examples;
use crate::puzzle::MAX_DISKS;
use crate::referee::error::ReadError;
use crate::referee::lexicon::{Meaning, speaks_of_an_example};
use crate::referee::parsed::{Ending, ParsedList};
use crate::referee::read::source::{Passage, Source, head, tail};
use crate::referee::read::words::lexer::{Lexer, Pictures};
use crate::referee::trial::Trial;

/// How much of the opening and of the closing is read.
const MOST_BYTES: usize = 2000;

/// A number of disks in the text.
struct Mention {
    disks: usize,
    /// As in "all 5 disks" and "Total moves for 5 disks".
    is_of_all: bool,
}

/// Refuses the list if the text claims the taller tower, and notes it if the text only opens with one.
pub fn check(source: &Source, list: &mut ParsedList, has_thinking: bool) -> Result<(), ReadError> {
    let (Some(first), Some(last)) = (list.moves.first(), list.moves.last()) else { return Ok(()) };
    if list.ending != Ending::Whole || list.run.0 < list.run.1 {
        return Ok(());
    }
    // Thinking begins with the task.
    let task = first_count(if has_thinking { source.original() } else { source.visible() }, first.line);
    let closing = mentions(head(&source.visible()[source.start_of(last.line + 1)..], MOST_BYTES));
    if closing.is_empty() && list.stated.disks >= task {
        return Ok(());
    }
    let trial = Trial::over(&list.moves);
    let carried = trial.disks;
    if !trial.is_solved() || list.stated.disks > Some(carried) || closing.iter().any(|it| it.disks == carried)
    {
        return Ok(());
    }
    let is_taller = |&disks: &usize| disks > carried && disks != LEGEND && disks != list.moves.len();
    let task = task.filter(is_taller);
    let is_unsized = list.stated.disks.is_none();
    let is_example = is_introduced_as_an_example(source, first.line);
    let is_claimed = |it: &&Mention| Some(it.disks) == task || is_unsized && (it.is_of_all || is_example);
    let by_closing = closing.iter().filter(is_claimed).map(|it| it.disks).find(is_taller);
    let by_opening = task.filter(|_| is_example || is_unsized && has_thinking);
    if let Some(spoken_of) = by_closing.or(by_opening) {
        return Err(ReadError::TallerTower { spoken_of, carried });
    }
    if let Some(disks) = task.filter(|_| list.run.1 < 2) {
        list.notes.push(format!(
            "The text first speaks of {disks} disks, and the moves carry {carried}. If {disks} are meant, give that number."
        ));
    }
    Ok(())
}

/// The first number of disks up to a line, in a sentence that is no example.
fn first_count(text: &str, line: u32) -> Option<usize> {
    let opening: Vec<&str> = head(text, MOST_BYTES).lines().take(line as usize).collect();
    let sentences = opening.join("\n").replace("e.g.", "for example").replace(". ", ".\n");
    mentions(&without_examples(&sentences)).first().map(|mention| mention.disks)
}

/// Looks at the line of the first move, and at the one above it.
fn is_introduced_as_an_example(source: &Source, line: u32) -> bool {
    let (above, own) = source.visible().split_at(source.start_of(line));
    let above = tail(above.trim_end(), MOST_BYTES).lines().next_back();
    let own = head(own, MOST_BYTES).lines().next();
    above.into_iter().chain(own).any(|words| speaks_of_an_example(&words.to_lowercase()))
}

fn mentions(words: &str) -> Vec<Mention> {
    let text = Lexer::lex(Passage { text: words, first_line: 1 }, Pictures::Decoration, &[]);
    let mut found = Vec::new();
    for row in text.rows(0..text.tokens.len()) {
        let is_total = text.spelling(text.at(row.start)).eq_ignore_ascii_case("total");
        for at in row.clone() {
            if let Some(disks) = count_at(&text, &row, at).filter(|disks| (1..=MAX_DISKS).contains(disks)) {
                found.push(Mention { disks, is_of_all: is_total || text.meaning_before(at) == Meaning::All });
            }
        }
    }
    found
}
