//! Makes one word of a name such as `New York`.

use crate::referee::lexicon::Meaning;
use crate::referee::read::words::text::{Kind, Text, Token};

/// Joins each two unknown words that are never seen apart, and says whether there were any.
pub fn join_phrases(text: &mut Text) -> bool {
    let is_unknown = |token| text.kind(token) == Kind::Word && text.meaning(token) == Meaning::Unknown;
    // For each word: how often it occurs, what first followed it, and how often that did.
    let mut seen = vec![(0, Token::BREAK, 0); text.symbols.len()];
    for pair in text.tokens.windows(2).filter(|pair| is_unknown(pair[0])) {
        let (count, next, followed) = &mut seen[pair[0].0 as usize];
        *next = if *count == 0 { pair[1] } else { *next };
        *count += 1;
        *followed += u32::from(*next == pair[1]);
    }
    let follower = |word: usize| {
        let (count, next, followed) = seen[word];
        let is_bound = count > 1 && followed == count && is_unknown(next) && seen[next.0 as usize].0 == count;
        is_bound.then_some(next.0 as usize)
    };
    let followers: Vec<_> = (0..seen.len()).map(follower).collect();
    let mut is_absorbed = vec![false; seen.len()];
    // A word first occurs before its follower, so going backward builds the longer phrases too.
    for (word, next) in followers.into_iter().enumerate().rev() {
        let Some(next) = next else { continue };
        let tail = std::mem::take(&mut text.symbols[next].spelling);
        let spelling = &mut text.symbols[word].spelling;
        *spelling += if tail.starts_with(|c| c < '\u{3040}') { " " } else { "" };
        spelling.extend(tail.chars().take(40));
        is_absorbed[next] = true;
    }
    let has_phrases = is_absorbed.contains(&true);
    if has_phrases {
        text.rewrite(&mut |_, token, out| {
            out.extend(Some(token).filter(|token| is_absorbed.get(token.0 as usize) != Some(&true)));
        });
    }
    has_phrases
}
