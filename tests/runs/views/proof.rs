use hanoi_playground::game::Source;

use super::{CALL, STYLES, arguments, finished, request, textbook_stacks};
use crate::{game_after, play, position, route};

#[test]
fn each_move_belongs_to_the_step_of_the_textbook_s_call() {
    for (program, query) in STYLES {
        let mut inquiry = finished(&request(program, query));
        let proof = inquiry.proof().unwrap();
        for (index, stack) in textbook_stacks(4, ["a", "c", "b"]).iter().enumerate() {
            let maker = proof.maker(index).expect(program);
            let report = proof.report();
            let goal = report.brief(report.step(maker.step).unwrap().goal, 80);
            assert_eq!(Some(&arguments(&goal)), stack.last(), "move {index} of {program}");
            let side = (1 << (4 - stack.len())) - 1;
            let step = proof.step(maker.step, Some(&maker.path)).unwrap();
            assert_eq!(step.moves, Some(index - side..index + side + 1));
        }
    }
}

#[test]
fn going_to_a_program_s_move_from_a_game_by_hand_is_one_action() {
    let mut game = game_after(&[]);
    game.play_answer(route("2 a c b", "a>b a>c b>c"));
    play(&mut game, "AC");
    game.seek_in_answer(2);
    assert_eq!((position(&game).as_str(), game.source()), ("BC", Source::Program));
    game.undo();
    assert_eq!((position(&game).as_str(), game.source()), ("CA", Source::Player));
}

#[test]
fn a_move_leads_to_its_clause_and_other_steps_have_no_moves() {
    let mut inquiry = finished(&request(CALL, ""));
    let proof = inquiry.proof().unwrap();
    let lines = [0, 1].map(|index| proof.maker(index).unwrap().clause.unwrap().line);
    assert_eq!(lines, [8, 11]);
    let root = proof.maker(3).unwrap().step;
    let uses = proof.step(root, None).unwrap().uses;
    let parts = [0, 1, 2, 3, 4].map(|place| proof.step(uses[place], Some(&[0, place])).unwrap().moves);
    assert_eq!(parts, [None, None, Some(0..3), Some(4..7), None]);
}
