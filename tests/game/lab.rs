use hanoi_playground::game::Lab;
use hanoi_playground::referee::Role::{Goal, Source, Spare};
use hanoi_playground::referee::{Base, Role, Verdict};

fn right_lines() -> Vec<Vec<Role>> {
    vec![vec![Source, Spare, Goal], vec![Source, Goal], vec![Spare, Goal, Source]]
}

#[test]
fn only_the_two_sound_base_cases_are_right() {
    let bases =
        [Base::ZeroReturns, Base::OneMoves, Base::OneIsSilent, Base::ZeroMoves, Base::OneFallsThrough];
    let are_right = bases.map(|base| Lab::new(3, Some(base), &right_lines()).unwrap().is_right());
    assert_eq!(are_right, [true, true, false, false, false]);
}

#[test]
fn a_swap_passes_with_one_disk_and_stops_with_more() {
    let mut lines = right_lines();
    lines[0].swap(1, 2);
    let lab = |disks| Lab::new(disks, Some(Base::ZeroReturns), &lines).unwrap();
    assert_eq!((lab(1).run().unwrap().ruling.verdict, lab(1).is_right()), (Verdict::Shortest, false));
    assert!(lab(3).run().unwrap().ruling.message.contains("Disk 2 cannot go on disk 1"));
}

#[test]
fn with_no_base_case_the_calls_run_below_zero() {
    let lab = Lab::new(2, None, &right_lines()).unwrap();
    let experiment = lab.run().unwrap();
    let calls: Vec<String> =
        experiment.runaway.iter().map(|it| format!("{} {:?}", it.disks, it.pegs)).collect();
    assert_eq!(calls[..4], ["2 [A, C, B]", "1 [A, B, C]", "0 [A, C, B]", "-1 [A, B, C]"]);
    assert!(experiment.ruling.claims.is_empty() && !lab.is_right());
}

#[test]
fn a_function_that_the_lab_cannot_show_is_refused() {
    assert!(Lab::new(7, None, &right_lines()).is_none());
    assert!(Lab::new(3, None, &[vec![Source]]).is_none());
}
