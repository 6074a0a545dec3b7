//! The views of a run, against a plain recursion.

mod calls;
mod proof;

use hanoi_playground::logic::Options;
use hanoi_playground::runs::{Inquiry, Phase, Request};

use crate::support::textbook_stacks;

const CALL: &str = include_str!("../../../examples/hanoi.py");
const PROLOG: &str = include_str!("../../../examples/hanoi.pl");
const PRINTING: &str = include_str!("../../../examples/print-moves.pl");

/// The first four arguments of a goal, as the textbook function notes them.
fn arguments(goal: &str) -> String {
    let inside = goal.split_once('(').map_or("", |(_, inside)| inside).replace(['\'', ')'], "");
    inside.split(", ").take(4).collect::<Vec<_>>().join(" ")
}

fn request(program: &str, query: &str) -> Request {
    Request { program: program.into(), query: query.into(), notation: None }
}

fn finished(request: &Request) -> Inquiry {
    let mut inquiry = Inquiry::new(request, Options::default(), 0.0);
    while inquiry.phase() != Phase::Done {
        inquiry.advance(0.0);
    }
    inquiry
}

/// Ways to write the function, each with a query for four disks from `a` to `c`.
const STYLES: [(&str, &str); 8] = [
    (CALL, "moves(4, 'a', 'c', 'b', M)"),
    (PROLOG, "hanoi(4, a, c, b, M)"),
    (PRINTING, "tower(4, a, c, b)"),
    (
        "h(0, _, _, _, M, M).
         h(N, A, B, C, M0, M) :- N > 0, K is N - 1, h(K, A, C, B, M0, [move(A, B)|M1]), h(K, C, B, A, M1, M).",
        "h(4, a, c, b, M, [])",
    ),
    (
        "h(0, _, _, _, M, M).
         h(N, A, B, C, M0, M) :- N > 0, K is N - 1, h(K, A, C, B, M0, M1), h(K, C, B, A, [move(A, B)|M1], M).",
        "h(4, a, c, b, [], R), reverse(R, M)",
    ),
    (
        "h(0, _, _, _) --> [].
         h(N, A, B, C) --> {N > 0, K is N - 1}, h(K, A, C, B), [move(A, B)], h(K, C, B, A).",
        "phrase(h(4, a, c, b), M)",
    ),
    (
        "h(N, A, B, C, M) :- ( N =:= 0 -> M = []
           ; K is N - 1, h(K, A, C, B, X), h(K, C, B, A, Y), append(X, [move(A, B)|Y], M) ).",
        "h(4, a, c, b, M)",
    ),
    (
        "h(0, _, _, _, []) :- !.
         h(N, A, B, C, M) :- K is N - 1, h(K, C, B, A, Y), h(K, A, C, B, X), append(X, [move(A, B)|Y], M).",
        "h(4, a, c, b, M)",
    ),
];
