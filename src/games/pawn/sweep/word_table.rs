//! A table of words whose memory, if it is small, is kept for the thread's next board.
//!
//! Fresh pages from the system cost about as much as solving a 10×10 board.

use std::{
    cell::RefCell,
    mem,
    ops::{Deref, DerefMut},
};

const MOST_KEPT_WORDS: usize = 1 << 15;

thread_local! {
    static SPARE: RefCell<Vec<Vec<u64>>> = RefCell::default();
}

pub struct Table(Vec<u64>);

impl Table {
    pub fn zeroed(words: usize) -> Self {
        if words > MOST_KEPT_WORDS {
            // Pages that are never written then take no memory.
            return Self(vec![0; words]);
        }
        let mut table = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        table.clear();
        table.resize(words, 0);
        Self(table)
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        if self.0.len() <= MOST_KEPT_WORDS {
            SPARE.with_borrow_mut(|spare| spare.push(mem::take(&mut self.0)));
        }
    }
}

impl Deref for Table {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl DerefMut for Table {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}
