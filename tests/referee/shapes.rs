//! The same moves in many shapes, each one sound, faulty and garbled.

use hanoi_playground::referee::{Terms, verify};

use crate::{NAMELESS, RIGHT_CALLS, Step, first_bad, outcome, recurse, solution, spell, with_disks};

const LETTERS: &str = "A B C";
const ANY: &str =
    "A B C|a b c|1 2 3|0 1 2|left middle right|Source Auxiliary Destination|X Y Z|L M R|red green blue";
const WORDS: &str = "A B C|a b c|left center right|src aux dst|Paris Rome Oslo";
const PICTURES: &str = "🔴 🟢 🔵|♠ ♥ ♣|① ② ③";
const ODD: &str = "* + #|10 20 30|from via to|izq centro der";
const SHORT: &str = "A B C|1 2 3|0 1 2";

/// The names to try, then the opening, each move, what lies between two, and the closing.
const SHAPES: &[(&str, [&str; 4])] = &[
    (ANY, ["", "Move disk {d} from {f} to {t}", "\n", "\n"]),
    (
        ANY,
        [
            "Welcome!\n\n",
            "{i}. Move disk {d} from peg {f} to peg {t}.",
            "\r\n",
            "\nPress any key to continue . . .",
        ],
    ),
    (ANY, ["", "Move top disk from tower {f} to tower {t}", "\n", "\nProcess finished with exit code 0"]),
    (ANY, ["", "move {d} from {f} to {t}", "\n", ""]),
    (ANY, ["", "Disk {d}: {f} --> {t}", "\n", ""]),
    (ANY, ["", "Step {i}: {f} => {t} (disk {d})", "\n", ""]),
    (ANY, ["", "{f} -> {t}", "\n", ""]),
    (ANY, ["", "{f}→{t}", ", ", "."]),
    (ANY, ["Moves: ", "{f}->{t}", " ", ""]),
    (ANY, ["", "{f} {t}", "\n", "\n"]),
    (ANY, ["", "{f}-{t}", "; ", ""]),
    (ANY, ["", "{f} to {t}", "\n", ""]),
    (ANY, ["", "{t} <- {f}", "\n", ""]),
    (ANY, ["", "Move disk {d} to {t} from {f}", "\n", ""]),
    (ANY, ["", "{d} {f} {t}", "\n", ""]),
    (ANY, ["", "{i}) {f},{t}", "\n", ""]),
    (ANY, ["[", "('{f}', '{t}')", ", ", "]"]),
    (ANY, ["moves = [", "[{d}, \"{f}\", \"{t}\"]", ", ", "]"]),
    (ANY, ["[", "({f}, {t}, {d})", ", ", "]"]),
    (ANY, ["```json\n[\n  ", "[{d}, {f}, {t}]", ",\n  ", "\n]\n```"]),
    (ANY, ["{\"moves\":[", "{\"disk\":{d},\"from\":\"{f}\",\"to\":\"{t}\"}", ",", "]}"]),
    (ANY, ["[\n", "  {\n    \"from\": \"{f}\",\n    \"to\": \"{t}\",\n    \"disk\": {d}\n  }", ",\n", "\n]"]),
    (ANY, ["", "{\"to\": \"{t}\", \"step\": {i}, \"from\": \"{f}\"}", "\n", ""]),
    (ANY, ["moves:\n", "  - disk: {d}\n    from: {f}\n    to: {t}", "\n", ""]),
    (ANY, ["move,disk,from,to\n", "{i},{d},{f},{t}", "\n", "\n"]),
    (ANY, ["to\tfrom\n", "{t}\t{f}", "\n", "\n"]),
    (ANY, ["| # | Disk | From | To |\n|---|---|---|---|\n", "| {i} | {d} | {f} | {t} |", "\n", ""]),
    (ANY, ["Moves = [", "move({f}, {t})", ", ", "] ."]),
    (ANY, ["", "move({d}, {f}, {t}).", "\n", ""]),
    (ANY, ["(", "({f} . {t})", " ", ")"]),
    (ANY, ["", "Take disk {d} from {f}\nPut it on {t}", "\n", ""]),
    (ANY, ["", "Move disk {d} from {f} to {t}.", " ", ""]),
    (ANY, ["", "2025-03-04 10:15:07,123 INFO hanoi: disk {d} {f} -> {t}", "\n", ""]),
    (ANY, ["<ol>\n", "<li>Move disk <b>{d}</b> from {f} to {t}</li>", "\n", "\n</ol>"]),
    (SHORT, ["", "{i}. ${f} \\rightarrow {t}$", "\n", ""]),
    (SHORT, ["", "\u{1b}[32mMove\u{1b}[0m disk {d}: peg{f} -> peg{t}", "\n", ""]),
    (SHORT, ["", "<move disk=\"{d}\" from=\"{f}\" to=\"{t}\"/>", "\n", ""]),
    (SHORT, ["", "Move(disk={d}, src='{f}', dst='{t}')", "\n", ""]),
    (SHORT, ["", "{i}: (move disk{d} peg{f} peg{t})", "\n", "\n; cost = unit"]),
    ("A B C|a b c|left center right", ["", "{t} receives disk {d} from {f}", "\n", ""]),
    (
        LETTERS,
        [
            "I must move disk 3 from A to C at some point, so the others have to make way.\n",
            "{f} -> {t}",
            "\n",
            "",
        ],
    ),
    (ODD, ["", "Move disk {d} from {f} to {t}", "\n", ""]),
    (ODD, ["Tower of Hanoi\n", "{i}. Move disk {d} from peg {f} to peg {t}.", "\n", "\nDone"]),
    (ODD, ["", "Step {i}: disk {d}: {f} -> {t}", "\n", ""]),
    ("a b c", ["Torres de Hanoi\n", "Mover disco {d} de {f} a {t}", "\n", ""]),
    ("a b c", ["", "Mueve el disco {d} de la torre {f} a la torre {t}", "\n", ""]),
    (LETTERS, ["", "Move disk {d} from #\\{f} to #\\{t}", "\n", ""]),
    (WORDS, ["", "{t}.push({f}.pop())", "\n", ""]),
    (WORDS, ["", "push({t}, pop({f}))", "\n", ""]),
    (SHORT, ["", "pop {f}, push {t}", "\n", ""]),
    (LETTERS, ["", "pegs[{t}].append(pegs[{f}].pop())", "\n", ""]),
    (PICTURES, ["", "Move disk {d} from {f} to {t}", "\n", ""]),
    (PICTURES, ["", "✅ Step {i}: {f} ➡️ {t}", "\n", "\n🎉 Done"]),
    (ANY, ["🟥🟨🟦 Go! ⭐\n", "🔹 Move 🟡 disk {d} from 📍 {f} to 🎯 {t} ✅", "\n", "\n🎉 🏆 🎉"]),
    ("১ ২ ৩|๑ ๒ ๓|१ २ ३", ["", "{f} -> {t}", "\n", ""]),
    ("A B C|a b c|1 2 3", ["", "{f}{t}", " ", ""]),
    (WORDS, ["[", "{f} to {t}", ",", "]"]),
    ("A B C|a b c|left center right", ["", "Move disk {d} to {t}", "\n", ""]),
    (SHORT, ["", "Mover disco {d} de {f} a {t}", "\n", ""]),
    (SHORT, ["", "Mova o disco {d} da torre {f} para a torre {t}", "\n", ""]),
    ("A B C|gauche milieu droite", ["", "Déplacer le disque {d} de la tour {f} vers la tour {t}", "\n", ""]),
    (SHORT, ["", "Sposta il disco {d} dal piolo {f} al piolo {t}", "\n", ""]),
    ("А Б В|1 2 3", ["", "Переместить диск {d} со стержня {f} на стержень {t}", "\n", ""]),
    (SHORT, ["", "第{i}步：将{d}号盘从{f}移动到{t}", "\n", ""]),
    ("A B C|左 中 右", ["", "円盤{d}を{f}から{t}へ移動", "\n", ""]),
    (LETTERS, ["", "{d}번 원반을 {f}에서 {t}로 이동", "\n", ""]),
    (LETTERS, ["", "{d}. diski {f}'dan {t}'ye taşı", "\n", ""]),
    (SHORT, ["", "Siirrä kiekko {d} tangosta {f} tankoon {t}", "\n", ""]),
    (SHORT, ["", "انقل القرص {d} من {f} إلى {t}", "\n", ""]),
    (SHORT, ["", "डिस्क {d} को {f} से {t} पर ले जाएं", "\n", ""]),
    (SHORT, ["", "Hamisha sahani {d} kutoka {f} hadi {t}", "\n", ""]),
];

/// Runs a check on each shape with each set of names, and reports all that fail.
fn for_each_shape(
    check: impl Fn(&str, &dyn Fn(&[Step]) -> Vec<String>, &dyn Fn(&[String]) -> String) -> Option<String>,
) {
    let mut failures = Vec::new();
    for &(sets, [opening, template, between, closing]) in SHAPES {
        for set in sets.split('|') {
            let names = <[&str; 3]>::try_from(set.split(' ').collect::<Vec<_>>()).unwrap();
            let join = |moves: &[String]| format!("{opening}{}{closing}", moves.join(between));
            let failure = check(template, &|steps| spell(template, names, steps), &join);
            failures.extend(failure.map(|failure| format!("{template:?} with {set}: {failure}")));
        }
    }
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
}

fn differs(found: String, wanted: String) -> Option<String> {
    (found != wanted).then(|| format!("{found}, not {wanted}"))
}

#[test]
fn a_solution_is_shortest_in_every_shape() {
    for_each_shape(|_, spell, join| {
        [2, 3, 4, 7].into_iter().find_map(|disks| {
            let found = outcome(&join(&spell(&solution(disks))), &Terms::default());
            differs(found, format!("shortest, {} moves, {disks} disks", (1 << disks) - 1))
        })
    });
}

#[test]
fn a_faulty_list_stops_at_the_same_move_in_every_shape() {
    let mut skips_one = solution(4);
    skips_one.remove(8);
    let swapped_first = recurse(4, [0, 2, 1], [[0, 1, 2], RIGHT_CALLS[1]], 1);
    let swapped_second = recurse(4, [0, 2, 1], [RIGHT_CALLS[0], [2, 0, 1]], 1);
    for_each_shape(|template, spell, join| {
        [&skips_one, &swapped_first, &swapped_second]
            .into_iter()
            .filter(|_| template.contains("{f}"))
            .find_map(|steps| {
                let bad = first_bad(4, steps, template.contains("{d}")).unwrap();
                let found = outcome(&join(&spell(steps)), &with_disks(4));
                differs(found, format!("illegal at {bad}, {} moves, 4 disks", steps.len()))
            })
    });
}

#[test]
fn a_list_whose_pegs_cannot_be_read_gets_no_verdict() {
    let mut skips_one = solution(3);
    skips_one.remove(1);
    for template in [
        "Move disk {d} from {f} to {t}",
        "{i}. Move disk {d} from {f} to {t}",
        "Step {i}: disk {d}: {f} -> {t}",
    ] {
        for steps in [&solution(2), &solution(2)[1..], &solution(3), &skips_one, &solution(5)] {
            let text = spell(template, ["", "", ""], steps).join("\n");
            let found = outcome(&text, &Terms::default());
            assert!(found.starts_with("error"), "{found} for\n{text}");
        }
    }
}

#[test]
fn a_move_that_lost_a_peg_is_an_error_in_every_shape() {
    for_each_shape(|_, spell, join| {
        let mut steps = solution(4);
        steps[5].2 = NAMELESS;
        let moves = spell(&steps);
        let whole = join(&moves);
        let closing = join(&[]).lines().count();
        let last = join(&moves[..6]).lines().count();
        let lines = last.saturating_sub(closing + moves[5].lines().count())..=last + 1;
        let is_refused = verify(&whole, &Terms::default())
            .is_err_and(|it| it.line().is_some_and(|line| lines.contains(&line)));
        (!is_refused).then(|| format!("{:?} gave {}", moves[5], outcome(&whole, &Terms::default())))
    });
}
