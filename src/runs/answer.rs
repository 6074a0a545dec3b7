//! Finds the lists in an answer that have the form of moves: `move(From, To)`, `[From, To]`, `From-To` or
//! the like, each with or without a disk's number in front.

use rustc_hash::FxHashSet;

use super::lists::{self, fingerprint, parts_of, word};
use super::recognition::{Context, Wording};
use super::topic::{Call, Topic, Topics, topic_of};
use crate::logic::{Term, Terms, View};
use crate::puzzle::MAX_PEGS;
use crate::referee::Listing;

/// Goals that only join or wrap other goals.
const CONNECTIVES: [&str; 6] = [",", ";", "->", "*->", "once", "time"];
const COLLECTORS: [&str; 3] = ["findall", "bagof", "aggregate_all"];
/// Their lists are sorted or cut into pages, and so are never a whole sequence of moves.
const REARRANGERS: [&str; 2] = ["setof", "findnsols"];

pub(super) struct ListedMoves {
    /// The list, and then its reverse if the answer holds that too. An accumulator is built backwards, so
    /// either of the two may be the solution.
    pub versions: Vec<PairList>,
    pub context: Context,
}

pub(super) struct PairList {
    items: Vec<Term>,
    pub listing: Listing,
    pub fingerprint: u32,
    /// In the order in which they are first named.
    pegs: Vec<String>,
    is_of_move_terms: bool,
}

/// The longest list in each of the goals that are most surely about the puzzle. What other goals make of
/// such a list, by sorting it or cutting it up, is no solution of its own.
pub(super) fn listed_moves(terms: &Terms, answer: Term, topics: &mut Topics) -> Vec<ListedMoves> {
    let mut holders = Vec::new();
    for goal in goals_of(terms, answer) {
        let rearranges = terms.call(goal).is_some_and(|(name, _)| REARRANGERS.contains(&name));
        if !rearranges && let Some(list) = longest_list(terms, goal) {
            holders.push((goal, topics.main_calls(terms, goal), list));
        }
    }
    let rank = |calls: &[Call]| (topic_of(calls), !calls.is_empty());
    let best = holders.iter().map(|(_, calls, _)| rank(calls)).max();
    let mut seen = FxHashSet::default();
    let mut found = Vec::new();
    for (goal, calls, list) in holders {
        if Some(rank(&calls)) != best || !seen.insert((list.items.clone(), arguments_of(terms, goal))) {
            continue;
        }
        let mut context = context_of(terms, goal, &calls);
        // A library goal such as `flatten/2` may finish the list that another goal began.
        if calls.is_empty() {
            let whole = context_of(terms, answer, &topics.main_calls(terms, answer));
            if whole.topic == Topic::Tower && list.pegs.iter().all(|peg| whole.arguments.contains(peg)) {
                context = whole;
            }
        }
        context.wording = match terms.call(goal) {
            Some((name, _)) if COLLECTORS.contains(&name) => Wording::Collected,
            _ if list.is_of_move_terms => Wording::MoveTerms,
            _ => Wording::Pairs,
        };
        let reverse = reverse_in(terms, answer, &list.items);
        found.push(ListedMoves { versions: [list].into_iter().chain(reverse).collect(), context });
    }
    found
}

fn reverse_in(terms: &Terms, answer: Term, items: &[Term]) -> Option<PairList> {
    let is_reverse = |other: &Vec<Term>| other != items && other.iter().rev().eq(items);
    read_list(terms, lists::lists_in(terms, answer).into_iter().find(is_reverse)?)
}

/// The goals that hold a list of compound terms. Where none of them can be read, one may be moves with a
/// fault, such as a peg that was left unbound.
pub(super) fn holders_of_structures(terms: &Terms, answer: Term) -> Vec<Term> {
    let is_list_of_structures = |&list: &Term| match terms.call(list) {
        Some(("[|]", &[first, _])) => !terms.args(first).is_empty(),
        _ => false,
    };
    let mut goals = goals_of(terms, answer);
    goals.retain(|&goal| terms.args(goal).iter().any(is_list_of_structures));
    goals
}

/// What a goal with these main calls says about the moves that come of it.
pub(super) fn context_of(terms: &Terms, goal: Term, calls: &[Call]) -> Context {
    let maker = calls.first().map_or(goal, |call| call.term);
    let is_open = |&argument: &Term| matches!(terms.view(argument), View::Var(_));
    Context {
        topic: topic_of(calls),
        is_repeated: calls.len() > 1 || terms.args(maker).iter().any(is_open),
        predicate: terms.call(maker).map_or("", |(name, _)| name).to_owned(),
        // Of several calls, any one may have made the moves.
        arguments: if calls.len() == 1 { arguments_of(terms, maker) } else { Vec::new() },
        wording: Wording::Pairs,
        error: None,
    }
}

fn goals_of(terms: &Terms, answer: Term) -> Vec<Term> {
    let mut goals = Vec::new();
    let mut pending = vec![answer];
    let mut seen = FxHashSet::default();
    while let Some(goal) = pending.pop() {
        if !seen.insert(goal) {
            continue;
        }
        match terms.call(goal) {
            Some((name, inner)) if CONNECTIVES.contains(&name) => pending.extend(inner.iter().rev()),
            _ => goals.push(goal),
        }
    }
    goals
}

fn longest_list(terms: &Terms, goal: Term) -> Option<PairList> {
    let mut longest: Option<PairList> = None;
    let mut pending = vec![goal];
    let mut seen = FxHashSet::default();
    while let Some(holder) = pending.pop() {
        for &argument in terms.args(holder) {
            if !seen.insert(argument) {
                continue;
            }
            if terms.call(argument).is_some_and(|(name, _)| name != "[|]") {
                pending.push(argument);
            } else if let Some(list) = terms.items(argument).and_then(|items| read_list(terms, items))
                && list.listing.move_count() > longest.as_ref().map_or(0, |it| it.listing.move_count())
            {
                longest = Some(list);
            }
        }
    }
    longest
}

/// The atoms and integers among a goal's arguments, in order.
fn arguments_of(terms: &Terms, goal: Term) -> Vec<String> {
    terms.args(goal).iter().filter_map(|&argument| word(terms, argument)).collect()
}

fn read_list(terms: &Terms, items: Vec<Term>) -> Option<PairList> {
    let mut listing = Listing::default();
    let mut pegs = Vec::new();
    let mut is_of_move_terms = true;
    for &item in &items {
        let (disk, from, to) = match parts_of(terms, item)?[..] {
            [from, to] => (None, from, to),
            [disk, from, to] => (Some(word(terms, disk)?.parse().ok()?), from, to),
            _ => return None,
        };
        let from = word(terms, from)?;
        let to = word(terms, to)?;
        is_of_move_terms &= terms.call(item).is_some_and(|(name, _)| name == "move");
        listing.push(disk, &from, &to);
        for peg in [from, to] {
            if !pegs.contains(&peg) {
                pegs.push(peg);
            }
        }
        if pegs.len() > MAX_PEGS {
            return None;
        }
    }
    Some(PairList { fingerprint: fingerprint(terms, &items), items, listing, pegs, is_of_move_terms })
}
