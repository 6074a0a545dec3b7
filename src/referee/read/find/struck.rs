//! What its author has struck out, as Markdown writes it: `~~A -> B~~`.

use crate::referee::read::source::{Source, span_of};

const STROKE: &str = "~~";

pub fn set_aside(source: &mut Source) {
    if !source.holds(STROKE) {
        return;
    }
    let text = source.visible();
    let mut struck = Vec::new();
    for line in text.lines() {
        let parts: Vec<&str> = line.split(STROKE).collect();
        let enclosed = parts[..parts.len() - 1].iter().skip(1).step_by(2);
        // A rule or a drawing has no words that touch the strokes.
        let is_words =
            |part: &&&str| part.trim_matches([' ', '~']) == **part && part.contains(char::is_alphanumeric);
        struck.extend(enclosed.filter(is_words).map(|part| span_of(part, text)));
    }
    source.blank(struck);
}
