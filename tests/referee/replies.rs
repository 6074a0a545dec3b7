//! Replies as language models write them. Only the final answer counts, however right or wrong the rest is.

use hanoi_playground::referee::{Terms, verify};

use crate::{Step, outcome, sentences, solution, spell, with_disks};

/// The opening, each move, what lies between two, and the closing.
const LISTS: &[[&str; 4]] = &[
    ["moves = [", "[{d}, {f}, {t}]", ", ", "]"],
    ["moves=[", "[{d},{f},{t}]", ",", "]"],
    ["[", "[{d}, {f}, {t}]", ", ", "]"],
    ["moves = [", "[{d} , {f} , {t}]", " ,\n", "]"],
    [
        "```python\nmoves = [\n",
        "    [{d}, {f}, {t}],  # {i}: disk {d} to peg {t} -> [[3, 2], [], [1]]",
        "\n",
        "\n]\n```",
    ],
    ["```\nmoves = [\n  # Move 2 disks from 0 to 1\n", "  [{d}, {f}, {t}]", ",\n\n  // next\n", "\n]\n```"],
    [
        "```json\n{\n  \"moves\": [\n",
        "    [\n      {d},\n      {f},\n      {t}\n    ]",
        ",\n",
        "\n  ]\n}\n```",
    ],
    ["**moves = [", "[{d}, {f}, {t}]", ", ", "]**"],
    ["> moves = [\n", "> [{d}, {f}, {t}]", ",  \n", "\n> ]"],
    ["`moves = [", "({d}, {f}, {t})", ", ", "]`"],
    ["\\[\n\\boxed{\\text{moves} = [", "[{d}, {f}, {t}]", ",\\ ", "]}\n\\]"],
    ["$$\\text{moves} = \\left[ ", "[{d},\\, {f},\\, {t}]", ",\\; ", " \\right]$$"],
    [
        "\\[\\boxed{\\begin{aligned}\n\\text{moves} = [\n",
        "&[{d}, {f}, {t}]",
        ", \\\\\n",
        "\n]\\end{aligned}}\\]",
    ],
    ["moves = \\[", "\\[{d}, {f}, {t}\\]", ", ", "\\]"],
    ["moves = [\n", "  [{d}, {f}, {t}],   (disk {d} goes to peg {t})", "\n", "\n]"],
];

/// `ANSWER` is the final list, `DRAFT` a rival of it in the same form, and `WORDS` that rival in sentences.
const REPLIES: &[&str] = &[
    "ANSWER",
    "<think>\nLet me try.\nDRAFT\nHmm.\nWORDS\nSo the final answer is: DRAFT\n</think>\n\nANSWER",
    "Okay, so I have 2 disks first.\nWORDS\nDRAFT\n</think>\nHere it is.\n\nANSWER\n",
    "<thinking>DRAFT</thinking><answer>ANSWER</answer>",
    "<answer>\nANSWER\n</answer>\nA list that I tried before was\nDRAFT",
    "Thinking...\nDRAFT\n...done thinking.\n\nANSWER",
    "WORDS\n\n**Final Answer**\n\nANSWER",
    "My first try:\nDRAFT\nWait, that may be wrong. Let me redo it.\nANSWER\nThat should do.",
    "Final answer:\nDRAFT\nNo, wait. I have to start again.\nANSWER",
    "Example: With 3 disks, the initial state is [[3, 2, 1], [], []], and a solution might be:\n\
     moves = [[1, 0, 2], [2, 0, 1], [1, 2, 1], [3, 0, 2], [1, 1, 0], [2, 1, 2], [1, 0, 2]]\n\
     This means: Move disk 1 from peg 0 to peg 2, and so on.\n\
     Ensure your final answer is in the format: moves = [[disk id, from peg, to peg], ...]\n\nANSWER",
    "ANSWER\n\nEach item has the form [[disk, from, to], ...]. For example, [[1, 0, 2]] moves disk 1 from peg 0 to peg 2.",
    "ANSWER\n\nWith only 2 disks, the same method would give\nmoves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]",
    "ANSWER\n\nThe list opens with [[1, 0, 1], [2, 0, 2]], and the pegs end as [[], [], [4, 3, 2, 1]].",
    "ANSWER\n\n### Explanation\n1. Move the top 3 disks from peg 0 to peg 1.\n2. Move disk 4 from peg 0 to peg 2.\n\
     3. Move the 3 disks from peg 1 to peg 2.\n\nThe final answer has \\boxed{15} moves.",
    "We must move 4 disks from peg 0 to peg 2. The plan:\n- Move 3 disks from peg 0 to peg 1\n- Move disk 4 to peg 2\n\
     - Move 3 disks from peg 1 to peg 2\n\nThe number of moves is 2^4 - 1 = 15.\n\nANSWER",
    "To move 3 disks from the source to the auxiliary peg, call Hanoi(3, 0, 1, 2).\nFor n = 2 it takes 3 moves.\n\nANSWER",
    "Initial configuration:\n- Peg 0: [4, 3, 2, 1]\n- Peg 1: []\n- Peg 2: []\n\nGoal configuration:\n- Peg 0: []\n- Peg 1: []\n\
     - Peg 2: [4, 3, 2, 1]\n\nANSWER",
    "Peg 0: 4 (bottom), 3, 2, 1 (top)\nPeg 1: (empty)\nPeg 2: (empty)\n\nSource: 0, Auxiliary: 1, Target: 2\n\nANSWER",
    "```python\ndef hanoi(n, source, target, spare):\n    if n == 1:\n        return [[1, source, target]]\n\
     \x20   return hanoi(n - 1, source, spare, target) + [[n, source, target]]\n\nn = 10\nmoves = hanoi(7, 2, 0, 1)\n```\n\nIt gives\n\nANSWER",
    "Okay, let me think about how this puzzle works, since I have to be careful with the order of the pegs at every \
     level. I remember that the smaller disks have to get out of the way first, and only then can the large one go.\n\
     Hanoi(3, 1, 2, 0)\nNumber of disks: 3\nTarget: 1\nMove all of them from peg 1 to peg 0.\n\
     Starting at [[4], [3, 2, 1], []], my goal is [[], [3, 2, 1], [4]].\nfor each disk in turn:\n  check it\n\
     With 2 disks I had moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]], and that worked.\nWORDS\n\
     So [[1, 0, 1], [2, 0, 2], ...] and so on. Good.\n\nANSWER",
    "DRAFT\nNow once more, in the format of the example:\nANSWER",
    "ANSWER\n\nTo check the answer, I replayed [[1, 0, 1], [2, 0, 2], [1, 1, 2]] by hand.",
    "ANSWER\n\nFinal answer: the list above.\n1. Move 3 disks from 0 to 1.\n2. Move disk 4 from 0 to 2.\n3. Move 3 disks from 1 to 2.",
    "Step 1: move 3 disks.\n  Source: 0, Target: 1\n  State: [[4], [3, 2, 1], []]\nStep 2: the rest.\n  Source: 1, Target: 2\n\nANSWER",
];

fn list(form: [&str; 4], steps: &[Step]) -> String {
    let [opening, template, between, closing] = form;
    format!("{opening}{}{closing}", spell(template, ["0", "1", "2"], steps).join(between))
}

/// Tries each reply with each form of list, with and without the number of disks.
fn check(answer: &[Step], draft: &[Step], wanted: &str) {
    let mut failures = Vec::new();
    for (reply, &form) in REPLIES.iter().flat_map(|reply| LISTS.iter().map(move |form| (reply, form))) {
        let text = reply.replace("WORDS", &sentences(draft)).replace("DRAFT", &list(form, draft));
        let text = text.replace("ANSWER", &list(form, answer));
        let found = [Terms::default(), with_disks(4)].map(|terms| outcome(&text, &terms));
        if found != [wanted; 2] {
            failures.push(format!("{found:?} for {form:?} in {reply:?}"));
        }
    }
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
}

fn with_a_slip() -> Vec<Step> {
    let mut steps = solution(4);
    steps.swap(8, 9);
    steps
}

#[test]
fn a_right_answer_passes_whatever_surrounds_it() {
    check(&solution(4), &with_a_slip(), "shortest, 15 moves, 4 disks");
}

#[test]
fn a_wrong_answer_fails_whatever_surrounds_it() {
    check(&with_a_slip(), &solution(4), "illegal at 9, 15 moves, 4 disks");
    check(&solution(4)[..11], &solution(4), "unfinished, 11 moves, 4 disks");
}

#[test]
fn a_reply_that_is_saved_as_json_is_read_without_its_reasoning() {
    let [answer, draft] = [with_a_slip(), solution(4)].map(|steps| list(LISTS[4], &steps));
    let saved = serde_json::json!({ "content": answer, "reasoning_content": draft }).to_string();
    assert_eq!(outcome(&saved, &Terms::default()), "illegal at 9, 15 moves, 4 disks");
}

#[test]
fn a_rival_that_is_passed_over_gets_a_note() {
    let (data, words) = (list(LISTS[0], &solution(4)), sentences(&with_a_slip()));
    for (text, note) in [
        (format!("{}\nOr:\n{data}", list(LISTS[0], &with_a_slip())), "The text holds 2 runs. This is run 2"),
        (format!("{data}\nOr rather:\n{words}"), "Other moves are told in words from line 3 on"),
        (format!("{words}\nFinal answer: {data}"), "The answer is marked on line 16"),
        (format!("{data}\n<answer>15</answer>"), "The answer that is marked on line 2 lists no moves"),
    ] {
        let notes = verify(&text, &Terms::default()).unwrap().reading.notes;
        assert!(notes.iter().any(|it| it.starts_with(note)), "{notes:?} for\n{text}");
    }
}

#[test]
fn what_is_set_aside_is_listed_as_skipped() {
    let text = "<think>\nA -> C\n</think>\nHere:\nmoves = [\n  [1, 0, 2],\n]\nDone.";
    let skipped = verify(text, &Terms::default()).unwrap().reading.skipped;
    assert_eq!(skipped.iter().map(|it| it.line).collect::<Vec<_>>(), [1, 2, 3, 4, 8]);
    assert_eq!(skipped[1].text, "A -> C");
}
