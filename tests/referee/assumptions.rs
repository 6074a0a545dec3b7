//! What is assumed is said, and an open start or goal accepts only a tower that really moves.

use hanoi_playground::puzzle::{Peg, PuzzleSpec};
use hanoi_playground::referee::Assumption::{Disks, From, To};
use hanoi_playground::referee::{ANY_PEG, Terms, Verdict, verify};

use crate::{RIGHT_CALLS, arrows, recurse, sentences, solution, spell, with_disks};

fn between(from: Option<&str>, to: Option<&str>) -> Terms {
    let puzzle =
        PuzzleSpec { from: from.map(String::from), to: to.map(String::from), ..PuzzleSpec::default() };
    Terms { puzzle, ..Terms::default() }
}

#[test]
fn only_what_nobody_gave_is_assumed() {
    let list = arrows(&solution(3));
    let by_roles = spell("{f} -> {t}", ["source", "spare", "target"], &solution(3)).join("\n");
    for (text, terms, assumed) in [
        (list.clone(), Terms::default(), &[Disks, From, To][..]),
        (list.clone(), with_disks(3), &[From, To]),
        (list.clone(), between(Some("AAA"), None), &[To]),
        (list.clone(), between(Some(ANY_PEG), Some(ANY_PEG)), &[Disks]),
        (format!("How many disks? 3\n{list}"), Terms::default(), &[From, To]),
        (format!("hanoi(3, A, C, B)\n{list}"), Terms::default(), &[]),
        (by_roles, Terms::default(), &[Disks]),
    ] {
        assert_eq!(verify(&text, &terms).unwrap().reading.assumed, assumed, "{terms:?} for\n{text}");
    }
}

#[test]
fn a_tower_between_other_pegs_is_offered_and_names_no_bug() {
    for pegs @ [from, to, _] in [[0, 1, 2], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        for (disks, spell) in [(1, sentences as fn(&_) -> _), (2, arrows), (3, arrows), (4, sentences)] {
            let text = spell(&recurse(disks, pegs, RIGHT_CALLS, 1));
            let ruling = verify(&text, &Terms::default()).unwrap();
            let verdict = if from == 0 { Verdict::Unfinished } else { Verdict::Illegal };
            let ends = [from, to].map(|peg| Peg::new(peg).unwrap());
            assert_eq!(
                (ruling.verdict, ruling.mistake, ruling.reading.other_ends),
                (verdict, None, Some(ends))
            );
            assert!(ruling.message.contains(" assumed"), "{}", ruling.message);
            let open = verify(&text, &between(Some("any"), Some("Any"))).unwrap();
            assert_eq!((open.verdict, open.reading.other_ends), (Verdict::Shortest, None), "{text}");
        }
    }
}

#[test]
fn a_goal_that_was_given_has_no_other_reading() {
    let text = arrows(&recurse(3, [0, 1, 2], RIGHT_CALLS, 1));
    let ruling = verify(&text, &between(None, Some("C"))).unwrap();
    assert_eq!((ruling.verdict, ruling.reading.other_ends), (Verdict::Unfinished, None));
}

#[test]
fn an_open_end_accepts_no_tower_that_stays_or_is_scattered() {
    for (text, from, to) in [
        ("A -> B\nB -> A", None, Some(ANY_PEG)),
        ("C -> B\nB -> C", Some(ANY_PEG), None),
        ("C -> B\nB -> C", Some(ANY_PEG), Some("C")),
        ("B -> A\nB -> C", Some(ANY_PEG), Some(ANY_PEG)),
    ] {
        assert!(
            !verify(text, &between(from, to)).unwrap().verdict.reaches_goal(),
            "{text} from {from:?} to {to:?}"
        );
    }
    assert_eq!(verify("A -> B", &between(Some("ABB"), Some(ANY_PEG))).unwrap().verdict, Verdict::Shortest);
}
