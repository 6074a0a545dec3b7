//! Tells the moves from the chatter and the debug lines that name pegs too.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::pair::{MANY_DISKS, ONLY_TRIED, PegPair, SOLVER, Signs, THIRD_PEG};
use super::pattern::Pattern;
use super::weights;
use crate::referee::lexicon::Meaning;
use crate::referee::read::words::text::{Text, Token, distance};
use crate::referee::trial::Trial;

/// How many pairs of a shape are studied.
const SAMPLE: usize = 64;
/// How many doubtful shapes are tried both in and out.
const MOST_TRIED: usize = 12;
/// Before or after the list, a line with this many more words than a move only speaks of one.
const PROSE: usize = 8;

pub struct SortedPairs {
    pub moves: Vec<PegPair>,
    pub others: Vec<PegPair>,
    /// A move of the commonest shape.
    pub model: PegPair,
}

/// Whether the pairs of one shape are moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    Chatter,
    /// Each repeats the move beside it.
    Echo,
    Unlikely,
    Likely,
    Sure,
}

/// The pairs of one shape.
#[derive(Default)]
struct Group {
    count: usize,
    sample: Vec<usize>,
    last: usize,
}

struct Sorter<'a> {
    text: &'a Text,
    pattern: &'a Pattern,
    pairs: Vec<PegPair>,
    groups: Vec<Group>,
    group_of: Vec<usize>,
}

impl SortedPairs {
    pub fn of(text: &Text, pattern: &Pattern) -> Option<SortedPairs> {
        let sorter = Sorter::new(text, pattern);
        let mut main = (0, 0.0);
        for (index, group) in sorter.groups.iter().enumerate() {
            let weight = if group.count as f32 * 2.0 < main.1 { 0.0 } else { sorter.weight(group) };
            main = if weight >= main.1 { (index, weight) } else { main };
        }
        let sample = &sorter.groups.get(main.0)?.sample;
        let model = sorter.pairs[sample[sample.len() / 2]];
        let likelihoods: Vec<Likelihood> =
            (0..sorter.groups.len()).map(|group| sorter.likelihood(group, main.0, &model)).collect();
        let taken = sorter.choose(&likelihoods);
        // The moves stay where they are, since a copy of a long list costs as much as finding it.
        let Sorter { mut pairs, group_of, .. } = sorter;
        let mut others = Vec::new();
        let mut kept = 0;
        for (index, group) in group_of.into_iter().enumerate() {
            if taken[group] {
                pairs[kept] = pairs[index];
                kept += 1;
            } else {
                others.push(PegPair {
                    is_doubtful: likelihoods[group] >= Likelihood::Unlikely,
                    ..pairs[index]
                });
            }
        }
        pairs.truncate(kept);
        Some(SortedPairs { moves: pairs, others, model })
    }

    /// Whether the moves are alike and make up much of the text. Any data has a few like things side by side.
    pub fn is_regular(&self, text: &Text) -> bool {
        let words = |range: Range<usize>| text.tokens[range].iter().filter(|token| !token.is_mark()).count();
        let shape = self.model.shape(text);
        let is_plain = |pair: &&PegPair| pair.shape(text) == shape && words(pair.second..pair.end) < 8;
        let plain = || self.moves.iter().filter(is_plain);
        let covered: usize = plain().map(|pair| words(pair.start..pair.second + 1).min(12)).sum();
        let (count, all) = (self.moves.len(), words(0..text.tokens.len()));
        let row_starts = self.moves.iter().filter(|pair| pair.is_inline != self.model.is_inline).count();
        match count {
            ..3 => all <= covered + 3 || self.others.len() == 1 && all < 10,
            _ => {
                (plain().count() + row_starts.min(count / 3)) * 5 >= count * 4
                    && covered * (if self.model.is_inline { 2 } else { 8 }) + 4 >= all
            }
        }
    }

    /// The rows that hold words, numbers or an ellipsis, and no part of a move.
    pub fn idle_rows(&self, text: &Text) -> Vec<Range<usize>> {
        let mut moves = self.moves.iter().peekable();
        let is_idle = |row: &Range<usize>| {
            while moves.next_if(|pair| pair.second < row.start).is_some() {}
            let says_something =
                || text.tokens[row.clone()].iter().any(|&it| !it.is_mark() || it == Token::ELLIPSIS);
            moves.peek().is_none_or(|pair| pair.start >= row.end) && says_something()
        };
        text.rows(0..text.tokens.len()).filter(is_idle).collect()
    }

    pub fn others_in(&self, row: &Range<usize>) -> &[PegPair] {
        let before = |at: usize| self.others.partition_point(|other| other.first < at);
        &self.others[before(row.start)..before(row.end)]
    }
}

impl<'a> Sorter<'a> {
    fn new(text: &'a Text, pattern: &'a Pattern) -> Sorter<'a> {
        let pairs = PegPair::all(text, pattern);
        let (mut groups, mut group_of) = (Vec::<Group>::new(), Vec::with_capacity(pairs.len()));
        let mut indices = FxHashMap::default();
        for (index, pair) in pairs.iter().enumerate() {
            let place = *indices.entry(pair.shape(text)).or_insert(groups.len());
            groups.resize_with(groups.len().max(place + 1), Group::default);
            let group = &mut groups[place];
            group.sample.extend((group.count < SAMPLE).then_some(index));
            group.count += 1;
            group.last = index;
            group_of.push(place);
        }
        Sorter { text, pattern, pairs, groups, group_of }
    }

    fn mostly(&self, group: &Group, test: &dyn Fn(usize) -> bool) -> bool {
        group.sample.iter().filter(|&&index| test(index)).count() * 3 > group.sample.len() * 2
    }

    fn signs(&self, group: &Group) -> Signs {
        let has = |sign: &Signs| {
            self.mostly(group, &|index| self.pairs[index].signs(self.text, self.pattern) & sign != 0)
        };
        [THIRD_PEG, MANY_DISKS, SOLVER, ONLY_TRIED].into_iter().filter(has).sum()
    }

    /// How well a shape would do as the model of a move. It is at most twice its count.
    fn weight(&self, group: &Group) -> f32 {
        let first = &self.pairs[group.sample[0]];
        let trial =
            Trial::of(&mut group.sample.iter().map(|&index| self.pairs[index].parsed_move(self.text)));
        let played = trial.legal as f32 / group.sample.len() as f32;
        let merit = 1.0 + weights::LEGAL_PLAY * played;
        let by_pattern = if first.fits_pattern { 1.0 } else { weights::OFF_PATTERN };
        let by_signs = weights::EACH_SIGN_OF_A_CALL.powi(self.signs(group).count_ones() as i32);
        group.count as f32 * merit * by_pattern * by_signs
    }

    fn likelihood(&self, group: usize, main: usize, model: &PegPair) -> Likelihood {
        let Sorter { text, pattern, pairs, .. } = self;
        let (is_main, main_group, group) = (group == main, &self.groups[main], &self.groups[group]);
        let (index, first) = (group.sample[0], &pairs[group.sample[0]]);
        // A query before its answer is not part of the list that opens after it.
        let heads_a_list = |index: usize| {
            let count = |next: &PegPair, mark| {
                text.tokens[next.start..next.first].iter().filter(|&&it| it == mark).count()
            };
            let is_sibling =
                |next: &PegPair| next.is_inline && count(next, Token::OPEN) <= count(next, Token::CLOSE);
            pairs.get(index + 1).is_some_and(is_sibling) && self.group_of[index + 1] == main
        };
        if is_main {
            return Likelihood::Sure;
        }
        let (wording, usual) = (first.wording(text, pattern), model.wording(text, pattern));
        let is_wordy = usual.iter().filter(|token| !token.is_slot()).count() > 2;
        let has_signs = self.signs(group) & !model.signs(text, pattern) != 0;
        let is_alike = wording == usual
            || is_wordy && (wording.ends_with(&usual) || !has_signs && distance(&wording, &usual) < 2);
        let is_between = main_group.sample[0] < group.last && index < main_group.last;
        let is_numbered = |wording: &[Token]| wording.first() == Some(&Token::NUMBER);
        let is_echo = self.mostly(group, &|at| self.echoes(at));
        let lacks_a_number = wording.len() < usual.len() && usual.iter().all(|&token| token == Token::NUMBER);
        let length = |pair: &PegPair| pattern.wording(text, pair.start..pair.end).len();
        let is_remark = !first.fits_pattern && !is_between && length(first) > length(model) + PROSE;
        let follows_in_list = first.is_inline
            && model.is_inline
            && self.group_of[index - 1] == main
            && wording.ends_with(&usual);
        let is_in_list = first.fits_pattern && (follows_in_list || self.mostly(group, &heads_a_list));
        if wording == usual || (is_alike || is_in_list) && (group.count < 3 || !is_echo) {
            Likelihood::Sure
        } else if index == 0 && first.fits_pattern && follows_prompt(text, first) {
            Likelihood::Likely
        } else if index == 0 && first.fits_pattern && text.at(first.first.wrapping_sub(1)).is_one_of(":?") {
            // A title, or a prompt in words that are not known.
            Likelihood::Unlikely
        } else if has_signs {
            Likelihood::Chatter
        } else if is_echo && group.count > 2 {
            Likelihood::Echo
        } else if is_echo || lacks_a_number || is_remark {
            Likelihood::Unlikely
        } else if text.has(first.start..first.end, |it| it == Meaning::Disk)
            || is_numbered(&wording) && is_numbered(&usual)
            || first.fits_pattern && (is_between || main_group.count < 3)
            || is_between && wording.len() <= usual.len() + 2
        {
            Likelihood::Likely
        } else {
            Likelihood::Unlikely
        }
    }

    /// Whether a neighbour of another shape tells the same move.
    fn echoes(&self, index: usize) -> bool {
        let parsed = |pair: &PegPair| {
            let parsed = pair.parsed_move(self.text);
            (parsed.from, parsed.to, self.text.labelled_disk(pair.start..pair.first))
        };
        let (from, to, disk) = parsed(&self.pairs[index]);
        let is_same = |other: usize| {
            let Some(neighbour) = self.pairs.get(other) else { return false };
            let (other_from, other_to, other_disk) = parsed(neighbour);
            // Of two that are equally rare, the one that announces the other gives way.
            let rank = |at: usize| (self.groups[self.group_of[at]].count, self.pairs[at].fits_pattern, at);
            self.group_of[other] != self.group_of[index]
                && neighbour.signs(self.text, self.pattern) & (THIRD_PEG | MANY_DISKS) == 0
                && (rank(other) > rank(index) || rank(other).0 == rank(index).0 && rank(index).0 > 2)
                && (from, to) == (other_from, other_to)
                && (disk.is_none() || other_disk.is_none() || disk == other_disk)
        };
        is_same(index.wrapping_sub(1)) || is_same(index + 1)
    }

    /// Which shapes are moves. The likely ones are, unless another choice alone solves the puzzle.
    fn choose(&self, likelihoods: &[Likelihood]) -> Vec<bool> {
        let from = |least: Likelihood| {
            likelihoods.iter().map(|&likelihood| likelihood >= least).collect::<Vec<bool>>()
        };
        let usual = from(Likelihood::Likely);
        let is_open = |&group: &usize| (Likelihood::Echo..=Likelihood::Likely).contains(&likelihoods[group]);
        let open: Vec<usize> = (0..likelihoods.len()).filter(is_open).take(MOST_TRIED).collect();
        let count = |taken: &[bool]| {
            self.groups.iter().zip(taken).filter(|(_, taken)| **taken).map(|(it, _)| it.count).sum::<usize>()
        };
        let solves = |taken: &Vec<bool>| {
            let moves = self.pairs.iter().zip(&self.group_of).filter(|(_, group)| taken[**group]);
            Trial::of(&mut moves.map(|(pair, _)| pair.parsed_move(self.text))).is_solved()
        };
        if open.is_empty() || solves(&usual) {
            return usual;
        }
        let toggled = open.into_iter().map(|group| {
            let mut taken = usual.clone();
            taken[group] = !taken[group];
            taken
        });
        let keeps_most = |taken: &Vec<bool>| count(taken) > 2 && count(taken) * 2 >= count(&usual);
        toggled
            .chain([Likelihood::Unlikely, Likelihood::Sure].map(from))
            .filter(keeps_most)
            .find(solves)
            .unwrap_or(usual)
    }
}

/// What is piped into a program is not echoed, so its prompt runs into its first move: `Disks: A C`.
fn follows_prompt(text: &Text, pair: &PegPair) -> bool {
    let lead = pair.start..pair.first;
    let Some(end) = lead.clone().rfind(|&at| text.at(at).is_one_of(":?=")) else { return false };
    let asks = text.has(pair.start..end, |it| matches!(it, Meaning::Disks | Meaning::Prompt));
    asks && !text.tokens[pair.start..end].iter().any(|token| token.is_slot())
        && !text.has(lead, |it| it == Meaning::All)
}
