//! Cuts text into tokens, and drops what only decorates it: quotes, Markdown, HTML, LaTeX and colours.

use rustc_hash::FxHashMap;

use super::odd_names;
use super::text::{FIRST_WORD, Kind, Symbol, Text, Token};
use crate::referee::lexicon::{self, Meaning};
use crate::referee::read::source::{Passage, span_of};

const ARROW: &str = "→";
const BACK_ARROW: &str = "←";
const TWO_WAY_ARROW: &str = "↔";
const ROMAN_NUMERALS: [&str; 3] = ["II", "III", "IV"];

/// What emoji and signs such as `♠` and `①` are taken for.
#[derive(Clone, Copy, PartialEq)]
pub enum Pictures {
    Decoration,
    Words,
}

pub struct Lexer<'source> {
    text: Text,
    spelled: FxHashMap<&'source str, Token>,
    /// Those of `spelled` that are one ASCII letter, as most pegs are.
    letters: [Option<Token>; 128],
    plain: FxHashMap<String, Token>,
    line: u32,
    /// How many brackets are open.
    depth: usize,
    pictures: Pictures,
}

impl<'source> Lexer<'source> {
    /// `odd_names` are pegs that are known by their place in a sentence.
    pub fn lex(passage: Passage<'source>, pictures: Pictures, odd_names: &[&str]) -> Text {
        let mut lexer = Lexer::new(pictures);
        let pegs: Vec<(&str, Token)> =
            odd_names.iter().map(|&name| (name, lexer.add_odd_name(name))).collect();
        for (number, line) in passage.lines() {
            lexer.add_line(number, line, &pegs);
        }
        lexer.finish()
    }

    fn new(pictures: Pictures) -> Self {
        let mark = |code| Symbol {
            spelling: String::new(),
            kind: Kind::Mark,
            meaning: Meaning::Unknown,
            plain: Token(code as u32),
        };
        Lexer {
            text: Text {
                tokens: Vec::new(),
                lines: Vec::new(),
                symbols: (0..FIRST_WORD).map(mark).collect(),
            },
            spelled: FxHashMap::default(),
            letters: [None; 128],
            plain: FxHashMap::default(),
            line: 0,
            depth: 0,
            pictures,
        }
    }

    fn add_odd_name(&mut self, name: &str) -> Token {
        let token = Token(self.text.symbols.len() as u32);
        self.text.symbols.push(Symbol {
            spelling: name.to_owned(),
            kind: Kind::Word,
            meaning: Meaning::Unknown,
            plain: token,
        });
        token
    }

    fn add_line(&mut self, number: u32, line: &'source str, odd_pegs: &[(&str, Token)]) {
        self.line = number;
        let line = line.trim_start_matches([' ', '\t', '>']);
        if line.is_empty() {
            self.depth = 0;
        }
        let ends = if odd_pegs.is_empty() { None } else { odd_names::ends_of(line) };
        let mut done = 0;
        for name in ends.into_iter().flat_map(|ends| [ends.from, ends.to]) {
            if let Some(&(_, token)) = odd_pegs.iter().find(|(odd, _)| *odd == name) {
                let span = span_of(name, line);
                self.add_words(&line[done..span.start]);
                self.push(token);
                done = span.end;
            }
        }
        self.add_words(&line[done..]);
        let goes_on = self.depth > 0 && self.text.tokens.last().is_some_and(|last| last.is_one_of("(,"));
        if !goes_on {
            self.push(Token::BREAK);
        }
    }

    fn add_words(&mut self, mut rest: &'source str) {
        while let Some(first) = rest.chars().next() {
            let length = match first {
                ' ' => 1,
                'a'..='z' | 'A'..='Z' => self.word(rest),
                _ => self.take(rest, first),
            };
            rest = &rest[length..];
        }
    }

    fn finish(mut self) -> Text {
        self.push(Token::BREAK);
        self.split_pairs();
        self.text
    }

    fn push(&mut self, token: Token) {
        self.text.tokens.push(token);
        self.text.lines.push(self.line);
    }

    /// Reads one token or some decoration, and gives its length.
    fn take(&mut self, rest: &'source str, first: char) -> usize {
        match narrow(first) {
            ' ' => {}
            '0'..='9' => return self.number(rest),
            // Markup is written in ASCII, never in its full-width forms.
            '\\' if first.is_ascii() => return self.escape(rest),
            '&' if first.is_ascii() => return self.entity(rest),
            '\u{1b}' => return rest.find(|c: char| c.is_ascii_alphabetic()).map_or(1, |end| end + 1),
            '<' if first.is_ascii() && tag(rest).is_some() => return self.tag(rest),
            '-' | '=' | '<' | '>' => return self.dashes(rest),
            '.' if rest.starts_with("...") => {
                self.push(Token::ELLIPSIS);
                return rest.len() - rest.trim_start_matches('.').len();
            }
            '…' | '⋮' => self.push(Token::ELLIPSIS),
            '(' | '[' | '{' => {
                self.depth += 1;
                self.push(Token::OPEN);
            }
            ')' | ']' | '}' => self.close(),
            mark @ (',' | ';' | ':' | '.' | '|' | '/' | '?' | '!') => self.push(Token::mark(mark as u8)),
            '↔' | '⇄' | '⇔' | '⟷' => self.push_word(TWO_WAY_ARROW),
            '←' | '⇐' | '⟵' | '⬅' => self.push_word(BACK_ARROW),
            '→'..='⇿' | '➔'..='➾' | '⟶'..='⟿' | '⮕' | '▶' | '►' => self.push_word(ARROW),
            letter if is_letter(letter) => return self.word(rest),
            sign if self.pictures == Pictures::Words && is_picture(sign) => {
                self.push_word(&rest[..first.len_utf8()])
            }
            _ => {}
        }
        first.len_utf8()
    }

    fn close(&mut self) {
        if self.depth > 0 && self.text.tokens.pop_if(|last| *last == Token::BREAK).is_some() {
            self.text.lines.pop();
        }
        self.depth = self.depth.saturating_sub(1);
        self.push(Token::CLOSE);
    }

    fn number(&mut self, rest: &str) -> usize {
        let (mut number, mut length) = (0_u32, 0);
        for (digit, c) in rest.chars().map_while(|c| Some((narrow(c).to_digit(10)?, c))) {
            number = number.saturating_mul(10).saturating_add(digit).min(u32::MAX >> 2);
            length += c.len_utf8();
        }
        self.push(Token::of_number(number));
        // A spreadsheet's 1.0, and the 1st peg.
        let ends = |ending: &&str| {
            let after = rest[length..].strip_prefix(ending);
            after.is_some_and(|after| !after.starts_with(char::is_alphanumeric))
        };
        length + [".0", ".00", "st", "nd", "rd", "th"].into_iter().find(ends).map_or(0, str::len)
    }

    fn word(&mut self, rest: &'source str) -> usize {
        let mut length = word_length(rest);
        // A program may leave out the space in "from left".
        if rest[..length]
            .strip_prefix("from")
            .is_some_and(|name| !name.is_empty() && lexicon::meaning(name).is_name())
        {
            length = "from".len();
        }
        let after = &rest[length..];
        let elided = after.strip_prefix(['\'', '’']).filter(|next| next.starts_with(is_letter));
        if elided.is_some() && matches!(&rest[..length], "l" | "d") {
            return length;
        }
        let mut token = self.symbol(&rest[..length]);
        if self.text.meaning(token) == Meaning::Role(1) {
            // Spares are numbered where there are several.
            length = rest.len() - after.trim_start_matches(|c: char| c.is_ascii_digit()).len();
            token = self.symbol(&rest[..length]);
        }
        if self.text.meaning(token) != Meaning::Article {
            self.push(token);
        }
        match elided {
            // A case ending, which varies with the peg, as in the Turkish A'dan and B'den.
            Some(ending)
                if self.text.kind(token) == Kind::Letter && ending.starts_with(char::is_lowercase) =>
            {
                rest.len() - ending.len() + word_length(ending)
            }
            _ => length,
        }
    }

    fn dashes(&mut self, rest: &str) -> usize {
        let length = rest.find(|c| !matches!(narrow(c), '-' | '=' | '<' | '>')).unwrap_or(rest.len());
        let has = |mark| rest[..length].chars().any(|c| narrow(c) == mark);
        match (has('<'), has('>')) {
            (false, true) => self.push_word(ARROW),
            (true, false) if has('-') || has('=') => self.push_word(BACK_ARROW),
            (true, true) if has('-') || has('=') => self.push_word(TWO_WAY_ARROW),
            (true, _) => {}
            (false, false) => self.push(Token::mark(if has('=') { b'=' } else { b'-' })),
        }
        length
    }

    /// A LaTeX command, or an escape in a JSON string.
    fn escape(&mut self, rest: &str) -> usize {
        let name = rest[1..].split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or("");
        if rest.starts_with("\\u2192") {
            self.push_word(ARROW);
            return 6;
        }
        if name.starts_with('n') && !matches!(name, "ne" | "neq" | "newline") {
            self.push(Token::BREAK);
            return 2;
        }
        if matches!(name, "to" | "mapsto") || name.ends_with("ightarrow") {
            self.push_word(ARROW);
        }
        // Lisp writes the letter A as `#\A`.
        if name.len() == 1 && name.starts_with(char::is_uppercase) { 1 } else { 1 + name.len() }
    }

    fn entity(&mut self, rest: &str) -> usize {
        let name = rest[1..].split(|c: char| !c.is_ascii_alphanumeric() && c != '#').next().unwrap_or("");
        if !rest[1 + name.len()..].starts_with(';') {
            return 1;
        }
        if matches!(name, "gt" | "rarr" | "#8594") {
            self.push_word(ARROW);
        }
        name.len() + 2
    }

    fn tag(&mut self, rest: &'source str) -> usize {
        let (name, length) = tag(rest).unwrap_or(("", 1));
        match name {
            "br" | "li" | "p" | "tr" | "div" => self.push(Token::BREAK),
            "strong" | "code" | "span" => {}
            _ if name.len() > 1 && !rest.starts_with("</") => self.push_word(name),
            _ => {}
        }
        length
    }

    fn push_word(&mut self, spelling: &'source str) {
        let token = self.symbol(spelling);
        self.push(token);
    }

    fn symbol(&mut self, written: &'source str) -> Token {
        let known = match *written.as_bytes() {
            [letter] => self.letters[usize::from(letter)],
            _ => self.spelled.get(written).copied(),
        };
        known.unwrap_or_else(|| self.add_symbol(written))
    }

    #[cold]
    fn add_symbol(&mut self, written: &'source str) -> Token {
        let token = Token(self.text.symbols.len() as u32);
        let spelling: String = written.chars().map(narrow).collect();
        let lower: String = spelling.chars().flat_map(char::to_lowercase).collect();
        let is_letter = spelling.chars().count() == 1 && spelling.starts_with(has_case);
        let is_capital = is_letter && lower != spelling;
        let kind = if is_letter || ROMAN_NUMERALS.contains(&written) { Kind::Letter } else { Kind::Word };
        let meaning = if is_capital { Meaning::Unknown } else { lexicon::meaning(&lower) };
        let key = match meaning {
            Meaning::Place(place) => format!("place {place}"),
            Meaning::Ordinal(place) => format!("ordinal {place}"),
            _ => lower,
        };
        let plain = *self.plain.entry(key).or_insert(token);
        self.text.symbols.push(Symbol { spelling, kind, meaning, plain });
        self.spelled.insert(written, token);
        if let [letter] = *written.as_bytes() {
            self.letters[usize::from(letter)] = Some(token);
        }
        token
    }

    /// Where most of the text is like `AC AB CB` or `13 12 32`, each of those is two pegs.
    fn split_pairs(&mut self) {
        let written: Vec<_> = self.spelled.iter().map(|(&written, &token)| (written, token)).collect();
        // Other letters count where the pairs of capitals use just three, as `XZ XY ZY` do.
        let is_capitals = |word: &&str| word.len() == 2 && word.bytes().all(|c| c.is_ascii_uppercase());
        let capitals: Vec<&str> = written.iter().map(|&(word, _)| word).filter(is_capitals).collect();
        let trio = capitals.concat().bytes().fold(0_u32, |set, letter| set | 1 << (letter - b'A'));
        let is_trio = trio.count_ones() == 3 && capitals.len() >= 3;
        let is_peg = |letter: &u8| match letter.to_ascii_uppercase() {
            b'A'..=b'H' => true,
            _ => is_trio && letter.is_ascii_uppercase(),
        };
        let mut halves = vec![None; self.text.symbols.len()];
        for (written, token) in written {
            if written.len() == 2 && written.as_bytes().iter().all(is_peg) {
                halves[token.0 as usize] = Some([&written[..1], &written[1..]].map(|half| self.symbol(half)));
            }
        }
        let split = |token: Token| match token.number() {
            Some(number @ (12 | 13 | 21 | 23 | 31 | 32)) => {
                Some([number / 10, number % 10].map(Token::of_number))
            }
            Some(_) => None,
            None => halves[token.0 as usize],
        };
        let sample = || self.text.tokens.iter().filter(|token| !token.is_mark()).take(1000);
        let pairs = || sample().filter_map(|&token| split(token));
        let are_letters = |pair: &[Token; 2]| pair[0].number().is_none();
        let (all, letters) = (sample().count(), pairs().filter(are_letters).count());
        let by_letters = letters * 4 >= all;
        // Positions of two disks go from one tower, such as `AA`, to another. One `AA` among moves is a bad move.
        let is_tower = |[from, to]: &[Token; 2]| from == to;
        let are_positions =
            pairs().next().is_some_and(|first| is_tower(&first)) && pairs().filter(is_tower).count() > 1;
        if !are_positions && (by_letters || pairs().count() * 2 > all) {
            self.text.rewrite(&mut |_, token, out| match split(token)
                .filter(|pair| are_letters(pair) == by_letters)
            {
                Some(pair) => out.extend(pair),
                None => out.push(token),
            });
        }
    }
}

/// The name and the length of a tag with no attributes.
fn tag(rest: &str) -> Option<(&str, usize)> {
    let inside = rest[1..].trim_start_matches('/');
    let name = inside.split(|c: char| !c.is_ascii_lowercase()).next().filter(|name| !name.is_empty())?;
    let after = inside[name.len()..].trim_start_matches([' ', '/']).strip_prefix('>')?;
    Some((name, rest.len() - after.len()))
}

/// The ASCII form of a digit, a full-width character or a dash.
fn narrow(c: char) -> char {
    let from = |first: char, ascii: u8| char::from(ascii + (c as u32 - first as u32) as u8);
    match c {
        '\0'..='\u{7f}' => c,
        '！'..='～' => from('！', b'!'),
        '٠'..='٩' => from('٠', b'0'),
        '۰'..='۹' => from('۰', b'0'),
        // From Devanagari to Sinhala, each script keeps its digits at the same place in its block.
        '०'..='෯' if (0x66..=0x6f).contains(&(c as u32 & 0x7f)) => char::from(b'0' + (c as u8 & 0xf) - 6),
        '๐'..='๙' => from('๐', b'0'),
        '₀'..='₉' => from('₀', b'0'),
        '‐'..='―' | '−' | '─' => '-',
        '、' | '،' => ',',
        '。' => '.',
        '│' => '|',
        _ => c,
    }
}

pub fn is_picture(c: char) -> bool {
    matches!(c, '\u{2460}'..='\u{24ff}' | '\u{25a0}'..='\u{2793}' | '\u{2b1b}'..='\u{2b55}' | '\u{1f300}'..='\u{1faff}')
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || matches!(c, '\u{300}'..='\u{36f}' | '\u{900}'..='\u{963}')
}

pub fn has_case(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase()
}

/// A word ends where the script changes, and inside `pegA` and `CMove`. Chinese and Japanese have no
/// spaces, so there each character is a word.
fn word_length(rest: &str) -> usize {
    // Most words are small ASCII letters after the first, up to a space or a mark.
    if let [b'a'..=b'z' | b'A'..=b'Z', later @ ..] = rest.as_bytes() {
        let small = later.iter().take_while(|byte| byte.is_ascii_lowercase()).count();
        if later.get(small).is_none_or(|next| next.is_ascii() && !next.is_ascii_uppercase()) {
            return 1 + small;
        }
    }
    word_length_in_any_script(rest)
}

fn word_length_in_any_script(rest: &str) -> usize {
    let mut chars = rest.char_indices().peekable();
    let Some((_, mut last)) = chars.next() else { return 0 };
    if rest.starts_with("から") {
        return "から".len();
    }
    let stands_alone = |c| matches!(c, '\u{3040}'..='\u{9fff}');
    while let Some((at, c)) = chars.next() {
        let goes_on = (c.is_ascii_lowercase() && last.is_ascii()) || matches!(c, '\u{300}'..='\u{36f}');
        let starts_anew = || {
            let is_followed = chars.clone().next().is_some_and(|(_, next)| next.is_lowercase());
            (c.is_uppercase() && (last.is_lowercase() || is_followed)) || has_case(c) != has_case(last)
        };
        if !goes_on && (!is_letter(c) || stands_alone(c) || stands_alone(last) || starts_anew()) {
            return at;
        }
        last = if goes_on && !c.is_ascii() { last } else { c };
    }
    rest.len()
}
