//! Undo and redo over whole snapshots, which share whatever they have in common.

use std::collections::VecDeque;

const DEPTH: usize = 500;

pub struct History<T> {
    past: VecDeque<T>,
    pub present: T,
    future: Vec<T>,
}

impl<T: Clone> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: VecDeque::new(), present, future: Vec::new() }
    }

    /// The present, to be changed. A change that `continues` is undone along with the last one.
    pub fn change(&mut self, continues: bool) -> &mut T {
        if !continues || !self.can_undo() || self.can_redo() {
            if self.past.len() == DEPTH {
                self.past.pop_front();
            }
            self.past.push_back(self.present.clone());
        }
        self.future.clear();
        &mut self.present
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.present, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.present, later));
        }
    }
}
