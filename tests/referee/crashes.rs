//! The output of programs that die.

use hanoi_playground::referee::{ReadError, Terms, Verdict, verify};

use crate::{gist, sentences, solution, with_disks};

/// A report, how its error begins, and words of its likely cause.
const REPORTS: &[[&str; 3]] = &[
    [
        "Traceback (most recent call last):\n  File \"h.py\", line 9, in <module>\n    main()\n  File \"h.py\", line 3, in go\n    \
         go(n - 1, a, b, c)\n    ~~^^^^^^^^\n  [Previous line repeated 995 more times]\nRecursionError: maximum recursion depth exceeded",
        "RecursionError: maximum",
        "base case",
    ],
    [
        "------------------\nIndexError          Traceback (most recent call last)\nCell In[1], line 2\n      1 def move(a, c):\n\
         ----> 2     c.append(a.pop())\n\nIndexError: pop from empty list",
        "IndexError: pop",
        "empty peg",
    ],
    [
        "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Hanoi.move(Hanoi.java:3)\n\tat Hanoi.move(Hanoi.java:1)\n\
         \tat Hanoi.move(Hanoi.java:2)\n\t... 12 more",
        "java.lang.StackOverflowError",
        "base case",
    ],
    [
        "Exception in thread \"main\" java.util.EmptyStackException\n    at java.base/java.util.Stack.peek(Stack.java:101)",
        "java.util.EmptyStackException",
        "empty peg",
    ],
    [
        "/app/hanoi.js:2\n  move(n - 1, a, b, c)\n  ^\n\nRangeError: Maximum call stack size exceeded\n    at move (/app/hanoi.js:2:3)\n    \
         at move (/app/hanoi.js:1:2)\n\nNode.js v22.1.0",
        "RangeError: Maximum",
        "base case",
    ],
    ["Uncaught InternalError: too much recursion", "InternalError", "base case"],
    ["Segmentation fault (core dumped)", "Segmentation fault", "overflows the stack"],
    ["zsh: segmentation fault  ./a.out 3 1 2", "zsh: segmentation", "overflows the stack"],
    [
        "thread 'main' has overflowed its stack\nfatal runtime error: stack overflow",
        "thread 'main'",
        "base case",
    ],
];

#[test]
fn a_crash_with_no_moves_is_refused_with_its_cause() {
    for [report, error, cause] in REPORTS {
        let Err(ReadError::Crashed(crash)) = verify(report, &Terms::default()) else {
            panic!("for {report}")
        };
        assert!(crash.error.starts_with(error) && crash.likely_cause.unwrap().contains(cause), "{crash:?}");
    }
}

#[test]
fn moves_before_a_crash_are_no_smaller_solution() {
    for [report, error, cause] in REPORTS {
        for disks in 1..=3 {
            let moves = sentences(&solution(disks));
            // The error is written at once, and the output when its buffer is emptied.
            for text in [format!("{moves}\n{report}"), format!("{report}\n{moves}")] {
                let ruling = verify(&text, &Terms::default()).unwrap();
                assert_eq!(
                    gist(&ruling),
                    format!("unfinished, {} moves, {} disks", (1 << disks) - 1, disks + 1),
                    "{text}"
                );
                assert!(ruling.crash.unwrap().error.starts_with(error));
                assert!(ruling.message.contains(cause), "{}", ruling.message);
                assert_eq!(ruling.mistake, None);
            }
        }
    }
}

#[test]
fn a_whole_solution_stands_though_the_program_then_dies() {
    let text = format!("{}\nEOFError: EOF when reading a line", sentences(&solution(3)));
    let ruling = verify(&text, &with_disks(3)).unwrap();
    assert_eq!(ruling.verdict, Verdict::Shortest);
    assert!(ruling.message.contains("The run ended in the error \"EOFError"), "{}", ruling.message);
}

#[test]
fn talk_of_errors_is_no_crash() {
    for line in ["Errors: 0", "Error: none", "This avoids a RecursionError: the depth is only 3."] {
        let ruling = verify(&format!("{}\n{line}", sentences(&solution(3))), &Terms::default()).unwrap();
        assert_eq!((ruling.verdict, ruling.crash), (Verdict::Shortest, None), "{line}");
    }
}
