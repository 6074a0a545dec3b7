use hanoi_playground::game::{LabFunction, LabMenu, LabReport};
use hanoi_playground::referee::Verdict;

fn run(text: &str) -> LabReport {
    LabFunction::read(text).unwrap().run().unwrap()
}

#[test]
fn only_the_two_sound_base_cases_are_right() {
    let bases = ["zero", "one", "silent", "loud", "through"];
    let are_right = bases.map(|base| run(&format!("lab-1-3-{base}-spg-sg-pgs")).is_right);
    assert_eq!(are_right, [true, true, false, false, false]);
}

#[test]
fn a_swap_passes_with_one_disk_and_stops_with_more() {
    let one = run("lab-1-1-zero-sgp-sg-pgs");
    assert_eq!((one.judgement.verdict, one.is_right), (Verdict::Shortest, false));
    assert!(run("lab-1-3-zero-sgp-sg-pgs").judgement.message.contains("Disk 2 cannot go on disk 1"));
}

#[test]
fn with_no_base_case_the_calls_run_below_zero() {
    let report = run("lab-1-2-none-spg-sg-pgs");
    let calls: Vec<String> = report.runaway.iter().map(|it| format!("{} {:?}", it.disks, it.pegs)).collect();
    assert_eq!(calls[..4], ["2 [A, C, B]", "1 [A, B, C]", "0 [A, C, B]", "-1 [A, B, C]"]);
    assert!(report.judgement.moves == 0 && !report.is_right);
}

#[test]
fn a_line_that_is_commented_out_does_not_run() {
    assert_eq!(run("lab-1-3-zero-xspg-sg-xpgs").judgement.moves, 1);
}

#[test]
fn every_task_is_broken_and_the_usual_function_is_not() {
    assert!(run(LabMenu::OFFERED.right).is_right);
    assert!(LabMenu::OFFERED.tasks.iter().all(|task| !run(task).is_right));
}

#[test]
fn a_function_is_spelled_as_it_was_read() {
    for text in LabMenu::OFFERED.tasks.into_iter().chain(["lab-1-6-loud-xsg-ppp-xgps"]) {
        assert_eq!(LabFunction::read(text).unwrap().to_string(), text);
    }
}

#[test]
fn a_function_that_the_lab_cannot_show_is_refused() {
    for text in [
        "lab-1-7-zero-spg-sg-pgs",
        "lab-1-0-zero-spg-sg-pgs",
        "lab-2-3-zero-spg-sg-pgs",
        "lab-1-3-other-spg-sg-pgs",
        "lab-1-3-zero-spg-s-pgs",
        "lab-1-3-zero-spg-sq-pgs",
        "lab-1-3-zero-spg-sg",
        "lab-1-3-zero-spg-sg-pgs-sg",
        "lab-1-3-zero-spg-sg-pgs-mend12",
    ] {
        assert_eq!(LabFunction::read(text), None, "{text}");
    }
}
