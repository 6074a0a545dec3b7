//! A language model's thinking, which is never its answer.

use std::ops::Range;

use serde::de::IgnoredAny;

use crate::referee::read::source::Source;

const TAGS: &[&str] =
    &["think", "thinking", "thought", "thoughts", "reasoning", "scratchpad", "analysis", "seed:think"];
/// What opens and closes it where it has no tags.
const BRACKETS: &[(&str, &str)] = &[
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|channel|>analysis", "<|channel|>final"),
];
/// Closing words whose opening is too common to look for.
const ENDINGS: &[&str] = &["...done thinking.", "assistantfinal"];
/// Where a reply that is saved as JSON keeps it, or the question.
const FIELDS: &[&str] = &["thinking", "thought", "thoughts", "reasoning", "reasoning_content", "prompt"];

/// Blanks the thinking, and says whether there was any.
pub fn set_aside(source: &mut Source) -> bool {
    let text = source.visible();
    let mut found = Vec::new();
    let tags: Vec<&&str> = TAGS.iter().filter(|tag| source.may_hold(&format!("{tag}>"))).collect();
    if !tags.is_empty() && (source.holds("</") || text.trim_start().starts_with('<')) {
        let lower = text.to_ascii_lowercase();
        for tag in tags {
            found.extend(between(&lower, &format!("<{tag}>"), &format!("</{tag}>")));
        }
    } else if source.holds("<think>") {
        found.extend(between(text, "<think>", "</think>"));
    }
    for (opening, closing) in
        BRACKETS.iter().filter(|(opening, closing)| source.holds(opening) || source.holds(closing))
    {
        found.extend(between(text, opening, closing));
    }
    for ending in ENDINGS.iter().filter(|ending| source.holds(ending)) {
        found.extend(text.rfind(ending).map(|start| 0..start + ending.len()));
    }
    if text.trim_start().starts_with('{') {
        found.extend(
            FIELDS.iter().filter(|field| source.may_hold(field)).filter_map(|field| value_of(text, field)),
        );
    }
    let has_thinking = !found.is_empty();
    source.blank(found);
    has_thinking
}

/// Many models get the opening from their prompt, and a reply that runs out of room has no closing.
fn between(text: &str, opening: &str, closing: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    if !text.contains(opening) && !text.contains(closing) {
        return found;
    }
    let mut at = 0;
    for (close, _) in text.match_indices(closing) {
        let start = text[at..close].find(opening).map_or(at, |open| at + open);
        at = close + closing.len();
        found.push(start..at);
    }
    if let Some(start) = text[at..].find(opening).map(|open| at + open) {
        let answer = text[start..].rfind("<answer>");
        found.push(start..answer.map_or(text.len(), |answer| start + answer));
    }
    found
}

fn value_of(text: &str, field: &str) -> Option<Range<usize>> {
    let key = format!("\"{field}\":");
    let start = text.find(&key)? + key.len();
    let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    Some(start..start + values.byte_offset())
}
