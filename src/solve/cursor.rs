use std::slice;

use super::parts::{Job, Node, Part};
use crate::puzzle::{Move, Position};

/// A place in a [`Plan`](super::Plan), and an iterator over the moves that follow it.
#[derive(Clone, Debug)]
pub struct Cursor<'plan> {
    nodes: &'plan [Node],
    /// What is left of each transfer under way, outermost first.
    stack: Vec<slice::Iter<'plan, Part>>,
    position: Position,
}

impl<'plan> Cursor<'plan> {
    pub(super) fn new(start: Position, route: &'plan [Part], nodes: &'plan [Node], offset: u128) -> Self {
        let mut cursor = Cursor { nodes, stack: vec![route.iter()], position: start };
        cursor.pass_over(offset);
        cursor
    }

    /// The position before the next move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Takes in one stride every transfer that ends within `moves`.
    fn pass_over(&mut self, mut moves: u128) {
        while moves > 0 {
            match self.next_part() {
                None => return,
                Some(Part::Move(step)) => {
                    self.position = self.position.after(step);
                    moves -= 1;
                }
                Some(Part::Transfer(node)) => {
                    let Node { job, body } = &self.nodes[node as usize];
                    if body.total <= moves {
                        match job {
                            Job::Transfer(it) => self.position.carry(it.disks.clone(), it.from, it.to),
                            Job::Rearrange(ends) => self.position.rearrange(&ends[0], &ends[1]),
                        }
                        moves -= body.total;
                    } else {
                        self.stack.push(body.parts.iter());
                    }
                }
            }
        }
    }

    fn next_part(&mut self) -> Option<Part> {
        loop {
            if let Some(&part) = self.stack.last_mut()?.next() {
                return Some(part);
            }
            self.stack.pop();
        }
    }
}

impl Iterator for Cursor<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        loop {
            match self.next_part()? {
                Part::Move(step) => {
                    self.position = self.position.after(step);
                    return Some(step);
                }
                Part::Transfer(node) => self.stack.push(self.nodes[node as usize].body.parts.iter()),
            }
        }
    }
}
