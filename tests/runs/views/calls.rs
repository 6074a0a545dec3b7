use hanoi_playground::runs::views::{CallState, Calls, Snapshot};

use super::{PRINTING, STYLES, arguments, finished, request, textbook_stacks};

fn calls(program: &str, query: &str) -> Calls {
    let mut calls = Calls::new(&request(program, query)).unwrap();
    while calls.advance() {}
    calls
}

fn goals(snapshot: &Snapshot) -> Vec<&str> {
    snapshot.stack.iter().map(|row| row.goal.as_str()).collect()
}

/// Each moment's innermost call.
fn story(calls: &mut Calls) -> Vec<String> {
    let tops = (0..calls.moment_count()).filter_map(|moment| calls.at_moment(moment));
    let told = |snapshot: Snapshot| match snapshot.stack.last().unwrap() {
        _ if snapshot.is_answer => "answer".to_owned(),
        top => format!("{:?} {}", top.state, top.goal),
    };
    tops.map(told).collect()
}

#[test]
fn backtracking_is_told_as_in_the_box_model() {
    let mut calls = calls("p(X) :- q(X), X > 1.\nq(1).\nq(2).", "p(X)");
    let expected = [
        "Running p(_)",
        "Succeeded q(1)",
        "Failed 1>1",
        "Retrying q(_)",
        "Succeeded q(2)",
        "Succeeded 2>1",
        "Succeeded p(2)",
        "answer",
    ];
    assert_eq!(story(&mut calls), expected);
}

#[test]
fn each_move_leads_to_the_textbook_s_stack() {
    for (program, query) in STYLES {
        let mut calls = calls(program, query);
        assert!(calls.link(15, program == PRINTING), "{program}");
        for (index, stack) in textbook_stacks(4, ["a", "c", "b"]).iter().enumerate() {
            let snapshot = calls.at_move(index).expect(program);
            let is_tower =
                |goal: &&str| ["h(", "hanoi(", "moves(", "tower("].iter().any(|it| goal.starts_with(it));
            let towers: Vec<String> = goals(&snapshot)
                .into_iter()
                .map(|goal| goal.trim_start_matches("phrase("))
                .filter(is_tower)
                .map(arguments)
                .collect();
            assert_eq!(&towers, stack, "move {index} of {program}");
        }
    }
}

#[test]
fn a_printed_line_leads_to_the_call_that_printed_it() {
    let mut calls = calls(PRINTING, "");
    calls.link(7, true);
    let output = finished(&request(PRINTING, "")).findings().transcript.output();
    let snapshot = calls.at_output(output.find("Move disk 3").unwrap()).unwrap();
    assert_eq!((goals(&snapshot)[0], snapshot.stack.len()), ("tower(3, left, right, center)", 2));
    assert_eq!(
        (snapshot.stack[1].printed.as_str(), snapshot.made),
        ("Move disk 3 from left to right", Some(4))
    );
}

#[test]
fn printed_moves_are_found_among_other_lines_and_in_a_run_that_is_cut_short() {
    let program = "go(N) :- write('Solving it'), nl, h(N, a, c, b), write('Done.'), nl.
        h(0, _, _, _) :- !.
        h(N, A, B, C) :- K is N - 1, h(K, A, C, B), write(A), write(' -> '), write(B), nl, h(K, C, B, A).";
    for disks in [3, 12] {
        let mut calls = calls(program, &format!("go({disks})"));
        assert!(calls.link((1 << disks) - 1, true));
        for (index, stack) in textbook_stacks(disks, ["a", "c", "b"]).iter().enumerate().take(40) {
            let snapshot = calls.at_move(index).unwrap();
            assert_eq!(Some(&arguments(goals(&snapshot).iter().nth_back(1).unwrap())), stack.last());
        }
        assert_eq!(calls.at_move((1 << disks) - 2).is_none(), calls.is_cut_short());
    }
}

#[test]
fn a_runaway_keeps_its_first_calls_and_shows_where_they_lead() {
    let mut calls = calls(include_str!("../../../examples/runaway.pl"), "");
    assert!(calls.is_cut_short() && calls.call_count() >= 5000);
    let end = calls.at_moment(calls.telling_moment()).unwrap();
    assert_eq!(goals(&end)[4..6], ["count(-1, _)", "count(-2, _)"]);
    assert!(end.stack.len() < 20 && end.stack.last().unwrap().depth > 2000);
}

#[test]
fn a_run_that_goes_wrong_opens_where_it_did() {
    let cases = [
        ("p(N) :- N > 0, M is N - 1, p(M).", CallState::Failed, "0>0"),
        ("p(N) :- q(N).\nq(N) :- _ is N + foo.", CallState::Error, "_ is 2+foo"),
    ];
    for (program, state, goal) in cases {
        let mut calls = calls(program, "p(2)");
        let top = calls.at_moment(calls.telling_moment()).unwrap().stack.pop().unwrap();
        assert_eq!((top.state, top.goal.as_str()), (state, goal));
    }
}

#[test]
fn every_moment_of_an_awkward_run_can_be_shown() {
    let queries = [
        "forall(member(X, [1, 2]), q(X))",
        "findall(X, q(X), L), maplist(q, L)",
        "catch((q(X), throw(X)), _, true), \\+ q(3)",
        "with_output_to(string(S), say), say",
        "X = f(X), q(1)",
        "say, halt",
        "length(L, _), fail",
        "repeat, say, fail",
    ];
    for query in queries {
        let mut calls = calls("q(1).\nq(X) :- X = 2.\nsay :- write(é), nl.", query);
        let count = calls.moment_count();
        assert!(count > 0, "{query}");
        for moment in (0..count).step_by(1 + count / 40) {
            let snapshot = calls.at_moment(moment).unwrap();
            assert!(snapshot.stack.iter().zip(1..).all(|(row, depth)| row.depth == depth), "{query}");
        }
    }
}
