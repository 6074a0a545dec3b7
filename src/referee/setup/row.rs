//! Which name is which peg, from left to right.

use crate::referee::lexicon::{self, Meaning};

pub struct Row {
    /// For each name, its place from 0.
    pub places: Vec<usize>,
    /// Nothing in the names says which peg is last, so the moves did.
    pub is_guessed: bool,
    /// A name such as `source` says where the tower starts.
    pub names_start: bool,
    pub names_goal: bool,
}

/// Places no more names than there are pegs. Where the names do not say, `start` is first and `goal` last.
pub fn arrange(names: &[&str], pegs: usize, start: Option<usize>, goal: Option<usize>) -> Row {
    let lower: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
    let ends = without_stem(&lower);
    if let Some(places) = counted(&ends, pegs).or_else(|| by_size(names, pegs)) {
        return Row { places, is_guessed: false, names_start: false, names_goal: false };
    }
    let has = |letter| ends.contains(&letter);
    let meaning = |index: usize| match ends[index] {
        "l" if has("r") => Meaning::Place(0),
        "r" if has("l") => Meaning::Place(2),
        "s" if has("d") => Meaning::Role(0),
        "d" if has("s") => Meaning::Role(2),
        "from" => Meaning::Role(0),
        "via" | "using" => Meaning::Role(1),
        "to" => Meaning::Role(2),
        _ => {
            let words = lower[index].split(|c: char| !c.is_alphabetic());
            words.map(lexicon::meaning).find(|meaning| meaning.is_name()).unwrap_or(Meaning::Unknown)
        }
    };
    let mut row: Vec<Option<usize>> = vec![None; pegs];
    let seat = |row: &mut Vec<Option<usize>>, name: usize, place: usize| {
        let is_free = row.get(place) == Some(&None) && !row.contains(&Some(name));
        if is_free {
            row[place] = Some(name);
        }
        is_free
    };
    for name in 0..names.len() {
        let place = match meaning(name) {
            Meaning::Place(2) | Meaning::Role(2) => pegs - 1,
            Meaning::Place(place) | Meaning::Role(place) | Meaning::Ordinal(place) => place.into(),
            _ => continue,
        };
        seat(&mut row, name, place);
    }
    if let Some(start) = start {
        seat(&mut row, start, 0);
    }
    let had_choice = row.iter().filter(|name| name.is_none()).count() > 1;
    let is_seated = match goal {
        Some(goal) => seat(&mut row, goal, pegs - 1),
        None => false,
    };
    let is_guessed = is_seated && had_choice;
    for name in 0..names.len() {
        for place in (1..pegs).chain([0]) {
            seat(&mut row, name, place);
        }
    }
    let place = |name| row.iter().position(|&seated| seated == Some(name)).unwrap_or(0);
    let has_role = |role| (0..names.len()).any(|name| meaning(name) == Meaning::Role(role));
    Row {
        places: (0..names.len()).map(place).collect(),
        is_guessed,
        names_start: has_role(0),
        names_goal: has_role(2),
    }
}

/// The places of numbers that do not count up by one, such as `10 20 30`.
fn by_size(names: &[&str], pegs: usize) -> Option<Vec<usize>> {
    let numbers: Vec<u32> = names.iter().map(|name| name.parse().ok()).collect::<Option<_>>()?;
    let places: Vec<usize> =
        numbers.iter().map(|number| numbers.iter().filter(|&other| other < number).count()).collect();
    (0..pegs).all(|place| places.contains(&place)).then_some(places)
}

/// `peg1` and `peg2` as `1` and `2`.
fn without_stem(names: &[String]) -> Vec<&str> {
    let cut = |name: &String| name.char_indices().last().map_or(0, |(at, _)| at);
    let shares_stem = names.iter().all(|name| name[..cut(name)] == names[0][..cut(&names[0])]);
    names.iter().map(|name| if shares_stem { &name[cut(name)..] } else { &name[..] }).collect()
}

/// The places of names that count: `0 1 2`, `1 2 3`, `a b c`, `x y z`, `i ii iii`.
fn counted(names: &[&str], pegs: usize) -> Option<Vec<usize>> {
    let roman = |name: &&str| ["i", "ii", "iii", "iv"].iter().position(|numeral| numeral == name);
    let code = |name: &&str| name.parse::<char>().ok().map(|c| c as usize);
    let codes: Vec<usize> =
        (names.iter().map(roman).collect::<Option<_>>()).or_else(|| names.iter().map(code).collect())?;
    let lowest = *codes.iter().min()?;
    let from = |first: usize| {
        let places = codes.iter().map(|code| code.checked_sub(first).filter(|&place| place < pegs));
        places.collect::<Option<Vec<usize>>>()
    };
    let is_distinct = (1..codes.len()).all(|index| !codes[..index].contains(&codes[index]));
    let usual = ['\0', '1', '0', 'a', 'x'].into_iter().find_map(|first| from(first as usize));
    usual.or_else(|| from(lowest).filter(|_| codes.len() == pegs)).filter(|_| is_distinct)
}
