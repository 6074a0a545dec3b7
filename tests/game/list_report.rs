use hanoi_playground::game::{ListReport, Origin};
use hanoi_playground::referee::{Terms, Verdict};

#[test]
fn a_list_reaches_the_board_up_to_its_illegal_move() {
    let report = ListReport::of("A -> C\nA -> C\nB -> C", &Terms::default());
    let judgement = report.judgement.unwrap();
    assert_eq!((judgement.verdict, judgement.moves, judgement.turning_point), (Verdict::Illegal, 3, Some(2)));
    let route = report.route.unwrap();
    assert_eq!((route.origin(), route.length(), report.problem), (Origin::List, 1, None));
}

#[test]
fn a_text_with_no_moves_gets_a_reason_and_no_verdict() {
    let report = ListReport::of("Nothing to see here.", &Terms::default());
    assert!(report.judgement.is_none() && report.route.is_none());
    assert!(report.problem.unwrap().contains("move"));
}
