//! Which answers are refereed, and what each is told.

use hanoi_playground::game::{Game, Source};
use hanoi_playground::logic::Options;
use hanoi_playground::runs::{Grade, Inquiry, Phase, Request};

const LISTING: &str = include_str!("../../examples/hanoi.pl");
const PRINTING: &str = include_str!("../../examples/print-moves.pl");
const GRAMMAR: &str = include_str!("../../examples/grammar.pl");
const CALL_NOTATION: &str = include_str!("../../examples/hanoi.py");
const SWAPPED: &str = include_str!("../../examples/swapped-pegs.pl");

fn answer_all(inquiry: &mut Inquiry) {
    while inquiry.phase() == Phase::Answering {
        inquiry.advance(0.0);
    }
}

fn answered(program: &str, query: &str) -> Inquiry {
    let request = Request { program: program.into(), query: query.into(), notation: None };
    let mut inquiry = Inquiry::new(&request, Options::default(), 0.0);
    answer_all(&mut inquiry);
    inquiry
}

/// As `1 Shortest, 2 Illegal`, with `-` for moves that belong to no answer.
fn grades(inquiry: &Inquiry) -> String {
    let outcomes = inquiry.findings().rulings.outcomes().iter();
    let number = |answer: Option<usize>| answer.map_or("-".into(), |answer| (answer + 1).to_string());
    outcomes.map(|it| format!("{} {:?}", number(it.answer), it.grade)).collect::<Vec<_>>().join(", ")
}

fn check(cases: &[(&str, &str, &str)]) {
    let mut wrong = Vec::new();
    for &(program, query, expected) in cases {
        let found = grades(&answered(program, query));
        if found != expected {
            wrong.push(format!("{query}: {found}, not {expected}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// A recursion in which no word speaks of the puzzle, as a list in `l` and as output in `p`.
fn recursion(first: &str, second: &str, place: usize) -> String {
    let mut parts = vec!["X", "Y"];
    parts.insert(place, "[A-B]");
    let mut steps = vec![format!("p(M, {first})"), format!("p(M, {second})")];
    steps.insert(place, "format('~w -> ~w~n', [A, B])".into());
    format!(
        "l(0, _, _, _, []).\n\
         l(N, A, B, C, L) :- N > 0, M is N - 1, l(M, {first}, X), l(M, {second}, Y), append([{}], L).\n\
         p(0, _, _, _).\n\
         p(N, A, B, C) :- N > 0, M is N - 1, {}.\n",
        parts.join(", "),
        steps.join(", ")
    )
}

#[test]
fn other_pairs_get_no_ruling_even_beside_a_tower() {
    let others = "
        parent(tom, bob). parent(bob, ann).
        ancestor(X, Y) :- parent(X, Y).
        ancestor(X, Z) :- parent(X, Y), ancestor(Y, Z).
        edge(a, b). edge(a, c). edge(b, c).
        flight(hanoi, paris). flight(hanoi, rome). flight(paris, rome).
        graph([[1, 2], [1, 3], [2, 3]]).
        pairs(2, [a-b, a-c, b-c]).
        weighted([[4, a, b], [1, a, c], [2, b, c]]).
        ages([ann-3, bob-5]).
        river([move(left, right), move(right, left), move(left, right)]).
        blocks([move(c, table), move(b, c), move(a, b)]).
        stack([move(a, b)]).
        knight([move(1, 8), move(8, 3), move(3, 4)]).
        jugs([pour(a, b), pour(b, c), pour(c, a), pour(b, c), pour(a, b), pour(b, c), pour(c, a)]).
        rota(0, _, _, _, []).
        rota(N, A, B, C, [A-B|T]) :- N > 0, M is N - 1, rota(M, B, C, A, T).
    ";
    let queries = [
        "findall([X, Y], parent(X, Y), L)",
        "findall([X, Y], parent(tom, Y), L), X = tom",
        "findall([X, Y], ancestor(X, Y), L)",
        "findall([X, Y], edge(X, Y), L)",
        "setof(X-Y, edge(X, Y), L)",
        "findall(move(X, Y), edge(X, Y), L)",
        "findall([X, Y], flight(X, Y), L)",
        "findall([X, Y], (member(X, [a, b, c]), member(Y, [a, b, c])), L)",
        "L = [[a, b]]",
        "graph(G)",
        "pairs(2, L)",
        "weighted(G)",
        "ages(L)",
        "river(Plan)",
        "blocks(Plan)",
        "stack(Plan)",
        "knight(Tour)",
        "jugs(Plan)",
        "between(2, 4, N), rota(N, a, b, c, L)",
        "forall(edge(X, Y), format('~w -> ~w~n', [X, Y]))",
        "edge(X, Y), format('from ~w to ~w~n', [X, Y]), fail",
        "river(Plan), forall(member(move(X, Y), Plan), format('Move from ~w to ~w~n', [X, Y]))",
        "forall(between(1, 3, N), (M is N * N, format('~w ~w~n', [N, M])))",
    ];
    let about_the_tower = [
        "setof(X, M^(hanoi(3, a, c, b, M), member(X, M)), L)",
        "findall([a, T], (hanoi(3, a, c, b, M), member([a, T], M)), L)",
        "findall([N, K], (between(1, 2, N), hanoi(N, a, c, b, M), length(M, K)), L)",
        "findall(N-K, (between(1, 5, N), hanoi(N, a, c, b, M), length(M, K)), L)",
        "forall(between(1, 3, N), (hanoi(N, a, c, b, M), length(M, K), format('~w -> ~w~n', [N, K])))",
        "between(1, 4, N), \\+ \\+ (hanoi(N, a, c, b, M), length(M, K), format('~w disks: ~w moves~n', [N, K]))",
    ];
    let beside = format!("{LISTING}{others}");
    let alone = queries.map(|query| (others, query));
    let together = queries.iter().chain(&about_the_tower).map(|&query| (&beside[..], query));
    for (program, query) in alone.into_iter().chain(together) {
        let mut inquiry = answered(program, query);
        let transcript = &inquiry.findings().transcript;
        assert!(!transcript.entries().is_empty(), "{query} gives nothing");
        assert_eq!(grades(&inquiry), "", "{query}");
        assert!(inquiry.take_route().is_none(), "{query}");
    }
}

#[test]
fn facts_about_disks_are_no_moves() {
    let negation = include_str!("../../examples/negation.py");
    let pegs = "peg(a). peg(b). peg(c). on(1, a). on(2, a).\n\
        state(L) :- findall([Disk, Peg], on(Disk, Peg), L).";
    check(&[
        (negation, "", ""),
        (pegs, "findall([X, Y], (peg(X), peg(Y), X @< Y), L)", ""),
        (pegs, "findall(move(X, Y), (peg(X), peg(Y), X \\= Y), L)", ""),
        (pegs, "state(L)", ""),
        ("solitaire(Pegs, [move(1, 2, 3)]) :- Pegs = [1, 2].", "solitaire(_, L)", ""),
    ]);
}

#[test]
fn all_108_variants_reach_the_board_whatever_their_names() {
    let orders = ["A, B, C", "A, C, B", "B, A, C", "B, C, A", "C, A, B", "C, B, A"];
    let calls = orders.into_iter().flat_map(|first| orders.map(|second| (first, second)));
    for ((first, second), place) in calls.flat_map(|calls| [0, 1, 2].map(|place| (calls, place))) {
        let is_right = (first, second, place) == ("A, C, B", "C, B, A", 1);
        let program =
            recursion(first, second, place) + "list(L) :- l(3, 1, 3, 2, L).\nmain :- p(3, a, c, b).\n";
        for query in
            ["list(L)", "main", "member(N, [1, 2, 3]), l(N, x, z, y, L)", "p(1, a, c, b) ; p(3, a, c, b)"]
        {
            let mut inquiry = answered(&program, query);
            let case = format!("{query} with {first}; {second}; {place}: {}", grades(&inquiry));
            let outcomes = inquiry.findings().rulings.outcomes();
            assert_eq!(outcomes.len(), inquiry.findings().transcript.answer_count(), "{case}");
            assert!(outcomes.iter().all(|outcome| outcome.grade != Grade::NotJudged), "{case}");
            assert!(!is_right || outcomes.iter().all(|outcome| outcome.grade == Grade::Shortest), "{case}");
            assert!(inquiry.take_route().is_some(), "{case}");
        }
    }
}

#[test]
fn a_tower_is_known_by_its_recursion_its_words_or_its_moves() {
    let wrong = recursion("A, B, C", "C, B, A", 1);
    let one_call = "go(0, _, _, _, []).\n\
        go(Disks, A, B, C, [move(A, B)|L]) :- Disks > 0, M is Disks - 1, go(M, A, C, B, L).";
    let nested = "t(0, _, _, _, []).\n\
        t(N, A, B, C, [X, A-B, Y]) :- N > 0, M is N - 1, t(M, A, B, C, X), t(M, C, B, A, Y).";
    let by_sum = "s(0, _, _, []).\n\
        s(N, A, B, L) :- N > 0, M is N - 1, C is 6 - A - B, s(M, A, B, X), s(M, C, B, Y), append(X, [A-B|Y], L).";
    let lazy = "m(N, A, B, C, X) :- N > 0, M is N - 1, (m(M, A, B, C, X) ; X = A-B ; m(M, C, B, A, X)).";
    let numbered = format!("{PRINTING}\nhanoi(N) :- tower(N, 1, 3, 2).");
    let search = include_str!("../../examples/state-search.pl");
    check(&[
        (SWAPPED, "", "1 Illegal"),
        (SWAPPED, "hanoi(1, red, green, blue, M)", "1 Shortest"),
        (&wrong, "l(2, tom, bob, ann, L)", "1 Illegal"),
        (&wrong, "p(2, tom, bob, ann)", "1 Illegal"),
        (&wrong, "l(3, a, c, b, L), msort(L, Sorted)", "1 Illegal"),
        (one_call, "go(3, a, c, b, L)", "1 Illegal"),
        (nested, "t(2, a, c, b, Tree), flatten(Tree, L)", "1 Illegal"),
        (by_sum, "s(3, 1, 3, L)", "1 Illegal"),
        (lazy, "findall(X, m(3, a, c, b, X), L)", "1 Illegal"),
        (&numbered, "between(1, 2, N), hanoi(N)", "1 Shortest, 2 Shortest"),
        (search, "solve([1], Moves)", "1 Shortest"),
        (LISTING, "hanoi(3, a, c, b, M), msort(M, Sorted)", "1 Shortest"),
        (PRINTING, "tower(2, a, c, b), L = [[tom, bob]]", "1 Shortest"),
        (PRINTING, "tower(1, a, c, b)", "1 Shortest"),
        ("x([a-c, a-b, c-b, a-c, b-a, b-c, a-c]).", "x(L)", "1 Shortest"),
        ("% Tower of Hanoi\nx([move(a, c), move(a, c), move(b, c)]).", "x(L)", "1 Illegal"),
        ("x :- writeln('Move disk 1 from A to C'), writeln('Move disk 2 from A to C').", "x", "1 Illegal"),
    ]);
}

#[test]
fn every_answer_is_refereed() {
    let wrong = recursion("A, B, C", "C, B, A", 1);
    let both = format!("{wrong}{}", LISTING);
    let sizes = "between(1, 2, N), hanoi(N, a, c, b, M)";
    let call_notation = format!(
        "{CALL_NOTATION}\nfact(size(1), size(2))\nimplied_by(both(M), [size(N), moves(N, 'a', 'c', 'b', M)])"
    );
    let attempts = "try([a-c, a-c, b-c]).\ntry([a-c, a-b, c-b, a-c, b-a, b-c, a-c]).\ntry([a-b, c-b]).";
    let titled = format!(
        "{wrong}all :- forall(member(N, [2, 1]), (format('Hanoi with ~d disks~n', [N]), p(N, a, c, b)))."
    );
    check(&[
        (SWAPPED, "between(1, 3, N), hanoi(N, a, c, b, M)", "1 Shortest, 2 Illegal, 3 Illegal"),
        (LISTING, "between(0, 2, N), hanoi(N, a, c, b, M)", "2 Shortest, 3 Shortest"),
        (PRINTING, "member(N, [3, 2, 1]), tower(N, c, a, b)", "1 Shortest, 2 Shortest, 3 Shortest"),
        (&wrong, "between(1, 3, N), p(N, a, c, b)", "1 Shortest, 2 Illegal, 3 Illegal"),
        (&wrong, "between(1, 2, N), p(N, a, c, b), N < 2", "1 Shortest, - Illegal"),
        (&both, "hanoi(4, a, c, b, M), l(2, a, c, b, L)", "1 Illegal"),
        (attempts, "try(L)", "1 Illegal, 2 Shortest, 3 Illegal"),
        (&SWAPPED.replace("Spare, To, From, After", "_, To, From, After"), sizes, "1 Shortest, 2 NotJudged"),
        (GRAMMAR, "between(1, 2, N), phrase(tower(N, a, c, b), M)", "1 Shortest, 2 Shortest"),
        (&call_notation, "both(M)", "1 Shortest, 2 Shortest"),
        (&wrong, "p(3, a, c, b) ; p(2, a, c, b)", "1 Illegal, 2 Illegal"),
        (&titled, "all", "1 Illegal"),
    ]);
}

#[test]
fn a_list_and_its_reverse_get_the_verdict_of_the_better() {
    let accumulating = "h(0, _, _, _, M, M).
        h(N, A, B, C, M0, M) :- N > 0, K is N - 1, h(K, A, C, B, M0, M1), h(K, C, B, A, [move(A, B)|M1], M).
        flip([], M, M).
        flip([X|Rest], Seen, M) :- flip(Rest, [X|Seen], M).
        both(N, R, M) :- h(N, a, c, b, [], R), reverse(R, M).";
    let wrong = accumulating.replace("h(K, C, B, A,", "h(K, C, A, B,");
    check(&[
        (accumulating, "h(3, a, c, b, [], R), reverse(R, M)", "1 Shortest"),
        (accumulating, "h(2, a, c, b, [], R), flip(R, [], M)", "1 Shortest"),
        (accumulating, "between(1, 2, N), h(N, x, y, z, [], R), reverse(R, M)", "1 Shortest, 2 Shortest"),
        (accumulating, "both(3, R, M)", "1 Shortest"),
        (accumulating, "h(3, a, c, b, [], R)", "1 Illegal"),
        (accumulating, "h(3, a, c, b, [], R), msort(R, M)", "1 Illegal"),
        (LISTING, "hanoi(3, a, c, b, M), reverse(M, R)", "1 Shortest"),
        (SWAPPED, "hanoi(3, a, c, b, M), reverse(M, R)", "1 Illegal"),
    ]);
    let faulty = answered(&wrong, "h(3, a, c, b, [], R), reverse(R, M)");
    let (_, ruling) = faulty.findings().rulings.worst().unwrap();
    assert_eq!((ruling.verdict.name(), ruling.legal.len()), ("illegal", 4));
}

#[test]
fn towers_that_are_printed_with_nothing_between_them_are_told_apart() {
    let loops = "all :- forall(between(1, 3, N), p(N, a, c, b)).\nstray :- writeln('a -> c'), p(2, a, c, b).";
    let right = recursion("A, C, B", "C, B, A", 1) + loops;
    check(&[
        (PRINTING, "forall(between(1, 3, N), tower(N, a, c, b))", "1 Shortest"),
        (PRINTING, "forall(member(N, [3, 1, 4, 2]), tower(N, left, right, center))", "1 Shortest"),
        (PRINTING, "between(1, 3, N), tower(N, 1, 3, 2), fail", "- Shortest"),
        (&right, "forall(between(1, 2, N), p(N, a, c, b))", "1 Shortest"),
        (&right, "p(2, a, c, b), p(1, a, c, b)", "1 Shortest"),
        (&right, "all", "1 Shortest"),
        (&right, "stray", "1 Illegal"),
    ]);

    let orders = ["A, B, C", "A, C, B", "B, A, C", "B, C, A", "C, A, B", "C, B, A"];
    for (first, second) in orders.into_iter().flat_map(|first| orders.map(|second| (first, second))) {
        for place in 0..3 {
            let found = grades(&answered(&(recursion(first, second, place) + loops), "all"));
            let is_right = (first, second, place) == ("A, C, B", "C, B, A", 1);
            assert_eq!(found == "1 Shortest", is_right, "{first}; {second}; {place}: {found}");
        }
    }
}

#[test]
fn the_end_of_a_tower_that_is_printed_again_is_not_judged() {
    let two_base_cases =
        format!("{PRINTING}\ntower(1, A, B, _) :- format('Move disk 1 from ~w to ~w~n', [A, B]).");
    let found = grades(&answered(&two_base_cases, "tower(2, a, c, b)"));
    assert_eq!(found, "1 Shortest, 2 NotJudged, 3 Shortest, 4 NotJudged");
}

#[test]
fn the_worst_ruling_speaks_for_the_run_on_every_page() {
    let query = "between(1, 150, I), N is 1 + I // 150, hanoi(N, a, c, b, M)";
    let mut inquiry = answered(SWAPPED, query);
    let state = |inquiry: &Inquiry| {
        let rulings = &inquiry.findings().rulings;
        let (index, ruling) = rulings.worst().unwrap();
        (rulings.outcomes().len(), index, ruling.verdict.name())
    };
    assert_eq!(state(&inquiry), (100, 0, "shortest"));
    assert!(inquiry.take_route().is_some());
    inquiry.search_on(0.0);
    answer_all(&mut inquiry);
    assert_eq!(state(&inquiry), (150, 149, "illegal"));
    assert!(inquiry.take_route().is_none());
}

#[test]
fn only_the_first_answer_is_tied_to_the_proof() {
    let mut inquiry = answered(LISTING, "between(0, 2, N), hanoi(N, a, c, b, M)");
    assert_eq!(inquiry.take_route().map(|route| route.length()), Some(1));
    assert!(inquiry.findings().rulings.traced().is_none());

    let inquiry = answered(LISTING, "between(1, 3, N), hanoi(N, a, c, b, M)");
    let route = |index: usize| inquiry.findings().rulings.route(index).unwrap().clone();
    let mut game = Game::opening().unwrap();
    game.play_answer(route(0));
    game.play_other_answer(route(2));
    assert_eq!((game.source(), game.timeline().length(), game.can_return()), (Source::OtherAnswer, 7, true));
    game.offer_answer(None);
    assert_eq!(game.source(), Source::EarlierRun);
    game.play_answer(route(0));
    game.play_other_answer(route(0));
    assert_eq!(game.source(), Source::Program);
}
