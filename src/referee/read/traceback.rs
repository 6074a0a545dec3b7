//! Recognises the report of a crash, whose calls and line numbers would else be read as moves.

use std::ops::Range;

use super::source::{Source, spans};
use crate::referee::crash::Crash;

const PYTHON_HEADING: &str = "Traceback (most recent call last)";
/// How the name of an error ends in Python, Java, JavaScript and C#.
const ERROR_ENDINGS: &[&str] = &["Error", "Exception", "KeyboardInterrupt"];
/// What a shell, a runtime or an editor says when a program dies.
const LAST_WORDS: &[&str] = &[
    "Segmentation fault",
    "segmentation fault",
    "core dumped",
    "Bus error",
    "Abort trap",
    "SIGSEGV",
    "SIGABRT",
    "AddressSanitizer",
    "stack smashing detected",
    "terminate called",
    "Stack overflow.",
    ": stack overflow",
    "overflowed its stack",
    "' panicked at",
    "panic: runtime error",
    "stack level too deep",
    "ERROR: Stack limit",
    "exit code 139",
    "-1073741571",
    "0xC00000FD",
    "0xC0000005",
    "*** Exception:",
    "stack exhausted",
    "nesting level exceeded",
    "Floating point exception",
    "Fatal error:",
    "fatal error:",
    "Command terminated",
    "Time Limit Exceeded",
    "Time limit exceeded",
    "Memory Limit Exceeded",
    "Output Limit Exceeded",
];
/// These say the same only as a whole line.
const LAST_LINES: &[&str] = &["Killed", "Killed: 9", "Terminated", "Aborted", "Runtime Error", "^C"];

pub struct Traceback {
    pub crash: Crash,
    /// The arguments of the call that started the recursion, if the report shows them.
    pub first_call: Option<Vec<String>>,
}

/// Blanks every report of a crash, and gives the last.
pub fn set_aside(source: &mut Source) -> Option<Traceback> {
    let text = source.visible();
    let last_words: Vec<&str> = LAST_WORDS.iter().copied().filter(|words| source.holds(words)).collect();
    if last_words.is_empty()
        && !ERROR_ENDINGS.iter().chain(LAST_LINES).chain([&PYTHON_HEADING]).any(|sign| source.holds(sign))
    {
        return None;
    }
    let lines: Vec<(Range<usize>, &str)> = spans(text).collect();
    let line = |index: usize| lines.get(index).map_or("", |(_, line)| *line);
    let mut report: Vec<Range<usize>> = Vec::new();
    let mut found: Option<Traceback> = None;
    let mut index = 0;
    while index < lines.len() {
        let here = line(index).trim();
        let (first, last) =
            if here.contains(PYTHON_HEADING) || here.starts_with("File \"") && here.contains(", line ") {
                (index, end_of_python_report(&lines, index))
            } else if error_in(here).is_some() || here.starts_with("Error") && is_frame(line(index + 1)) {
                (start_of_node_excerpt(&lines, index), index)
            } else if LAST_LINES.contains(&here) || last_words.iter().any(|words| here.contains(words)) {
                (index, index)
            } else {
                index += 1;
                continue;
            };
        let error = error_in(line(last).trim()).unwrap_or(if last == index { here } else { PYTHON_HEADING });
        let crash = Crash::new(error);
        // A shell adds its own line to the program's, and says less.
        if found.as_ref().is_none_or(|earlier| earlier.crash.likely_cause.is_none() || first != last) {
            found =
                Some(Traceback { crash, first_call: (first..last).find_map(|at| literal_call(line(at))) });
        }
        index = last + 1;
        while index < lines.len() && (is_frame(line(index)) || line(index).trim().is_empty()) {
            index += 1;
        }
        report.push(lines[first].0.start..lines[index - 1].0.end);
    }
    source.blank(report);
    found
}

/// The line from the error's name on, if it begins as the report of an uncaught error does.
fn error_in(line: &str) -> Option<&str> {
    let line = match line.split_once("Exception in thread \"") {
        Some((_, thread)) => thread.split_once("\" ")?.1,
        None => ["Uncaught ", "Caused by: ", "Unhandled exception. ", "Unhandled Exception: "]
            .iter()
            .find_map(|opening| line.strip_prefix(opening))
            .unwrap_or(line),
    };
    let length = line.find(|c: char| !c.is_ascii_alphanumeric() && !"._$".contains(c)).unwrap_or(line.len());
    let (name, rest) = line.split_at(length);
    let is_error = ERROR_ENDINGS.iter().any(|ending| name.ends_with(ending)) && name != "Error";
    (is_error && (rest.is_empty() || rest.starts_with(':') || rest.starts_with(" ["))).then_some(line)
}

/// The line that names the error, else the last of the frames.
fn end_of_python_report(lines: &[(Range<usize>, &str)], heading: usize) -> usize {
    // Calls that alternate are not folded, and take up to three lines for each of 1,000 frames.
    const MOST_LINES: usize = 4000;
    let later = || lines[heading + 1..].iter().map(|(_, line)| *line).take(MOST_LINES);
    let frames = later().take_while(|line| line.starts_with([' ', '\t'])).count();
    let is_error_line = |line: &str| !line.starts_with([' ', '\t']) && line.contains(": ");
    match later().position(|line| error_in(line.trim()).is_some()) {
        Some(error) => heading + 1 + error,
        None if frames > 0 && later().nth(frames).is_some_and(is_error_line) => heading + 1 + frames,
        None => heading + frames,
    }
}

/// Node shows the file, the line of code and a caret above the error.
fn start_of_node_excerpt(lines: &[(Range<usize>, &str)], error: usize) -> usize {
    let is_caret = |&index: &usize| lines[index].1.trim().starts_with('^');
    let caret = (error.saturating_sub(2)..error).rfind(is_caret);
    caret.and_then(|caret| caret.checked_sub(2)).unwrap_or(error)
}

/// Whether a line goes on with the report above it.
fn is_frame(line: &str) -> bool {
    let words = line.trim_start();
    let is_numbered = words.strip_prefix('#').is_some_and(|rest| rest.contains(" 0x"));
    let is_place = words.starts_with("from ") && words.contains(":in ");
    let is_count = words.starts_with("... ") && (words.ends_with(" more") || words.ends_with("levels..."));
    is_numbered
        || is_place
        || is_count
        || ["at ", "Node.js v", "what():"].iter().any(|start| words.starts_with(start))
}

/// The arguments of a line such as `hanoi(3, "A", "C", "B")`.
fn literal_call(line: &str) -> Option<Vec<String>> {
    let (name, rest) = line.rsplit_once('(')?;
    let arguments: Vec<&str> =
        rest.split(')').next()?.split(',').map(|it| it.trim().trim_matches(['"', '\''])).collect();
    let is_solver = arguments.len() == 4 || name.to_lowercase().contains("hanoi");
    let has_count = arguments[0].parse::<u8>().is_ok_and(|disks| disks > 0);
    (is_solver && has_count).then(|| arguments.into_iter().map(String::from).collect())
}
