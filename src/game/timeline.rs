use std::rc::Rc;

use super::error::GameError;
use super::move_list::MoveList;
use super::route::{Origin, Route};
use crate::puzzle::{Board, Counters, Move, Peg, Position, Puzzle};
use crate::referee::Foul;

/// A route, the player's own moves where they leave it, and a cursor. Every view is a function of this.
#[derive(Clone, Debug)]
pub struct Timeline {
    route: Rc<Route>,
    detour: Option<Detour>,
    cursor: u128,
}

#[derive(Clone, Debug)]
struct Detour {
    /// How many of the route's moves come first.
    after: u128,
    hand: MoveList,
}

impl Timeline {
    pub fn new(route: Rc<Route>) -> Timeline {
        Timeline { route, detour: None, cursor: 0 }
    }

    pub fn route(&self) -> &Route {
        &self.route
    }

    pub fn board(&self) -> Board {
        self.route.puzzle().board()
    }

    /// How many moves have been made.
    pub fn cursor(&self) -> u128 {
        self.cursor
    }

    pub fn length(&self) -> u128 {
        self.detour().map_or(self.route.length(), |(after, hand)| after + hand.len() as u128)
    }

    /// The player's own moves, and how many of the route's come before them.
    pub fn detour(&self) -> Option<(u128, &[Move])> {
        self.detour.as_ref().map(|detour| (detour.after, detour.hand.moves()))
    }

    pub fn position(&self) -> Position {
        self.position_after(self.cursor)
    }

    pub(super) fn position_after(&self, count: u128) -> Position {
        match self.on_detour(count) {
            Some((hand, count)) => hand.position_after(count),
            None => self.route.position_after(count),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.position() == self.route.puzzle().goal()
    }

    pub fn last_move(&self) -> Option<Move> {
        self.move_after(self.cursor.checked_sub(1)?)
    }

    pub fn next_move(&self) -> Option<Move> {
        self.move_after(self.cursor)
    }

    pub fn reaches_goal(&self) -> bool {
        match &self.detour {
            Some(detour) => detour.hand.end() == self.route.puzzle().goal(),
            None => self.route.reaches_goal(),
        }
    }

    /// The program's illegal move, once the cursor has come to it.
    pub fn obstacle(&self) -> Option<Foul> {
        self.route.obstacle().filter(|_| self.detour.is_none() && self.cursor == self.length())
    }

    /// What is left to solve: the way from the cursor's position to the goal.
    pub fn puzzle_ahead(&self) -> Puzzle {
        Puzzle::new(self.board(), self.position(), self.route.puzzle().goal())
            .expect("legal moves keep every disk on the board")
    }

    /// Whether the counters mean anything in this puzzle.
    pub fn has_counters(&self) -> bool {
        self.board() == Board::CLASSIC && self.route.goal_peg().is_some()
    }

    /// The counters, if the position is on the shortest line from a whole tower to the goal.
    pub fn counters(&self) -> Option<Counters> {
        let (home, goal) = self.counted_pegs()?;
        Counters::at(&self.position(), home, goal)
    }

    /// The two ends of the line that the counters count along.
    pub(super) fn counted_pegs(&self) -> Option<(Peg, Peg)> {
        let (start, goal) = (self.route.puzzle().start(), self.route.goal_peg()?);
        // After a change of goal the start may be scattered. Its largest disk shows where the tower stood.
        let home = match start.tower_peg() {
            Some(peg) => peg,
            None => start.disks().map(|(_, peg)| peg).rfind(|&peg| peg != goal).unwrap_or(Peg::A),
        };
        self.has_counters().then_some((home, goal))
    }

    /// Moves the cursor, no further than the end.
    pub fn seek(&mut self, cursor: u128) {
        self.cursor = cursor.min(self.length());
    }

    /// Makes a move. The timeline's own next move only advances it; any other replaces what lay ahead.
    pub fn make(&mut self, from: Peg, to: Peg) -> Result<(), GameError> {
        let position = self.position();
        let step = self.board().try_move(&position, from, to)?;
        if self.move_after(self.cursor) != Some(step) {
            match &mut self.detour {
                Some(Detour { after, hand }) if *after < self.cursor => {
                    hand.truncate((self.cursor - *after) as usize);
                    hand.push(step)?;
                }
                _ if self.route.move_after(self.cursor) == Some(step) => self.detour = None,
                _ => {
                    let mut hand = MoveList::new(position);
                    hand.push(step)?;
                    self.detour = Some(Detour { after: self.cursor, hand });
                }
            }
        }
        self.cursor += 1;
        Ok(())
    }

    /// Takes the player's moves past the cursor off the timeline.
    pub(super) fn take_moves_ahead(&mut self) -> Vec<Move> {
        let Some(Detour { after, hand }) = &mut self.detour else { return Vec::new() };
        let kept = self.cursor.saturating_sub(*after) as usize;
        let taken = hand.moves()[kept..].to_vec();
        hand.truncate(kept);
        if kept == 0 {
            self.detour = None;
        }
        taken
    }

    /// Undoes [`Timeline::take_moves_ahead`], and leaves the cursor at the end.
    pub(super) fn put_back(&mut self, moves: &[Move]) {
        self.seek(self.length());
        for step in moves {
            self.make(step.from, step.to).expect("these moves were made from this position before");
        }
    }

    /// Takes another route with the same moves, for the sake of its names.
    pub(super) fn adopt(&mut self, route: &Rc<Route>) {
        if self.route.origin() == Origin::Program && self.route.has_moves_of(route) {
            self.route = Rc::clone(route);
        }
    }

    pub(super) fn move_after(&self, count: u128) -> Option<Move> {
        match self.on_detour(count) {
            Some((hand, count)) => hand.moves().get(count).copied(),
            None => self.route.move_after(count),
        }
    }

    /// The player's moves, and how many of them are among the first `count`, if the detour has begun.
    fn on_detour(&self, count: u128) -> Option<(&MoveList, usize)> {
        let detour = self.detour.as_ref()?;
        Some((&detour.hand, count.checked_sub(detour.after)? as usize))
    }
}
