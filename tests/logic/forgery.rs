//! Holds the manual's statement of what `checked` means against the engine, over forged proofs of random programs.

use std::collections::BTreeSet;

use fastrand::Rng;
use hanoi_playground::logic::{Batch, Layout, Notation, Program, Report, Run, Trust, Verdict, check_saved};

use crate::forger::{Forger, Generator, Sample};
use crate::support::{allowance, prove, seeds};

const FORGERIES_FOR_A_PROGRAM: usize = 8;

/// What each kind of obligation says, for the kinds that the engine can be asked about.
const OBLIGATIONS: &str = "
holds(gives(Met, Solution)) :- !, call(Met), Met =@= Solution.
holds(findall(Template, Goal, List)) :- !, findall(Template, Goal, Found), Found =@= List.
holds(Negation) :- call(Negation).
";

#[derive(Default, Debug)]
struct Tally {
    /// Forged proofs that were checked, and those that were checked with obligations that all hold.
    accepted: usize,
    obliged: usize,
    refused: usize,
    own_proofs: usize,
}

fn program(sample: &Sample, more: &str, goal: &str) -> Program {
    let notation = if sample.is_prolog { Notation::Prolog } else { Notation::Call };
    let text = sample.text() + more;
    Program::read(&text, notation, &[goal.to_owned()])
        .unwrap_or_else(|error| panic!("{error}\n{text}\n{goal}"))
}

/// Whether the goal succeeds. Nothing if the run throws first, or the program is refused.
fn succeeds(sample: &Sample, more: &str, goal: &str) -> Option<bool> {
    let gathered = Batch::new(&program(sample, more, goal), allowance(Some(1))).ok()?.gather(true);
    gathered.fault.is_none().then_some(!gathered.answers.is_empty())
}

fn obligations_hold(sample: &Sample, report: &Report) -> bool {
    report.obligations().iter().all(|obligation| {
        let term = report.brief(obligation.term, usize::MAX);
        match obligation.kind {
            "absent" | "collected" | "solution" if sample.is_prolog => {
                succeeds(sample, OBLIGATIONS, &format!("holds(({term}))")) == Some(true)
            }
            "absent" => succeeds(sample, "", &term) == Some(true),
            _ => false,
        }
    })
}

/// Gives one variable or one atom another value, throughout the claims and the steps.
fn rebound(proof: &str, rng: &mut Rng) -> String {
    let old = ["_1", "_2", "A", "a", "b", "c"][rng.usize(..6)];
    let new = ["a", "b", "c"][rng.usize(..3)];
    let is_gap = |c: char| c != '_' && !c.is_alphanumeric();
    let rebind = |piece: &str| match piece.strip_prefix(old) {
        Some(gap) if gap.chars().all(is_gap) => format!("{new}{gap}"),
        _ => piece.to_owned(),
    };
    let is_kept = |line: &str| line.starts_with(['%', '/']) || line.starts_with("clause(");
    let edit = |line: &str| {
        if is_kept(line) { line.to_owned() } else { line.split_inclusive(is_gap).map(rebind).collect() }
    };
    proof.split_inclusive('\n').map(edit).collect()
}

fn try_program(seed: u64, tally: &mut Tally) {
    let mut generator = Generator::new(seed);
    let sample = generator.sample();
    let rng = &mut generator.rng;
    let asked = program(&sample, "", &sample.written(&sample.question));
    if Run::new(&asked, Default::default()).is_err() {
        return;
    }
    let mut proofs: BTreeSet<String> =
        (0..FORGERIES_FOR_A_PROGRAM).filter_map(|_| Forger::forge(&sample, rng)).collect();
    match prove(&asked, Some(3)) {
        Ok(report) => {
            let own = report.proof_text(Layout::Plain, "").unwrap();
            proofs.extend([rebound(&own, rng), rebound(&own, rng), own]);
            tally.own_proofs += 1;
        }
        Err(fault) => {
            let reason = fault.diagnostic.to_string();
            assert!(
                !reason.contains("Hanoi Playground"),
                "seed {seed}: {reason}\n{}{:?}",
                asked.text(),
                asked.goals()
            );
        }
    }
    for proof in proofs {
        let report = check_saved(&asked, &proof, Trust::Listed);
        tally.refused += usize::from(report.verdict() == Verdict::Failed);
        if report.verdict() == Verdict::Failed || !obligations_hold(&sample, &report) {
            continue;
        }
        let mut claims = report.claims().iter().map(|&claim| report.brief(claim, usize::MAX));
        let false_claim = claims.find(|claim| succeeds(&sample, "", claim) == Some(false));
        assert_eq!(
            false_claim,
            None,
            "seed {seed}:\n{}\n{proof}\n{}",
            asked.text(),
            report.text(true, "").unwrap()
        );
        tally.accepted += usize::from(report.verdict() == Verdict::Checked);
        tally.obliged += usize::from(report.verdict() == Verdict::CheckedWithObligations);
    }
}

#[test]
fn no_forged_proof_is_checked_unless_asking_for_its_claim_succeeds() {
    let mut tally = Tally::default();
    for seed in seeds(100) {
        try_program(seed, &mut tally);
        if seed % 1_000 == 999 {
            println!("{} programs: {tally:?}", seed + 1);
        }
    }
    assert!(
        tally.refused > 50 && tally.accepted > 50 && tally.obliged > 3 && tally.own_proofs > 30,
        "{tally:?}"
    );
}
