use hanoi_playground::game::{Change, End, Game, Source};
use hanoi_playground::puzzle::Peg;

use crate::{act_at_random, play, position, route};

fn tower(disks: &str) -> Game {
    let mut game = Game::opening().unwrap();
    game.set_up(Change::Disks(disks.into())).unwrap();
    game
}

fn binary(game: &Game) -> Option<String> {
    game.timeline().counters().map(|counters| counters.binary())
}

#[test]
fn opens_after_move_eleven_and_undoes_to_ten() {
    let mut game = Game::opening().unwrap();
    assert_eq!((position(&game).as_str(), game.advice().remaining), ("AACBA", 20));
    game.undo();
    assert_eq!(binary(&game).unwrap(), "01010");
    game.redo();
    game.best_move().unwrap();
    assert_eq!(binary(&game).unwrap(), "01100");
    assert!(!game.can_redo());
}

#[test]
fn the_next_move_advances_and_any_other_starts_the_players_game() {
    let mut game = Game::opening().unwrap();
    game.play_answer(route("2 a c b", "a>b a>c b>c"));
    play(&mut game, "AB");
    assert_eq!((game.source(), game.can_return()), (Source::Program, false));
    play(&mut game, "BC");
    assert_eq!((game.source(), game.timeline().length(), binary(&game)), (Source::Player, 2, None));

    game.back_to_program();
    assert_eq!((game.source(), position(&game).as_str()), (Source::Program, "BA"));
    game.undo();
    assert_eq!((game.source(), position(&game).as_str()), (Source::Player, "CA"));
    game.undo();
    play(&mut game, "AC");
    assert_eq!((game.source(), game.timeline().length()), (Source::Program, 3));
}

#[test]
fn a_run_and_its_playing_are_one_action() {
    let mut game = Game::opening().unwrap();
    game.play_answer(route("2 a c b", "a>b a>c b>c"));
    while game.can_advance() {
        game.advance().unwrap();
    }
    game.undo();
    assert_eq!(position(&game), "AACBA");
    game.redo();
    assert_eq!(position(&game), "CC");
    game.seek(2);
    game.undo();
    assert_eq!(position(&game), "BA");
}

#[test]
fn moves_of_an_earlier_run_are_not_called_the_programs() {
    let mut game = tower("2");
    game.offer_answer(Some(route("2 a c b", "a>b a>c b>c")));
    assert_eq!(game.source(), Source::Program);
    game.offer_answer(None);
    assert_eq!((game.source(), game.can_return()), (Source::EarlierRun, false));
}

#[test]
fn a_program_stops_at_its_illegal_move_and_best_move_goes_on() {
    let mut game = Game::opening().unwrap();
    game.play_answer(route("2 a c b", "a>c a>c b>c"));
    assert_eq!(game.timeline().obstacle(), None);
    game.advance().unwrap();
    assert!(!game.can_advance());
    assert_eq!(
        game.timeline().obstacle().unwrap().in_words(&|peg| peg.to_string()),
        "Disk 2 cannot go on disk 1"
    );
    game.best_move().unwrap();
    assert_eq!((game.timeline().obstacle(), position(&game).as_str()), (None, "BA"));
}

#[test]
fn only_play_from_the_start_without_hints_is_timed() {
    let seconds = |between: fn(&mut Game)| {
        let mut game = tower("2");
        play(&mut game, "AB");
        between(&mut game);
        game.seek(1);
        play(&mut game, "AC BC");
        game.finish().unwrap().seconds
    };
    assert_eq!(seconds(|_| {}), Some(2.0));
    assert_eq!(
        seconds(|game| {
            game.undo();
            game.redo();
        }),
        Some(2.0)
    );
    assert_eq!(seconds(|game| game.best_move().unwrap()), None);
    assert_eq!(seconds(|game| game.advance().unwrap()), None);
    assert_eq!(seconds(|game| game.seek(3)), None);

    let score = |game: &Game| game.finish().map(|end| (end.moves, end.best.moves, end.seconds));
    let mut game = tower("2");
    play(&mut game, "AC CB AC BC");
    assert_eq!(score(&game), Some((4, 3, Some(3.0))));
    game.set_up(Change::Spell(End::Start, "BA".into())).unwrap();
    play(&mut game, "AC BC");
    assert_eq!(score(&game), Some((2, 2, Some(1.0))));
}

#[test]
fn a_refusal_changes_nothing() {
    let mut game = Game::opening().unwrap();
    let refusals = [
        game.set_up(Change::Disks("65".into())),
        game.set_up(Change::Spell(End::Start, "AD".into())),
        game.move_disk(Peg::B, Peg::C, 0.0),
    ];
    for (refusal, words) in refusals.into_iter().zip(["0 to 64", "A to C", "Disk 4 cannot go on disk 3"]) {
        assert!(refusal.unwrap_err().to_string().contains(words));
    }
    assert_eq!((position(&game).as_str(), game.timeline().cursor()), ("AACBA", 11));
}

#[test]
fn the_goal_survives_having_no_disks() {
    let mut game = tower("0");
    game.set_up(Change::Spell(End::Goal, "A".into())).unwrap();
    game.set_up(Change::Disks("2".into())).unwrap();
    assert_eq!((position(&game).as_str(), game.timeline().route().goal_peg()), ("CC", Some(Peg::A)));
}

#[test]
fn a_long_game_can_be_scrubbed_and_cut() {
    let mut game = tower("11");
    play(&mut game, "AB");
    let mut seen = vec!["A".repeat(11), position(&game)];
    while game.can_advance() {
        game.advance().unwrap();
        seen.push(position(&game));
    }
    assert_eq!(seen.len(), 2049);
    for cursor in [2048, 1000, 513, 512, 257, 256, 3] {
        game.seek(cursor as u128);
        assert_eq!(position(&game), seen[cursor]);
        let last = game.timeline().last_move().unwrap();
        game.move_disk(last.to, last.from, 0.0).unwrap();
        assert_eq!(
            (position(&game), game.timeline().length()),
            (seen[cursor - 1].clone(), cursor as u128 + 1)
        );
    }
}

#[test]
fn in_random_play_the_counters_are_true_and_redo_reverses_undo() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut game = Game::opening().unwrap();
    let state = |game: &Game| (position(game), game.timeline().cursor(), game.timeline().length());
    for _ in 0..3000 {
        act_at_random(&mut game, &mut random);
        let timeline = game.timeline();
        if let Some(counters) = timeline.counters() {
            let whole = (1u128 << timeline.position().disk_count()) - 1;
            assert_eq!(u128::from(counters.moves()) + game.advice().remaining, whole);
        }
        if game.can_undo() {
            let before = state(&game);
            game.undo();
            game.redo();
            assert_eq!(state(&game), before);
        }
    }
}
