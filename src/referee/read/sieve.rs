//! Rules words out of a text in one pass. The stages look for about a hundred words, and a long list has none.

/// Which bytes follow each other anywhere in a text, in either case.
pub struct Sieve {
    has_pair: Vec<bool>,
}

impl Sieve {
    pub fn of(text: &str) -> Sieve {
        let mut has_pair = vec![false; 1 << u16::BITS];
        for pair in pairs(text) {
            has_pair[pair] = true;
        }
        Sieve { has_pair }
    }

    /// If not, the text does not hold the word, whatever the case of its ASCII letters.
    pub fn may_hold(&self, word: &str) -> bool {
        pairs(word).all(|pair| self.has_pair[pair])
    }
}

fn pairs(text: &str) -> impl Iterator<Item = usize> {
    const CASE_BITS: u16 = 0x2020;
    text.as_bytes().windows(2).map(|pair| usize::from(u16::from_le_bytes([pair[0], pair[1]]) | CASE_BITS))
}
