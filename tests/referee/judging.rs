use hanoi_playground::puzzle::PuzzleSpec;
use hanoi_playground::referee::{Terms, Verdict, verify};
use hanoi_playground::solve::solve;

use crate::{arrows, recurse, sentences, solution, with_disks};

#[path = "../core/brute_force.rs"]
mod brute_force;

#[test]
fn random_walks_are_judged_as_breadth_first_search_would() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut seen = Vec::new();
    for (pegs, rule) in
        [3, 4, 5].into_iter().flat_map(|pegs| ["classic", "adjacent", "cyclic"].map(|rule| (pegs, rule)))
    {
        let positions = brute_force::all_positions(pegs, 3);
        let goal = positions.last().unwrap();
        let distances: Vec<u128> =
            positions.iter().map(|from| brute_force::distances(from, pegs, rule)[goal]).collect();
        let distance = |position: &String| distances[positions.binary_search(position).unwrap()];
        for round in 0..20 {
            let start = &positions[if round < 10 { 0 } else { random.usize(..positions.len() - 1) }];
            let (mut here, mut lines, mut wasted) = (start.clone(), Vec::new(), None);
            let length = if random.bool() { random.usize(1..8) } else { usize::MAX };
            while here != *goal && lines.len() < length {
                let mut ways: Vec<_> = brute_force::neighbours(&here, pegs, rule).into_iter().collect();
                ways.sort_by_key(|(step, there)| (distance(there), *step));
                let ((disk, from, to), there) =
                    &ways[if random.usize(..12) == 0 { random.usize(..ways.len()) } else { 0 }];
                lines.push(format!("Move disk {disk} from {from} to {to}"));
                wasted = wasted.or((distance(there) >= distance(&here)).then_some(lines.len()));
                here = there.clone();
            }
            let puzzle = PuzzleSpec {
                pegs: Some(pegs),
                rule: rule.parse().ok(),
                from: Some(start.clone()),
                ..PuzzleSpec::default()
            };
            let case = format!("{pegs} pegs, {rule}, from {start}: {lines:?}");
            let ruling = verify(&lines.join("\n"), &Terms { puzzle, ..Terms::default() }).expect(&case);
            let wanted = match wasted {
                _ if here != *goal => (Verdict::Unfinished, None, None, Some(distance(&here))),
                None => (Verdict::Shortest, None, Some(distance(start)), None),
                wasted => (Verdict::Solved, wasted, Some(distance(start)), None),
            };
            assert_eq!(
                (ruling.verdict, ruling.first_wasted, ruling.best_total(), ruling.remaining()),
                wanted,
                "{case}"
            );
            seen.push(ruling.verdict);
        }
    }
    assert!(
        [Verdict::Shortest, Verdict::Solved, Verdict::Unfinished]
            .iter()
            .all(|verdict| seen.contains(verdict))
    );
}

#[test]
fn a_conjectured_minimum_is_never_called_shortest() {
    let puzzle = PuzzleSpec { disks: Some(30), pegs: Some(5), ..PuzzleSpec::default() };
    let lines: Vec<String> =
        solve(&puzzle.build().unwrap()).plan.moves_from(0).map(|step| step.to_string()).collect();
    let ruling = verify(&lines.join("\n"), &Terms::default()).unwrap();
    assert_eq!((ruling.verdict, ruling.first_wasted), (Verdict::Solved, None));
    assert!(ruling.message.contains("equals the best known"), "{}", ruling.message);
}

#[test]
fn each_verdict_has_its_message() {
    let elsewhere = arrows(&recurse(3, [0, 1, 2], crate::RIGHT_CALLS, 1));
    for (text, disks, message) in [
        (&*sentences(&solution(3)), 3, "The 7 moves are legal and reach the goal. No route is shorter."),
        (
            &elsewhere,
            3,
            "The moves build a perfect tower on B, but the goal is C. The text names no goal, so C was assumed.",
        ),
        (
            "A->B\nB->C",
            1,
            "The 2 moves are legal and reach the goal. That is 1 move too many: the shortest route has 1. The first wasted one is move 1: disk 1 from A to B.",
        ),
        (
            "A->B\nA->C",
            2,
            "The 2 moves are legal, and the goal is still 1 move away, starting with disk 1 from B to C. At the end: A [], B [1], C [2].",
        ),
        (
            "Moves:\nleft->right\nleft->right",
            2,
            "Move 2 (line 3), from left to right, is illegal. Disk 2 cannot go on disk 1. Before it: left [2], B [], right [1].",
        ),
        (
            "Move disk 2 from A to C",
            2,
            "Move 1, from A to C, is illegal. Disk 2 is not on top: it lies under disk 1. Before it: A [1, 2], B [], C [].",
        ),
        (
            "Move disk 1 from A to B\nMove disk 1 from A to C",
            2,
            "Move 2, from A to C, is illegal. Disk 1 is on peg B, not on A. Before it: A [2], B [1], C [].",
        ),
        (
            "Move disk 5 from A to C",
            1,
            "Move 1, from A to C, is illegal. There is no disk 5. Before it: A [1], B [], C [].",
        ),
    ] {
        assert_eq!(verify(text, &with_disks(disks)).unwrap().message, message);
    }
}
