use hanoi_playground::game::{Change, End, Game, Texts, Timeline, decode, encode};
use hanoi_playground::puzzle::Peg;
use hanoi_playground::solve::solve;

use crate::{RULES, game_after, play, position};

/// The game that the other end of a link gets.
fn sent(timeline: &Timeline) -> Game {
    let texts =
        Texts { program: String::new(), query: None, notation: None, view: String::new(), challenge: true };
    let (texts, timeline) = decode(&encode(texts, timeline).unwrap()).unwrap();
    assert!(texts.challenge);
    Game::new(timeline)
}

fn challenge(changes: &[Change]) -> Game {
    sent(&game_after(changes).blank_ahead().unwrap())
}

#[test]
fn a_challenge_gives_no_move_away() {
    let mut game = challenge(&[]);
    assert_eq!((position(&game).as_str(), game.timeline().length()), ("AACBA", 0));
    play(&mut game, "AB");
    game.best_move().unwrap();
    game.advance().unwrap();
    game.seek(99);
    assert_eq!((position(&game).as_str(), game.can_advance()), ("BACBA", false));
    assert_eq!(game.review().map(|review| (review.moves, review.best)), Some((1, None)));
}

#[test]
fn the_link_back_holds_the_attempt_and_the_hints_can_return() {
    let mut game = challenge(&[Change::Disks("2".into())]);
    play(&mut game, "AB BC CB AC BC");
    game.seek(1);
    let mut back = sent(game.timeline());
    let review = back.review().unwrap();
    assert_eq!((review.moves, review.best.unwrap().moves, review.first_wasted), (5, 3, Some(2)));
    back.show_hints().unwrap();
    assert_eq!((back.review(), position(&back).as_str(), back.timeline().length()), (None, "BA", 5));
    back.best_move().unwrap();
    assert_eq!(position(&back), "BC");
}

#[test]
fn the_first_wasted_move_is_the_first_that_comes_no_nearer() {
    let mut random = fastrand::Rng::with_seed(6);
    for round in 0..60 {
        let shuffle = Change::Shuffle { end: End::Goal, seed: random.u64(..) };
        let mut game = challenge(&[Change::Disks("3".into()), Change::Rule(RULES[round % 3]), shuffle]);
        let ahead = |game: &Game| solve(&game.timeline().puzzle_ahead()).hint();
        let mut wasted = None;
        while let Some(best) = ahead(&game).next_move {
            let before = ahead(&game).remaining;
            let strays = random.usize(..12) == 0;
            let mut any = || Peg::new(random.usize(..3)).unwrap();
            let (from, to) = if strays { (any(), any()) } else { (best.from, best.to) };
            if game.move_disk(from, to, 0.0).is_ok() && ahead(&game).remaining >= before {
                wasted = wasted.or(Some(game.timeline().cursor()));
            }
        }
        assert_eq!(game.review().unwrap().first_wasted, wasted);
    }
}

/// The moves that are counted, whether they reach the goal, and the first wasted one.
fn verdict(game: &Game) -> (u128, bool, Option<u128>) {
    let review = game.review().unwrap();
    (review.moves, review.best.is_some(), review.first_wasted)
}

#[test]
fn an_undone_move_counts_neither_here_nor_in_the_link_back() {
    let mut game = challenge(&[Change::Disks("2".into())]);
    play(&mut game, "AB AC BC CA");
    for expected in [(3, true, None), (2, false, None), (1, false, None), (0, false, None)] {
        game.undo();
        assert_eq!((verdict(&game), verdict(&sent(game.timeline()))), (expected, expected));
        assert!(!game.can_advance());
    }
    for _ in 0..3 {
        game.redo();
    }
    assert_eq!((verdict(&game), position(&game).as_str()), ((3, true, None), "CC"));
}

#[test]
fn a_replay_undoes_nothing_and_loses_nothing() {
    let mut game = challenge(&[Change::Disks("2".into())]);
    play(&mut game, "AC CB AC BC");
    game.seek(2);
    assert_eq!(verdict(&game), (4, true, Some(1)));
    game.undo();
    assert_eq!(verdict(&game), (1, false, None));
    game.seek(0);
    game.advance().unwrap();
    game.redo();
    assert_eq!((verdict(&game), game.timeline().cursor()), ((4, true, Some(1)), 2));
}

#[test]
fn the_count_follows_any_mix_of_moves_undo_and_redo() {
    let mut random = fastrand::Rng::with_seed(11);
    let mut game = challenge(&[Change::Disks("3".into())]);
    for _ in 0..2000 {
        let [from, to] = [(); 2].map(|()| Peg::new(random.usize(..3)).unwrap());
        match random.usize(..5) {
            0 => game.undo(),
            1 => game.redo(),
            _ => drop(game.move_disk(from, to, 0.0)),
        }
        let (moves, is_solved, _) = verdict(&game);
        assert_eq!((moves, is_solved), (game.timeline().cursor(), game.timeline().is_solved()));
    }
}
