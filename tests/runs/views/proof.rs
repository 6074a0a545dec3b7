use hanoi_playground::game::Source;
use hanoi_playground::runs::views::ProofMoves;

use super::{CALL, STYLES, arguments, finished, request, textbook_stacks};
use crate::{game_after, play, position, route};

#[test]
fn each_move_belongs_to_the_step_of_the_textbook_s_call() {
    for (program, query) in STYLES {
        let inquiry = finished(&request(program, query));
        let report = inquiry.findings().report.as_ref().unwrap();
        let mut link = ProofMoves::of(report, 15).expect(program);
        for (index, stack) in textbook_stacks(4, ["a", "c", "b"]).iter().enumerate() {
            let maker = link.maker(report, index).unwrap();
            let goal = report.brief(report.step(maker.step).unwrap().goal, 80);
            assert_eq!(Some(&arguments(&goal)), stack.last(), "move {index} of {program}");
            let side = (1 << (4 - stack.len())) - 1;
            assert_eq!(link.moves_at(report, &maker.path), Some(index - side..index + side + 1));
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
    let inquiry = finished(&request(CALL, ""));
    let report = inquiry.findings().report.as_ref().unwrap();
    let mut link = ProofMoves::of(report, 7).unwrap();
    let lines =
        [0, 1].map(|index| link.maker(report, index).unwrap().clause.unwrap().line_and_column(CALL).0);
    assert_eq!(lines, [8, 11]);
    let parts = [0, 1, 2, 3, 4].map(|place| link.moves_at(report, &[0, place]));
    assert_eq!(parts, [None, None, Some(0..3), Some(4..7), None]);
}
