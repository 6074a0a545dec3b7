use hanoi_playground::game::Exercise;

fn accepted(exercise: Exercise, answers: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let answers = answers.into_iter().map(|answer| answer.to_string());
    answers.filter(|answer| exercise.mark(answer).unwrap().is_right).collect()
}

#[test]
fn only_the_right_numbers_pass() {
    let cases: [(Exercise, &[&str]); 8] = [
        (Exercise::Count { disks: 0 }, &["0"]),
        (Exercise::Count { disks: 1 }, &["1"]),
        (Exercise::Count { disks: 5 }, &["31"]),
        (Exercise::Mover { number: 40 }, &["4"]),
        (Exercise::Tallest { moves: 86_400 }, &["16"]),
        (Exercise::Tallest { moves: 7 }, &["3"]),
        (Exercise::Split { disks: 6 }, &["3"]),
        (Exercise::Split { disks: 5 }, &["2", "3"]),
    ];
    for (exercise, right) in cases {
        assert_eq!(accepted(exercise, (0..100).chain([u128::MAX])), right, "{exercise:?}");
    }
}

#[test]
fn only_the_right_pegs_pass() {
    assert_eq!(accepted(Exercise::Parking { disks: 4 }, ["A", "peg b.", "C", "D", "BB", ""]), ["peg b."]);
    let castings = ["ABC", "ACB", "BAC", "b, c and a", "CAB", "CBA", "BBA", "BA", "BDA"];
    assert_eq!(accepted(Exercise::Roles { disks: 3, number: 5 }, castings), ["b, c and a"]);
    let refused = Exercise::Parking { disks: 2 }.mark("C").unwrap();
    assert!(refused.remark.contains("Disk 2 cannot go on disk 1"), "{}", refused.remark);
}

#[test]
fn numbers_are_read_as_people_write_them() {
    let good = ["1048575", " 1,048,575 ", "1\u{202f}048\u{202f}575 moves.", "1.048.575"];
    assert_eq!(accepted(Exercise::Count { disks: 20 }, good), good);
    assert!(
        accepted(Exercise::Count { disks: 5 }, ["3.1", "3 1", "-31", "31 or 32", "", "2^5-1"]).is_empty()
    );
    assert_eq!(accepted(Exercise::Count { disks: 0 }, ["Nothing", "no lines", "lines"]).len(), 2);
}
