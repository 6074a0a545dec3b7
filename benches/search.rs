//! The search beside a plain breadth-first search: `cargo bench --bench search [WORD…]`.
//! Only the rows whose names hold one of the words are run. Those named `far` run only when asked for.
//!
//! Each time is that of a whole process: `hanoi search`, or this program started again as the plain search.

use std::env;
use std::process::Command;

use hanoi_playground::puzzle::{Puzzle, PuzzleSpec, Rule};

const PAIRS: usize = 7;
/// Beside the plain search the two take turns, and the best time of each counts.
const ROUNDS: usize = 3;

/// Classic rule only: a byte for each position and a queue. It stops at the goal.
fn plain_search(puzzle: &Puzzle) -> u128 {
    let (pegs, disks) = (puzzle.board().peg_count() as u32, puzzle.disk_count() as u32);
    let [start, goal] = [puzzle.start(), puzzle.goal()]
        .map(|it| it.disks().rev().fold(0, |code, (_, peg)| code * pegs + peg.index() as u32));
    let (mut distances, mut queue, mut next) = (vec![u8::MAX; pegs.pow(disks) as usize], vec![start], 0);
    distances[start as usize] = 0;
    while distances[goal as usize] == u8::MAX {
        // For each peg, the place value of its top disk.
        let (here, mut tops) = (queue[next], [u32::MAX; 8]);
        let (mut rest, mut place) = (here, 1);
        for _ in 0..disks {
            let top = &mut tops[(rest % pegs) as usize];
            (*top, rest, place) = (place.min(*top), rest / pegs, place * pegs);
        }
        for from in 0..pegs {
            for to in (0..pegs).filter(|&to| tops[from as usize] < tops[to as usize]) {
                let there = here + to * tops[from as usize] - from * tops[from as usize];
                if distances[there as usize] == u8::MAX {
                    distances[there as usize] = distances[here as usize] + 1;
                    queue.push(there);
                }
            }
        }
        next += 1;
    }
    distances[goal as usize].into()
}

/// The processor time of the processes that have ended, which other work on the machine disturbs least.
#[cfg(unix)]
fn clock() -> f64 {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
}

#[cfg(not(unix))]
fn clock() -> f64 {
    std::time::UNIX_EPOCH.elapsed().unwrap().as_secs_f64()
}

struct Timed {
    /// `None` if the search ran out of time or memory.
    total: Option<String>,
    seconds: f64,
}

/// Runs a command that prints JSON, and gives it the puzzle as its last arguments.
fn timed(mut command: Command, puzzle: &Puzzle) -> Timed {
    let board = puzzle.board();
    command.args(["--pegs", &board.peg_count().to_string(), "--rule", &board.rule().to_string()]);
    command.args(["--from", &puzzle.start().to_string(), "--to", &puzzle.goal().to_string()]);
    let started = clock();
    let printed = command.output().unwrap().stdout;
    let seconds = clock() - started;
    let answer: serde_json::Value = serde_json::from_slice(&printed).unwrap();
    let total = answer["total"].as_str().filter(|_| answer["total"] == answer["lowerBound"]);
    Timed { total: total.map(String::from), seconds }
}

fn time_hanoi(puzzle: &Puzzle) -> Timed {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.args(["search", "--json"]);
    timed(command, puzzle)
}

fn time_plain(puzzle: &Puzzle) -> Timed {
    timed(Command::new(env::current_exe().unwrap()), puzzle)
}

/// The other end of [`time_plain`]. It says whether the arguments were for it.
fn answer_as_plain(arguments: &[String]) -> bool {
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let ["--pegs", pegs, "--rule", "classic", "--from", from, "--to", to] = words[..] else { return false };
    let (from, to) = (Some(from.into()), Some(to.into()));
    let spec = PuzzleSpec { pegs: pegs.parse().ok(), from, to, ..PuzzleSpec::default() };
    let total = plain_search(&spec.build().unwrap()).to_string();
    println!("{}", serde_json::json!({ "total": total, "lowerBound": total }));
    true
}

/// The best run of `hanoi search`, and how many times as long the plain search's best took.
fn race(puzzle: &Puzzle) -> (Timed, f64) {
    let (ours, plain): (Vec<_>, Vec<_>) =
        (0..ROUNDS).map(|_| (time_hanoi(puzzle), time_plain(puzzle))).unzip();
    let best = |runs: Vec<Timed>| runs.into_iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap();
    let (ours, plain) = (best(ours), best(plain));
    assert_eq!(ours.total, plain.total);
    let ratio = plain.seconds / ours.seconds;
    (ours, ratio)
}

fn puzzles(kind: &str, rule: Rule, pegs: usize, disks: usize) -> Vec<Puzzle> {
    let spec = PuzzleSpec { disks: Some(disks), pegs: Some(pegs), rule: Some(rule), ..PuzzleSpec::default() };
    let mut rng = fastrand::Rng::with_seed((pegs * 100 + disks) as u64);
    let mut scattered = || Some((0..disks).map(|_| char::from(b'A' + rng.u8(..pegs as u8))).collect());
    let specs: Vec<PuzzleSpec> = match (kind, rule) {
        ("pairs", _) => {
            (0..PAIRS).map(|_| PuzzleSpec { from: scattered(), to: scattered(), ..spec.clone() }).collect()
        }
        (_, Rule::Cyclic) => vec![PuzzleSpec { to: Some("C".into()), ..spec }],
        _ => vec![spec],
    };
    specs.iter().map(|spec| spec.build().unwrap()).collect()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Each is a group, a kind, a rule, and sizes as pegs and disks.
type Row = (&'static str, &'static str, Rule, &'static [(usize, usize)]);

const ROWS: &[Row] = &[
    ("beside", "tower", Rule::Classic, &[(4, 12), (5, 10), (6, 9)]),
    ("beside", "pairs", Rule::Classic, &[(4, 12), (5, 10), (6, 9)]),
    ("quick", "tower", Rule::Classic, &[(5, 20), (6, 17), (7, 21), (8, 28)]),
    ("quick", "pairs", Rule::Classic, &[(4, 15), (5, 13), (6, 13), (7, 13), (8, 13)]),
    ("quick", "tower", Rule::Adjacent, &[(4, 13)]),
    ("quick", "tower", Rule::Cyclic, &[(4, 13)]),
    ("default", "pairs", Rule::Classic, &[(4, 14), (5, 12), (6, 11), (7, 10), (8, 10)]),
    ("default", "pairs", Rule::Adjacent, &[(4, 13), (5, 10), (6, 9), (7, 8), (8, 8)]),
    ("default", "pairs", Rule::Cyclic, &[(4, 13), (5, 10), (6, 9), (7, 8), (8, 8)]),
    ("far", "tower", Rule::Classic, &[(5, 22), (6, 19), (7, 22)]),
    ("far", "tower", Rule::Adjacent, &[(4, 16)]),
    ("far", "tower", Rule::Cyclic, &[(4, 16)]),
];

fn print_row(name: &str, puzzles: &[Puzzle], is_beside_plain: bool) {
    let (runs, comparison): (Vec<Timed>, String) = if is_beside_plain {
        let (runs, ratios): (_, Vec<f64>) = puzzles.iter().map(race).unzip();
        let least = ratios.iter().copied().fold(f64::INFINITY, f64::min);
        (runs, format!("{:.0} times the plain search, least {least:.0}; ", median(ratios)))
    } else {
        (puzzles.iter().map(time_hanoi).collect(), String::new())
    };
    let times: Vec<f64> = runs.iter().map(|run| run.seconds).collect();
    let slowest = times.iter().copied().fold(0.0, f64::max);
    let totals: Vec<&str> = runs.iter().map(|run| run.total.as_deref().unwrap_or("unsettled")).collect();
    let (middle, totals) = (median(times), totals.join(" "));
    println!("{name:<30} {middle:8.3} s, slowest {slowest:7.3} s; {comparison}moves {totals}");
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if answer_as_plain(&arguments) {
        return;
    }
    let words: Vec<&String> = arguments.iter().filter(|word| !word.starts_with('-')).collect();
    for &(group, kind, rule, sizes) in ROWS {
        for &(pegs, disks) in sizes {
            let name = format!("{group} {kind} {rule} {pegs}x{disks}");
            let is_named = words.iter().any(|word| name.contains(*word));
            if is_named || words.is_empty() && group != "far" {
                print_row(&name, &puzzles(kind, rule, pegs, disks), group == "beside");
            }
        }
    }
}
