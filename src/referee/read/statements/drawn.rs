//! The start and the goal, where the pegs are drawn before the moves.

use std::ops::Range;

use crate::puzzle::MIN_PEGS;
use crate::referee::parsed::{ParsedList, PegId};
use crate::referee::read::positions::{Caption, Drawing, Positions};
use crate::referee::trial::{Trial, is_legal_from};

/// How many drawings are tried as the start.
const MOST_TRIED: usize = 20;
/// So many moves from a scattered start may happen to be legal from a tower too.
const LEGAL_BY_CHANCE: usize = 6;

/// `needed` is the number of disks that the moves suggest. A discussion also draws where its parts start and end.
pub fn take(
    positions: &Positions,
    lead: Range<usize>,
    needed: usize,
    is_discussion: bool,
    list: &mut ParsedList,
) {
    let shown: Vec<&Drawing> = positions.stacks_within(lead).take(MOST_TRIED).collect();
    if shown.is_empty() || !positions.are_labelled && positions.names.len() > list.names.len().max(MIN_PEGS) {
        return;
    }
    let ids = peg_ids(positions, list);
    let pegs = |drawing: &Drawing| {
        drawing.pegs.iter().map(|&peg| *ids.get(peg as usize)?).collect::<Option<Vec<PegId>>>()
    };
    let (goals, others): (Vec<&Drawing>, Vec<&Drawing>) =
        shown.iter().partition(|it| it.caption == Caption::Goal);
    let trial = Trial::over(&list.moves);
    let plays_as_a_tower = trial.is_solved() || trial.legal > LEGAL_BY_CHANCE;
    let leads_to = |drawing: &Drawing, moves: usize| {
        pegs(drawing).is_some_and(|start| is_legal_from(&start, &list.moves[..moves]))
    };

    // A drawing may also be a goal, an example, or printed ahead of its own move. The moves tell which.
    let start = others.iter().find(|drawing| leads_to(drawing, list.moves.len())).or_else(|| {
        others.iter().find(|drawing| match drawing.caption {
            Caption::Start if plays_as_a_tower => {
                drawing.pegs.len() >= needed && (!is_discussion || drawing.is_tower())
            }
            Caption::Start => true,
            _ => !trial.is_solved() && leads_to(drawing, 1),
        })
    });
    let tall_enough = shown.iter().find(|drawing| drawing.pegs.len() >= needed);
    let Some(disks) = start.or(tall_enough).map(|drawing| drawing.pegs.len()) else { return };
    list.stated.disks = Some(disks);
    let start = start.and_then(|drawing| pegs(drawing));

    let goals: Vec<Vec<PegId>> =
        goals.into_iter().filter_map(pegs).filter(|goal| goal.len() == disks).collect();
    let reached = goals.iter().find(|goal| goal.iter().all(|&peg| Some(peg) == trial.tower()));
    let is_tower = |goal: &&Vec<PegId>| goal.iter().all(|&peg| peg == goal[0]);
    let may_be_scattered = start.is_some() && !(is_discussion && trial.is_solved());
    if let Some(goal) = reached.or(goals.iter().find(|goal| may_be_scattered || is_tower(goal))) {
        list.stated.goal.clone_from(goal);
    }
    if let Some(start) = start {
        list.stated.start = start;
    }
}

/// The list's peg for each that is drawn: by its label, else by counting from the list's first name.
fn peg_ids(positions: &Positions, list: &mut ParsedList) -> Vec<Option<PegId>> {
    let has_label = |name: &String| positions.names.iter().any(|label| label.eq_ignore_ascii_case(name));
    if list.names.iter().all(has_label) {
        let mut ids = Vec::new();
        for label in &positions.names {
            ids.push(Some(list.add_name(label)));
        }
        return ids;
    }
    let first =
        [b'0', b'1', b'A'].into_iter().find(|&first| list.find(&char::from(first).to_string()).is_some());
    (0..positions.names.len() as u8).map(|peg| list.find(&char::from(first? + peg).to_string())).collect()
}
