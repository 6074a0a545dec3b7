use hanoi_playground::game::{Action, Change, End, Game, Scene, SearchFinding, read_puzzle};
use hanoi_playground::solve::solve;

use crate::{game_after, position};

/// A puzzle whose shortest route only a search can find.
fn unsearched_game() -> Game {
    let game = game_after(&[
        Change::Pegs("4".into()),
        Change::Spell(End::Start, "BDACB".into()),
        Change::Spell(End::Goal, "CADBA".into()),
    ]);
    assert!(game.unsearched().is_some());
    game
}

fn act(game: &mut Game, json: &str) {
    game.act(serde_json::from_str(json).unwrap(), 0.0).unwrap();
}

fn finish_searching(game: &mut Game) {
    while let Some(puzzle) = Scene::of(game).unsearched {
        let finding = SearchFinding::of(&solve(&read_puzzle(&puzzle).unwrap()));
        game.act(Action::Learn { puzzle, finding }, 0.0).unwrap();
    }
}

#[test]
fn best_moves_wait_for_the_search_and_none_is_lost() {
    let mut game = unsearched_game();
    act(&mut game, r#""bestMove""#);
    act(&mut game, r#""bestMove""#);
    act(&mut game, r#"{"offerAnswer": null}"#);
    assert_eq!(game.timeline().cursor(), 0);
    finish_searching(&mut game);
    let shortest = solve(game.timeline().route().puzzle()).plan.total();
    assert_eq!((game.timeline().cursor(), game.advice().remaining), (2, shortest - 2));
}

#[test]
fn any_other_action_gives_up_the_moves_that_wait() {
    for other in [r#""stopWaiting""#, r#"{"seek": 0}"#, r#"{"pickUp": {"end": "start", "peg": "A"}}"#] {
        let mut game = unsearched_game();
        act(&mut game, r#""bestMove""#);
        act(&mut game, other);
        finish_searching(&mut game);
        assert_eq!(game.timeline().cursor(), 0, "{other}");
    }
}

#[test]
fn play_waits_for_the_search_before_its_first_move() {
    let mut game = unsearched_game();
    act(&mut game, r#""advance""#);
    assert_eq!(game.timeline().cursor(), 0);
    finish_searching(&mut game);
    act(&mut game, r#""advance""#);
    assert_eq!(game.timeline().cursor(), 1);
}

#[test]
fn a_refused_action_leaves_the_disks_where_they_are() {
    let mut game = game_after(&[]);
    for json in [
        r#"{"move": {"from": "B", "to": "A"}}"#,
        r#"{"move": {"from": "A", "to": "H"}}"#,
        r#"{"visit": 243}"#,
        r#"{"pose": {"tower": {"disks": 65}, "isBlank": false}}"#,
        r#"{"learn": {"puzzle": "3 classic", "finding": {"shortest": []}}}"#,
    ] {
        assert!(game.act(serde_json::from_str(json).unwrap(), 0.0).is_err(), "{json}");
        assert_eq!(position(&game), "AACBA");
    }
}
