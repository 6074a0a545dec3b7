//! The referee, against lists that are written and replayed here with none of the crate's code.
//! The outcomes in the text files are model-labelled.

mod assumptions;
mod crashes;
mod judging;
mod mistakes;
mod replies;
mod samples;
mod shapes;

use hanoi_playground::puzzle::PuzzleSpec;
use hanoi_playground::referee::{Ruling, Terms, verify};

/// The disk, and the two pegs from 0.
type Step = (usize, usize, usize);

/// The recursion with these orders of arguments, and the move as line `place`.
fn recurse(disks: usize, pegs: [usize; 3], calls: [[usize; 3]; 2], place: usize) -> Vec<Step> {
    if disks == 0 {
        return Vec::new();
    }
    let mut parts =
        calls.map(|order| recurse(disks - 1, order.map(|role| pegs[role]), calls, place)).to_vec();
    parts.insert(place, vec![(disks, pegs[0], pegs[1])]);
    parts.concat()
}

/// The parameters are the source, the goal and the spare.
const RIGHT_CALLS: [[usize; 3]; 2] = [[0, 2, 1], [2, 1, 0]];

fn solution(disks: usize) -> Vec<Step> {
    recurse(disks, [0, 2, 1], RIGHT_CALLS, 1)
}

/// The first illegal move, from 1.
fn first_bad(disks: usize, steps: &[Step], names_disks: bool) -> Option<usize> {
    let mut stacks = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    let mut is_legal = |&(named, from, to): &Step| {
        let Some(disk) = stacks[from].pop() else { return false };
        let fits = stacks[to].last().is_none_or(|&below| below > disk);
        stacks[to].push(disk);
        fits && from != to && (named == disk || !names_disks)
    };
    steps.iter().position(|step| !is_legal(step)).map(|index| index + 1)
}

/// A target that is spelled as nothing.
const NAMELESS: usize = 3;

/// Fills in `{i}`, `{d}`, `{f}` and `{t}`: the move's number, its disk and its pegs.
fn spell(template: &str, names: [&str; 3], steps: &[Step]) -> Vec<String> {
    let line = |(index, &(disk, from, to)): (usize, &Step)| {
        let numbered = template.replace("{i}", &(index + 1).to_string()).replace("{d}", &disk.to_string());
        numbered.replace("{f}", names[from]).replace("{t}", names.get(to).unwrap_or(&""))
    };
    steps.iter().enumerate().map(line).collect()
}

fn sentences(steps: &[Step]) -> String {
    spell("Move disk {d} from {f} to {t}", ["A", "B", "C"], steps).join("\n")
}

fn arrows(steps: &[Step]) -> String {
    spell("{f} -> {t}", ["A", "B", "C"], steps).join("\n")
}

fn with_disks(disks: usize) -> Terms {
    Terms { puzzle: PuzzleSpec { disks: Some(disks), ..PuzzleSpec::default() }, ..Terms::default() }
}

/// `illegal at 2, 7 moves, 3 disks`, or `error on line 6`.
fn outcome(text: &str, terms: &Terms) -> String {
    match verify(text, terms) {
        Ok(ruling) => gist(&ruling),
        Err(error) => error.line().map_or("error".into(), |line| format!("error on line {line}")),
    }
}

fn gist(ruling: &Ruling) -> String {
    let at = ruling.first_bad().map(|number| format!(" at {number}")).unwrap_or_default();
    let disks = ruling.reading.puzzle.disk_count();
    format!("{}{at}, {} moves, {disks} disks", ruling.verdict.name(), ruling.claims.len())
}
