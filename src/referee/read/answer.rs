//! Reads the answer: from where its author marks it, else from the whole text, and by the first reader that fits.

use std::ops::Range;

use super::exact::{brackets, delimited, lines};
use super::find::marks::marked_answers;
use super::find::restart;
use super::find::rivals::{self, Choice, Rival, are_same, tallest};
use super::source::{Passage, Source, blanked, count_directions, head};
use super::{guess, runs, statements};
use crate::puzzle::MIN_PEGS;
use crate::referee::error::ReadError;
use crate::referee::parsed::ParsedList;
use crate::referee::terms::Terms;
use crate::referee::trial::Trial;

pub struct Answer {
    pub list: ParsedList,
    /// What the reader accounts for. Every line outside it is skipped.
    pub span: Range<usize>,
    /// No exact reader fitted.
    pub is_guessed: bool,
}

pub fn read(source: &Source, terms: &Terms) -> Result<Answer, ReadError> {
    let answer = read_marked_or_all(source, terms)?;
    Ok(begun_again(source, &answer.list, terms).unwrap_or(answer))
}

/// The list that takes the place of an attempt which its author gives up.
fn begun_again(source: &Source, attempt: &ParsedList, terms: &Terms) -> Option<Answer> {
    const FEWEST_MOVES: usize = 3;
    let (run, runs) = attempt.run;
    if terms.run.is_some() || run < runs {
        return None;
    }
    let rest = restart::last(source)?..source.visible().len();
    let line = source.passage(rest.clone()).first_line;
    if line <= attempt.moves.first()?.line {
        return None;
    }
    let mut answer = read_span(source, rest, terms).ok()?;
    let start = |list: &ParsedList| Some(list.names[list.moves.first()?.from? as usize].clone());
    if answer.list.moves.len() < FEWEST_MOVES || start(&answer.list) != start(attempt) {
        return None;
    }
    // The second attempt is at the same puzzle.
    answer.list.stated.disks = answer.list.stated.disks.max(attempt.stated.disks);
    answer
        .list
        .notes
        .push(format!("The text starts over on line {line}. What comes before it is not judged."));
    Some(answer)
}

fn read_marked_or_all(source: &Source, terms: &Terms) -> Result<Answer, ReadError> {
    let text = source.visible();
    let mut empty_mark = None;
    for marked in marked_answers(source) {
        let line = source.passage(marked.clone()).first_line as usize;
        match read_span(source, marked.clone(), terms) {
            _ if is_a_plan(&text[marked.clone()]) => {}
            // "Final answer: 7 moves take it from A to C."
            Ok(answer) if answer.is_guessed && answer.list.moves.len() == 1 => {}
            Ok(mut answer) => {
                if holds_moves(&text[..marked.start]) {
                    let note =
                        format!("The answer is marked on line {line}. What comes before it is not judged.");
                    answer.list.notes.push(note);
                }
                return Ok(answer);
            }
            Err(ReadError::NoMoves) if gives_up(&text[marked.clone()]) => {
                return Err(ReadError::EmptyAnswer { line });
            }
            Err(ReadError::NoMoves) if !seems_to_list_moves(&text[marked]) => {}
            Err(ReadError::NoMoves) => return Err(ReadError::UnreadAnswer { line }),
            Err(error) => return Err(error),
        }
        empty_mark = empty_mark.or(Some(line));
    }
    let mut answer = read_span(source, 0..text.len(), terms)?;
    let note = |line| {
        format!("The answer that is marked on line {line} lists no moves, so the rest of the text was read.")
    };
    answer.list.notes.extend(empty_mark.map(note));
    Ok(answer)
}

/// As "move 4 disks from A to B, then disk 5 to C, then the 4 disks from B to C" is.
fn is_a_plan(text: &str) -> bool {
    const MOST_BYTES: usize = 2000;
    text.len() < MOST_BYTES
        && text.matches("disks from").count() > 1
        && count_directions(text) < 7
        && !text.contains('[')
}

/// Whether the lines above a mark seem to hold moves.
fn holds_moves(before: &str) -> bool {
    let mut lines = before.lines().rev().skip(1);
    lines.any(|line| count_directions(line) > 0 || line.contains("], [") || line.contains("],["))
}

/// As "moves = []" and "It is impossible" do. "7 moves" only sums up the list above it.
fn gives_up(marked: &str) -> bool {
    const DENIALS: &[&str] =
        &["impossible", "unsolvable", "no solution", "cannot", "can't", "unable", "too long"];
    const COMPARISONS: &[&str] = &["fewer", "less", "shorter", "better", "improve", "larger", "smaller"];
    let is_words =
        |line: &&str| !line.starts_with("```") && line.contains(|c: char| c.is_alphanumeric() || c == '[');
    let line = marked.lines().find(is_words).unwrap_or("").to_lowercase();
    let has_any = |words: &[&str]| words.iter().any(|word| line.contains(word));
    let squeezed = line.replace([' ', '*', '`'], "");
    squeezed == "[]" || squeezed.contains("moves=[]") || has_any(DENIALS) && !has_any(COMPARISONS)
}

fn seems_to_list_moves(text: &str) -> bool {
    let start = head(text.trim_start(), 200);
    let squeezed: String = start.split_whitespace().collect();
    let has_data =
        squeezed.match_indices("[[").any(|(at, _)| squeezed[at + 2..].starts_with(char::is_numeric));
    let arrows = ["->", "→"].iter().map(|arrow| start.matches(arrow).count()).sum::<usize>();
    has_data && !squeezed.contains("[]") || arrows > 1
}

fn read_span(source: &Source, span: Range<usize>, terms: &Terms) -> Result<Answer, ReadError> {
    let mut answer = match read_data(source, span.clone(), terms)? {
        Some(answer) => answer,
        None => read_lines(source.passage(span.clone()), span.start, terms)?,
    };
    let before = &source.visible()[..span.start];
    if answer.list.stated.disks.is_none() && answer.list.stated.start.is_empty() {
        statements::read(before, &mut answer.list);
    }
    Ok(answer)
}

/// A passage that has no data list. It begins at `offset` in the text.
fn read_lines(passage: Passage, offset: usize, terms: &Terms) -> Result<Answer, ReadError> {
    let end = offset + passage.text.len();
    let exact = match lines::read(passage) {
        Some(list) => Some((list, 0)),
        None => delimited::read(passage)?,
    };
    let Some((all, start)) = exact else {
        return Ok(Answer { list: guess::read(passage, terms)?, span: offset..end, is_guessed: true });
    };
    let runs = runs::split(&all.moves, &runs::NoBreaks, terms);
    let index = runs::choose(&runs, &all.moves, terms)?;
    let mut list = ParsedList::of(&all.moves[runs[index].clone()], &|id| all.names[id as usize].clone());
    list.run = (index + 1, runs.len());
    let has_usual_length = list.names.len() == MIN_PEGS && list.moves.len() > 2 && list.moves.len() % 2 == 1;
    list.is_evident =
        list.moves[0].disk.is_some() || has_usual_length || Trial::over(&list.moves).is_tall_tower();
    statements::read(&passage.text[..start], &mut list);
    Ok(Answer { list, span: offset + start..end, is_guessed: false })
}

/// `None` if the span has no data list, or tells its moves in words.
fn read_data(source: &Source, span: Range<usize>, terms: &Terms) -> Result<Option<Answer>, ReadError> {
    let passage = source.passage(span.clone());
    let mut lists: Vec<Rival> = Vec::new();
    for data in brackets::find(passage) {
        let since = lists.last().map_or(0, |before| span.start + before.data.span.end);
        let before = &source.visible()[since..span.start + data.span.start];
        lists.extend(Some(Rival::new(data, before)).filter(|rival| rival.is_plausible(terms)));
    }
    if lists.is_empty() {
        return Ok(None);
    }
    let spans: Vec<Range<usize>> = lists.iter().map(|rival| rival.data.span.clone()).collect();
    let earlier_example = lists.iter().rfind(|rival| rival.is_example()).map(|example| example.data.span.end);
    let Choice { rival, lead } = rivals::choose(lists, terms)?;
    let words = blanked(passage.text, &spans);
    let words = Passage { text: &words, ..passage };
    if let Some(answer) = told_in_words(&rival, words, span.start, terms) {
        return answer.map(Some);
    }
    let is_labelled = rival.data.is_labelled;
    let own_span = rival.data.span;
    if let Some(fault) = rival.data.fault {
        return Err(fault);
    }
    let mut list = rival.data.list;
    list.notes.extend(note_on_later_moves(&list, words.part(own_span.end..words.text.len())));
    list.is_evident = is_labelled && list.names.len() <= MIN_PEGS || Trial::over(&list.moves).is_tall_tower();
    statements::read(&words.text[lead.clone()], &mut list);
    if list.stated.disks.is_none() && list.stated.start.is_empty() {
        let since = earlier_example.filter(|&end| end <= lead.start).unwrap_or(0);
        statements::read(&words.text[since..lead.start], &mut list);
    }
    Ok(Some(Answer { list, span: span.start + own_span.start..span.start + own_span.end, is_guessed: false }))
}

/// The moves in the words around a data list, where they are more than that list and it is only an aside.
fn told_in_words(
    rival: &Rival,
    words: Passage,
    offset: usize,
    terms: &Terms,
) -> Option<Result<Answer, ReadError>> {
    let listed = rival.data.list.moves.len();
    let is_aside = rival.is_example() || !rival.is_announced();
    if terms.run.is_some() {
        return None;
    }
    if !is_aside {
        return taller_in_later_words(rival, words, offset, terms).map(Ok);
    }
    if count_directions(words.text) < listed.max(3) {
        return None;
    }
    match read_lines(words, offset, terms) {
        Ok(answer) => {
            let told = answer.list.moves.len();
            let is_last =
                answer.list.moves.last().map(|last| last.line) < Some(rival.data.list.moves[0].line);
            let sums_up = is_last && listed > 1 && !rival.is_in_a_sentence;
            let is_outdone = if rival.is_example() { told >= listed } else { told > listed && !sums_up };
            is_outdone.then_some(Ok(answer))
        }
        Err(error) if rival.is_example() && error.line().is_some() => Some(Err(error)),
        Err(_) => None,
    }
}

/// A short list that is followed by a taller tower in words only showed the format.
fn taller_in_later_words(rival: &Rival, words: Passage, offset: usize, terms: &Terms) -> Option<Answer> {
    let (data, end) = (&rival.data.list, rival.data.span.end);
    let later = words.part(end..words.text.len());
    if rival.is_final() || !rival.is_short() || count_directions(later.text) <= data.moves.len() {
        return None;
    }
    let answer = read_lines(later, offset + end, terms).ok()?;
    let is_taller = answer.list.moves.len() > data.moves.len() && tallest(&answer.list) > tallest(data);
    is_taller.then_some(answer)
}

/// Words after a data list mostly explain it, but may correct it.
fn note_on_later_moves(list: &ParsedList, later: Passage) -> Option<String> {
    if count_directions(later.text) < (list.moves.len() / 2).max(3) {
        return None;
    }
    let other = guess::read(later, &Terms::default()).ok()?;
    let shared = other.moves.len().min(list.moves.len());
    let repeats = shared == other.moves.len() && are_same(list, &list.moves[..shared], &other, &other.moves);
    let line = other.moves[0].line;
    (!repeats).then(|| {
        format!("Other moves are told in words from line {line} on. The list before them is the one judged.")
    })
}
