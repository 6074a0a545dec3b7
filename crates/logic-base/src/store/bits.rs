//! A set of addresses, one bit each.

#[derive(Default)]
pub struct Bits(pub Vec<u64>);

impl Bits {
    pub fn with_room(len: usize) -> Self {
        Self(vec![0; len / 64 + 1])
    }

    pub fn make_room(&mut self, len: usize) {
        if self.0.len() <= len / 64 {
            self.0.resize(len / 64 + 1, 0);
        }
    }

    #[inline(always)]
    pub fn has(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    /// Returns whether the index is new.
    #[inline(always)]
    pub fn add(&mut self, index: usize) -> bool {
        let (word, bit) = (&mut self.0[index / 64], 1 << (index % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    #[inline(always)]
    pub fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.iter().copied().enumerate() {
            while word != 0 {
                visit(index * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}
