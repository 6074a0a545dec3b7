//! Files as people save them, and call notation in all its spellings.

use hanoi_playground::logic::{Ending, Notation, decode};

use crate::support::{HANOI_CALL, HANOI_PROLOG, answers, read, run};

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_answers() {
    for clean in [HANOI_CALL.replace("left", "gauché"), HANOI_PROLOG.replace("left", "'gauché'")] {
        let curly = clean.replace("'gauché'", "‘gauché’").replace("  ", "\u{a0}\u{a0}").replace(" - ", " − ");
        let marked = format!("\u{feff}{clean}");
        let saved = [
            marked.replace('\n', "\r\n").into_bytes(),
            clean.replace('\n', "\r").into_bytes(),
            clean.trim_end().into(),
            curly.into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&clean, u16::to_le_bytes),
            clean.chars().map(|c| c as u8).collect(),
        ];
        for bytes in saved {
            assert_eq!(answers(&decode(&bytes).unwrap(), &[]), answers(&clean, &[]));
        }
    }
    assert!(decode(&(0..=255).cycle().take(4000).collect::<Vec<u8>>()).is_err());
}

#[test]
fn the_notation_is_told_from_the_text() {
    for text in ["p(1).", "% it's Prolog\np(X)", "half(X, Y) :- Y is X // 2.", "/* a. */ p('a').% b"] {
        assert_eq!(Notation::detect(text), Notation::Prolog, "{text}");
    }
    for text in [
        "# A sentence. \nfact(p(1.5))",
        "\"\"\"One.\nTwo. \"\"\"\nfact(p('a. b'))",
        "// It's so.\nfact(p([X, ... Xs]))",
        "",
    ] {
        assert_eq!(Notation::detect(text), Notation::Call, "{text}");
    }
}

#[test]
fn both_spellings_of_call_notation_read_alike() {
    let python = "'''Doc.'''\nfrom rules import (fact,\n  query)\nfact(p([X, *Xs], X, Xs),)  # one\nquery(p([1, b], A, B), is_(C, and_(6, 3)), not_(eq(A, 2)))";
    let javascript = "import { fact } from \"rules\";\n/* one */ fact(p([X, ...Xs], X, Xs));\nquery(p([1n, \"b\"], A, B), is(C, and(6, 3)), not(eq(A, 2))); // two";
    for text in [python, javascript] {
        assert_eq!(answers(text, &[]), ["and(p([1, 'b'], 1, ['b']), is(2, and(6, 3)), not(eq(1, 2)))"]);
    }
}

/// The values are Python's.
#[test]
fn call_notation_has_pythons_arithmetic() {
    let table = "div(7, 2) 3.5|div(pow(10, 400), pow(10, 399)) 10.0|floordiv(-7.5, 2) -4.0|mod(7, -3) -2|mod(-7.5, 2) 0.5|pow(2, -1) 0.5|\
        pow(-1, 3) -1|shl(1, 70) 1180591620717411303424|shr(-5, 1) -3|or(4, 1) 5|not(5) -6|neg(pos(3)) -3|abs(-2.5) 2.5|min(1, 1.0) 1|\
        max(2, 2.5) 2.5|round(2.5) 2|round(-3.5) -4|int(-2.7) -2|trunc(2.7) 2|floor(-2.5) -3|ceil(2.1) 3|float(3) 3.0|sqrt(16) 4.0|\
        isqrt(17) 4|gcd(-12, 18) 6|lcm(4, 6) 12|exp(0) 1.0|log(8, 2) 3.0|log2(1024) 10.0|log10(1000) 3.0|atan2(0, -1) 3.141592653589793|\
        cos('pi') -1.0|log('e') 1.0|mul(1e8, 1e8) 1e+16|div(1, 100000) 1e-05";
    for (expression, value) in table.split('|').filter_map(|row| row.rsplit_once(' ')) {
        assert_eq!(
            answers(&format!("implied_by(v(X), is_(X, {expression}))"), &["v(X)"]),
            [format!("v({value})")],
            "{expression}"
        );
    }
}

#[test]
fn call_notation_has_every_primitive() {
    let holds = "unify(f(X), f(1))|not_unify(1, 1.0)|not_unify(X, f(X))|identical(a, 'a')|not_identical(X, Y)|compare('<', 1, a)|eq(1, 1.0)|\
        ne(1, 2)|lt(1, 2)|le(2, 2)|gt(2, 1)|ge(2, 2)|is_var(X)|is_nonvar(a)|is_ground([a])|is_atom(a)|is_number(1.5)|is_int(1)|is_float(1.0)|\
        is_compound(f(1))|functor(f(a, b), f, 2)|arg(2, f(a, b), b)|univ(f(a), [f, a])|atom_chars(ab, [a, b])|atom_codes(a, [97])|\
        atom_length(abc, 3)|atom_concat(a, X, ab)|number_chars(12, ['1', '2'])|call(lt(1), 2)|once(or(lt(1, 2), lt(1, 3)))";
    for goal in holds.split('|') {
        assert_eq!(answers("", &[goal]).len(), 1, "{goal}");
        assert_eq!(
            answers(
                "",
                &[&goal.replace(['X', 'Y'], "_"), &format!("not_({})", goal.replace(['X', 'Y'], "_"))]
            )
            .len(),
            1,
            "{goal}"
        );
    }
}

#[test]
fn a_contradiction_ends_the_run_with_the_derived_facts() {
    let gathered = run(
        &read(
            "fact(on(2, 1))\nimplies(on(X, _), up(X))\ncontradiction(on(X, Y), gt(X, Y))\nquery(on(X, Y))",
            &[],
        ),
        None,
    );
    assert_eq!(
        (gathered.answers, gathered.ending),
        (vec!["up(2)".to_owned(), "'false'".to_owned()], Ending::Contradiction)
    );
}
