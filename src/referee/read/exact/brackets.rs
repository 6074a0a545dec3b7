//! Data lists: `[[1, 0, 2], …]`, `[('A', 'C'), …]`, `[move(a, c), …]` and `[{"from": "A", "to": "C"}, …]`.

use std::ops::Range;

use super::columns::{Columns, Fields, is_number};
use super::items::{Item, Part, Scanner};
use crate::puzzle::{MAX_DISKS, MAX_PEGS, shorten};
use crate::referee::error::ReadError;
use crate::referee::parsed::{Ending, ParsedList};
use crate::referee::read::source::{Passage, count_line_ends, head, tail};
use crate::referee::trial::Trial;

/// How many items decide what the fields are.
const SAMPLE: usize = 64;

pub struct DataList {
    /// Where it lies in the passage.
    pub span: Range<usize>,
    /// The items that are moves. There is at least one.
    pub list: ParsedList,
    /// Why it cannot be judged.
    pub fault: Option<ReadError>,
    /// It is assigned to a name such as `moves`.
    pub is_labelled: bool,
    /// It has a `...` in place of items.
    pub is_abridged: bool,
}

/// Every list of moves in a passage, broken ones too.
pub fn find(passage: Passage) -> Vec<DataList> {
    let mut lists: Vec<DataList> = Vec::new();
    let mut lines = LineCounter { text: passage.text, at: 0, line: passage.first_line };
    let mut at = 0;
    while let Some(open) = passage.text[at..].find('[').map(|offset| at + offset) {
        at = open + 1;
        let before = &passage.text[..open];
        // This bracket opens a formula in LaTeX, unless all are escaped for Markdown.
        if before.ends_with('\\') && !passage.text[at..].trim_start().starts_with("\\[") {
            continue;
        }
        let Some(columns) = columns_of(&sample(passage.text, at)) else { continue };
        let Some(mut data) = read(passage.text, open, columns, &mut lines) else { continue };
        data.is_labelled = is_label(before);
        drop_step_numbers(&mut data);
        at = data.span.end;
        lists.push(data);
    }
    lists
}

/// Counts lines as a text is read from left to right.
struct LineCounter<'a> {
    text: &'a str,
    at: usize,
    line: u32,
}

impl LineCounter<'_> {
    fn line_at(&mut self, at: usize) -> u32 {
        if at < self.at {
            return self.line - count_line_ends(&self.text[at..self.at]);
        }
        self.line += count_line_ends(&self.text[self.at..at]);
        self.at = at;
        self.line
    }
}

fn is_label(before: &str) -> bool {
    let words = tail(before, 60).trim_end().trim_end_matches("\\left").trim_end_matches(['\\', ' ']);
    let Some(name) = words.strip_suffix(['=', ':']) else { return false };
    let name = name.trim_end_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    ["moves", "solution", "answer", "move_list"].iter().any(|label| name.ends_with(label))
}

fn sample(text: &str, at: usize) -> Vec<Item<'_>> {
    let mut scanner = Scanner::new(text, at);
    let mut items = Vec::new();
    while items.len() < SAMPLE {
        match scanner.next_part() {
            Part::Item => items.push(std::mem::take(&mut scanner.item)),
            Part::Gap | Part::HintedGap if !items.is_empty() => {}
            Part::HintedGap => {}
            Part::Gap | Part::Close | Part::End | Part::Stray => break,
        }
    }
    items
}

/// What the fields are, if the items are moves.
fn columns_of(items: &[Item]) -> Option<Columns> {
    let usual = items
        .get(items.len() / 2)
        .filter(|middle| middle.values.len() == items[items.len() - 1].values.len());
    let usual = usual.or(items.first())?;
    let columns = match usual.values[..] {
        _ if !usual.keys.is_empty() => Columns::named(&usual.keys)?,
        // The description of a format.
        ["from" | "source" | "from_peg", "to" | "target" | "to_peg"] if items.len() == 1 => return None,
        [_, _] => Columns { disk: None, from: 0, to: 1 },
        [first, second, third] => match [first, second, third].map(is_number) {
            [true, true, true] => order_of_numbers(items),
            [true, false, false] => DISK_FIRST,
            [false, true, false] => Columns { disk: Some(1), from: 0, to: 2 },
            [false, false, true] => DISK_LAST,
            _ => return None,
        },
        _ => return None,
    };
    let list = listed(items, columns);
    let standstills = list.moves.iter().filter(|step| step.from == Some(step.to)).count();
    let is_mostly_moves = (list.moves.len() - standstills) * 2 >= items.len();
    let are_positions = usual.keys.is_empty() && (are_stacks(items) || are_pegs_of_disks(items));
    (is_mostly_moves && !are_positions && list.names.len() <= MAX_PEGS + 1).then_some(columns)
}

const DISK_FIRST: Columns = Columns { disk: Some(0), from: 1, to: 2 };
const DISK_LAST: Columns = Columns { disk: Some(2), from: 0, to: 1 };

/// Reads the items of one list as moves.
struct ItemReader<'a> {
    /// For an item with no keys.
    usual: Columns,
    /// Those of the last object, and what they mean. The next may have its keys in another order.
    keys: Vec<&'a str>,
    by_keys: Option<Columns>,
}

impl<'a> ItemReader<'a> {
    fn new(usual: Columns) -> ItemReader<'a> {
        ItemReader { usual, keys: Vec::new(), by_keys: None }
    }

    fn read(&mut self, item: &Item<'a>) -> Option<Fields<'a>> {
        let field = |place: usize| item.values.get(place).copied();
        if item.keys.is_empty() {
            let width = if self.usual.disk.is_some() { 3 } else { 2 };
            return self.usual.read(field).filter(|_| item.values.len() == width);
        }
        if item.keys != self.keys {
            self.keys.clone_from(&item.keys);
            self.by_keys = Columns::named(&item.keys);
        }
        self.by_keys?.read(field)
    }
}

fn listed(items: &[Item], columns: Columns) -> ParsedList {
    let mut reader = ItemReader::new(columns);
    let mut list = ParsedList::default();
    for item in items {
        if let Some((disk, from, to)) = reader.read(item) {
            list.push(disk, from, to, 0);
        }
    }
    list
}

/// The disk comes first, unless that makes nonsense of the list and the other order does not.
fn order_of_numbers(items: &[Item]) -> Columns {
    let [(first_oddities, first_agreed), (last_oddities, last_agreed)] =
        [DISK_FIRST, DISK_LAST].map(|columns| {
            let list = listed(items, columns);
            let standstills = list.moves.iter().filter(|step| step.from == Some(step.to)).count();
            (standstills + list.names.len().saturating_sub(3), Trial::over(&list.moves).agreed)
        });
    let plays_better = last_agreed > first_agreed && last_agreed > 2;
    let looks_better = last_agreed >= first_agreed.max(1) && first_oddities > last_oddities + 1;
    if plays_better || looks_better { DISK_LAST } else { DISK_FIRST }
}

/// As `[[3, 2], [4, 1], []]` is: no disk occurs twice, and zeros only fill a stack up.
fn are_stacks(items: &[Item]) -> bool {
    let values = || items.iter().flat_map(|item| &item.values).filter(|value| !matches!(**value, "" | "0"));
    let mut disks: Vec<usize> = values().map_while(|value| value.parse().ok()).collect();
    disks.sort_unstable();
    let has_empty_stack = items.iter().any(|item| item.values == [""]);
    let is_each_once = disks.len() == values().count() && disks.iter().copied().eq(1..=disks.len());
    (3..=MAX_PEGS).contains(&items.len()) && (is_each_once || has_empty_stack)
}

/// As `[[1, 1, 3], [1, 2, 3], …, [3, 3, 3]]` is: one disk moves at a time, and there is a tower.
fn are_pegs_of_disks(items: &[Item]) -> bool {
    let is_tower = |item: &Item| item.values.iter().all(|value| *value == item.values[0]);
    let is_step = |pair: &&[Item]| {
        pair[0].values.iter().zip(&pair[1].values).filter(|(one, other)| one != other).count() == 1
    };
    let steps = items.windows(2).filter(is_step).count();
    items.len() > 2 && items.iter().any(is_tower) && steps * 5 >= (items.len() - 1) * 4
}

fn read(text: &str, open: usize, usual: Columns, lines: &mut LineCounter) -> Option<DataList> {
    let mut list = ParsedList::default();
    let mut fault = None;
    // The line of the first `...`, and of the first in a comment.
    let (mut gap, mut hinted_gap) = (None, None);
    let mut last_gap_is_at = None;
    let mut reader = ItemReader::new(usual);
    let mut scanner = Scanner::new(text, open + 1);
    let is_closed = loop {
        let part = scanner.next_part();
        let item = &scanner.item;
        let line = lines.line_at(item.start);
        let broken = || {
            let words = head(&text[item.start..], 40).lines().next().unwrap_or("");
            ReadError::BrokenMove { line: line as usize, text: shorten(words.trim_end()) }
        };
        match part {
            Part::Item => match reader.read(item).filter(|_| list.names.len() <= MAX_DISKS) {
                Some((disk, from, to)) => list.push(disk, from, to, line),
                None => fault = fault.or_else(|| Some(broken())),
            },
            Part::Gap => {
                gap = gap.or(Some((line, list.moves.len())));
                last_gap_is_at = Some(list.moves.len());
            }
            Part::HintedGap => hinted_gap = hinted_gap.or(Some((line, list.moves.len()))),
            Part::Close => break true,
            Part::End => break false,
            Part::Stray if last_gap_is_at == Some(list.moves.len()) => {
                fault = fault.or(gap.map(|(line, _)| ReadError::LeftOut { line: line as usize }));
                break false;
            }
            Part::Stray => {
                fault = fault.or_else(|| Some(broken()));
                break false;
            }
        }
    };
    let count = list.moves.len();
    if count == 0 || count == 1 && gap.is_some() {
        return None;
    }
    let is_real_gap = |&(_, at): &(u32, usize)| at == count || Trial::over(&list.moves).is_stuck;
    let gap = gap.or(hinted_gap.filter(is_real_gap));
    match gap {
        Some((line, at)) if at < count => fault = fault.or(Some(ReadError::LeftOut { line: line as usize })),
        Some(_) => list.ending = Ending::CutShort,
        None if !is_closed => list.ending = Ending::CutShort,
        None => {}
    }
    list.numbers_upward = list.names.iter().all(|name| is_number(name));
    Some(DataList { span: open..scanner.at, list, fault, is_labelled: false, is_abridged: gap.is_some() })
}

/// In a list that nobody calls `moves`, a field that counts 1, 2, 3 and so on to the end numbers the steps.
fn drop_step_numbers(data: &mut DataList) {
    const FEWEST: usize = 7;
    let moves = &mut data.list.moves;
    let counts = moves.iter().zip(1..).all(|(step, number)| step.disk == Some(number));
    if counts && moves.len() >= FEWEST && !data.is_labelled {
        for step in moves {
            step.disk = None;
        }
        data.list
            .notes
            .push("The numbers count up by one, so they are taken for steps, and not for disks.".into());
    }
}
