//! CSV, TSV and Markdown tables whose header names the source and the target.

use super::columns::Columns;
use crate::puzzle::MAX_PEGS;
use crate::referee::error::ReadError;
use crate::referee::parsed::ParsedList;
use crate::referee::read::source::{Passage, spans};

/// How many lines may stand above the header.
const MOST_TITLES: usize = 10;
const MOST_HEADER_BYTES: usize = 400;

/// The moves, and where the header begins.
pub fn read(passage: Passage) -> Result<Option<(ParsedList, usize)>, ReadError> {
    let mut lines = spans(passage.text).filter(|(_, line)| !line.trim().is_empty()).take(MOST_TITLES);
    let Some((start, (delimiter, columns, width))) =
        lines.find_map(|(span, line)| Some((span.start, header(line)?)))
    else {
        return Ok(None);
    };
    let table = passage.part(start..passage.text.len());
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).flexible(true).from_reader(table.text.as_bytes());
    let mut list = ParsedList::default();
    let mut row = csv::StringRecord::new();
    let mut broken = None;
    loop {
        match reader.read_record(&mut row) {
            Ok(true) => {}
            Ok(false) => break,
            Err(_) => return Ok(None),
        }
        // The reader's own place is before any empty lines above the row.
        let Some(place) = row.position() else { return Ok(None) };
        let empty_lines =
            table.text.as_bytes()[place.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        let line = table.first_line + place.line() as u32 - 1 + empty_lines as u32;
        let field = |place: usize| row.get(place).map(bare);
        let is_empty = |place: usize| field(place).is_none_or(|text| !text.contains(char::is_alphanumeric));
        match columns.read(field) {
            Some((disk, from, to)) if list.names.len() <= MAX_PEGS => list.push(disk, from, to, line),
            _ if (0..row.len()).all(is_empty) => {}
            _ if row.len() <= width
                && is_empty(columns.from) != is_empty(columns.to)
                && row.len() + 1 >= width =>
            {
                broken = broken.or(Some(line));
            }
            _ => return Ok(None),
        }
    }
    // In a list of pairs whose pegs are called `source` and `target`, this is a move and no header.
    let first_line = table.text.lines().next().unwrap_or("").split(char::from(delimiter)).map(bare);
    let is_peg = |name: &str| list.names.iter().any(|peg| peg.eq_ignore_ascii_case(name));
    if first_line.enumerate().any(|(place, name)| [columns.from, columns.to].contains(&place) && is_peg(name))
    {
        return Ok(None);
    }
    match broken {
        Some(line) => Err(ReadError::BrokenMove { line: line as usize, text: String::new() }),
        None if list.moves.is_empty() && width > 3 => Err(ReadError::NoMoves),
        None => Ok((!list.moves.is_empty()).then_some((list, start))),
    }
}

/// Its delimiter, its columns and how many there are.
fn header(line: &str) -> Option<(u8, Columns, usize)> {
    if line.len() > MOST_HEADER_BYTES || line.contains([':', '=', '[', '{']) {
        return None;
    }
    [b',', b';', b'\t', b'|'].into_iter().find_map(|delimiter| {
        let names: Vec<&str> = line.split(char::from(delimiter)).map(bare).collect();
        let are_labels = names.iter().all(|name| name.split_whitespace().count() < 3);
        Some((delimiter, Columns::named(&names).filter(|_| are_labels)?, names.len()))
    })
}

fn bare(field: &str) -> &str {
    field.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '*' | '`'))
}
