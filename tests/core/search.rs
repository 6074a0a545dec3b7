//! Every peg count and rule, against brute force and published values. Every route is replayed.

use fastrand::Rng;
use hanoi_playground::puzzle::{Puzzle, PuzzleSpec};
use hanoi_playground::solve::{
    Basis, Progress, Search, Solution, Status, best_move, count, solve, solve_at_once,
};

use crate::brute_force::{all_positions, distances, neighbours};

const RULES: [&str; 3] = ["classic", "adjacent", "cyclic"];

fn spec(rule: &str, pegs: usize, disks: usize, from: &str, to: &str) -> PuzzleSpec {
    PuzzleSpec {
        disks: Some(disks),
        pegs: Some(pegs),
        rule: rule.parse().ok(),
        from: Some(from.into()),
        to: Some(to.into()),
    }
}

fn puzzle(rule: &str, pegs: usize, from: &str, to: &str) -> Puzzle {
    spec(rule, pegs, from.len(), from, to).build().unwrap()
}

fn scattered(rng: &mut Rng, pegs: usize, disks: usize) -> String {
    (0..disks).map(|_| char::from(b'A' + rng.u8(..pegs as u8))).collect()
}

/// The length of the route, after walking it by the rules of `brute_force`.
#[track_caller]
fn replayed(puzzle: &Puzzle, solution: &Solution) -> u128 {
    let (board, mut position, mut length) = (puzzle.board(), puzzle.start().to_string(), 0);
    for step in solution.plan.moves_from(0) {
        let key = (step.disk.number(), step.from.letter(), step.to.letter());
        position = neighbours(&position, board.peg_count(), board.rule().name())
            .remove(&key)
            .unwrap_or_else(|| panic!("{step} in {puzzle:?}"));
        length += 1;
    }
    assert_eq!((position, length), (puzzle.goal().to_string(), solution.plan.total()), "{puzzle:?}");
    length
}

fn searched(puzzle: &Puzzle, bytes: usize) -> u128 {
    let mut search = Search::new(puzzle, bytes);
    let solution = search.run(|_| true).unwrap_or_else(|_| panic!("no room for {puzzle:?}"));
    assert_eq!((solution.status, search.lower_bound()), (Status::Searched, solution.plan.total()));
    replayed(puzzle, &solution)
}

#[track_caller]
fn agrees_with_brute_force(puzzle: &Puzzle, shortest: u128) {
    assert_eq!(searched(puzzle, 1 << 28), shortest, "{puzzle:?}");
    let at_once = solve_at_once(puzzle);
    let length = replayed(puzzle, &at_once);
    assert!(
        length == shortest || (length > shortest && at_once.status == Status::Legal),
        "{length} for {puzzle:?}"
    );
}

#[test]
fn every_small_pair_gets_a_shortest_route() {
    for (pegs, disks) in [(3, 1), (3, 2), (3, 3), (3, 4), (4, 1), (4, 2), (4, 3), (5, 2), (8, 1)] {
        for (rule, from) in RULES
            .into_iter()
            .flat_map(|rule| all_positions(pegs, disks).into_iter().map(move |from| (rule, from)))
        {
            distances(&from, pegs, rule).into_iter().for_each(|(to, shortest)| {
                agrees_with_brute_force(&puzzle(rule, pegs, &from, &to), shortest)
            });
        }
    }
}

#[test]
fn random_pairs_get_a_shortest_route() {
    let mut rng = Rng::with_seed(4);
    for (pegs, disks) in [(3, 8), (4, 7), (5, 6), (6, 5), (7, 4), (8, 4)] {
        for rule in RULES {
            let from = scattered(&mut rng, pegs, disks);
            let distances = distances(&from, pegs, rule);
            for to in (0..25).map(|_| scattered(&mut rng, pegs, disks)) {
                agrees_with_brute_force(&puzzle(rule, pegs, &from, &to), distances[&to]);
            }
        }
    }
}

/// The table comes from a breadth-first search.
#[test]
fn the_table_of_towers() {
    for row in include_str!("towers.tsv").lines().skip(1) {
        let [rule, pegs, disks, from, to, shortest] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let counted = count(&spec(rule, pegs.parse().unwrap(), disks.parse().unwrap(), from, to)).unwrap();
        assert_eq!(counted.total.to_string(), shortest, "{row}");
        assert!(matches!(counted.status, Status::Proved | Status::Searched), "{row}");
    }
}

/// OEIS A007664, A007665, A160002 and A292764.
#[test]
fn the_search_finds_the_published_values() {
    for (rule, pegs, to, values) in [
        ("classic", 4, "D", &[1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 161][..]),
        ("classic", 5, "E", &[1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47, 55, 63, 71, 79, 87]),
        ("adjacent", 4, "D", &[3, 10, 19, 34, 57, 88, 123, 176, 253, 342, 449]),
        ("cyclic", 4, "C", &[2, 8, 18, 36, 66, 120, 210, 360, 618, 1052, 1790]),
    ] {
        for (disks, &value) in (1..).zip(values) {
            assert_eq!(searched(&spec(rule, pegs, disks, "A", to).build().unwrap(), 1 << 30), value);
        }
    }
}

#[test]
fn formulas_for_tall_towers_continue_the_plans() {
    // The textbook recurrence, which tries every split.
    let mut fewest: Vec<u128> = (0..=100).map(|disks| (1 << disks) - 1).collect();
    for pegs in 4..=8 {
        let fewer = fewest.clone();
        for disks in 1..=100 {
            fewest[disks] =
                (0..disks).map(|parked| 2 * fewest[parked] + fewer[disks - parked]).min().unwrap();
            let spec = spec("classic", pegs, disks, "A", "B");
            let counted =
                spec.build().map_or_else(|_| count(&spec).unwrap(), |puzzle| solve_at_once(&puzzle).count());
            let is_proved = pegs == 4 || disks <= pegs * (pegs - 1) / 2;
            assert_eq!(
                (counted.total, counted.status),
                (fewest[disks].into(), if is_proved { Status::Proved } else { Status::Conjectured })
            );
        }
    }
    let total = |rule, disks, to| count(&spec(rule, 3, disks, "A", to)).unwrap().total;
    assert_eq!(total("adjacent", 65, "C"), total("adjacent", 64, "C") * 3_u8 + 2_u8);
    assert_eq!(total("adjacent", 65, "B"), total("adjacent", 64, "B") * 3_u8 + 1_u8);
    assert_eq!(total("cyclic", 65, "B"), total("cyclic", 64, "C") * 2_u8 + 1_u8);
    assert_eq!(total("cyclic", 65, "C"), total("cyclic", 64, "C") * 2_u8 + total("cyclic", 64, "B") + 2_u8);
    assert!(count(&spec("cyclic", 4, 65, "A", "B")).is_err());
}

#[test]
fn each_planned_move_shortens_the_plan() {
    let mut rng = Rng::with_seed(44);
    for (rule, pegs, disks) in RULES
        .into_iter()
        .flat_map(|rule| (4..=8).flat_map(move |pegs| [6, 14, 64].map(|disks| (rule, pegs, disks))))
    {
        for to in [scattered(&mut rng, pegs, disks), "B".repeat(disks)] {
            let whole = puzzle(rule, pegs, &scattered(&mut rng, pegs, disks), &to);
            let plan = solve_at_once(&whole).plan;
            assert_eq!(plan.moves_from(plan.total()).position(), whole.goal());
            for _ in 0..if disks == 64 { 1 } else { 10 } {
                let here = plan.moves_from(rng.u128(..plan.total())).position();
                let from = |position| {
                    solve_at_once(&Puzzle::new(whole.board(), position, whole.goal()).unwrap()).hint()
                };
                let (hint, step) = (from(here), from(here).next_move.unwrap());
                assert_eq!(whole.board().try_move(&here, step.from, step.to), Ok(step));
                let is_placed = whole
                    .goal()
                    .disks()
                    .all(|(disk, peg)| disk < step.disk || here.after(step).peg_of(disk) == Some(peg));
                assert!(
                    is_placed || from(here.after(step)).remaining < hint.remaining,
                    "{here} in {whole:?}"
                );
            }
        }
    }
}

#[test]
fn following_the_best_move_reaches_the_goal_from_beyond_the_search() {
    let mut rng = Rng::with_seed(5);
    let whole = puzzle("classic", 8, &scattered(&mut rng, 8, 16), &scattered(&mut rng, 8, 16));
    let (mut here, first) = (whole.start(), best_move(&whole));
    assert_eq!(first.status, Status::Legal);
    for _ in 0..first.remaining {
        let hint = best_move(&Puzzle::new(whole.board(), here, whole.goal()).unwrap());
        here = hint.next_move.map_or(here, |step| here.after(step));
    }
    assert_eq!(here, whole.goal());
}

#[test]
fn far_positions_get_a_legal_route_and_near_ones_the_shortest() {
    let mut rng = Rng::with_seed(40);
    let far = puzzle("classic", 5, &scattered(&mut rng, 5, 40), &scattered(&mut rng, 5, 40));
    let solution = solve(&far);
    assert!(
        solution.status == Status::Legal && replayed(&far, &solution) < 10_000,
        "{}",
        solution.plan.total()
    );
    let near = puzzle("classic", 5, &format!("{}ED", "AB".repeat(19)), &format!("{}DC", "AB".repeat(19)));
    assert_eq!((solve(&near).status, replayed(&near, &solve(&near))), (Status::Searched, 2));
}

#[test]
fn the_rest_of_a_proved_route_is_proved() {
    let whole = spec("classic", 4, 30, "A", "D").build().unwrap();
    let plan = solve(&whole).plan;
    for made in (0..plan.total()).step_by(37) {
        let hint =
            best_move(&Puzzle::new(whole.board(), plan.moves_from(made).position(), whole.goal()).unwrap());
        assert_eq!((hint.remaining, hint.basis), (plan.total() - made, Basis::FourPegs));
    }
}

#[test]
fn the_rest_of_a_searched_tower_is_searched() {
    let whole = spec("classic", 5, 16, "A", "E").build().unwrap();
    let plan = solve(&whole).plan;
    for made in [1, 2, 20, 39] {
        let rest = Puzzle::new(whole.board(), plan.moves_from(made).position(), whole.goal()).unwrap();
        assert_eq!((replayed(&rest, &solve(&rest)), solve(&rest).status), (79 - made, Status::Searched));
    }
}

/// A* is used only with room for its tables, so the two budgets take different methods.
#[test]
fn both_methods_agree_beyond_brute_force() {
    let mut rng = Rng::with_seed(13);
    for (pegs, disks) in [(5, 10), (6, 9), (7, 9), (8, 8)] {
        for to in [scattered(&mut rng, pegs, disks), scattered(&mut rng, pegs, disks), "A".repeat(disks)] {
            let pair = puzzle("classic", pegs, &scattered(&mut rng, pegs, disks), &to);
            assert_eq!(searched(&pair, 1 << 30), searched(&pair, 32 << 20), "{pair:?}");
        }
    }
}

#[test]
fn a_search_in_little_memory_finds_the_same_route_or_ends_with_a_bound() {
    let tower = spec("cyclic", 4, 10, "A", "C").build().unwrap();
    assert_eq!(searched(&tower, 1 << 20), 1052);
    for (puzzle, shortest) in
        [(spec("adjacent", 4, 16, "A", "D"), 1560), (spec("classic", 5, 22, "A", "E"), 143)]
    {
        let mut search = Search::new(&puzzle.build().unwrap(), 1 << 19);
        assert!(search.run(|_| true).is_err() && matches!(search.advance(), Progress::OutOfMemory));
        assert!((40..shortest).contains(&search.lower_bound()), "{}", search.lower_bound());
    }
}
