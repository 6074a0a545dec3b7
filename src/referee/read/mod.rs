//! Finds the moves in a text, in stages that each say what they set aside.
//!
//! 1. `find` tells the answer from tables, thinking, code and drafts, and `traceback` takes out a crash.
//! 2. `answer` tries the readers in `exact`, and then `guess`.
//! 3. `statements` reads what the text before the moves says about the puzzle.

mod answer;
mod exact;
mod find;
mod guess;
mod positions;
pub mod program;
mod runs;
mod sieve;
mod source;
mod statements;
mod traceback;
mod words;

use super::error::{MAX_TEXT_BYTES, ReadError};
use super::lexicon::speaks_of_an_omission;
use super::parsed::{Ending, ParsedList};
use super::terms::Terms;
use answer::Answer;
use find::code::{self, Share};
use find::{struck, table, thinking};
use source::Source;

pub fn read(text: &str, terms: &Terms) -> Result<ParsedList, ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLong);
    }
    terms.check_names()?;
    let mut source = Source::new(text, &terms.skip);
    if let Some(rows) = table::count_rows(source.visible()) {
        return Err(ReadError::Table { rows });
    }
    let has_thinking = thinking::set_aside(&mut source);
    struck::set_aside(&mut source);
    let traceback = traceback::set_aside(&mut source);
    let code = code::set_aside(&mut source);

    let answer = match answer::read(&source, terms) {
        _ if code == Share::All => Err(ReadError::NoMoves),
        // What is left of a program, such as its call, can pass for a move or two.
        Ok(answer)
            if code == Share::Some
                && answer.is_guessed
                && !answer.list.is_evident
                && answer.list.moves.len() < 3 =>
        {
            Err(ReadError::NoMoves)
        }
        answer => answer,
    };
    let Answer { mut list, span, .. } = match (answer, &traceback) {
        (Ok(answer), _) => answer,
        (Err(ReadError::NoMoves), Some(traceback)) => {
            return Err(ReadError::Crashed(traceback.crash.clone()));
        }
        (Err(ReadError::NoMoves), _) if code != Share::None => return Err(ReadError::SourceCode),
        (Err(ReadError::NoMoves), _) if has_thinking => return Err(ReadError::OnlyThinking),
        (Err(error), _) => return Err(with_quote(error, &source)),
    };

    let passage = source.passage(span);
    let lines = passage.first_line as usize..passage.line_at(passage.text.len()) as usize + 1;
    list.skipped = source.skipped(std::mem::take(&mut list.skipped), lines, &terms.skip);
    if trails_off(&source, &list) {
        list.ending = Ending::CutShort;
    }
    if let Some(traceback) = traceback {
        if let Some(arguments) = traceback.first_call.filter(|_| list.stated.disks.is_none()) {
            list.take_call(&arguments);
        }
        list.ending = Ending::Crashed(traceback.crash);
    }
    if code != Share::None && list.stated.goal_comes_first.is_none() {
        list.stated.goal_comes_first = program::takes_goal_first(source.original());
    }
    if terms.puzzle.disks.is_none() {
        statements::taller::check(&source, &mut list, has_thinking)?;
    }
    Ok(list)
}

/// The readers know a line's number, and not how it was written.
fn with_quote(error: ReadError, source: &Source) -> ReadError {
    match error {
        ReadError::BrokenMove { line, text } if text.is_empty() => {
            ReadError::BrokenMove { line, text: source.quote(line) }
        }
        ReadError::BrokenState { line, .. } => ReadError::BrokenState { line, text: source.quote(line) },
        error => error,
    }
}

/// Whether the last move is followed by "..." or "and so on".
fn trails_off(source: &Source, list: &ParsedList) -> bool {
    let Some(last) = list.moves.last() else { return false };
    let mut lines = source.visible()[source.start_of(last.line)..].lines().map(str::trim);
    let own = source::tail(lines.next().unwrap_or(""), 20);
    let next = lines.find(|line| !line.is_empty()).unwrap_or("");
    let next = source::head(next.trim_start_matches(['(', '[', '*', '-', '#', ' ']), 80).to_lowercase();
    let openings = [
        "...",
        "…",
        "⋮",
        "and so on",
        "etc",
        "continue ",
        "continues",
        "continuing",
        "truncated",
        "output truncated",
    ];
    [", ...", ", …", "and so on", "and so on.", "etc."].iter().any(|ending| own.ends_with(ending))
        || openings.iter().any(|opening| next.starts_with(opening))
        || speaks_of_an_omission(&next) && next.contains("moves") && !next.contains("and so on")
}
