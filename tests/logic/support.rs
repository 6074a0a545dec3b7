use hanoi_playground::logic::{
    Allowance, Batch, Condition, Fault, Gathered, Layout, Notation, Options, Program, Report, Trust,
    check_saved,
};

pub const HANOI_CALL: &str = include_str!("../../examples/hanoi.py");
pub const HANOI_PROLOG: &str = include_str!("../../examples/hanoi.pl");

/// A clock that stands still, so that no test depends on the machine's speed.
pub fn allowance(answers: Option<usize>) -> Allowance<'static> {
    Allowance { options: Options::default(), answers, seconds: 1.0, clock: &|| 0.0 }
}

pub fn read(text: &str, goals: &[&str]) -> Program {
    let goals: Vec<String> = goals.iter().map(|&goal| goal.to_owned()).collect();
    Program::read(text, Notation::detect(text), &goals)
        .unwrap_or_else(|error| panic!("{}\n{text}", error.to_text(text, &goals)))
}

pub fn run(program: &Program, limit: Option<usize>) -> Gathered {
    Batch::new(program, allowance(limit)).unwrap().gather(true)
}

pub fn answers(text: &str, goals: &[&str]) -> Vec<String> {
    let gathered = run(&read(text, goals), None);
    assert!(gathered.fault.is_none(), "{:?}\n{text}", gathered.fault);
    gathered.answers
}

pub fn prove(program: &Program, limit: Option<usize>) -> Result<Report, Fault> {
    let mut batch = Batch::new(program, allowance(limit)).unwrap();
    batch.gather(false);
    batch.prove(Trust::Listed)
}

pub fn failed_conditions(report: &Report) -> Vec<&'static str> {
    Condition::all().into_iter().filter(|&it| report.failed(it) > 0).map(Condition::id).collect()
}

/// The proof reads back, in both layouts, to the same report and the same text.
pub fn assert_round_trip(report: &Report) {
    let plain = report.proof_text(Layout::Plain, "").unwrap();
    let unasked = Program::read(report.program().text(), report.program().notation(), &[]).unwrap();
    for layout in [Layout::Plain, Layout::Compact] {
        let text = report.proof_text(layout, "what the run\nprinted").unwrap();
        let again = check_saved(&unasked, &text, Trust::Listed);
        assert_eq!(again.text(false, "").unwrap(), report.text(false, "").unwrap(), "{text}");
        assert_eq!(again.proof_text(Layout::Plain, "").unwrap(), plain);
    }
}

/// `SEEDS=100000 cargo test --release --test logic` tries more.
pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("SEEDS").map_or(usual, |count| count.parse().unwrap())
}
