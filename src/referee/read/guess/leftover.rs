//! Checks the skipped lines that send a disk somewhere. A remark or a heading agrees with the listed moves.
//! A line that does not is a move in other words, and to skip it would change the verdict.

use std::ops::Range;

use super::pair::PegPair;
use super::pattern::Pattern;
use crate::referee::lexicon::Meaning;
use crate::referee::parsed::{ParsedMove, PegId};
use crate::referee::read::words::text::{Text, Token};
use crate::referee::trial::Trial;

/// A longer line only speaks of moves.
const MOST_WORDS: usize = 14;
const MOST_CHECKED: usize = 200;

/// One run, as pairs in the text and as moves.
pub struct Run<'a> {
    pub text: &'a Text,
    pub pattern: &'a Pattern,
    pub pairs: &'a [PegPair],
    pub moves: &'a [ParsedMove],
    /// No other run follows it.
    pub is_last: bool,
    pub starts_scattered: bool,
}

pub struct UnreadMove {
    pub line: u32,
    /// It stands between two moves or right under the last. Further down it may be an explanation.
    pub is_among_moves: bool,
}

/// What a skipped row says.
struct Remark {
    /// How many moves come before it.
    after: usize,
    disks: Vec<u32>,
    from: Option<PegId>,
    to: PegId,
    /// It speaks of several disks.
    is_plural: bool,
    names_one_disk: bool,
    /// It ends in a colon.
    is_heading: bool,
    /// It has the word that the moves begin with, such as "move".
    has_verb: bool,
}

impl Run<'_> {
    /// `idle` are all the rows with no move.
    pub fn unread_moves(&self, idle: &[Range<usize>]) -> Vec<UnreadMove> {
        let (Some(first), Some(last)) = (self.pairs.first(), self.pairs.last()) else { return Vec::new() };
        let start = idle.partition_point(|row| row.start < first.first);
        let below = idle.partition_point(|row| row.start < last.first);
        let rows = start..if self.is_last { idle.len() } else { below };
        let remarks: Vec<(usize, Remark)> =
            rows.filter_map(|index| Some((index, self.remark(&idle[index])?))).take(MOST_CHECKED).collect();
        if remarks.is_empty() {
            return Vec::new();
        }
        let Some(disks) = self.moved_disks() else { return Vec::new() };
        let unread = remarks.into_iter().filter(|(_, remark)| self.is_move(remark, &disks));
        unread
            .map(|(index, _)| UnreadMove {
                line: self.text.lines[idle[index].start],
                is_among_moves: index <= below,
            })
            .collect()
    }

    /// The disk of each move. `None` if the list is illegal whatever the skipped lines say.
    fn moved_disks(&self) -> Option<Vec<u32>> {
        if let Some(named) = self.moves.iter().map(|step| step.disk).collect() {
            return Some(named);
        }
        let mut trial = Trial::new();
        let mut disks = Vec::new();
        for &step in self.moves {
            if !trial.play(step) {
                return None;
            }
            disks.push(trial.last_disk);
        }
        Some(disks)
    }

    fn remark(&self, row: &Range<usize>) -> Option<Remark> {
        let Run { text, pattern, .. } = self;
        let is_aside =
            text.has(row.clone(), |it| matches!(it, Meaning::Not | Meaning::Via | Meaning::Solver));
        if is_aside || text.count_words(row.clone()) > MOST_WORDS {
            return None;
        }
        let peg_after = |meaning: Meaning| {
            let word = row.clone().rfind(|&at| text.meaning(text.at(at)) == meaning)?;
            let peg = (word + 1..row.end.min(word + 4)).find(|&at| pattern.pegs.is_peg_at(text, at))?;
            Some(text.plain(text.at(peg)).0)
        };
        let to = peg_after(Meaning::To)?;
        let directed = pattern.pegs.directed_pairs(text, row.clone());
        let from =
            directed.last().filter(|pair| !pair.is_reversed).map(|pair| text.plain(text.at(pair.first)).0);
        let is_disk_word = |&at: &usize| matches!(text.meaning(text.at(at)), Meaning::Disk | Meaning::Disks);
        let named = row.clone().find(is_disk_word).map_or(0..0, |word| word + 1..row.end);
        let named = text.tokens[named]
            .iter()
            .take_while(|&&token| !text.meaning(token).is_grammar() && !token.is_one_of("(:"));
        let named: Vec<Token> = named.copied().collect();
        let verb = text.tokens[self.pairs[0].start..self.pairs[0].first]
            .iter()
            .find(|it| !it.is_mark() && !it.is_slot());
        Some(Remark {
            after: self.pairs.partition_point(|pair| pair.first < row.start),
            disks: match named.first() {
                Some(first) if first.is_slot() => named.iter().filter_map(|token| token.number()).collect(),
                _ => Vec::new(),
            },
            from: from.or_else(|| peg_after(Meaning::From)),
            to,
            is_plural: text.has(row.clone(), |it| it == Meaning::Disks),
            names_one_disk: text.has(row.clone(), |it| it == Meaning::Disk),
            is_heading: text.at(row.end - 1) == Token::COLON,
            has_verb: verb.is_some_and(|&verb| {
                text.tokens[row.clone()].iter().any(|&it| text.plain(it) == text.plain(verb))
            }),
        })
    }

    fn is_move(&self, remark: &Remark, disks: &[u32]) -> bool {
        if !remark.disks.is_empty() {
            return remark.disks.iter().any(|&disk| !self.agrees(remark, disk, disks));
        }
        let before = self.moves[remark.after - 1];
        match self.moves.get(remark.after) {
            // A heading is followed by a move from its source, and a summary follows a move to its target.
            Some(next) => {
                let is_unrelated =
                    remark.from.is_some_and(|from| next.from != Some(from)) && before.to != remark.to;
                remark.is_plural
                    && remark.has_verb
                    && is_unrelated
                    && !remark.is_heading
                    && !self.starts_scattered
            }
            None => {
                let goes_on =
                    remark.from.map_or(remark.has_verb || remark.names_one_disk, |from| from == before.to);
                goes_on && remark.to != before.to && !remark.is_plural && !remark.is_heading
            }
        }
    }

    /// Whether the disk is where the remark sends it, or the listed moves take it there next.
    fn agrees(&self, remark: &Remark, disk: u32, disks: &[u32]) -> bool {
        let own =
            |range: Range<usize>| range.filter(|&index| disks[index] == disk).map(|index| self.moves[index]);
        let mut later = own(remark.after..disks.len()).peekable();
        let next = later.peek().copied();
        let unmoved = if self.starts_scattered { Some(remark.to) } else { self.moves[0].from };
        let place = own(0..remark.after)
            .next_back()
            .map(|last| last.to)
            .or(next.and_then(|next| next.from))
            .or(unmoved);
        let is_plan = remark.is_plural || remark.is_heading;
        place == Some(remark.to)
            || next.is_some_and(|next| next.to == remark.to)
            || is_plan && later.any(|step| step.to == remark.to)
    }
}
