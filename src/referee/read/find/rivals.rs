//! Which of a text's data lists is its answer: the last, unless that only illustrates an earlier one.

use std::ops::Range;

use crate::puzzle::MIN_PEGS;
use crate::referee::error::ReadError;
use crate::referee::height::disks_needed;
use crate::referee::lexicon::speaks_of_an_example;
use crate::referee::parsed::{Ending, ParsedList, ParsedMove};
use crate::referee::read::exact::brackets::DataList;
use crate::referee::read::source::tail;
use crate::referee::terms::Terms;
use crate::referee::trial::Trial;

const FINAL_WORDS: &[&str] = &["answer", "final", "\\boxed", "corrected", "<result>", "<solution>"];
/// These bring in a list that shows what not to do.
const WARNINGS: &[&str] = &[
    "common mistake",
    "common error",
    "typical mistake",
    "would be wrong",
    "would be illegal",
    "would fail",
    "a wrong answer would",
    "counterexample",
];
const NUMBER_WORDS: [&str; 5] = ["one", "two", "three", "four", "five"];
/// A longer list is an answer, even "in the format of the example".
const MOST_EXAMPLE_MOVES: usize = 7;
/// How many lists are compared, from the last.
const MOST_COMPARED: usize = 200;

/// A data list, with what the words before it say of it.
pub struct Rival {
    pub data: DataList,
    /// The last line of words before it, in lower case.
    introduction: String,
    /// Words lead up to it on its own line, with no colon.
    pub is_in_a_sentence: bool,
}

/// The list that is the answer.
pub struct Choice {
    pub rival: Rival,
    /// From the list before it up to itself.
    pub lead: Range<usize>,
}

impl Rival {
    /// `before` is the text since the list before it.
    pub fn new(data: DataList, before: &str) -> Rival {
        const MOST_BYTES: usize = 200;
        let is_words = |line: &&str| {
            let words = line.trim().trim_start_matches("moves");
            !words.starts_with("```") && !words.starts_with("\\begin") && words.contains(char::is_alphabetic)
        };
        let line = tail(before.trim_end(), MOST_BYTES).lines().rfind(is_words);
        let own_line = tail(before, MOST_BYTES).rsplit('\n').next().unwrap_or("");
        let is_in_a_sentence = own_line.split_whitespace().count() > 2 && !own_line.contains([':', '=']);
        Rival { data, is_in_a_sentence, introduction: line.unwrap_or("").to_lowercase() }
    }

    pub fn is_final(&self) -> bool {
        FINAL_WORDS.iter().any(|word| self.introduction.contains(word))
    }

    pub fn is_example(&self) -> bool {
        speaks_of_an_example(&self.introduction) && self.is_short() && !self.is_final()
    }

    pub fn is_short(&self) -> bool {
        self.len() <= MOST_EXAMPLE_MOVES
    }

    /// In "That would fail. Here is the fix:", the warning is about the list before it.
    fn is_warning(&self) -> bool {
        let sentence = self.introduction.trim_end().rsplit(". ").next().unwrap_or("");
        let mends = ["correct", "fix", "instead", "avoid", " so "].iter().any(|word| sentence.contains(word));
        WARNINGS.iter().any(|words| sentence.contains(words)) && !mends && !sentence.ends_with('.')
    }

    /// It is assigned, as in `moves = […]`, or is called the answer.
    pub fn is_announced(&self) -> bool {
        self.data.is_labelled || self.is_final()
    }

    /// Any data may be a list of pairs. Moves keep to a few pegs, or are announced, or can be played.
    pub fn is_plausible(&self, terms: &Terms) -> bool {
        let list = &self.data.list;
        let has_few_pegs = list.names.len() <= terms.puzzle.pegs.unwrap_or(0).max(4);
        self.is_announced() || has_few_pegs || Trial::over(&list.moves).is_solved()
    }

    fn len(&self) -> usize {
        self.data.list.moves.len()
    }

    /// The height of the tower that it carries, if it carries one.
    fn tower(&self) -> Option<usize> {
        let trial = Trial::over(&self.data.list.moves);
        (trial.is_solved() && self.data.fault.is_none()).then_some(trial.disks)
    }

    /// Whether it only illustrates or quotes an earlier list, and does not replace it.
    fn is_remark_on(&self, earlier: &Rival) -> bool {
        let is_part = || !self.data.is_labelled && self.len() * 2 <= earlier.len() && self.occurs_in(earlier);
        if self.is_warning() {
            return true;
        }
        if self.is_final() {
            return self.is_in_a_sentence && is_part();
        }
        if earlier.is_example() {
            return false;
        }
        if self.len() >= earlier.len() {
            return self.is_example() && self.len() > earlier.len();
        }
        let is_abridged = self.data.is_abridged && self.starts_like(earlier);
        let is_quoted =
            self.is_in_a_sentence && !self.data.is_labelled || earlier.is_announced() && is_part();
        self.is_example()
            || is_abridged
            || is_quoted
            || self.is_smaller_case()
            || self.is_compared_with(earlier)
    }

    /// As after "With just 2 disks it would be".
    fn is_smaller_case(&self) -> bool {
        const FEWEST_WORDS: usize = 5;
        let Some(disks) = self.tower() else { return false };
        let words: Vec<&str> =
            self.introduction.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let is_count = |word: &str| word.parse() == Ok(disks) || NUMBER_WORDS.get(disks - 1) == Some(&word);
        let counts_disks = |pair: &[&str]| {
            is_count(pair[0]) && pair[1].starts_with("dis") || pair[0] == "n" && is_count(pair[1])
        };
        words.len() >= FEWEST_WORDS && words.windows(2).any(counts_disks)
    }

    /// As a smaller tower is after "Sanity check" or "The format is the same as yours".
    fn is_compared_with(&self, earlier: &Rival) -> bool {
        const COMPARISONS: &[&str] = &["sanity", "smaller", "comparison", "same as", "you gave"];
        COMPARISONS.iter().any(|words| self.introduction.contains(words))
            && self.tower().is_some_and(|disks| disks < tallest(&earlier.data.list))
    }

    fn starts_like(&self, other: &Rival) -> bool {
        are_same(&self.data.list, &self.data.list.moves[..1], &other.data.list, &other.data.list.moves[..1])
    }

    fn occurs_in(&self, other: &Rival) -> bool {
        let (part, whole) = (&self.data.list, &other.data.list);
        whole.moves.windows(part.moves.len()).any(|stretch| are_same(part, &part.moves, whole, stretch))
    }
}

/// How many disks a list is about.
pub fn tallest(list: &ParsedList) -> usize {
    disks_needed(&list.moves, &Trial::over(&list.moves), MIN_PEGS)
}

/// Whether two stretches of moves, each of its own list, go between the same pegs.
pub fn are_same(one: &ParsedList, ones: &[ParsedMove], other: &ParsedList, others: &[ParsedMove]) -> bool {
    let is_same_peg = |mine: u32, theirs: u32| one.names[mine as usize] == other.names[theirs as usize];
    let is_same_move = |(mine, theirs): (&ParsedMove, &ParsedMove)| {
        is_same_peg(mine.to, theirs.to)
            && mine.from.zip(theirs.from).is_none_or(|(mine, theirs)| is_same_peg(mine, theirs))
    };
    ones.len() == others.len() && ones.iter().zip(others).all(is_same_move)
}

/// Takes at least one list. Each is a run, so the user can ask for any.
pub fn choose(mut rivals: Vec<Rival>, terms: &Terms) -> Result<Choice, ReadError> {
    if let Some(list) = joined(&rivals).filter(|_| terms.run.is_none()) {
        let end = rivals[rivals.len() - 1].data.span.end;
        rivals.truncate(1);
        rivals[0].data.list = list;
        rivals[0].data.span.end = end;
    }
    let runs = rivals.len();
    let index = match terms.run {
        Some(asked) if (1..=runs).contains(&asked) => asked - 1,
        Some(asked) => return Err(ReadError::NoSuchRun { asked, runs }),
        None => index_of_answer(&rivals, terms.puzzle.disks),
    };
    let lead =
        index.checked_sub(1).map_or(0, |before| rivals[before].data.span.end)..rivals[index].data.span.start;
    let mut rival = rivals.swap_remove(index);
    rival.data.list.run = (index + 1, runs);
    Ok(Choice { rival, lead })
}

fn index_of_answer(rivals: &[Rival], disks: Option<usize>) -> usize {
    let first = rivals.len().saturating_sub(MOST_COMPARED);
    let mut answer = first;
    for later in first + 1..rivals.len() {
        if !rivals[later].is_remark_on(&rivals[answer]) {
            answer = later;
        }
    }
    // A program may print a list for each number of disks, and names the number. A draft has no such title.
    let is_other_run = |disks: usize| {
        let chosen = &rivals[answer];
        let has_other_size = chosen.tower().is_some_and(|tower| tower != disks);
        has_other_size
            && !chosen.is_final()
            && (!chosen.data.is_labelled || chosen.introduction.contains(char::is_numeric))
    };
    let of_size =
        |disks: usize| rivals.iter().rposition(|rival| rival.tower() == Some(disks) && !rival.is_example());
    disks.filter(|&disks| is_other_run(disks)).and_then(of_size).unwrap_or(answer)
}

/// The lists as one, if each goes on where the one before it stops, and together they carry a tower.
fn joined(rivals: &[Rival]) -> Option<ParsedList> {
    let is_part = |rival: &Rival| {
        rival.data.fault.is_none() && rival.data.list.ending == Ending::Whole && !rival.is_example()
    };
    let (first, later) = rivals.split_first()?;
    if later.is_empty() || !rivals.iter().all(is_part) || later.iter().any(Rival::is_final) {
        return None;
    }
    let mut whole = ParsedList { numbers_upward: first.data.list.numbers_upward, ..ParsedList::default() };
    for list in rivals.iter().map(|rival| &rival.data.list) {
        for step in &list.moves {
            whole.push(step.disk, &list.names[step.from? as usize], &list.names[step.to as usize], step.line);
        }
    }
    let trial = Trial::over(&whole.moves);
    let disks_agree = whole.moves.iter().all(|step| step.disk.is_none()) || trial.agreed == whole.moves.len();
    whole.notes.push(format!("The moves are given in {} lists, which are read as one.", rivals.len()));
    (trial.is_tall_tower() && disks_agree).then_some(whole)
}
