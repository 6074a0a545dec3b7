//! Which of two pegs is the source.

use super::text::Text;
use crate::referee::lexicon::Meaning;

/// Whether the second of two pegs is the source, if the words around them say.
pub fn reversal(text: &Text, first: usize, second: usize) -> Option<bool> {
    let between = first + 1..second;
    let is_marked_target = text.words_before(first).take(2).any(|word| text.meaning(word).marks_target());
    if let Some(is_reversed) = by_stack_operations(text, first, second) {
        Some(is_reversed)
    } else if text.has(between.clone(), Meaning::marks_target) {
        Some(false)
    } else if text.has(between.clone(), |meaning| meaning == Meaning::Back) {
        Some(true)
    } else if text.has(between, Meaning::marks_source) {
        // Japanese and Korean put `from` after the source.
        let next = text.at(second + 1);
        let follows = text.meaning(next).marks_target() && !text.spelling(next).is_ascii();
        if is_marked_target { Some(true) } else { follows.then_some(false) }
    } else {
        None
    }
}

/// The target comes first in `C.push(A.pop())` and `push(C, pop(A))`, and last in `pop A, push C`.
fn by_stack_operations(text: &Text, first: usize, second: usize) -> Option<bool> {
    let near = || {
        (first.saturating_sub(2)..=second + 3).filter(|&at| text.lines.get(at) == Some(&text.lines[first]))
    };
    let place = |meaning: Meaning| near().find(|&at| text.meaning(text.at(at)) == meaning);
    Some(place(Meaning::Push)? < place(Meaning::Pop)?)
}

/// Whether the words join two pegs and leave the direction open, as "between A and C" does.
pub fn is_undirected(text: &Text, first: usize, second: usize) -> bool {
    let is_between = |meaning| meaning == Meaning::Between;
    text.words_before(first).take(2).any(|word| is_between(text.meaning(word)))
        || text.has(first..second, is_between)
}
