use std::collections::HashSet;

use hanoi_playground::game::views::{Graph, TooLarge};
use hanoi_playground::game::{Change, End, Game, Source};
use hanoi_playground::puzzle::{Board, Rule};

use super::{distances_from, one_move_on, tower};
use crate::{RULES, position};

fn graph(game: &Game) -> Graph {
    Graph::of(game.timeline().route().puzzle()).unwrap()
}

#[test]
fn the_sizes_are_the_known_ones() {
    let sizes =
        RULES.map(|rule| graph(&tower(3, 3, rule))).map(|it| (it.positions().count(), it.edges().len()));
    assert_eq!(sizes, [(27, 39), (27, 26), (27, 39)]);
    assert_eq!(graph(&tower(8, 3, Rule::Classic)).edges().len(), 3 * (6561 - 1) / 2);
    let refused = Graph::of(tower(9, 3, Rule::Classic).timeline().route().puzzle());
    assert_eq!(refused, Err(TooLarge { pegs: 3, most_disks: 8 }));
}

#[test]
fn on_three_pegs_the_moves_are_just_the_shortest_lines() {
    let graph = graph(&tower(5, 3, Rule::Classic));
    let points: Vec<_> = graph.positions().map(|position| graph.point(&position)).collect();
    let apart =
        |one: usize, other: usize| (points[one].0 - points[other].0).hypot(points[one].1 - points[other].1);
    let pairs = (0..points.len()).flat_map(|one| (0..one).map(move |other| (other, one)));
    let near: HashSet<_> = pairs.filter(|&(one, other)| apart(one, other) < apart(0, 1) * 1.01).collect();
    assert_eq!(near, graph.edges().iter().map(|edge| (edge.from, edge.to)).collect());
}

#[test]
fn the_route_that_is_drawn_is_legal_and_shortest() {
    for (pegs, rule) in [3, 4, 5].into_iter().flat_map(|pegs| RULES.map(|rule| (pegs, rule))) {
        let mut game = tower(4, pegs, rule);
        game.set_up(Change::Shuffle { end: End::Start, seed: pegs as u64 }).unwrap();
        let (graph, puzzle) = (graph(&game), game.timeline().route().puzzle());
        let route: Vec<_> =
            graph.shortest(game.timeline()).iter().filter_map(|&at| graph.position(at)).collect();
        assert_eq!(route.len() - 1, distances_from(puzzle.board(), puzzle.start())[&puzzle.goal()]);
        assert_eq!((route[0], route[route.len() - 1]), (puzzle.start(), puzzle.goal()));
        assert!(route.windows(2).all(|pair| one_move_on(puzzle.board(), pair[0]).contains(&pair[1])));
    }
}

#[test]
fn a_visit_is_a_move_or_a_jump_or_a_new_start() {
    let mut game = tower(3, 3, Rule::Classic);
    let mut visit = |text: &str| {
        game.visit(Board::CLASSIC.parse_position(text).unwrap(), 0.0).unwrap();
        assert_eq!(position(&game), text);
        (graph(&game).trail(game.timeline()).len() - 1, game.source())
    };
    assert_eq!(visit("BBC"), (4, Source::Solution));
    assert_eq!(visit("CBC"), (5, Source::Player));
    assert_eq!(visit("BBC"), (4, Source::Player));
    assert_eq!(visit("BBB"), (0, Source::Solution));
}
