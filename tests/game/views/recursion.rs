use hanoi_playground::game::views::{Card, Pin, Recursion, Stop, Task, carried, overview, rows};
use hanoi_playground::game::{Change, End, Game, Source};
use hanoi_playground::puzzle::Rule;

use super::{textbook_stacks, tower};
use crate::{RULES, play, position, route};

fn described(card: &Card) -> String {
    let Task::Carry(carry) = &card.task else { return "scattered".into() };
    let spares: String = carry.spares.iter().map(|peg| format!(" {peg}")).collect();
    format!("{} {} {}{spares}", carry.largest, carry.source, carry.target)
}

fn stack(game: &Game) -> Vec<String> {
    Recursion::of(game.timeline(), None).levels.iter().map(|level| described(&level.call)).collect()
}

#[test]
fn the_stack_is_the_textbook_function_s_at_every_move() {
    let mut game = tower(6, 3, Rule::Classic);
    for (made, expected) in (1..).zip(textbook_stacks(6, ["A", "C", "B"])) {
        game.seek(made);
        assert_eq!(stack(&game), expected, "move {made}");
    }
}

#[test]
fn a_walk_meets_each_call_and_then_its_moves_and_can_go_back() {
    let mut game = tower(3, 3, Rule::Classic);
    let mut at = |Stop { made, entering }| {
        game.seek_in_plan(made);
        Recursion::of(game.timeline(), entering.map(|depth| Pin { depth, before: made }))
    };
    let (mut here, mut met) = (Stop { made: 0, entering: Some(0) }, Vec::new());
    while let Some(next) = at(here).next {
        let view = at(next);
        assert_eq!(view.previous, Some(here));
        let number = &view.levels.last().unwrap().call.number;
        met.push(next.entering.map_or(format!("#{}", next.made), |_| number.clone()));
        here = next;
    }
    assert_eq!(met.join(" "), "1 1a #1 #2 1c #3 #4 3 3a #5 #6 3c #7");
}

#[test]
fn every_call_does_what_its_card_says_on_every_board() {
    let mut random = fastrand::Rng::with_seed(6);
    for round in 0..90 {
        let mut game = tower(random.usize(1..8), random.usize(3..7), RULES[round % 3]);
        for end in [End::Start, End::Goal].into_iter().take(random.usize(..3)) {
            game.set_up(Change::Shuffle { end, seed: random.u64(..) }).unwrap();
        }
        game.seek(random.u128(..=game.timeline().length()));
        let timeline = game.timeline();
        let levels = Recursion::of(timeline, None).levels;
        for level in levels.iter().filter(|level| !level.steps.is_empty()) {
            assert_eq!(level.steps.iter().map(|step| step.moves).sum::<u128>(), level.call.moves);
        }
        for card in levels.iter().flat_map(|level| &level.steps).chain(&overview(timeline)) {
            let stretch: Vec<_> = rows(timeline, card.before).take(card.moves as usize + 1).collect();
            let ends = [stretch[0].position, stretch[card.moves as usize].position];
            match &card.task {
                Task::Rearrange(said) => {
                    (0..2).for_each(|at| assert!(ends[at].to_string().starts_with(&said[at].to_string())))
                }
                Task::Carry(carry) => {
                    let seen = carried(timeline, card.before, card.before + card.moves).unwrap();
                    assert_eq!(
                        (seen.smallest, seen.largest, seen.source, seen.target),
                        (carry.smallest, carry.largest, carry.source, carry.target)
                    );
                    for step in stretch[1..].iter().filter_map(|row| row.last_move) {
                        assert!((carry.smallest..=carry.largest).contains(&step.disk));
                        assert!(
                            [carry.source, carry.target].contains(&step.to)
                                || carry.spares.contains(&step.to)
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn sixty_four_disks_open_only_the_calls_on_the_way() {
    let mut game = tower(64, 3, Rule::Classic);
    game.seek(1 << 63);
    assert_eq!(stack(&game), ["64 A C B"]);
    game.seek(u128::MAX);
    assert_eq!((stack(&game).len(), stack(&game)[63].as_str()), (64, "1 B C A"));
    assert_eq!(overview(game.timeline()).len(), 63);
}

#[test]
fn the_calls_wait_where_the_timeline_left_them_and_can_take_it_back() {
    let mut game = tower(3, 3, Rule::Classic);
    play(&mut game, "AC AB CA");
    assert_eq!(Recursion::of(game.timeline(), None).made, 2);
    game.seek_in_plan(4);
    assert_eq!((position(&game).as_str(), game.source()), ("BBC", Source::Solution));
    game.undo();
    assert_eq!(position(&game), "ABA");

    game.play_answer(route("2 a c b", "a>b b>c a>b"));
    game.seek(3);
    assert_eq!(Recursion::of(game.timeline(), None).made, 1);
    game.seek_in_plan(3);
    assert_eq!(position(&game), "CC");
}
