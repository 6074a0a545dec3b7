//! `verify`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::failure::Failure;
use super::options::{BoardOptions, Budget};
use super::rows::write_row;
use super::search::solve_under;
use super::source::{name_of, read_text};
use super::words::counted;
use super::write_json;
use crate::puzzle::MAX_DISKS;
use crate::referee::{ANY_PEG, Assumption, Listing, MAX_TEXT_BYTES, Reading, Ruling, Summary, Terms};

const MOST_LINES_SHOWN: usize = 12;

#[derive(Args)]
#[command(after_help = "\
The list may be sentences, arrows, pairs, JSON, CSV, Prolog terms or positions, with other lines between.
The disks, the pegs and their names are taken from it unless they are given. --from and --to also take the
list's own name for a peg, or `any` for a whole tower on whichever peg the moves use. Of a language model's
reply, only the final answer is judged.

Exit status: 0 for `shortest` and `solved`, 2 for `unfinished` and `illegal`, 1 if it cannot be read.
Several files get a line each, and the worst status: 1, then 2, then 0.

Examples:
  hanoi verify examples/moves.txt
  hanoi verify examples/moves.txt --from any --to any
  hanoi verify examples/moves.txt --disks 3 --to right --json")]
pub(super) struct Verify {
    /// The lists to judge [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The number of disks [default: what the text says, else what its moves need]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    disks: Option<String>,

    /// The list's names for the pegs, from left to right
    #[arg(long, value_name = "A,B,C", value_delimiter = ',')]
    names: Vec<String>,

    /// Which of several runs in the text to judge, from 1 [default: the last]
    #[arg(long, value_name = "K")]
    run: Option<usize>,

    /// Lines to pass over
    #[arg(long, value_name = "LINE,…", value_delimiter = ',')]
    skip: Vec<usize>,

    #[command(flatten)]
    board: BoardOptions,
}

impl Verify {
    pub fn perform(&self, json: bool, budget: &Budget, out: &mut impl Write) -> Result<(), Failure> {
        let puzzle = self.board.spec(&self.disks, MAX_DISKS)?;
        let names = self.names.iter().map(|name| name.trim().to_owned()).collect();
        let terms = Terms { puzzle, names, run: self.run, skip: self.skip.clone() };
        if self.files.len() > 1 {
            return self.judge_each(&terms, json, budget, out);
        }
        let path = self.files.first().map_or(Path::new("-"), PathBuf::as_path);
        let ruling = judge(path, &terms, budget).map_err(Failure::Message)?;
        if json {
            write_json(out, &Json { file: None, summary: Summary::of(&ruling, |count| count.to_string()) })?;
        } else {
            write_ruling(out, &ruling)?;
        }
        if ruling.verdict.reaches_goal() { Ok(()) } else { Err(Failure::Check) }
    }

    fn judge_each(
        &self,
        terms: &Terms,
        json: bool,
        budget: &Budget,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Unread<'a> {
            file: &'a str,
            error: &'a str,
        }

        let mut worst = Ok(());
        for path in &self.files {
            let (file, outcome) = (&name_of(path), judge(path, terms, budget));
            match &outcome {
                Ok(ruling) if json => {
                    write_json(
                        out,
                        &Json { file: Some(file), summary: Summary::of(ruling, |count| count.to_string()) },
                    )?;
                }
                Ok(ruling) => {
                    let advice = other_reading(&ruling.reading).map(|advice| format!("Try {advice}."));
                    let sentences = [&ruling.message].into_iter().chain(&advice).chain(&ruling.mistake);
                    let sentences = sentences.chain(&ruling.reading.notes);
                    let words = sentences.map(String::as_str).collect::<Vec<_>>().join(" ");
                    writeln!(out, "{file}: {} ({}). {words}", ruling.verdict.name(), task(&ruling.reading))?;
                }
                Err(error) if json => write_json(out, &Unread { file, error })?,
                Err(error) => writeln!(
                    out,
                    "{file}: error: {}",
                    error.strip_prefix(&format!("{file}: ")).unwrap_or(error)
                )?,
            }
            match outcome {
                Err(_) => worst = Err(Failure::Reported),
                Ok(ruling) if !ruling.verdict.reaches_goal() => worst = worst.and(Err(Failure::Check)),
                Ok(_) => {}
            }
        }
        worst
    }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(flatten)]
    summary: Summary<String>,
}

fn judge(path: &Path, terms: &Terms, budget: &Budget) -> Result<Ruling, String> {
    let text = read_text(path, MAX_TEXT_BYTES).map_err(|failure| match failure {
        Failure::Message(message) => message,
        _ => format!("could not read {}", name_of(path)),
    })?;
    let ruling =
        Listing::read(&text, terms).and_then(|it| it.judge(terms, &mut |puzzle| solve_under(budget, puzzle)));
    ruling.map_err(|error| {
        let cure = error.line().map(|line| format!(" (--skip {line} passes over the line)"));
        format!("{}: {error}{}", name_of(path), cure.unwrap_or_default())
    })
}

fn write_ruling(out: &mut impl Write, ruling: &Ruling) -> io::Result<()> {
    let reading = &ruling.reading;
    write_row(out, "Verdict", ruling.verdict.name())?;
    write_row(out, "Why", &ruling.message)?;
    if let Some(advice) = other_reading(reading) {
        write_row(out, "Try", &advice)?;
    }
    if let Some(mistake) = &ruling.mistake {
        write_row(out, "Mistake", mistake)?;
    }
    write_row(out, "Read as", &format!("{}, for {}", counted(ruling.claims.len(), "move"), task(reading)))?;
    if let Some(assumptions) = reading.assumptions() {
        write_row(out, "Assumed", &assumptions)?;
    }
    write_row(
        out,
        "Pegs",
        &format!("{} ({} rule)", reading.peg_names().join(", "), reading.puzzle.board().rule()),
    )?;
    if !reading.skipped.is_empty() {
        let mut lines: Vec<String> =
            reading.skipped.iter().take(MOST_LINES_SHOWN).map(|it| it.line.to_string()).collect();
        lines.extend((reading.skipped.len() > MOST_LINES_SHOWN).then(|| "…".to_owned()));
        write_row(
            out,
            "Skipped",
            &format!("{}: {}", counted(reading.skipped.len(), "line"), lines.join(", ")),
        )?;
    }
    reading.notes.iter().try_for_each(|note| write_row(out, "Note", note))
}

/// The options that accept the tower where the moves have it, if only an assumption stands in the way.
fn other_reading(reading: &Reading) -> Option<String> {
    let [from, to] = reading.other_ends?.map(|peg| reading.name(peg));
    let option =
        |end| if end == Assumption::From { format!("--from {ANY_PEG}") } else { format!("--to {ANY_PEG}") };
    let options: Vec<String> = reading.ends_to_open().into_iter().map(option).collect();
    Some(format!("{}, if the tower was meant to go from {from} to {to}", options.join(" ")))
}

/// "3 disks from left to right".
fn task(reading: &Reading) -> String {
    let end = |position| reading.spell(position);
    let puzzle = reading.puzzle;
    match puzzle.disk_count() {
        0 => "no disks".into(),
        disks => format!("{} from {} to {}", counted(disks, "disk"), end(puzzle.start()), end(puzzle.goal())),
    }
}
