//! Every position as a point, and every legal move as a line. On three pegs that is Sierpinski's triangle.

use std::collections::VecDeque;
use std::fmt;

use serde::Serialize;

use super::moves::rows;
use crate::game::error::GameError;
use crate::game::play::Game;
use crate::game::setup::{Change, End};
use crate::game::timeline::Timeline;
use crate::puzzle::{Board, Disk, Peg, Position, Puzzle};

/// Eight disks on three pegs.
const MOST_POINTS: usize = 6561;
/// With more pegs the lines cross, and a larger drawing is a blur.
const MOST_TANGLED_POINTS: usize = 1024;
const LONGEST_TRAIL: u128 = 10_000;

/// The pegs' corners, clockwise from the bottom left to the bottom right, for 3 to 8 pegs. They are in
/// thousandths of the radius, with y downwards.
#[rustfmt::skip]
const CORNERS: [&[(i16, i16)]; 6] = [
    &[(-866, 500), (0, -1000), (866, 500)],
    &[(-707, 707), (-707, -707), (707, -707), (707, 707)],
    &[(-588, 809), (-951, -309), (0, -1000), (951, -309), (588, 809)],
    &[(-500, 866), (-1000, 0), (-500, -866), (500, -866), (1000, 0), (500, 866)],
    &[(-434, 901), (-975, 223), (-782, -623), (0, -1000), (782, -623), (975, 223), (434, 901)],
    &[(-383, 924), (-924, 383), (-924, -383), (-383, -924), (383, -924), (924, -383), (924, 383), (383, 924)],
];
/// How much larger the drawing gets with each disk, so that the copies of the smaller one stay apart.
const GROWTH: [f32; 6] = [2.0, 2.5, 3.0, 3.4, 3.8, 4.1];

/// The positions of a number of disks on a board. A point's index has one digit for each disk's peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graph {
    board: Board,
    disks: usize,
    points: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub disk: Disk,
}

/// All of the picture that depends only on the board and the number of disks.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Drawing {
    pub points: Vec<(f32, f32)>,
    pub names: Vec<Position>,
    pub edges: Vec<Edge>,
    pub is_one_way: bool,
}

/// The timeline's way through the picture.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Journey {
    /// Changes when the drawing does.
    pub drawing: String,
    /// Changes when the shortest route does.
    pub puzzle: String,
    pub trail: Vec<usize>,
    pub goal: usize,
    /// The moves that can be made now.
    pub exits: Vec<Edge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    pub pegs: usize,
    /// The most disks that are drawn on that many pegs.
    pub most_disks: usize,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "on {} pegs the graph is drawn for up to {} disks", self.pegs, self.most_disks)
    }
}

impl std::error::Error for TooLarge {}

impl Graph {
    pub fn of(puzzle: &Puzzle) -> Result<Graph, TooLarge> {
        let (board, disks) = (puzzle.board(), puzzle.disk_count());
        let pegs = board.peg_count();
        let most_disks = Graph::most_disks(board);
        if disks > most_disks {
            return Err(TooLarge { pegs, most_disks });
        }
        Ok(Graph { board, disks, points: pegs.pow(disks as u32) })
    }

    /// The most disks that are drawn on a board.
    pub fn most_disks(board: Board) -> usize {
        let pegs = board.peg_count();
        if pegs == 3 { MOST_POINTS } else { MOST_TANGLED_POINTS }.ilog(pegs) as usize
    }

    /// In the order of their indices.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        (0..self.points).filter_map(|index| self.position(index))
    }

    pub fn position(&self, index: usize) -> Option<Position> {
        let count = self.board.peg_count();
        let peg = |place| Peg::new(index / count.pow(place as u32) % count).unwrap_or(Peg::A);
        Position::from_pegs((0..self.disks).map(peg)).ok().filter(|_| index < self.points)
    }

    pub fn index(&self, position: &Position) -> usize {
        position.disks().rev().fold(0, |index, (_, peg)| index * self.board.peg_count() + peg.index())
    }

    /// A point within the unit circle. The largest disk picks a corner, where the drawing for the smaller
    /// disks stands mirrored, so that each of its own corners faces the copy that it is joined to.
    pub fn point(&self, position: &Position) -> (f32, f32) {
        let count = self.board.peg_count();
        let (mut x, mut y, mut radius) = (0.0, 0.0, 0.0);
        let (mut origin, mut stride) = (0, 1);
        for (_, peg) in position.disks().rev() {
            let corner = (origin + stride * peg.index()) % count;
            let ((across, down), growth) = (CORNERS[count - 3][corner], GROWTH[count - 3]);
            (x, y) = (x * growth + f32::from(across), y * growth + f32::from(down));
            radius = radius * growth + 1000.0;
            (origin, stride) = ((2 * corner + count - origin) % count, count - stride);
        }
        if self.disks == 0 { (0.0, 0.0) } else { (x / radius, y / radius) }
    }

    /// The legal moves from a position.
    pub fn edges_from(&self, position: &Position) -> Vec<Edge> {
        let (board, from) = (self.board, self.index(position));
        let pairs = board.pegs().flat_map(|from| board.pegs().map(move |to| (from, to)));
        pairs
            .filter_map(|(from, to)| board.try_move(position, from, to).ok())
            .map(|step| Edge { from, to: self.index(&position.after(step)), disk: step.disk })
            .collect()
    }

    /// Every legal move. One that can be taken back is listed once.
    pub fn edges(&self) -> Vec<Edge> {
        let is_listed = |edge: &Edge| self.is_one_way() || edge.from < edge.to;
        self.positions().flat_map(|position| self.edges_from(&position)).filter(is_listed).collect()
    }

    pub fn is_one_way(&self) -> bool {
        !self.board.allows(Peg::B, Peg::A)
    }

    pub fn drawing(&self) -> Drawing {
        Drawing {
            points: self.positions().map(|position| self.point(&position)).collect(),
            names: self.positions().collect(),
            edges: self.edges(),
            is_one_way: self.is_one_way(),
        }
    }

    pub fn journey(&self, timeline: &Timeline) -> Journey {
        let (route, puzzle) = (timeline.route(), timeline.route().puzzle());
        let drawing = format!("{} {} {}", self.board.peg_count(), self.board.rule(), self.disks);
        Journey {
            puzzle: format!("{drawing} {} {} {}", puzzle.start(), puzzle.goal(), route.length()),
            drawing,
            trail: self.trail(timeline),
            goal: self.index(&puzzle.goal()),
            exits: self.edges_from(&timeline.position()),
        }
    }

    /// The points along a shortest route: the timeline's own, if that is one.
    pub fn shortest(&self, timeline: &Timeline) -> Vec<usize> {
        let route = timeline.route();
        let found = self.shortest_path(route.puzzle());
        if !route.reaches_goal() || route.length() + 1 != found.len() as u128 {
            return found;
        }
        (0..=route.length()).map(|count| self.index(&route.position_after(count))).collect()
    }

    /// The graph is small enough to walk whole, which keeps the solver's search out of the board's download.
    fn shortest_path(&self, puzzle: &Puzzle) -> Vec<usize> {
        let start = self.index(&puzzle.start());
        let mut reached_from = vec![None; self.points];
        let mut queue = VecDeque::from([start]);
        while let Some(position) = queue.pop_front().and_then(|point| self.position(point)) {
            for Edge { from, to, .. } in self.edges_from(&position) {
                if to != start && reached_from[to].is_none() {
                    reached_from[to] = Some(from);
                    queue.push_back(to);
                }
            }
        }
        let goal = self.index(&puzzle.goal());
        let mut path: Vec<usize> = std::iter::successors(Some(goal), |&point| reached_from[point]).collect();
        path.reverse();
        path
    }

    /// The latest points that the timeline has been through, ending where it is.
    pub fn trail(&self, timeline: &Timeline) -> Vec<usize> {
        let moves = timeline.cursor().min(LONGEST_TRAIL);
        let behind = rows(timeline, timeline.cursor() - moves).take(moves as usize + 1);
        behind.map(|row| self.index(&row.position)).collect()
    }
}

impl Game {
    /// Takes the board to a position: by a move if it is one move on, else along the timeline if it lies there,
    /// else by starting from it.
    pub fn visit(&mut self, position: Position, now: f64) -> Result<(), GameError> {
        let timeline = self.timeline();
        let (here, cursor) = (timeline.position(), timeline.cursor());
        let visits = rows(timeline, 0).filter(|row| row.position == position).map(|row| row.number);
        let nearest = visits.min_by_key(|number| number.abs_diff(cursor));
        let moved = here.disks().zip(position.disks()).find(|(one, other)| one != other);
        let step = moved.and_then(|((_, from), (_, to))| timeline.board().try_move(&here, from, to).ok());
        match (nearest, step.filter(|&step| here.after(step) == position)) {
            (Some(number), _) if number + 1 == cursor => self.seek(number),
            (_, Some(step)) => self.move_disk(step.from, step.to, now)?,
            (Some(number), None) => self.seek(number),
            (None, None) => self.set_up(Change::Spell(End::Start, position.to_string()))?,
        }
        Ok(())
    }
}
