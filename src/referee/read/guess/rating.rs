//! How much a candidate pattern looks like the one that tells the moves. A faulty list must win too, so its
//! shape counts for more than its play.

use std::mem::discriminant;
use std::ops::Range;

use super::pattern::{Occurrence, Pattern, SAMPLE};
use super::weights;
use crate::puzzle::{MAX_PEGS, MIN_PEGS};
use crate::referee::lexicon::{Meaning, same_name};
use crate::referee::parsed::ParsedMove;
use crate::referee::read::words::direction::reversal;
use crate::referee::read::words::lexer::has_case;
use crate::referee::read::words::pegs::PegWords;
use crate::referee::read::words::text::{Kind, Text, Token};
use crate::referee::trial::Trial;

/// This many legal moves are as good as any number.
const ENOUGH_PLAY: usize = 60;

/// A pattern, with the moves that it makes of the sample.
pub struct Candidate<'a> {
    text: &'a Text,
    pub pattern: Pattern,
    /// Where each move's first end stands.
    moves: Vec<usize>,
    parsed: Vec<ParsedMove>,
    /// The share of its occurrences that join two likely pegs.
    purity: f32,
    legal: usize,
}

impl<'a> Candidate<'a> {
    /// `names` are the pegs, if the user has said.
    pub fn new(
        text: &'a Text,
        form: Occurrence,
        places: &[usize],
        names: &[String],
    ) -> Option<Candidate<'a>> {
        let pegs = peg_names(text, form, places, names);
        let is_peg = |at: usize| pegs.contains(&text.plain(text.at(at)));
        let is_move = |&at: &usize| is_peg(at + form.span) && (form.names_disk || is_peg(at));
        let moves: Vec<usize> = places.iter().copied().filter(is_move).collect();
        let &at = moves.get(moves.len() / 2)?;
        let ends = || moves.iter().flat_map(|&at| [text.at(at), text.at(at + form.span)]);
        let spelled = |&peg: &Token| ends().find(|&end| text.plain(end) == peg);
        let written: Vec<Token> = pegs.iter().filter_map(spelled).collect();
        let pegs = PegWords::of(text, written);

        let direction = reversal(text, at, at + form.span).filter(|_| !holds_peg(text, at..at + form.span));
        let is_reversed = direction
            .unwrap_or_else(|| takes_from(text, at..at + form.span) || heading_is_reversed(text, moves[0]));
        let tell = |&at: &usize| text.parsed_move(at, at + form.span, form.names_disk, is_reversed);
        let parsed: Vec<ParsedMove> = moves.iter().map(tell).collect();
        // Chatter before the list may hold the pattern too.
        let legal = (0..parsed.len().min(4)).map(|skip| Trial::over(&parsed[skip..]).legal).max()?;
        let (form, has_direction, count) = (Occurrence { at, ..form }, direction.is_some(), moves.len());
        let pattern = Pattern { form, pegs, has_direction, is_reversed, count };
        Some(Candidate { text, pattern, purity: count as f32 / places.len() as f32, moves, parsed, legal })
    }

    /// `None` if it cannot be the pattern.
    pub fn rating(&self) -> Option<f32> {
        let (Pattern { form, pegs, .. }, text) = (&self.pattern, self.text);
        let follows_disk = text.meaning_before(form.at) == Meaning::Disk;
        let is_counter = self.counts_up(form.span) || self.counts_up(0) && !follows_disk;
        // A pattern that reaches into the next move would miss the last ones.
        let overreaches =
            self.moves.get(1).is_some_and(|&next| next <= self.moves[0] + form.span + form.after);
        // Where the pegs are missing or cannot be read, the disks' numbers must not stand in for them.
        let joins_disks = self.kind() == Kind::Number
            && (text.meaning_before(form.at + form.span) == Meaning::Disk
                || follows_disk && self.crosses_lines());
        if pegs.plain.len() > MAX_PEGS + 1 || is_counter || overreaches || joins_disks || !self.makes_sense()
        {
            return None;
        }
        let played = if self.is_played() { self.legal - 1 } else { 0 };
        Some((self.moves.len() + played) as f32 * self.weight())
    }

    /// What one move of this pattern is worth.
    fn weight(&self) -> f32 {
        let (Pattern { form, pegs, has_direction, .. }, text) = (&self.pattern, self.text);
        let (kind, has_direction) = (self.kind(), *has_direction);
        let between = &text.tokens[self.between()];
        let spans_a_peg = between.iter().any(|&token| pegs.is_peg(text, token));
        let leaves_its_brackets = between.iter().find(|token| token.is_one_of("()")) == Some(&Token::CLOSE);
        let has_strange_names = !self.has_usual_names();
        let has_fixed_words =
            (kind == Kind::Word || kind == Kind::Letter && has_strange_names) && self.is_periodic();
        let has_one_way_names = kind == Kind::Word && has_strange_names && !self.is_shared();
        let is_directed_from_several =
            has_direction && self.parsed.iter().any(|it| it.from != self.parsed[0].from);
        // Korean and Chinese put the number before the word for a disk, and the source after it.
        let precedes_disk = text.has(self.between(), |it| it == Meaning::Disk)
            && text.has(self.between(), |it| it == Meaning::From)
            && between.iter().any(|token| token.is_slot());
        let starts_with_a_disk =
            kind == Kind::Number && (text.meaning_before(form.at) == Meaning::Disk || precedes_disk);
        let signs = [
            (has_direction, weights::DIRECTION),
            (self.crosses_lines() && has_direction, weights::DIRECTED_ACROSS_LINES),
            (self.crosses_lines() && !has_direction, weights::ACROSS_LINES),
            (spans_a_peg && kind == Kind::Number, weights::SPANS_A_NUMBERED_PEG),
            (spans_a_peg && kind != Kind::Number, weights::SPANS_A_PEG),
            (leaves_its_brackets && !has_direction, weights::LEAVES_ITS_BRACKETS),
            (self.is_out_of_step(), weights::OUT_OF_STEP),
            (self.names_three_pegs(), weights::THREE_PEGS),
            (has_fixed_words, weights::FIXED_WORDS),
            (holds_peg(text, form.at..form.at + form.span), weights::SPANS_A_LIKE_NAME),
            (has_one_way_names && is_directed_from_several, weights::DIRECTED_ONE_WAY_NAMES),
            (has_one_way_names && !is_directed_from_several, weights::ONE_WAY_NAMES),
            (starts_with_a_disk && !form.names_disk, weights::DISK_AS_SOURCE),
            (form.names_disk, weights::NO_SOURCE),
        ];
        let by_signs: f32 = signs.into_iter().filter(|&(holds, _)| holds).map(|(_, weight)| weight).product();
        let going_somewhere = self.share(&|index| self.parsed[index].from != Some(self.parsed[index].to));
        let by_standstills = going_somewhere.powi(weights::STANDSTILL_POWER);
        let by_pegs = weights::EACH_EXTRA_PEG.powi(pegs.plain.len().saturating_sub(MIN_PEGS) as i32);
        self.purity * by_standstills * by_pegs * by_signs
    }

    /// Whether this would pass for a list of moves, were there no rival.
    fn makes_sense(&self) -> bool {
        let (Pattern { form, pegs, has_direction, count, .. }, text) = (&self.pattern, self.text);
        let (kind, is_usual) = (self.kind(), self.has_usual_names());
        let is_played = self.is_played();
        let pegs = &pegs.plain;
        if form.names_disk {
            let is_peg_like = |&token: &Token| {
                token.number().is_some() || is_usual_name(text, token) && !text.meaning(token).is_grammar()
            };
            let stands_alone = !text.tokens[self.between()].iter().any(is_peg_like)
                && self.share(&|i| self.has_third_peg(i)) < 0.5;
            let is_told =
                text.meaning_before(form.at) == Meaning::Disk && *has_direction && (is_usual || *count > 2);
            let has_source = self.crosses_lines() || text.has(self.between(), |it| it == Meaning::From);
            return stands_alone
                && !has_source
                && (is_told || is_played && pegs.len() > 1 && kind != Kind::Number);
        }
        if kind == Kind::Word
            && !is_usual
            && (pegs.len() == 1 || !self.is_shared() && text.has(self.between(), |it| it == Meaning::Disk))
        {
            return false;
        }
        if *count < 3 {
            let has_more_words =
                |each: usize| text.tokens.iter().filter(|token| !token.is_mark()).nth(each * count).is_some();
            let names_a_disk = (form.at.saturating_sub(6)..form.at)
                .any(|at| text.meaning(text.at(at)) == Meaning::Disk && text.at(at + 1).number().is_some());
            let is_terse = !has_more_words(if *has_direction { 25 } else { 10 });
            return !self.crosses_lines() && (is_usual && is_terse || *has_direction && names_a_disk);
        }
        let fills_text =
            || text.rows(0..text.tokens.len().min(SAMPLE)).count() <= 3 * count && !self.crosses_lines();
        let has_peg_names = kind != Kind::Word || is_usual || pegs.len() == 3;
        is_played
            || *has_direction && (has_peg_names || self.is_shared())
            || has_peg_names && !self.names_three_pegs() && !self.is_periodic_prose() && fills_text()
    }

    /// Whether more of it is legal than chance would make so.
    fn is_played(&self) -> bool {
        self.legal > 2 && self.legal * 2 > self.moves.len().min(ENOUGH_PLAY)
    }

    fn between(&self) -> Range<usize> {
        self.pattern.form.at + 1..self.pattern.form.at + self.pattern.form.span
    }

    fn kind(&self) -> Kind {
        self.text.kind(Token(self.parsed[0].to))
    }

    fn crosses_lines(&self) -> bool {
        self.text.tokens[self.between()].contains(&Token::BREAK)
    }

    fn has_usual_names(&self) -> bool {
        self.pattern.pegs.plain.iter().all(|&peg| is_usual_name(self.text, peg))
    }

    /// The share of the moves, by index, that pass a test.
    fn share(&self, test: &dyn Fn(usize) -> bool) -> f32 {
        (0..self.moves.len()).filter(|&index| test(index)).count() as f32 / self.moves.len() as f32
    }

    /// Whether one end is the number of the move.
    fn counts_up(&self, offset: usize) -> bool {
        let number = |index: usize| self.text.at(self.moves[index] + offset).number();
        let follows_on = |index| {
            index > 0 && number(index).is_some() && number(index) == number(index - 1).map(|it| it + 1)
        };
        self.moves.len() > 3 && self.share(&follows_on) > 0.7
    }

    /// Whether some peg is both a source and a target.
    fn is_shared(&self) -> bool {
        let is_both = |peg: &Token| {
            self.parsed.iter().any(|it| it.from == Some(peg.0)) && self.parsed.iter().any(|it| it.to == peg.0)
        };
        self.pattern.pegs.plain.iter().any(is_both)
    }

    /// The fixed words of a sentence come round in the same order on every line.
    fn is_periodic(&self) -> bool {
        let pair = |index: usize| (self.parsed[index].from, self.parsed[index].to);
        (1..=4).any(|period| {
            self.parsed.len() > 2 * period
                && (period..self.parsed.len()).all(|it| pair(it) == pair(it - period))
        })
    }

    fn is_periodic_prose(&self) -> bool {
        self.kind() == Kind::Word && !self.has_usual_names() && (self.is_periodic() || self.purity < 0.8)
    }

    /// Whether it joins each move's target to the next one's source, and so leaves a peg over at both ends.
    fn is_out_of_step(&self) -> bool {
        let ([first, second, ..], [.., last]) = (&self.moves[..], &self.moves[..]) else { return false };
        let (span, text) = (self.pattern.form.span, self.text);
        let gap = second - first - span;
        let lies_over = |at: usize, model: usize| {
            let is_alike =
                |step: usize| text.masked(text.at(at + step)) == text.masked(text.at(model + step));
            [at, at + gap].iter().all(|&end| text.kind(text.at(end)) == self.kind()) && (1..gap).all(is_alike)
        };
        gap < 12
            && *first >= gap
            && lies_over(first - gap, first + span)
            && lies_over(last + span, first + span)
    }

    /// A call such as `hanoi(2, A, B, C)` names all three pegs, and a move seldom does.
    fn names_three_pegs(&self) -> bool {
        self.share(&|index| self.has_third_peg(index)) > 0.9
    }

    fn has_third_peg(&self, index: usize) -> bool {
        let (text, form) = (self.text, self.pattern.form);
        let (at, end) = (self.moves[index], self.moves[index] + form.span);
        let earliest = index.checked_sub(1).map_or(0, |before| self.moves[before] + form.span + 1);
        let latest = self.moves.get(index + 1).copied().unwrap_or(text.tokens.len());
        let is_third = |token: Token| {
            let is_end = |at| text.plain(text.at(at)) == text.plain(token);
            let is_like_a_peg = form.names_disk
                && token.number().is_none()
                && text.kind(token) == self.kind()
                && is_usual_name(text, token);
            is_like_a_peg
                || self.pattern.is_peg(text, token) && (form.names_disk || !is_end(at) && !is_end(end))
        };
        let search = |places: &mut dyn Iterator<Item = usize>| {
            let near = places.take_while(|&at| !text.at(at).is_one_of("\n()")).take(5);
            let is_disk = |at| text.at(at).number().is_some() && text.meaning_before(at) == Meaning::Disk;
            near.filter(|&at| !is_disk(at)).any(|at| is_third(text.at(at)))
        };
        search(&mut (end + 1..latest))
            || search(&mut (at + 1..end))
            || !form.names_disk && search(&mut (earliest..at).rev())
    }
}

/// Whether a name like the one at the end of a range lies inside it, as `a` does in `b, a, c`.
fn holds_peg(text: &Text, pattern: Range<usize>) -> bool {
    let end = text.at(pattern.end);
    let is_small = |token| text.spelling(token).starts_with(char::is_lowercase);
    let is_alike = |&token: &Token| match text.kind(end) {
        Kind::Letter => {
            text.kind(token) == Kind::Letter && is_usual_name(text, token) && is_small(token) == is_small(end)
        }
        _ => {
            text.meaning(end).is_name()
                && discriminant(&text.meaning(token)) == discriminant(&text.meaning(end))
        }
    };
    let between = &text.tokens[pattern.start + 1..pattern.end];
    // Between two numbers, `a, c` is a move and holds no word of direction.
    let is_name =
        |&&token: &&Token| token.number().is_none() && is_usual_name(text, token) && !token.is_mark();
    between.iter().any(is_alike)
        || end.number().is_some()
            && between.iter().filter(is_name).count() > 1
            && !text.has(pattern.start..pattern.end, |it| it == Meaning::From)
}

/// The tokens at the ends of a pattern that are likely names of pegs.
fn peg_names(text: &Text, form: Occurrence, places: &[usize], names: &[String]) -> Vec<Token> {
    const MOST_NAMES: usize = 100;
    let mut counts: Vec<(Token, usize)> = Vec::new();
    let ends = places.iter().flat_map(|&at| [at, at + form.span].into_iter().skip(form.names_disk.into()));
    for token in ends.map(|at| text.plain(text.at(at))) {
        match counts.iter().position(|&(known, _)| known == token) {
            Some(index) => counts[index].1 += 1,
            None if counts.len() < MOST_NAMES => counts.push((token, 1)),
            None => {}
        }
    }
    let is_peg = |&(token, count): &(Token, usize)| match token.number() {
        _ if !names.is_empty() => names.iter().any(|name| same_name(name, &text.spelling(token))),
        Some(number) => number as usize <= MAX_PEGS,
        None => {
            is_usual_name(text, token)
                || counts.len() < 4
                || places.len() < 5
                || (count > 1 && count * 16 >= places.len())
        }
    };
    counts.iter().copied().filter(is_peg).map(|(token, _)| token).collect()
}

fn is_usual_name(text: &Text, token: Token) -> bool {
    match text.kind(token) {
        Kind::Number => token.number() <= Some(4),
        Kind::Letter => "ABCDEFGHLMRSTXYZ".contains(&text.spelling(token).to_ascii_uppercase()),
        _ => text.meaning(token).is_name(),
    }
}

/// Whether the second peg is the one after `from`, as in `C gets disk 1 from A`.
fn takes_from(text: &Text, pattern: Range<usize>) -> bool {
    // In scripts with no capitals, the word may belong to the peg before it.
    let leads = |token| text.meaning(token) == Meaning::From && text.spelling(token).starts_with(has_case);
    text.words_before(pattern.end).take(2).any(leads) && text.has(pattern, |it| it == Meaning::From)
}

/// Whether the columns are headed `to, from`.
fn heading_is_reversed(text: &Text, first_move: usize) -> bool {
    let near = first_move.saturating_sub(40)..first_move;
    let is_heading = |row: &Range<usize>| {
        text.at(row.end) == Token::BREAK && text.tokens[row.clone()].iter().any(|token| !token.is_mark())
    };
    let Some(heading) = text.rows(near).filter(is_heading).last() else { return false };
    let words = || text.tokens[heading.clone()].iter().filter(|token| !token.is_mark());
    let place = |test: fn(Meaning) -> bool| words().position(|&word| test(text.meaning(word)));
    let is_row_of_labels = words().count() <= 6 && words().all(|&word| text.kind(word) == Kind::Word);
    let order = place(Meaning::marks_target).zip(place(Meaning::marks_source));
    is_row_of_labels && order.is_some_and(|(target, source)| target < source)
}
