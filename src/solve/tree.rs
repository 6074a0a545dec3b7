//! A plan as the tree of calls that it stands for. Only the calls that are asked for are made.

use serde::Serialize;

use super::parts::{Job, Node, Part, Sequence, Transfer};
use super::plan::Plan;
use crate::puzzle::{Disk, Move, Peg, Position};

/// A run of disks on its way from one peg to another, and the role that each peg plays meanwhile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Carry {
    pub smallest: Disk,
    pub largest: Disk,
    pub source: Peg,
    pub target: Peg,
    /// The other pegs that it may use.
    pub spares: Vec<Peg>,
}

/// What a call has to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Task {
    Carry(Carry),
    /// Take the smallest disks from one position to another, which are not both towers.
    Rearrange(Box<[Position; 2]>),
}

/// One place in the unfolded tree: a transfer, a single move, or the whole plan.
#[derive(Clone, Copy)]
pub(crate) struct Call<'plan> {
    nodes: &'plan [Node],
    work: Work<'plan>,
    /// How many of the plan's moves come before it.
    pub before: u128,
}

#[derive(Clone, Copy)]
enum Work<'plan> {
    Move(Move),
    /// A plan that is not one transfer, since it starts or ends with the disks scattered.
    Route(&'plan Plan),
    Transfer(&'plan Node),
}

impl<'plan> Call<'plan> {
    pub fn root(plan: &'plan Plan) -> Self {
        let work = match plan.route.parts[..] {
            [Part::Transfer(only)] => Work::Transfer(&plan.nodes[only as usize]),
            _ => Work::Route(plan),
        };
        Call { nodes: &plan.nodes, work, before: 0 }
    }

    pub fn moves(&self) -> u128 {
        self.body().map_or(1, |body| body.total)
    }

    /// False for a move that its caller makes itself.
    pub fn is_call(&self) -> bool {
        self.body().is_some()
    }

    pub fn task(&self) -> Task {
        match self.work {
            Work::Move(Move { disk, from, to }) => Task::Carry(Carry {
                smallest: disk,
                largest: disk,
                source: from,
                target: to,
                spares: Vec::new(),
            }),
            Work::Route(plan) => {
                Task::Rearrange(Box::new([0, plan.total()].map(|made| plan.moves_from(made).position())))
            }
            Work::Transfer(Node { job: Job::Rearrange(ends), .. }) => Task::Rearrange(ends.clone()),
            Work::Transfer(Node { job: Job::Transfer(Transfer { disks, from, to, pegs }), .. }) => {
                Task::Carry(Carry {
                    smallest: *disks.start(),
                    largest: *disks.end(),
                    source: *from,
                    target: *to,
                    spares: pegs.without(*from).without(*to).iter().collect(),
                })
            }
        }
    }

    /// What it does, in order. A transfer of one move is the base case, and has no steps.
    pub fn steps(&self) -> Vec<Call<'plan>> {
        let parts = match self.work {
            Work::Route(plan) => &plan.route.parts[..],
            Work::Transfer(node) if node.body.total > 1 => &node.body.parts,
            _ => &[],
        };
        let mut before = self.before;
        let step = |part: &Part| {
            let work = match *part {
                Part::Move(step) => Work::Move(step),
                Part::Transfer(node) => Work::Transfer(&self.nodes[node as usize]),
            };
            let step = Call { nodes: self.nodes, work, before };
            before += step.moves();
            step
        };
        parts.iter().map(step).collect()
    }

    fn body(&self) -> Option<&'plan Sequence> {
        match self.work {
            Work::Move(_) => None,
            Work::Route(plan) => Some(&plan.route),
            Work::Transfer(node) => Some(&node.body),
        }
    }
}
