//! Whole programs with stored results. Those in `prolog/` are SWI-Prolog's: see `prolog/README.md`.

use std::fs;
use std::path::{Path, PathBuf};

use hanoi_playground::logic::{Batch, Event, Program, Verdict};

use crate::support::{allowance, assert_round_trip, prove, read, run};

/// The stored results stop after this many answers.
const LIMIT: Option<usize> = Some(5);

/// Each program of a folder, with its stored result.
fn cases(folder: &str) -> Vec<(PathBuf, Program, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/logic").join(folder);
    let text = |path: &Path| fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let programs =
        paths.filter(|path| path.extension().is_some_and(|it| it == "pl" || it == "py" || it == "js"));
    let cases: Vec<_> = programs
        .map(|path| (path.clone(), read(&text(&path), &[]), text(&path.with_extension("out"))))
        .collect();
    assert!(!cases.is_empty() && cases.iter().all(|(.., expected)| !expected.is_empty()));
    cases
}

/// Without the numbers of variables, which differ from run to run.
fn with_blank_variables(line: &str) -> String {
    let is_numbered = |word: &str| {
        word.strip_prefix('_').is_some_and(|rest| rest.trim_start_matches('G').parse::<u64>().is_ok())
    };
    let words = line.split_inclusive(|c: char| c != '_' && !c.is_alphanumeric());
    let blank = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| c != '_' && !c.is_alphanumeric());
        if is_numbered(word) { format!("_{}", &piece[word.len()..]) } else { piece.to_owned() }
    };
    words.map(blank).collect()
}

/// What the program printed and its answers, in order. Each line says whether it is an answer.
fn transcript(program: &Program) -> Vec<(String, bool)> {
    let (mut batch, mut lines, mut printed) =
        (Batch::new(program, allowance(LIMIT)).unwrap(), Vec::new(), String::new());
    loop {
        let event = batch.advance();
        if matches!(event, Event::Answer(_) | Event::NoAnswer(_) | Event::Ended(_)) {
            lines.extend(std::mem::take(&mut printed).lines().map(|line| (line.to_owned(), false)));
        }
        match event {
            Event::Output(text) => printed.push_str(&text),
            Event::Answer(answer) => lines.push((batch.run.answer_text(answer).unwrap(), true)),
            Event::Fault(fault) => printed.push_str(&fault.diagnostic.to_text(program.text(), &[])),
            Event::Ended(_) => return lines,
            _ => {}
        }
    }
}

#[test]
fn prolog_programs_agree_with_swi_prolog() {
    let mut differences = Vec::new();
    for (path, program, expected) in cases("prolog") {
        let (lines, mut expected) = (transcript(&program), expected.lines());
        for (line, is_answer) in
            lines.iter().map(|(line, is_answer)| (line.as_str(), *is_answer)).chain([("the end", false)])
        {
            // Answers are spaced for reading, and printed text must match to the column.
            let plain =
                |line: &str| with_blank_variables(line).replace(' ', if is_answer { "" } else { " " });
            let wanted = expected.next().unwrap_or("the end");
            if plain(line) != plain(wanted) {
                differences.push(format!("{}\n   got: {line}\n  want: {wanted}", path.display()));
                break;
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn rule_programs_give_their_stored_answers() {
    for (path, program, expected) in cases("rules") {
        assert_eq!(run(&program, None).answers, expected.lines().collect::<Vec<_>>(), "{}", path.display());
    }
}

/// A program that no proof can describe says so in a comment.
#[test]
fn every_program_has_a_proof_that_reads_back_or_says_why_not() {
    const REASONS: [&str; 2] = ["no proof can describe", "there is nothing to prove"];
    let mut faults = Vec::new();
    for (path, program, _) in cases("prolog").into_iter().chain(cases("rules")) {
        match (prove(&program, LIMIT), program.text().contains("% no proof")) {
            (Ok(report), false) if report.verdict() != Verdict::Failed => assert_round_trip(&report),
            (Err(fault), true) if REASONS.iter().any(|it| fault.diagnostic.message.starts_with(it)) => {}
            (outcome, _) => faults.push(format!(
                "{}: {:?}",
                path.display(),
                outcome.map(|it| it.verdict()).map_err(|it| it.diagnostic.to_string())
            )),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
