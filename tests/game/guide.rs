use std::collections::VecDeque;

use hanoi_playground::game::{
    Change, End, Game, SearchFinding, Source, Texts, decode, encode, read_puzzle, spell_puzzle,
};
use hanoi_playground::puzzle::{Peg, Puzzle, Rule};
use hanoi_playground::solve::{Status, solve};
use rustc_hash::FxHashSet;

use crate::{RULES, act_at_random, game_after};

/// Does the worker's part.
fn search(game: &mut Game) {
    while let Some(puzzle) = game.unsearched() {
        let sent = read_puzzle(&spell_puzzle(&puzzle)).unwrap();
        game.learn(&puzzle, SearchFinding::of(&solve(&sent)));
    }
}

fn breadth_first(puzzle: &Puzzle) -> u128 {
    let (board, mut seen) = (puzzle.board(), FxHashSet::default());
    let mut queue = VecDeque::from([(puzzle.start(), 0)]);
    loop {
        let (position, distance) = queue.pop_front().unwrap();
        if position == puzzle.goal() {
            return distance;
        }
        let pairs = board.pegs().flat_map(|from| board.pegs().map(move |to| (from, to)));
        let next =
            pairs.filter_map(|(from, to)| Some(position.after(board.try_move(&position, from, to).ok()?)));
        queue.extend(next.filter(|&next| seen.insert(next)).map(|next| (next, distance + 1)));
    }
}

fn shuffled(pegs: usize, rule: Rule, disks: &str, seed: u64) -> Game {
    game_after(&[
        Change::Pegs(pegs.to_string()),
        Change::Disks(disks.into()),
        Change::Rule(rule),
        Change::Shuffle { end: End::Start, seed },
        Change::Shuffle { end: End::Goal, seed: !seed },
    ])
}

/// A game whose first route is not a shortest one.
fn improvable() -> Game {
    let games = (0..).map(|seed| shuffled(4, Rule::Classic, "6", seed));
    games
        .take(200)
        .find(|game| breadth_first(game.timeline().route().puzzle()) < game.timeline().length())
        .unwrap()
}

#[test]
fn a_search_replaces_a_route_that_is_not_begun() {
    let mut game = improvable();
    assert_eq!((game.advice().status, game.source()), (Status::Legal, Source::Route));
    search(&mut game);
    let shortest = breadth_first(game.timeline().route().puzzle());
    assert_eq!((game.advice().status, game.source()), (Status::Searched, Source::Solution));
    while !game.timeline().is_solved() {
        assert_eq!((game.advice().remaining, game.unsearched()), (shortest - game.timeline().cursor(), None));
        game.best_move().unwrap();
    }
    assert_eq!((game.source(), game.timeline().cursor()), (Source::Solution, shortest));
}

#[test]
fn a_search_moves_no_disk_of_a_route_under_way() {
    let mut game = improvable();
    game.seek(3);
    let before = (game.timeline().position(), game.timeline().length());
    search(&mut game);
    assert_eq!(
        ((game.timeline().position(), game.timeline().length()), game.source()),
        (before, Source::Route)
    );
    game.seek(0);
    assert_eq!(game.source(), Source::Solution);
}

#[test]
fn a_link_keeps_the_searched_moves_and_not_the_claim() {
    let mut game = improvable();
    search(&mut game);
    game.seek(4);
    let texts =
        Texts { program: String::new(), query: None, notation: None, view: String::new(), challenge: false };
    let mut opened = Game::new(decode(&encode(texts, game.timeline()).unwrap()).unwrap().1);
    assert_eq!((opened.timeline().position(), opened.source()), (game.timeline().position(), Source::Route));
    assert_eq!(opened.advice().status, Status::Legal);
    search(&mut opened);
    assert_eq!((opened.advice(), opened.source()), (game.advice(), Source::Solution));
}

#[test]
fn in_random_play_no_claim_goes_past_the_truth() {
    let mut random = fastrand::Rng::with_seed(4);
    for seed in 0..60 {
        let mut game = shuffled(random.usize(3..=5), RULES[seed as usize % 3], "4", seed);
        for _ in 0..12 {
            act_at_random(&mut game, &mut random);
            let ahead = game.timeline().puzzle_ahead();
            if ahead.disk_count() > 4 {
                break;
            }
            let (advice, truth) = (game.advice(), breadth_first(&ahead));
            assert!(advice.remaining == truth || (advice.remaining > truth && !advice.is_shortest()));
            search(&mut game);
            assert_eq!((game.advice().remaining, game.advice().is_shortest()), (truth, true));
        }
    }
}

#[test]
fn best_move_reaches_the_goal_when_no_search_helps() {
    for (pegs, rule, disks) in [(4, Rule::Cyclic, "5"), (5, Rule::Adjacent, "8"), (8, Rule::Classic, "30")] {
        let mut game = shuffled(pegs, rule, disks, 7);
        let board = game.timeline().board();
        let mut pairs = board.pegs().flat_map(|from| board.pegs().map(move |to| (from, to)));
        let planned = game.timeline().next_move().map(|step| (step.from, step.to));
        assert!(pairs.any(|(from, to)| Some((from, to)) != planned && game.move_disk(from, to, 0.0).is_ok()));
        while !game.timeline().is_solved() {
            let before = game.advice().remaining;
            game.best_move().unwrap();
            assert!(game.advice().remaining < before);
        }
        assert!(!game.finish().unwrap().best.is_shortest);
        assert_eq!(game.unsettled().as_ref(), Some(game.timeline().route().puzzle()));
    }
}

#[test]
fn a_search_that_ends_early_leaves_its_best_lower_bound() {
    let mut game = game_after(&[Change::Pegs("5".into()), Change::Disks("40".into())]);
    let puzzle = game.unsearched().unwrap();
    for lower_bound in [Some(90), None, Some(50)] {
        game.learn(&puzzle, SearchFinding::Unsettled { lower_bound });
    }
    // Moves that do not solve the puzzle settle nothing.
    game.learn(&puzzle, SearchFinding::Shortest(vec![(Peg::A, Peg::B)]));
    assert_eq!((game.advice().status, game.advice().lower_bound), (Status::Conjectured, Some(90)));
    assert_eq!((game.unsearched(), game.unsettled()), (None, Some(puzzle)));
    game.best_move().unwrap();
    assert_eq!(game.advice().lower_bound, None);
}
